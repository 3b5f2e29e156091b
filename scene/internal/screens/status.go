package screens

import (
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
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

func verdictBadge(v *feedback.Voice, verdict solve.Verdict, pending bool) Badge {
	switch {
	case verdict == solve.Winnable:
		return Badge{Text: v.Say(words.BadgeWinnable), Icon: sprites.IconCheck, Tone: ui.Good}
	case verdict == solve.Lost:
		return Badge{Text: v.Say(words.BadgeLost), Icon: sprites.IconCross, Tone: ui.Bad}
	case pending:
		return Badge{Text: v.Say(words.BadgeThinking), Icon: sprites.IconClock, Tone: ui.Muted}
	}
	return Badge{Text: v.Say(words.BadgeNotSure), Icon: sprites.IconQuestion, Tone: ui.Muted}
}

// Reading returns the status as a screen reader says it.
func (s Status) Reading() string { return words.Facts(s.Title, s.Player, s.Counts, s.Badge.Text) }

const (
	statusLine = 19
	badgeLead  = 22 // room for its icon
	playerLead = 17 // likewise
)

// Lay puts the status in its place, as large as fits there, up to a text scale.
func (s Status) Lay(p *ui.Page, place geom.Rect, textScale float64) {
	p.MagnifyToFit(textScale, func(p *ui.Page, k float64) bool { return s.lay(p, place.Mul(1/k)) })
}

// lay reports whether the status fits. It puts the title and player over the counts and
// badge. Where they are crowded and there is room, the player has a line between
// them, which the badge joins if the counts need theirs.
func (s Status) lay(p *ui.Page, place geom.Rect) bool {
	const leastCounts = 11 // the size of their letters
	c, pill := p.Canvas, geom.Rect{H: statusLine}
	if s.Badge.Text != "" {
		pill.W = min(c.Width(s.Badge.Text, paint.Style{Size: 12, Strong: true})+badgeLead+8, place.W*0.6)
	}
	roomy, lines := place.H >= 3*statusLine, 2.0
	badgeRises := roomy && pill.W > 0 && c.Width(s.Counts, paint.Style{Size: leastCounts})+pill.W+4 > place.W
	if badgeRises || roomy && s.Player != "" && s.headingWidth(c, titleStyle.Size-1) > place.W {
		lines++
	}
	title := geom.XYWH(place.X, place.Centre().Y-lines*statusLine/2, place.W, statusLine)
	player, counts := title.Add(geom.XY(0, (lines-2)*statusLine)), title.Add(geom.XY(0, (lines-1)*statusLine))
	if s.Badge.Text != "" {
		beside := &counts
		if badgeRises {
			beside = &player
		}
		pill.X, pill.Y = beside.Right()-pill.W, beside.Y
		beside.W -= pill.W + 4
		s.Badge.lay(p, pill, place)
	}
	p.Add(ui.Element{Rect: place, Draw: func(c *paint.Canvas, _ geom.Rect, _ ui.State) {
		s.drawHeading(c, title, player)
		ui.FitText(c, s.Counts, counts, paint.Style{Size: 13, Colour: c.Palette.Muted})
	}})
	heading := c.Width(s.Title, paint.Style{Size: leastCounts, Strong: true})
	if s.Player != "" && player == title {
		heading = s.headingWidth(c, leastCounts)
	}
	badge := c.Width(s.Badge.Text, paint.Style{Size: leastCounts, Strong: true}) + badgeLead + 5
	return lines*statusLine <= place.H+2 && heading <= title.W && c.Width(s.Counts, paint.Style{Size: leastCounts}) <= counts.W &&
		(s.Badge.Text == "" || badge <= pill.W)
}

var titleStyle, nameStyle = paint.Style{Size: 13, Strong: true}, paint.Style{Size: 13}

// headingWidth returns the width of the title and the player's name on one line, in letters of a size.
func (s Status) headingWidth(c *paint.Canvas, size float64) float64 {
	letters := c.Width(s.Title, titleStyle) + c.Width(s.Player, nameStyle)
	return letters*size/titleStyle.Size + playerLead + ui.Gap
}

// drawHeading draws the title in r and the player's name in line. If those are
// one, they go side by side, as much smaller as it takes.
func (s Status) drawHeading(c *paint.Canvas, r, line geom.Rect) {
	const leastSize = 10
	title, name := titleStyle, nameStyle
	title.Colour, name.Colour = c.Palette.Text, c.Palette.Muted
	switch {
	case s.Player == "":
		ui.FitText(c, s.Title, r, title)
		return
	case line == r:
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
