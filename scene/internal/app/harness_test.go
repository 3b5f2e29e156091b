package app

import (
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/coach/offloop"
	"milligan/internal/record/library"
	"milligan/internal/record/store"
	"milligan/internal/session"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform/platformtest"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
)

const frameTime = 16 * time.Millisecond

// speaker records what the game sounds.
type speaker struct {
	started bool
	effects []sound.Effect
}

func (s *speaker) Start()              { s.started = true }
func (s *speaker) Play(e sound.Effect) { s.effects = append(s.effects, e) }

// rig is a game with no screen, on a clock of its own.
type rig struct {
	*App
	speaker
	host  *platformtest.Host
	table *table.Table
	stack *ui.Stack

	t      testing.TB
	clock  time.Duration
	on     Display
	touch  bool
	stride time.Duration // between the frames of settle
	woken  chan struct{}
}

func displayOf(width, height, scale float64) Display {
	return Display{Size: geom.XY(width, height), Safe: geom.XYWH(0, 0, width, height), Scale: scale}
}

func withText(d Display, scale float64) Display {
	d.TextScale = scale
	return d
}

// largestText is a small phone whose system asks for text of 200%.
func largestText() Display {
	d := displayOf(360, 640, 1)
	d.TextScale = 2
	return d
}

// device is what a rig runs on. The zero device is a new one.
type device struct {
	save      store.Database
	loadLater bool
	solver    offloop.Solver
	host      platformtest.Host
}

var firstMoment = time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)

// open starts the game as a player does.
func (d device) open(t testing.TB) *rig {
	r := &rig{t: t, on: displayOf(1280, 800, 1), stride: 50 * time.Millisecond, woken: make(chan struct{}, 1), host: &d.host}
	if d.save == nil {
		d.save = store.Memory{}
	}
	r.host.Now = firstMoment
	s := session.Open(session.Config{Store: store.New(d.save), LoadLater: d.loadLater, Solver: d.solver, Now: r.host.Clock, Wake: func() {
		select {
		case r.woken <- struct{}{}:
		default:
		}
	}})
	t.Cleanup(s.Close)
	r.App = New(Config{Session: s, Host: r.host, Speaker: &r.speaker, Foreign: func(text string, size float64) *image.Alpha {
		return image.NewAlpha(image.Rect(0, 0, int(size)*len([]rune(text)), int(1.4*size)))
	}})
	r.table, r.stack = r.stage.Table, r.dialogs.Stack
	r.wait(frameTime)
	r.session.Advisor.Warm()
	return r
}

// play starts the game with no tips, and opens one.
func (d device) play(t testing.TB, game string) *rig {
	t.Helper()
	r := d.open(t)
	r.change(func(s *library.Settings) { s.Tips = false })
	r.openGame(game)
	return r
}

func newRig(t testing.TB, game string) *rig {
	t.Helper()
	return device{}.play(t, game)
}

// openGame pastes a game in, and waits until what is said of that has gone.
func (r *rig) openGame(game string) {
	r.t.Helper()
	if err := dialogs.OpenText(r.dialogs, game); err != nil {
		r.t.Fatal(err)
	}
	r.wait(frameTime)
	r.stage.Feedback.Dismiss()
	r.settle()
}

// wait lets time pass in one frame, and gives the game what the host has for it.
func (r *rig) wait(d time.Duration) {
	r.clock += d
	r.host.Now = r.host.Now.Add(d)
	r.Update(r.clock, r.on)
	for _, event := range r.host.Events() {
		r.Handle(event)
	}
}

// settle runs frames until nothing moves and the solver has answered.
func (r *rig) settle() View {
	r.t.Helper()
	for frames := 0; frames < 4000; {
		r.wait(0)
		_, pending := r.session.Advisor.Badge()
		if top := r.stack.Top(); r.controls.look.Searching || top.Waiting && top.Then == nil || r.session.Advisor.TestingStuck() || pending {
			<-r.woken
			continue
		}
		if r.session.Saving() { // the disk is on the real clock, and must not use up the frames
			runtime.Gosched()
			continue
		}
		r.wait(r.stride)
		if frames++; r.moving {
			continue
		}
		if v := r.View(); v.Idle && !v.Searching {
			return v
		}
	}
	r.t.Fatal("the game never settles")
	return View{}
}

