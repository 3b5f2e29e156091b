package ui

import (
	"image/color"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// Option is one of a Choice.
type Option struct {
	ID, Label string
	Chosen    bool
	Choose    func()
	// Picture, if set, is drawn in the place of the label.
	Picture func(c *paint.Canvas, r geom.Rect)
}

// Choice is a row of options, or more rows if it must be, of which at most one is chosen.
func Choice(options ...Option) Widget {
	style := paint.Style{Size: 14, Strong: true, Align: paint.Centre}
	return func(p *Page, corner geom.Pt, width float64) float64 {
		// Each option has the room that its label needs, and an equal share of the rest.
		needs, spare := make([]float64, len(options)), width
		for i, o := range options {
			needs[i] = Target
			if o.Picture == nil {
				needs[i] = max(p.Canvas.Width(o.Label, style)+p.Slim(14), p.Slim(Target))
			}
			spare -= needs[i]
		}
		if half := (len(options) + 1) / 2; spare < 0 && len(options) > 1 {
			return Column(4, Choice(options[:half]...), Choice(options[half:]...))(p, corner, width)
		}
		track, height := len(p.Elements), 0.0
		p.Add(Element{Draw: func(c *paint.Canvas, r geom.Rect, _ State) { c.Box(r, Radius, paint.Fade(paint.Grey(0), 0.25)) }})
		left := corner.X
		for i, o := range options {
			share := needs[i] + spare/float64(len(options))
			height = max(height, o.lay(p, geom.XY(left, corner.Y), share, style))
			left += share
		}
		p.Elements[track].Rect = geom.At(corner, geom.XY(width, height))
		return height
	}
}

func (o Option) lay(p *Page, corner geom.Pt, width float64, style paint.Style) float64 {
	inset, margin := p.Slim(3), p.Slim(5)
	text, height := label{}, float64(Target-4)
	if o.Picture == nil {
		text = p.label(o.Label, width-2*margin, style)
		height = text.height()
	}
	draw := func(c *paint.Canvas, r geom.Rect, s State) {
		colour, inside := c.Palette.Muted, r.Inset(inset, inset)
		if o.Chosen {
			colour = c.Palette.Text
			c.Box(inside, Radius-3, c.Palette.Raised)
			c.Outline(inside, Radius-3, 1, paint.Fade(c.Palette.Text, 0.45))
		} else {
			Ground(c, inside, Radius, color.RGBA{}, s)
		}
		text.draw(c, r.Inset(margin, 0), colour)
		if o.Picture != nil {
			o.Picture(c, inside)
		}
	}
	return box(p, corner, width, Target+4, height, Element{ID: o.ID, Label: o.Label, Role: RoleRadio, On: o.Chosen, Do: o.Choose, Draw: draw})
}

// Group names the choice that a widget's radio buttons make, for a screen reader.
func Group(name string, w Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		first := len(p.Elements)
		height := w(p, corner, width)
		for i := range p.Elements[first:] {
			p.Elements[first+i].Group = name
		}
		return height
	}
}

// Captioned is a Group under its name.
func Captioned(name string, w Widget) Widget { return Column(6, Subheading(name), Group(name, w)) }
