package sketch

import (
	"math"
	"slices"

	"milligan/sprites/internal/raster"
)

// Artist draws from a book onto a canvas.
type Artist struct {
	raster.Canvas
	Book Book
	Inks map[string]raster.Ink
	// Contour is the width in pixels of the line round a shape, at any scale.
	Contour float64
	// Coarse leaves out the steps marked fine.
	Coarse bool

	renames []rename // innermost last
}

// Draw draws the named drawing through m. It panics if that, or a drawing or
// ink it uses, does not exist: the art is part of the program.
func (a *Artist) Draw(name string, m raster.Matrix) {
	steps, found := a.Book[name]
	if !found {
		panic("sketch: no drawing " + name)
	}
	a.drawSteps(steps, m)
}

func (a *Artist) drawSteps(steps []step, m raster.Matrix) {
	for i := range steps {
		s := &steps[i]
		if s.fine && a.Coarse {
			continue
		}
		for turn := range s.ring {
			turned := m.Turn(360 * float64(turn) / float64(s.ring))
			a.drawStep(s, turned)
			if s.both {
				a.drawStep(s, turned.Scale(-1, 1))
			}
		}
	}
}

func (a *Artist) drawStep(s *step, m raster.Matrix) {
	n := s.numbers
	switch s.verb {
	case "fill":
		a.fill(s, s.path.Flatten(m), m)
	case "shape":
		shapes := s.path.Flatten(m)
		a.fill(s, shapes, m)
		a.Fill(raster.Pen{Width: a.Contour}.Outline(shapes), a.ink("line"))
	case "line", "brush":
		a.fill(s, raster.Pen{Width: n[0] * m.Zoom(), Taper: s.verb == "brush"}.Outline(s.path.Flatten(m)), m)
	case "band":
		lines, width := s.path.Flatten(m), n[0]*m.Zoom()
		a.Fill(raster.Pen{Width: width + a.Contour}.Outline(lines), a.ink("line"))
		a.fill(s, raster.Pen{Width: max(width-a.Contour, width/2)}.Outline(lines), m)
	case "nib":
		a.fill(s, s.path.Nib(m, n[0], n[1], n[2]), m)
	case "use":
		a.use(s, m.Move(n[0], n[1]).Turn(n[3]), n[2])
	case "along":
		a.along(s, m, n[0], n[1])
	case "tile":
		a.tile(s, m, n[0], n[1], n[2], int(n[3]), int(n[4]))
	}
}

// tile skips the copies that are clipped away, taking none to reach past its neighbours.
func (a *Artist) tile(s *step, m raster.Matrix, scale, dx, dy float64, cols, rows int) {
	for row := -rows; row <= rows; row++ {
		for col := -cols; col <= cols; col++ {
			if at := m.Move((float64(col)+float64(row&1)/2)*dx, float64(row)*dy); at.Near(a.Bounds(), max(dx/2, dy)) {
				a.use(s, at, scale)
			}
		}
	}
}

func (a *Artist) fill(s *step, shapes []raster.Polyline, m raster.Matrix) {
	a.Fill(shapes, a.ink(s.name))
	if s.inside != nil {
		a.Within(shapes, func() { a.drawSteps(s.inside, m) })
	}
}

// along spaces copies evenly, as near to gap apart as fits the path.
func (a *Artist) along(s *step, m raster.Matrix, scale, gap float64) {
	const precision = 8
	for _, line := range s.path.Flatten(raster.At(0, 0, precision)) {
		length := line.Length()
		count := max(math.Round(length/precision/gap), 1)
		for i := .5; i < count; i++ {
			at, heading := line.Along(length * i / count)
			a.use(s, m.Move(at.X/precision, at.Y/precision).Turn(heading), scale)
		}
	}
}

func (a *Artist) use(s *step, m raster.Matrix, scale float64) {
	outer := len(a.renames)
	name := a.resolve(s.name)
	for _, r := range s.renames {
		a.renames = append(a.renames, rename{r.from, resolve(a.renames[:outer], r.to)})
	}
	a.Draw(name, m.Scale(scale, math.Abs(scale)))
	a.renames = a.renames[:outer]
}

func (a *Artist) resolve(name string) string { return resolve(a.renames, name) }

func resolve(renames []rename, name string) string {
	for _, r := range slices.Backward(renames) {
		if r.from == name {
			return r.to
		}
	}
	return name
}

func (a *Artist) ink(name string) raster.Ink {
	ink, found := a.Inks[a.resolve(name)]
	if !found {
		panic("sketch: no ink " + name)
	}
	return ink
}
