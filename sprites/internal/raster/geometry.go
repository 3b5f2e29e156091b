// Package raster fills and strokes vector paths on an image, anti-aliased by
// golang.org/x/image/vector. It knows nothing of cards.
//
// A [Path] is parsed once, flattened to [Polyline]s in pixels for each use,
// optionally widened by a [Pen], and filled on a [Canvas].
package raster

import (
	"image"
	"math"
)

// Point is a position or a displacement. Y grows downward.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }

// quarterTurn turns p clockwise on the screen.
func (p Point) quarterTurn() Point { return Point{-p.Y, p.X} }

// Matrix is an affine map from a drawing's units to pixels. Its methods work
// in the drawing's units, so the last call in a chain acts on a point first.
// Move and Scale are kept out of line, as inlined copies swell the wasm.
type Matrix struct{ xAxis, yAxis, origin Point }

// At returns the matrix that puts a drawing's origin at (x, y), with scale
// pixels to each of its units.
func At(x, y, scale float64) Matrix {
	return Matrix{Point{scale, 0}, Point{0, scale}, Point{x, y}}
}

// Move shifts the origin.
//
//go:noinline
func (m Matrix) Move(x, y float64) Matrix {
	m.origin = m.apply(Point{x, y})
	return m
}

// Scale stretches the axes; a negative factor mirrors.
//
//go:noinline
func (m Matrix) Scale(x, y float64) Matrix {
	return Matrix{m.xAxis.times(x), m.yAxis.times(y), m.origin}
}

// Turn rotates clockwise about the origin.
func (m Matrix) Turn(degrees float64) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Matrix{m.xAxis.times(cos).add(m.yAxis.times(sin)), m.yAxis.times(cos).sub(m.xAxis.times(sin)), m.origin}
}

// Zoom is the mean number of pixels to a unit.
func (m Matrix) Zoom() float64 { return math.Sqrt(math.Abs(m.xAxis.quarterTurn().dot(m.yAxis))) }

// Near reports whether the origin falls within some units of an area.
func (m Matrix) Near(area image.Rectangle, units float64) bool {
	return image.Pt(int(m.origin.X), int(m.origin.Y)).In(area.Inset(-2 - int(units*m.Zoom())))
}

func (m Matrix) apply(p Point) Point {
	return Point{m.origin.X + m.xAxis.X*p.X + m.yAxis.X*p.Y, m.origin.Y + m.xAxis.Y*p.X + m.yAxis.Y*p.Y}
}

// Polyline is one contour of a path with its curves cut into straight steps.
type Polyline []Point

// Length is the distance along the line.
func (l Polyline) Length() float64 {
	total := 0.0
	for i := 1; i < len(l); i++ {
		total += l[i].sub(l[i-1]).length()
	}
	return total
}

// Along returns the point at a distance from the start, and the line's heading
// there in degrees. Beyond the end it gives the end.
func (l Polyline) Along(distance float64) (Point, float64) {
	for i := 1; i < len(l); i++ {
		step := l[i].sub(l[i-1])
		length := step.length()
		if distance <= length || i == len(l)-1 {
			return l[i-1].add(step.times(min(distance/length, 1))), math.Atan2(step.Y, step.X) * 180 / math.Pi
		}
		distance -= length
	}
	return l[0], 0
}
