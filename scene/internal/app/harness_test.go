package app

import (
	"image"
	"strings"
	"testing"
	"time"

	"milligan/internal/offloop"
	"milligan/internal/play"
	"milligan/internal/store"
	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
	"milligan/scene/internal/sound"
)

const frameTime = 16 * time.Millisecond

// platform records what the game asks of the window and the speaker.
type platform struct {
	address, clipboard string
	saved              []byte
	started            bool
	effects            []sound.Effect
}

func (p *platform) Address() string  { return p.address }
func (p *platform) Copy(text string) { p.clipboard = text }
func (p *platform) Open(string)      {}
func (p *platform) Save(name string, data []byte) (string, error) {
	p.saved = data
	return name, nil
}
func (p *platform) Start()              { p.started = true }
func (p *platform) Play(e sound.Effect) { p.effects = append(p.effects, e) }

// rig is a game with no screen, on a clock of its own.
type rig struct {
	*App
	platform
	t     testing.TB
	clock time.Duration
	on    Display
	touch bool
	woken chan struct{}
}

func displayOf(width, height, scale float64) Display {
	return Display{Size: geom.XY(width, height), Safe: geom.XYWH(0, 0, width, height), Scale: scale}
}

func newRig(t testing.TB, game string) *rig { return newRigWith(t, game, offloop.New()) }

func newRigWith(t testing.TB, game string, solver offloop.Solver) *rig {
	r := &rig{t: t, on: displayOf(1280, 800, 1), woken: make(chan struct{}, 1)}
	session := play.Open(play.Config{
		Store:  store.New(store.Memory{}),
		Solver: solver,
		Now:    func() time.Time { return time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC).Add(r.clock) },
		Wake: func() {
			select {
			case r.woken <- struct{}{}:
			default:
			}
		},
	})
	t.Cleanup(session.Close)
	r.App = New(Config{Session: session, Host: &r.platform, Speaker: &r.platform, Foreign: func(text string, size float64) *image.Alpha {
		return image.NewAlpha(image.Rect(0, 0, int(size)*len([]rune(text)), int(1.4*size)))
	}})
	r.wait(frameTime)
	r.Handle(input.Paste{Text: game})
	if v := r.settle(); v.Message != "" {
		t.Fatal(v.Message)
	}
	return r
}

func (r *rig) wait(d time.Duration) {
	r.clock += d
	r.Update(r.clock, r.on)
}

// settle runs frames until nothing moves and the solver has answered.
func (r *rig) settle() View {
	r.t.Helper()
	for range 2000 {
		r.wait(50 * time.Millisecond)
		_, searching := r.session.Searching()
		if _, pending := r.session.Outlook(); searching || r.session.Busy() || pending {
			<-r.woken
		} else if v := r.View(); v.Idle {
			return v
		}
	}
	r.t.Fatal("the game never settles")
	return View{}
}

func (r *rig) change(edit func(*play.Settings)) {
	settings := r.session.Settings()
	edit(&settings)
	r.session.SetSettings(settings)
	r.wait(frameTime)
}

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

// press clicks each point in turn, waiting for the game after each.
func (r *rig) press(names ...string) (v View) {
	r.t.Helper()
	for _, name := range names {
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
	if !board.Position.Equal(r.session.Game().Position()) || len(sprites) != rules.CardCount {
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
