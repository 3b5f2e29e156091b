package raster

import (
	"math"
	"slices"
)

// Pen widens lines into outlines that can be filled. Ends and corners are round.
type Pen struct {
	Width float64
	// Taper swells each line from a point to Width and back, like a brush.
	Taper bool
}

// Outline returns the shapes that the pen covers as it follows lines.
func (p Pen) Outline(lines []Polyline) []Polyline {
	outlines := make([]Polyline, 0, len(lines))
	for _, line := range lines {
		points := slices.Clone(line)
		if len(points) == 1 {
			points = append(points, points[0].add(Point{.001, 0}))
		}
		if p.Taper && len(points) == 2 {
			points = []Point{points[0], points[0].add(points[1]).times(.5), points[1]}
		}
		radii := p.radii(points)
		edge := side(make([]Point, 0, 2*len(points)+16), points, radii)
		slices.Reverse(points)
		slices.Reverse(radii)
		outlines = append(outlines, side(edge, points, radii))
	}
	return outlines
}

func (p Pen) radii(points Polyline) []float64 {
	radii := make([]float64, len(points))
	total, gone := points.Length(), 0.0
	for i := range points {
		radii[i] = p.Width / 2
		if p.Taper {
			gone += points[i].sub(points[max(i-1, 0)]).length()
			t := gone / total
			radii[i] *= .15 + 3.4*t*(1-t)
		}
	}
	return radii
}

// side appends the left edge of a line, and the cap at its far end.
func side(edge, points []Point, radii []float64) []Point {
	const nearlyStraight = 0.9 // the cosine of a turn that needs no rounding
	normal := func(i int) Point {
		step := points[i].sub(points[i+1])
		return step.quarterTurn().times(1 / step.length())
	}
	in := normal(0)
	last := len(points) - 1
	edge = append(edge, points[0].add(in.times(radii[0])))
	for i := 1; i < last; i++ {
		out := normal(i)
		cos, sin := in.dot(out), in.quarterTurn().dot(out)
		switch {
		case cos > nearlyStraight || sin < 0 && cos > 0:
			edge = append(edge, points[i].add(in.add(out).times(radii[i]/(1+cos))))
		case sin < 0:
			edge = append(edge, points[i].add(in.times(radii[i])), points[i], points[i].add(out.times(radii[i])))
		default:
			edge = fan(edge, points[i], in.times(radii[i]), math.Abs(math.Atan2(sin, cos)))
		}
		in = out
	}
	return fan(edge, points[last], in.times(radii[last]), math.Pi)
}

// fan appends the arc that spoke sweeps as it turns clockwise about centre.
func fan(edge []Point, centre, spoke Point, angle float64) []Point {
	steps := 1 + int(angle*1.5*math.Sqrt(spoke.length()))
	sin, cos := math.Sincos(angle / float64(steps))
	for range steps + 1 {
		edge = append(edge, centre.add(spoke))
		spoke = spoke.times(cos).add(spoke.quarterTurn().times(sin))
	}
	return edge
}

// Nib returns the shapes that a broad pen covers as it follows the path: an
// ellipse of width by height units, turned by degrees.
func (p Path) Nib(m Matrix, width, height, degrees float64) []Polyline {
	// Squeeze the plane until the nib is round, stroke there, and stretch it back.
	zoom := m.Zoom()
	outlines := Pen{Width: width * zoom}.Outline(p.Flatten(At(0, 0, zoom).Scale(1, width/height).Turn(-degrees)))
	back := m.Turn(degrees).Scale(1/zoom, height/width/zoom)
	for _, outline := range outlines {
		for i, q := range outline {
			outline[i] = back.apply(q)
		}
	}
	return outlines
}
