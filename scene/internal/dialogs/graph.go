package dialogs

import (
	"slices"

	"milligan/internal/count"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// A graph is a figure over time, oldest first.
type graph struct {
	values    []float64
	low, high float64 // at its foot and its top
	guides    []guide
	from, to  string // the dates of its ends
	spoken    string
}

// A guide is a named level across a graph.
type guide struct {
	value float64
	name  string
	tone  ui.Tone
}

const (
	leastPoints = 20 // A shorter line stops part of the way across.
	mostPoints  = 60
)

func (g graph) widget(height float64) ui.Widget {
	return ui.Fixed(height, ui.Element{Label: g.spoken, Draw: g.draw})
}

// thinned averages a long list down to about mostPoints. The last value stays as it is.
func thinned(values []float64) (points []float64) {
	if len(values) <= mostPoints {
		return values
	}
	last := len(values) - 1
	for some := range slices.Chunk(values[:last], last/mostPoints+1) {
		sum := 0.0
		for _, value := range some {
			sum += value
		}
		points = append(points, sum/float64(len(some)))
	}
	return append(points, values[last])
}

func (g graph) draw(c *paint.Canvas, r geom.Rect, _ ui.State) {
	const labelHeight, margin = 18, 12
	plot := geom.XYWH(r.X, r.Y, r.W, r.H-labelHeight-2).Inset(margin, margin)
	heightOf := func(value float64) float64 { return plot.Bottom() - plot.H*(value-g.low)/(g.high-g.low) }
	values := thinned(g.values)
	pitch := plot.W / float64(max(len(values), leastPoints)-1)
	var points []geom.Pt
	for i, value := range values {
		points = append(points, geom.XY(plot.X+pitch*float64(i), heightOf(value)))
	}

	c.Box(plot.Inset(-margin, -margin), ui.Radius, paint.Fade(c.Palette.Raised, 0.55))
	for i, point := range points {
		size := 2.5 // which only rounds the line's corner
		if i == len(points)-1 {
			size = 10
		} else if len(points) <= leastPoints {
			size = 6
		}
		if i > 0 {
			c.Line(points[i-1], point, 2.5, c.Palette.Accent)
		}
		c.Box(geom.Around(point, geom.XY(size, size)), size/2, c.Palette.Accent)
	}
	for _, guide := range g.guides {
		y, style := heightOf(guide.value), paint.Style{Size: 12, Strong: true, Colour: guide.tone.Of(c.Palette)}
		for x := plot.X; x < plot.Right()-4; x += 9 {
			c.Box(geom.XYWH(x, y, 5, 1.5), 0, style.Colour)
		}
		label := clearest(geom.XYWH(plot.X, y-labelHeight, c.Width(guide.name, style)+2, labelHeight), plot, points)
		c.Text(guide.name, label, style)
	}
	dates, style := geom.XYWH(r.X, r.Bottom()-labelHeight, r.W, labelHeight), paint.Style{Size: 12, Colour: c.Palette.Muted}
	c.Text(g.from, dates, style)
	if len(values) >= leastPoints {
		style.Align = paint.Right
		c.Text(g.to, dates, style)
	}
}

// clearest puts a guide's label where it covers least of the line: at either end, over the guide or under it.
func clearest(over, plot geom.Rect, line []geom.Pt) geom.Rect {
	across, down := geom.XY(plot.Right()-over.Right(), 0), geom.XY(0, over.H)
	places := []geom.Rect{over.Add(across), over}
	if over.Bottom()+over.H < plot.Bottom() {
		places = append(places, over.Add(across).Add(down), over.Add(down))
	}
	covered := func(r geom.Rect) int { return count.Where(line, r.Inset(-6, -4).Has) }
	return slices.MinFunc(places, func(a, b geom.Rect) int { return covered(a) - covered(b) })
}
