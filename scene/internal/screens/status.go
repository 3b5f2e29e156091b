package screens

import (
	"milligan/internal/words"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// Status is the two lines that say what is on the table.
type Status struct {
	Title, Player string
	Counts        string
	Badge         Badge
}

// Badge is a short verdict with its icon. The zero Badge is none.
type Badge struct {
	Text string
	Icon sprites.Icon
	Tone ui.Tone
	// ID and Do make it a button.
	ID string
	Do func()
}

func verdictBadge(e *Env, verdict solve.Verdict, pending bool) Badge {
	switch {
	case verdict == solve.Winnable:
		return Badge{Text: e.Say(words.BadgeWinnable), Icon: sprites.IconCheck, Tone: ui.Good}
	case verdict == solve.Lost:
		return Badge{Text: e.Say(words.BadgeLost), Icon: sprites.IconCross, Tone: ui.Bad}
	case pending:
		return Badge{Text: e.Say(words.BadgeThinking), Icon: sprites.IconClock, Tone: ui.Muted}
	}
	return Badge{Text: e.Say(words.BadgeNotSure), Icon: sprites.IconQuestion, Tone: ui.Muted}
}

// Reading returns the status as a screen reader says it.
func (s Status) Reading() string { return words.Facts(s.Title, s.Player, s.Counts, s.Badge.Text) }

const (
	statusLine = 19
	badgeLead  = 22 // room for its icon
)

// Lay puts the status in its place: the title and player over the counts and badge.
func (s Status) Lay(p *ui.Page, place geom.Rect) {
	c := p.Canvas
	top := geom.XYWH(place.X, place.Centre().Y-statusLine, place.W, statusLine)
	counts := top.Add(geom.XY(0, statusLine))
	if s.Badge.Text != "" {
		pill := counts
		pill.W = min(c.Width(s.Badge.Text, paint.Style{Size: 12, Strong: true})+badgeLead+8, counts.W*0.6)
		pill.X = counts.Right() - pill.W
		counts.W -= pill.W + 4
		s.Badge.lay(p, pill, place)
	}
	p.Add(ui.Element{Rect: place, Draw: func(c *paint.Canvas, _ geom.Rect, _ ui.State) {
		s.drawTitle(c, top)
		ui.FitText(c, s.Counts, counts, paint.Style{Size: 13, Colour: c.Palette.Muted})
	}})
}

// drawTitle gives the title the room that it needs, and the player's name the rest.
func (s Status) drawTitle(c *paint.Canvas, r geom.Rect) {
	const iconRoom, leastName = 17, 60
	title, name := paint.Style{Size: 13, Strong: true, Colour: c.Palette.Text}, paint.Style{Size: 13, Colour: c.Palette.Muted}
	if s.Player != "" {
		spare := r.W - c.Width(s.Title, title) - iconRoom - ui.Gap
		width := min(c.Width(s.Player, name), max(spare, min(leastName, r.W/4)))
		name = c.Shrink(s.Player, width, name, 10)
		c.Text(s.Player, geom.XYWH(r.Right()-width, r.Y, width, r.H), name)
		c.Icon(sprites.IconPlayer, geom.XY(r.Right()-width-iconRoom/2-1, r.Centre().Y), 14, c.Palette.Accent)
		r.W -= width + iconRoom + 4
	}
	ui.FitText(c, s.Title, r, title)
}

// lay draws the badge as a pill. If it is a button, it takes the place's whole height.
func (b Badge) lay(p *ui.Page, pill, place geom.Rect) {
	e := ui.Element{Rect: geom.XYWH(pill.X, place.Y, pill.W, place.H), Draw: func(c *paint.Canvas, _ geom.Rect, state ui.State) {
		colour := b.Tone.Of(c.Palette)
		ui.Ground(c, pill, c.Palette.Raised, state)
		c.Icon(b.Icon, geom.XY(pill.X+badgeLead/2+1, pill.Centre().Y), 13, colour)
		ui.FitText(c, b.Text, geom.XYWH(pill.X+badgeLead, pill.Y, pill.W-badgeLead-5, pill.H), paint.Style{Size: 12, Strong: true, Colour: colour})
	}}
	if b.Do != nil {
		e.ID, e.Role, e.Label, e.Do, e.Direct = b.ID, ui.RoleButton, b.Text, b.Do, true
	}
	p.Add(e)
}
