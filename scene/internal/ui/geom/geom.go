// Package geom has the points and rectangles that the scene is measured in.
// Its unit is the layout pixel, which a screen's scale turns into device pixels.
package geom

import "math"

// Pt is a point, or a size.
type Pt struct{ X, Y float64 }

// XY returns the point (x, y).
func XY(x, y float64) Pt { return Pt{x, y} }

// Add returns p moved by q.
func (p Pt) Add(q Pt) Pt { return Pt{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Pt) Sub(q Pt) Pt { return Pt{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Pt) Mul(k float64) Pt { return Pt{p.X * k, p.Y * k} }

// Len returns p's distance from the origin.
func (p Pt) Len() float64 { return math.Hypot(p.X, p.Y) }

// Turned returns p a quarter turn clockwise about the origin, as the screen shows it.
func (p Pt) Turned() Pt { return Pt{-p.Y, p.X} }

// Toward returns the point that is a distance from p in the direction of q, which must differ.
func (p Pt) Toward(q Pt, distance float64) Pt { return p.Lerp(q, distance/q.Sub(p).Len()) }

// Lerp returns the point that is the fraction t of the way from p to q.
func (p Pt) Lerp(q Pt, t float64) Pt { return Pt{Lerp(p.X, q.X, t), Lerp(p.Y, q.Y, t)} }

// Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// XYWH returns the rectangle at (x, y) of size w by h.
func XYWH(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// At returns the rectangle with that top left corner and size.
func At(corner, size Pt) Rect { return Rect{corner.X, corner.Y, size.X, size.Y} }

// Around returns the rectangle with that centre and size.
func Around(centre, size Pt) Rect { return At(centre.Sub(size.Mul(0.5)), size) }

// Corner returns the top left corner.
func (r Rect) Corner() Pt { return Pt{r.X, r.Y} }

// Size returns the width and height.
func (r Rect) Size() Pt { return Pt{r.W, r.H} }

// Right returns the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Pt { return Pt{r.X + r.W/2, r.Y + r.H/2} }

// Area returns the width times the height.
func (r Rect) Area() float64 { return r.W * r.H }

// Has reports whether p is inside r.
func (r Rect) Has(p Pt) bool { return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom() }

// Add returns r moved by p.
func (r Rect) Add(p Pt) Rect { return At(r.Corner().Add(p), r.Size()) }

// Mul returns r scaled by k about the origin.
func (r Rect) Mul(k float64) Rect { return At(r.Corner().Mul(k), r.Size().Mul(k)) }

// Inset returns r with dx off its left and right, and dy off its top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Intersect returns the part that r and s share, which may have no area.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Lerp returns the number that is the fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp returns the number nearest v from low to high, and low if high is below it.
func Clamp(v, low, high float64) float64 { return max(min(v, high), low) }
