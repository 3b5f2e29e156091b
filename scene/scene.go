// Package scene runs the game on Ebitengine, in a desktop window or on a web
// page. It is the only package that imports Ebitengine, and a thin one: a host
// gathers the platform's input, the app under internal turns it into frames,
// and a renderer draws those that have changed. When nothing moves, the loop
// sleeps.
package scene

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"milligan/internal/coach/advice"
	"milligan/internal/record/legacy"
	"milligan/internal/record/store"
	"milligan/internal/session"
	"milligan/rules"
	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/host/systemfont"
)

// Options say how to start. The zero value resumes the saved game.
type Options struct {
	// Game, if set, is opened as a link to it would be. The saved game is kept.
	Game *rules.Game
	// DataDir is the folder for saves, in place of the user's configuration
	// folder. A page ignores it.
	DataDir string
	// Puzzle, if not zero, is the number of a puzzle to open.
	Puzzle int
	// Ending, if not zero, is the number of an ending to open.
	Ending int
}

// Run plays until the window is closed. Call it once, from the main goroutine.
// On a page it needs the loader that "make web" writes into index.html.
func Run(o Options) error {
	if !hasLoader() {
		return errors.New(`the page lacks Milligan's loader, which keeps the save: build it with "make web"`)
	}
	if o.Game != nil {
		if _, err := o.Game.Position(); err != nil {
			return err
		}
	}
	g := newGame(o)
	err := run(g)
	if g.session != nil {
		g.session.Close()
	}
	if err != nil && g.frames == 0 {
		return fmt.Errorf("the window cannot open, as it needs a display with 3D graphics: %w", err)
	}
	return err
}

func newGame(o Options) *game {
	return &game{options: o, host: newHost(o.DataDir), renderer: newRenderer()}
}

// open reads the save and makes the app. It waits for the first frame, so that
// a window that cannot open leaves the save as it was.
func (g *game) open() {
	h := g.host
	dir := g.options.DataDir
	g.session = session.Open(session.Config{Store: store.Open(dir, h.Wake), OldSave: legacy.Find(dir), LoadLater: true, Now: h.Clock, Wake: h.Wake})
	g.app = app.New(app.Config{Session: g.session, Host: h, Speaker: sound.New(), Foreign: new(systemfont.Renderer).Draw})
	g.alarm = time.AfterFunc(time.Hour, h.Wake)
	h.attach(g)
	g.app.Update(h.Now(), h.Display())
	switch o := g.options; {
	case o.Puzzle > 0:
		g.app.Handle(input.Link{Text: advice.PuzzleLink(o.Puzzle)})
	case o.Ending > 0:
		g.app.Handle(input.Link{Text: advice.EndingLink(o.Ending)})
	case o.Game != nil:
		g.app.Handle(input.Link{Text: o.Game.Link()})
	}
}

func run(g ebiten.Game) error {
	ebiten.SetTPS(ebiten.SyncWithFPS) // motion goes by the clock, not by ticks
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "milligan", X11InstanceName: "milligan"})
}

// game is the ebiten.Game.
type game struct {
	options  Options
	host     *host
	session  *session.Session
	app      *app.App
	renderer renderer

	// turn is held while the app is in use. On a page, input may be handled between frames, and
	// either may have to wait for the save.
	turn sync.Mutex

	alarm  *time.Timer
	quiet  int  // frames since the last activity
	frames int  // frames drawn
	warm   bool // the solver has been told to load
}

func (g *game) Update() error {
	if g.app == nil {
		g.turn.Lock()
		g.open()
		g.turn.Unlock()
	} else if g.frames > 0 {
		g.session.Load()
	}
	if g.host.closing() {
		g.host.detach()
		return ebiten.Termination
	}
	if g.quiet >= quietFrames {
		g.warmSolver()
		g.alarm.Reset(g.app.Alarm())
	}
	woken := g.host.Pace(g.quiet >= quietFrames)
	g.turn.Lock()
	defer g.turn.Unlock()
	busy := g.step()
	if busy || woken {
		g.quiet = 0
	} else {
		g.quiet++
	}
	cursor := ebiten.CursorShapeDefault
	if g.app.Hovering() {
		cursor = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(cursor)
	return nil
}

// warmSolver loads the solver when the loop is first about to sleep on a table,
// so that neither the first frame nor a quick first move waits for it.
func (g *game) warmSolver() {
	if !g.warm && g.frames > 0 {
		g.warm = true
		g.session.Advisor.Warm()
	}
}

// step takes in the waiting input, and reports whether there was any or
// anything is moving.
func (g *game) step() bool {
	now, display := g.host.Now(), g.host.Display()
	g.app.Update(now, display)
	events := g.host.Events()
	for _, event := range events {
		g.app.Handle(event)
	}
	if len(events) > 0 {
		g.app.Update(g.host.Now(), display)
	}
	return len(events) > 0 || g.app.Active()
}

func (g *game) Draw(screen *ebiten.Image) {
	g.turn.Lock()
	defer g.turn.Unlock()
	if g.app.AwaitsLanguage() {
		return
	}
	drawn := g.renderer.draw(screen, g.app.Paint(), g.app.Theme(), g.host.Display().Scale)
	if drawn {
		g.quiet = 0
		g.frames++
	}
	g.host.publish(drawn)
}

// Layout is never called, as LayoutF is there.
func (g *game) Layout(int, int) (int, int) { return 1, 1 }

// LayoutF makes the screen image the size of the real pixels behind it.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	return g.host.Measure(width, height)
}

func (g *game) view() app.View {
	v := g.app.View()
	v.Frames = g.frames
	return v
}
