package screens

import (
	"milligan/internal/words"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// Status is the lines that say what is on the table.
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
	playerLead = 17 // likewise
)

// Lay puts the status in its place: the title and player over the counts and badge.
func (s Status) Lay(p *ui.Page, place geom.Rect) {
	c := p.Canvas
	top := geom.XYWH(place.X, 0, place.W, statusLine)
	if s.Player != "" && place.H >= 3*statusLine && s.headingWidth(c, titleStyle.Size-1) > place.W {
		top.H += statusLine
	}
	top.Y = place.Centre().Y - (top.H+statusLine)/2
	counts := geom.XYWH(place.X, top.Bottom(), place.W, statusLine)
	if s.Badge.Text != "" {
		pill := counts
		pill.W = min(c.Width(s.Badge.Text, paint.Style{Size: 12, Strong: true})+badgeLead+8, counts.W*0.6)
		pill.X = counts.Right() - pill.W
		counts.W -= pill.W + 4
		s.Badge.lay(p, pill, place)
	}
	p.Add(ui.Element{Rect: place, Draw: func(c *paint.Canvas, _ geom.Rect, _ ui.State) {
		s.drawHeading(c, top)
		ui.FitText(c, s.Counts, counts, paint.Style{Size: 13, Colour: c.Palette.Muted})
	}})
}

var titleStyle, nameStyle = paint.Style{Size: 13, Strong: true}, paint.Style{Size: 13}

// headingWidth returns the width of the title and the player's name on one line, in letters of a size.
func (s Status) headingWidth(c *paint.Canvas, size float64) float64 {
	letters := c.Width(s.Title, titleStyle) + c.Width(s.Player, nameStyle)
	return letters*size/titleStyle.Size + playerLead + ui.Gap
}

// drawHeading draws the title and the player's name, on a line each if r has
// two, and else side by side, as much smaller as it takes.
func (s Status) drawHeading(c *paint.Canvas, r geom.Rect) {
	const leastSize = 10
	title, name, line := titleStyle, nameStyle, r
	title.Colour, name.Colour = c.Palette.Text, c.Palette.Muted
	switch {
	case s.Player == "":
		ui.FitText(c, s.Title, r, title)
		return
	case r.H > statusLine:
		r.H = statusLine
		line = r.Add(geom.XY(0, statusLine))
	default:
		for title.Size > leastSize && s.headingWidth(c, title.Size) > r.W {
			title.Size, name.Size = title.Size-1, name.Size-1
		}
		line.W = min(c.Width(s.Player, name)+playerLead, max(r.W-c.Width(s.Title, title)-ui.Gap, r.W/4))
		line.X = r.Right() - line.W
		r.W -= line.W + 4
	}
	ui.FitText(c, s.Title, r, title)
	c.Icon(sprites.IconPlayer, geom.XY(line.X+playerLead/2-1, line.Centre().Y), 14, c.Palette.Accent)
	line.X, line.W = line.X+playerLead, line.W-playerLead
	c.Text(s.Player, line, c.Shrink(s.Player, line.W+0.5, name, leastSize))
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
