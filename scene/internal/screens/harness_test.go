package screens

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/platform/platformtest"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/scene/internal/ui/uitest"
)

// An ending in which 2-r wins, and 1-r leaves no card able to go home.
const oneWayOut = "foundations: KC KC KD KD 8H 8H KS KS\n1: QH JH TH KH TH\n2: 9H KH QH 9H JH"

// rig is the screens with no input, on a save of their own.
type rig struct {
	*Navigator
	uitest.Reader
	woken chan struct{}
}

// newRig opens a game with no tips, and plays some moves in it.
func newRig(t *testing.T, game string, moves ...string) *rig {
	r := &rig{woken: make(chan struct{}, 1)}
	s := session.Open(session.Config{Wake: func() {
		select {
		case r.woken <- struct{}{}:
		default:
		}
	}})
	t.Cleanup(s.Close)
	screen := geom.XYWH(0, 0, 1280, 800)
	r.Navigator = NewNavigator(s, uitest.NewVoice(), &platformtest.Host{}, nil)
	r.Stage.Frame = layout.NewFrame(layout.Screen{Size: screen.Size(), Safe: screen, Scale: 1})
	s.Advisor.Warm()
	r.Reader = uitest.Reader{T: t, Lay: r.lay}
	s.Profile.ChangeSettings(func(s *library.Settings) { s.Tips = false })
	r.open(game, moves...)
	return r
}

// open puts a game on the table, and plays some moves in it.
func (r *rig) open(game string, moves ...string) {
	r.T.Helper()
	if err := dialogs.OpenText(r.Env, game); err != nil {
		r.T.Fatal(err)
	}
	r.play(moves...)
}

// leaveGames begins that many games, and goes on to one more.
func (r *rig) leaveGames(count int) {
	for deal := range count + 1 {
		r.open(strconv.Itoa(deal+1), slices.Repeat([]string{"d"}, rules.DealCount)...)
	}
}

func parse(t testing.TB, text string) rules.Game {
	game, err := rules.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// look lets the solver answer and the cards come to rest, and returns what is then shown.
// No time passes while it waits for the solver, or a slow machine would get a hastier answer.
func (r *rig) look() Look {
	for searching := false; ; {
		r.session.Update()
		r.TakeAnswers()
		for _, event := range r.session.TakeEvents() {
			r.Hear(event)
		}
		if !searching {
			r.Stage.Now += time.Second
		}
		r.Stage.Feedback.Tick(r.Stage.Now)
		r.Update()
		look := r.Current().Look()
		r.Stage.Show(look)
		_, pending := r.session.Advisor.Badge()
		switch searching = look.Searching || pending || r.session.Advisor.TestingStuck(); {
		case searching:
			<-r.woken
		case !look.Moving && r.Settled():
			return look
		}
	}
}

// lay puts all that is around the cards on one panel.
func (r *rig) lay(c *paint.Canvas) *ui.Controls {
	look, page, frame := r.look(), ui.Page{Canvas: c}, r.Stage.Frame
	ui.Toolbar(&page, look.Buttons[:], frame.Buttons[:], 1)
	if look.UndoWaive.Do != nil {
		look.UndoWaive.AsCard(&page, frame.Stock)
	}
	look.Status.Lay(&page, geom.XYWH(0, 0, 600, 60), 1)
	if !look.Panel.Empty() {
		look.Panel.Lay(&page, ui.Berth{Rect: geom.XYWH(0, 0, 800, 600)}, 1)
	}
	var panel ui.Controls
	panel.Set(page)
	return &panel
}

// play makes moves on the screen that has the table.
func (r *rig) play(moves ...string) {
	r.T.Helper()
	for _, text := range moves {
		r.look()
		move, _ := rules.ParseMove(text)
		if err := r.Current().Play(table.Intent{Move: &move}); err != nil {
			r.T.Fatalf("%s: %v", text, err)
		}
	}
}

func (r *rig) wantSaid(text string) {
	r.T.Helper()
	r.look()
	if said := r.Stage.Feedback.TakeSpeech(); !strings.Contains(said, text) {
		r.T.Fatalf("%q is not said, among: %s", text, said)
	}
}

// review reviews the game on the table.
func (r *rig) review() { r.Review(r.session.Table.Game()) }

func speak(t testing.TB, tag string) words.Language {
	file, readErr := os.ReadFile("../../../internal/words/languages/" + tag + ".json")
	language, err := words.Load(file)
	if err := errors.Join(readErr, err); err != nil {
		t.Fatal(err)
	}
	return language
}
