// Package app is the whole game short of a screen: it takes input events and
// the time, drives the session, and paints frames. The scene connects it to
// Ebitengine, and tests drive it without a display.
//
// The session is the only source of truth. After anything that may have
// changed it, sync brings the table and the controls into line.
package app

import (
	"image"
	"time"

	"milligan/internal/play"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// Speaker plays sound effects.
type Speaker interface {
	Start()
	Play(sound.Effect)
}

// Config is what an App is made of.
type Config struct {
	Session *play.Session
	Host    dialogs.Host
	Speaker Speaker
	// Foreign draws text that the game's font cannot, as in paint.NewCanvas.
	Foreign func(text string, sizePx float64) *image.Alpha
}

// Display is the window or page, in its own (CSS) pixels.
type Display struct {
	Size          geom.Pt
	Safe          geom.Rect
	Scale         float64 // device pixels to one of its own
	ReducedMotion bool
}

// App is one window's game. Call Update before anything else.
type App struct {
	session *play.Session
	speaker Speaker
	canvas  *paint.Canvas
	dialogs *dialogs.Stack
	table   table.Table
	toolbar ui.Panel

	now     time.Duration
	display Display
	zoom    float64      // display pixels to a layout pixel
	frame   layout.Frame // the table's own may be shorter, to clear a tip
	hidden  bool
	moving  bool

	gestures gesture.Recogniser
	pointer  func(gesture.Gesture) // who has the gesture in progress
	deaf     deafSpot
	sounding bool // the speaker has been started

	shown    shown
	ending   ending
	toast    toast
	tip      tip
	nextStep time.Duration // of Show me
	search   search
	speech   []string // for a screen reader
}

// New returns the game for a session.
func New(c Config) *App {
	a := &App{session: c.Session, speaker: c.Speaker, canvas: paint.NewCanvas(c.Foreign)}
	a.dialogs = dialogs.New(c.Session, c.Host, a.say)
	return a
}

// Update brings the game up to a time, on a display.
func (a *App) Update(now time.Duration, d Display) {
	landed := a.table.Landed(a.now, now)
	a.now = now
	if d.Size != a.display.Size || d.Scale != a.display.Scale {
		a.interrupt()
	}
	// A very large display is laid out as a smaller one, magnified, so that its
	// text and buttons grow too.
	a.display, a.zoom = d, max(min(d.Size.X/1500, d.Size.Y/940), 1)
	a.session.Update()
	a.stepShowMe()
	a.sync()
	for _, g := range a.gestures.Tick(now) {
		a.gesture(g)
	}
	if landed > 0 {
		a.play(sound.Home)
	}
	dialogMoving := a.dialogs.Tick(now, !d.ReducedMotion)
	a.moving = dialogMoving || a.table.Animating(now) || a.toast.fading(now) || a.celebrating() ||
		a.session.Showing() || now < a.search.longAt || now < a.deaf.until
}

// Active reports whether frames are needed even if nothing more happens.
func (a *App) Active() bool { return a.moving || a.gestures.Down() }

// Alarm returns how soon a game that is not Active needs a frame, if it does.
func (a *App) Alarm() (time.Duration, bool) {
	wait := time.Hour
	if a.session.ClockRunning() {
		wait = time.Minute - a.session.Elapsed()%time.Minute
	}
	if a.toast.showing(a.now) {
		wait = min(wait, a.toast.until-toastFade-a.now)
	}
	return wait, wait < time.Hour
}

// Hovering reports whether the mouse is on a control.
func (a *App) Hovering() bool { return a.panel().Hovering() }

// Theme returns the theme in use.
func (a *App) Theme() sprites.Theme { return a.canvas.Theme }

// Paint returns the picture to draw over the cloth.
func (a *App) Paint() paint.Frame {
	c := a.canvas
	return c.Frame(func() {
		if a.ending.stage == dancing {
			a.table.DrawCelebration(c, a.now, a.now-a.ending.since)
			return
		}
		a.table.Draw(c, a.now, a.drawChrome)
		a.dialogs.Draw(c, a.frame.Size)
		a.drawToast()
	})
}

// screen returns the display in layout pixels.
func (a *App) screen() layout.Screen {
	d := a.display
	return layout.Screen{
		Size: d.Size.Mul(1 / a.zoom), Safe: d.Safe.Mul(1 / a.zoom), Scale: d.Scale * a.zoom,
		LeftHanded: a.session.Settings().LeftHanded,
	}
}

// pace returns how slowly cards move: 1 is normal, and 0 is not at all.
func (a *App) pace() float64 {
	if a.display.ReducedMotion {
		return 0
	}
	return [...]float64{play.Slow: 1.7, play.Normal: 1, play.Fast: 0.55, play.Instant: 0}[a.session.Settings().Speed]
}

func (a *App) play(effect sound.Effect) {
	if a.sounding && !a.session.Settings().Muted {
		a.speaker.Play(effect)
	}
}
