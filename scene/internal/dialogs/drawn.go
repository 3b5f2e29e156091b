package dialogs

import (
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
