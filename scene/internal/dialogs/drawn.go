package dialogs

import (
	"strconv"

	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// The small pictures of progress that several dialogs share.

// chartWidth is the least in which a picture that cannot reflow is drawn.
const chartWidth = 200

// streak says how many days running something has been done, if any.
func streak(e *Env, said words.Message, days int) ui.Widget {
	flame := func(c *paint.Canvas, r geom.Rect) { c.Icon(sprites.IconFlame, r.Centre(), 20, c.Palette.Accent) }
	return ui.When(days > 0, ui.Signed(flame, 32, e.Say(said, days)))
}

// A tile is a number in a grid, over its Icon if it is marked.
type tile struct {
	ui.Action
	number               int
	marked, gold, ringed bool
}

func (t tile) widget() ui.Widget {
	return ui.Fixed(ui.Target, ui.Element{ID: t.ID, Role: ui.RoleButton, Label: t.Label, Disabled: t.Disabled, Do: t.Do, Draw: t.draw})
}

func (t tile) draw(c *paint.Canvas, r geom.Rect, state ui.State) {
	if t.ringed {
		c.Outline(r, ui.Radius+2, 1.5, c.Palette.Text)
	}
	r = r.Inset(2, 2)
	style := paint.Style{Size: 14, Strong: !t.Disabled, Colour: c.Palette.Text, Align: paint.Centre}
	switch {
	case t.Disabled:
		style.Colour = paint.Fade(c.Palette.Muted, 0.55)
	case t.gold:
		style.Colour = c.Palette.OnAccent
		ui.Ground(c, r, c.Palette.Accent, state)
	default:
		ui.Ground(c, r, c.Palette.Raised, state)
	}
	if t.marked {
		c.Icon(t.Icon, geom.XY(r.Centre().X, r.Bottom()-10), 13, style.Colour)
		r.Y -= 7
	}
	c.Text(strconv.Itoa(t.number), r, style)
}

// track is steps as beads on a string: gold once they are done, and the next one ringed.
func track(steps training.Steps, spoken string) ui.Widget {
	return ui.AtLeast(chartWidth, ui.Fixed(52, ui.Element{Label: spoken, Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		size := min(r.H-8, r.W/float64(len(steps))-8)
		pitch := (r.W - size) / float64(len(steps)-1)
		for i, step := range steps {
			bead := geom.XYWH(r.X+pitch*float64(i), r.Centre().Y-size/2, size, size)
			icon, fill, ink := kinds[step.Kind].icon, c.Palette.Raised, c.Palette.Muted
			if step.Done {
				icon, fill, ink = sprites.IconCheck, c.Palette.Accent, c.Palette.OnAccent
			}
			if i < len(steps)-1 {
				c.Box(geom.XYWH(bead.Right()-1, r.Centre().Y-1.5, pitch-size+2, 3), 0, fill)
			}
			c.Box(bead, size/2, fill)
			if i == steps.Next() {
				ink = c.Palette.Accent
				c.Outline(bead, size/2, 2, ink)
			}
			c.Icon(icon, bead.Centre(), size/2, ink)
		}
	}}))
}

// bar shows some of a number. The words beside it say the same.
func bar(some, all int, tone ui.Tone) ui.Widget {
	return ui.Fixed(6, ui.Element{Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		c.Box(r, r.H/2, c.Palette.Raised)
		r.W *= float64(some) / float64(all)
		c.Box(r, r.H/2, tone.Of(c.Palette))
	}})
}
