package app

import (
	"strings"
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
)

const toastFade = 140 * time.Millisecond

// toast is a passing message. It takes no input, so it is never in the way.
type toast struct {
	text         string
	since, until time.Duration
	lasting      bool // it stays through moves and other messages
	aboutUndo    bool // the Undo button stands out while it shows
}

func (t toast) showing(now time.Duration) bool { return now < t.until }

func (t toast) opacity(now time.Duration) float64 {
	return geom.Clamp(float64(min(now-t.since, t.until-now))/float64(toastFade), 0, 1)
}

func (t toast) fading(now time.Duration) bool { return t.showing(now) && t.opacity(now) < 1 }

func (t *toast) dismiss(now time.Duration) {
	if !t.lasting {
		t.until = min(t.until, now)
	}
}

// say shows and announces a message for as long as it takes to read.
func (a *App) say(text string) { a.show(text, false) }

// warn says something that the player must not miss.
func (a *App) warn(text string) { a.show(text, true) }

func (a *App) show(text string, lasting bool) {
	const glance, perLetter, leastSeen = 1800 * time.Millisecond, 55 * time.Millisecond, 2 * time.Second
	if text == "" {
		return
	}
	text = words.Sentence(text)
	a.announce(text)
	if old := a.toast; old.lasting && a.now < old.since+leastSeen && !strings.Contains(old.text, text) && len(old.text) < 200 {
		text, lasting = strings.TrimSuffix(old.text, ".")+". "+text, true
	}
	a.toast = toast{text: text, since: a.now, until: a.now + glance + perLetter*time.Duration(len(text)), lasting: lasting}
}

// message returns the toast or, with none, what the game is busy with.
func (a *App) message() (text string, opacity float64) {
	switch {
	case a.toast.showing(a.now):
		return a.toast.text, a.toast.opacity(a.now)
	case a.session.Showing():
		return "Showing a win. Tap or press a key to stop.", 1
	case a.search.long:
		return searchMessage, 1
	}
	return "", 0
}

func (a *App) drawToast() {
	c := a.canvas
	text, opacity := a.message()
	if opacity == 0 {
		return
	}
	const side, ends = 16, 10
	style := paint.Style{Size: 15, Strong: true, Colour: c.Palette.Text, Align: paint.Centre}
	room := a.frame.Footer(0)
	lines, width := c.Wrap(text, room.W-2*side, style), 0.0
	for _, line := range lines {
		width = max(width, c.Width(line, style))
	}
	size := geom.XY(width+2*side, float64(len(lines))*style.LineHeight()+2*ends)
	box := geom.Around(geom.XY(room.Centre().X, room.Y-ui.Gap-size.Y/2), size)
	if a.dialogs.Open() {
		box = geom.Around(geom.XY(a.frame.Safe.Centre().X, a.frame.Safe.Y+ui.Gap+size.Y/2), size)
	} else if a.tip.showing {
		box.Y = a.tipBox().Y - ui.Gap - size.Y
	}
	c.Opacity = opacity
	c.Shadow(box, ui.Radius, 12, 0.5)
	c.Box(box, ui.Radius, c.Palette.Panel)
	c.Outline(box, ui.Radius, 1, c.Palette.Accent)
	c.Lines(lines, box, style)
	c.Opacity = 1
}
