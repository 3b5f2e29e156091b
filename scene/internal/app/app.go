// Package app is the whole game short of a window: it takes input events and the
// time, and paints frames. The scene connects it to Ebitengine, and tests drive it
// without a display.
//
// Input goes to one [mode], whose screen or dialog gives the session a command.
// The session's events then say what happened, and all is laid out afresh: see
// [App.step].
package app

import (
	"image"
	"time"

	"milligan/internal/session"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/screens"
	"milligan/scene/internal/ui/feedback"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// Config is what an App is made of.
type Config struct {
	Session *session.Session
	Host    platform.Host
	Speaker feedback.Speaker
	// Foreign draws text that the game's font cannot, as in paint.NewCanvas.
	Foreign func(text string, sizePx float64) *image.Alpha
}

// App is one window's game. Call Update before anything else.
type App struct {
	session   *session.Session
	stage     *screens.Stage
	dialogs   *dialogs.Env
	screens   *screens.Navigator
	canvas    *paint.Canvas
	controls  controls
	gestures  gesture.Recogniser
	owner     func(gesture.Gesture) // has the gesture in progress
	carryOver carryOver
	language  language

	problem string // of the dialog, as last announced
	display Display
	hidden  bool
	moving  bool
}

// New returns the game for a session.
func New(c Config) *App {
	s, voice := c.Session, &feedback.Voice{Feedback: feedback.New(c.Speaker)}
	a := &App{session: s, canvas: paint.NewCanvas(c.Foreign), language: language{host: c.Host, locale: c.Host.Locale()}}
	a.screens = screens.NewNavigator(s, voice, c.Host, &a.language)
	a.stage, a.dialogs = a.screens.Stage, a.screens.Env
	return a
}

// Active reports whether frames are needed even if nothing more happens.
func (a *App) Active() bool { return a.moving || a.gestures.Down() }

// Alarm returns how soon a game that is not Active needs an Update.
func (a *App) Alarm() time.Duration {
	s := a.session
	wait := s.Alarm()
	if s.Table.ClockRunning() {
		wait = min(wait, time.Minute-s.Table.Game().Elapsed()%time.Minute)
	}
	if fade, showing := a.stage.Feedback.Alarm(); showing {
		wait = min(wait, fade)
	}
	return wait
}

// Hovering reports whether the mouse is on a control.
func (a *App) Hovering() bool { return a.mode().inUse().Hovering() }

// Theme returns the theme in use.
func (a *App) Theme() sprites.Theme { return a.canvas.Theme }

// Speech returns what a screen reader should say, since it was last called.
func (a *App) Speech() string { return a.stage.Language.Spoken(a.stage.Feedback.TakeSpeech()) }

// Paint returns the picture to draw over the cloth.
func (a *App) Paint() paint.Frame {
	c, s := a.canvas, a.stage
	return c.Frame(func() {
		if danced, dancing := a.screens.Celebration().Dancing(s.Now); dancing {
			s.Table.DrawCelebration(c, s.Now, danced)
			return
		}
		s.Table.Draw(c, s.Now, func() { a.controls.draw(c, s.Frame) })
		a.dialogs.Stack.Draw(c, s.Frame.Size)
		a.controls.overDialog.Draw(c)
	})
}
