package app

import (
	"time"

	"milligan/internal/record/library"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/sprites"
)

// Update brings the game up to a time, on a display.
func (a *App) Update(now time.Duration, d Display) {
	a.carryOver.cause.unasked = !a.mode().inUse().Coasting()
	a.step(func() { a.takeTime(now, d) })
	dialogMoving := a.dialogs.Stack.Tick(now, !d.ReducedMotion)
	panelMoving := a.controls.around.Tick(now)
	a.moving = dialogMoving || panelMoving || a.stage.Table.Animating(now) || a.controls.fading || a.controls.look.Moving || a.carryOver.watching()
}

// Handle takes in one event. Whatever it asks for has happened when Handle
// returns, however much is still moving.
func (a *App) Handle(event input.Event) {
	a.moving = true // until the next Update has looked
	for _, event := range a.language.admit(event) {
		a.step(func() { a.takeEvent(event) })
	}
}

// step is the three phases that every frame and every event goes through. Only
// the first changes the game, and only the last moves anything on the screen.
func (a *App) step(takeInput func()) {
	takeInput()
	a.applyWhatHappened()
	a.layOut()
}

// takeTime is the input of a frame: the clock, the display, and a press that has become a hold.
func (a *App) takeTime(now time.Duration, d Display) {
	s := a.stage
	if s.Table.Landed(s.Now, now) {
		s.Feedback.Sound(sound.Home)
	}
	s.Now = now
	s.Feedback.Tick(now)
	if d.Size != a.display.Size || d.Scale != a.display.Scale {
		a.interrupt()
		a.controls.mayShrink = true
	}
	a.display = d
	a.session.Update()
	a.screens.TakeAnswers()
	a.follow(a.gestures.Tick(now))
}

// applyWhatHappened brings the screens up to date with the session, and the session and the host with the screens.
func (a *App) applyWhatHappened() {
	a.followSettings()
	if a.language.awaited {
		return
	}
	for _, event := range a.session.TakeEvents() {
		a.notice(event)
		a.screens.Hear(event)
	}
	a.screens.Update()
	stack, host := a.dialogs.Stack, a.dialogs.Host
	a.session.Table.SetPaused(a.hidden || stack.Open() || !a.screens.Playing())
	host.CatchBack(stack.Depth() + a.screens.Depth())
	if host.Safety().Storage != platform.Kept && dialogs.HasRecord(a.dialogs) {
		host.KeepStorage()
	}
}

// followSettings works out what screens need to know of the settings and the display.
func (a *App) followSettings() {
	s, settings, zoom := a.stage, a.session.Profile.Settings(), a.display.zoom()
	screen := layout.Screen{
		Size: a.display.Size.Mul(1 / zoom), Safe: a.display.Safe.Mul(1 / zoom), Scale: a.display.Scale * zoom,
		LeftHanded: settings.LeftHanded, TextScale: a.display.textScale(settings), PanelHeight: s.Frame.PanelHeight,
	}
	if screen != s.Frame.Screen {
		s.Frame = layout.NewFrame(screen)
	}
	a.language.follow(settings.Language)
	if language := a.language.spoken.ForDeck(settings.FourColour).WithSigns(); language != s.Language {
		s.Language = language
		s.Feedback.CutShort() // its words are of the language before
	}
	s.Feedback.Muted, a.dialogs.ReducedMotion = settings.Muted, a.display.ReducedMotion
	s.HandsOn, s.Covered = a.gestures.Down(), a.dialogs.Stack.Open()
	s.Pace = [...]float64{library.Slow: 1.7, library.Normal: 1, library.Fast: 0.55, library.Instant: 0}[settings.Speed]
	if a.display.ReducedMotion {
		s.Pace = 0
	}
}

// layOut puts the cards and the controls where the screen and the dialogs now say.
func (a *App) layOut() {
	s, settings, look := a.stage, a.session.Profile.Settings(), a.screens.Current().Look()
	a.canvas.Configure(s.Frame.Scale, sprites.ThemeNamed(settings.Theme))
	a.canvas.Cards = sprites.Style{
		FourColour: settings.FourColour, CardBack: sprites.CardBackNamed(settings.CardBack), Letters: dialogs.CardLetters(s.Language, settings),
	}
	s.Table.SetOptions(table.Options{Autoplay: settings.Autoplay, Pace: s.Pace, Language: s.Language, ReadOnly: look.ReadOnly})
	s.Show(look)
	if a.language.awaited {
		return // the cards, with no words
	}
	if a.dialogs.Stack.Open() && s.Table.CanRelease() {
		s.Table.Release(s.Now)
	}
	a.controls.lay(s, a.dialogs.Stack, a.canvas, look)
	a.announceProblem()
	next := a.sight()
	if !next.samePlace(a.carryOver.showing) {
		a.interrupt() // a press that is under way
	}
	a.carryOver.see(next, s.Now)
}