// waitFor runs frames until the solver's answer has brought up a control.
func (r *rig) waitFor(point string) {
	for r.wait(0); !slices.ContainsFunc(r.panel().Elements(), func(e ui.Element) bool { return e.ID == point }); r.wait(frameTime) {
		if !r.Active() {
			<-r.woken
		}
	}
}

func (r *rig) change(edit func(*library.Settings)) {
	r.session.Profile.ChangeSettings(edit)
	r.wait(frameTime)
}

func (r *rig) panel() *ui.Controls { return r.mode().inUse() }

func (r *rig) point(name string) geom.Pt {
	r.t.Helper()
	at, ok := r.View().Points[name]
	if !ok {
		r.t.Fatalf("there is no point %q in dialog %q", name, r.View().Dialog)
	}
	return geom.XY(at[0], at[1])
}

func (r *rig) send(phase input.Phase, at geom.Pt) {
	r.Handle(input.Pointer{Phase: phase, At: at, Time: r.clock, Touch: r.touch})
}

func (r *rig) click(at geom.Pt) {
	r.send(input.Down, at)
	r.send(input.Up, at)
}

// lookAgain takes the time that a player needs to see what has just changed.
func (r *rig) lookAgain() {
	if r.wait(0); r.carryOver.watching() {
		r.wait(noticeTime)
	}
}

// press clicks each point in turn, waiting for the game after each.
func (r *rig) press(names ...string) (v View) {
	r.t.Helper()
	for _, name := range names {
		r.lookAgain()
		r.click(r.point(name))
		v = r.settle()
	}
	return v
}

func (r *rig) lift(from, over string) {
	r.t.Helper()
	to := r.point(over)
	r.send(input.Down, r.point(from))
	r.send(input.Move, to)
}

func (r *rig) drag(from, to string) {
	r.t.Helper()
	at := r.point(to)
	r.lift(from, to)
	r.send(input.Up, at)
}

func (r *rig) keys(names ...string) {
	for _, name := range names {
		name, command := strings.CutPrefix(name, "Ctrl+")
		name, shift := strings.CutPrefix(name, "Shift+")
		r.Handle(input.Key{Name: name, Command: command, Shift: shift})
	}
}

func (r *rig) wantMoves(want string) {
	r.t.Helper()
	if got := strings.Join(r.View().Moves, " "); got != want {
		r.t.Fatalf("the moves are %q, want %q (message %q)", got, want, r.View().Message)
	}
}

func (r *rig) wantMessage(want string) {
	r.t.Helper()
	if got := r.View().Message; !strings.Contains(got, want) {
		r.t.Fatalf("the message is %q, want %q", got, want)
	}
}

// wantSettled checks that each of the 104 sprites lies where the position says.
func (r *rig) wantSettled() {
	r.t.Helper()
	r.settle()
	board, sprites := r.table.Board(), r.table.Sprites(r.clock)
	if !board.Position.Equal(r.session.Table.Game().Position()) || len(sprites) != rules.CardCount {
		r.t.Fatalf("the table has %d sprites for\n%v", len(sprites), board.Position)
	}
	i := 0
	for spot, card := range board.Cards() {
		s := sprites[i]
		if s.Card != card || s.At != board.Rect(spot).Corner() || s.Raised || s.Lift != 0 || (s.Face == 1) != (spot.Place != rules.Stock) {
			r.t.Fatalf("the %v at %v is drawn as %+v", card, spot, s)
		}
		i++
	}
}

// Positions that tests start from.
const (
	// One move, 1-r, puts everything in order, though not in alternating colours.
	nearlyWon = "foundations: KC KC KD KD KH 9H KS 9S\n1: TH JS\n2: KH QH JH\n3: KS QS TS"
	// The 9 goes home if the Queen is waived. After 1-r, nothing can.
	nearlyStuck = "foundations: KC KC KD KD 8H 8H 8S 8S\n1: 9H 9S 9S KS KS KH KH TH TS TS JH JS JS QS QS QH TH JH\n4: 9H QH"
	// Two cards can go home from pile 1, one after the other.
	twoToGo = "foundations: KC KC KD KD KH 9H KS 8S\n1: KS QS 9S JS JH TH\n2: TS QH KH"
	// A pile of 17, with the stock spent and spaces beside it.
	longPile = "foundations: KC KC KD KD 8H 8H 8S 8S\n1: 9H 9H 9S 9S TH TH TS TS JH JH JS JS QH QS QS KH KH\n2: KS QH\n3: KS"
)
