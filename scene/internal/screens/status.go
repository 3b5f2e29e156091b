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
		return Badge{Text: v.Say(words.BadgeLost), Icon: sprites.IconWarning, Tone: ui.Bad}
	case pending:
		return Badge{Text: v.Say(words.BadgeThinking), Icon: sprites.IconClock, Tone: ui.Muted}
	}
	return Badge{Text: v.Say(words.BadgeNotSure), Icon: sprites.IconQuestion, Tone: ui.Muted}
}

// Reading returns the status as a screen reader says it.
func (s Status) Reading() string { return words.Facts(s.Title, s.Player, s.Counts, s.Badge.Text) }

const statusLine = 19

// Lay puts the status in its place, as large as fits there, up to a text scale.
func (s Status) Lay(p *ui.Page, place geom.Rect, textScale float64) {
	p.MagnifyToFit(textScale, func(p *ui.Page, k float64) bool { return s.lay(p, place.Mul(1/k)) })
}

// lay puts the title and the player over the counts and the badge, and reports whether
// they fit. With too little room it leaves out the player, and then the counts.
func (s Status) lay(p *ui.Page, place geom.Rect) (fits bool) {
	const playerLead, leastPlayer = 17, 90
	c := p.Canvas
	strong, quiet := paint.Style{Size: 13, Strong: true, Colour: c.Palette.Text}, paint.Style{Size: 13, Colour: c.Palette.Muted}
	titles, pill := c.Wrap(s.Title, place.W, strong), s.Badge.width(c)
	lines, most := len(titles)+1, int((place.H+2)/statusLine)
	crowded := c.Width(s.Counts, quiet)+pill+4 > place.W
	if crowded && pill > 0 && lines < most {
		lines, crowded = lines+1, false
	}
	fits, lines = lines <= most && !crowded && max(c.Width(s.Counts, quiet), pill) <= place.W, min(lines, most)
	line := func(i int) geom.Rect {
		return geom.XYWH(place.X, place.Centre().Y+(float64(i)-float64(lines)/2)*statusLine, place.W, statusLine)
	}
	p.Add(ui.Element{Rect: place, Draw: func(c *paint.Canvas, _ geom.Rect, _ ui.State) {
		for i, title := range titles {
			c.Text(title, line(i), strong)
		}
		if len(titles) < lines && !crowded {
			c.Text(s.Counts, line(len(titles)), quiet)
		}
		whole, rest := c.Width(s.Player, quiet)+playerLead, place.W-c.Width(s.Title, strong)-ui.Gap
		if s.Player != "" && rest >= min(whole, leastPlayer) {
			left, r := place.Right()-min(whole, rest), line(0)
			c.Icon(sprites.IconPlayer, geom.XY(left+playerLead/2-1, r.Centre().Y), 14, c.Palette.Muted)
			c.Text(s.Player, geom.XYWH(left+playerLead, r.Y, place.Right()-left-playerLead, r.H), quiet)
		}
	}})
	if pill > 0 && len(titles) < lines {
		s.Badge.lay(p, geom.XYWH(place.Right()-pill, line(lines-1).Y, pill, statusLine), place)
	}
	return fits
}

const badgeLead = 22 // room for its icon

var badgeStyle = paint.Style{Size: 12, Strong: true}

func (b Badge) width(c *paint.Canvas) float64 {
	if b.Text == "" {
		return 0
	}
	return badgeLead + c.Width(b.Text, badgeStyle) + 8
}

// lay draws the badge as a pill. If it is a button, it takes the place's whole height.
func (b Badge) lay(p *ui.Page, pill, place geom.Rect) {
	e := ui.Element{Rect: geom.XYWH(pill.X, place.Y, pill.W, place.H), Draw: func(c *paint.Canvas, _ geom.Rect, state ui.State) {
		style := badgeStyle
		style.Colour = b.Tone.Of(c.Palette)
		ui.Ground(c, pill, ui.Radius, c.Palette.Raised, state)
		c.Icon(b.Icon, geom.XY(pill.X+badgeLead/2+1, pill.Centre().Y), 13, style.Colour)
		c.Text(b.Text, geom.XYWH(pill.X+badgeLead, pill.Y, pill.W-badgeLead, pill.H), style)
	}}
	if b.Do != nil {
		e.ID, e.Role, e.Label, e.Do, e.Direct = b.ID, ui.RoleButton, b.Text, b.Do, true
	}
	p.Add(e)
}
