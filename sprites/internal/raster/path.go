package raster

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Path is a set of contours.
type Path []contour

// contour is a chain of cubic Bézier curves: a start, then three points for each.
type contour []Point

// commands lists the path commands, and arity how many numbers each takes.
const (
	commands = "MLHVQCSAORZY"
	arity    = "221146434500"
)

// Parse reads a path. The notation is SVG's absolute commands M, L, H, V, Q, C,
// S and Z, with spaces between numbers, and four of its own:
//
//	A r x y       an arc of at most a half circle, clockwise unless r is negative
//	O x y rx ry   an ellipse; a negative rx winds it backward, to make a hole
//	R x y w h r   a rectangle with rounded corners
//	Y             closes the contour with its own reflection in x = 0
func Parse(text string) (Path, error) {
	var path Path
	for text = strings.TrimSpace(text); text != ""; {
		command := text[0]
		kind := strings.IndexByte(commands, command)
		if kind < 0 {
			return nil, fmt.Errorf("unknown path command %q", command)
		}
		if path == nil && command != 'M' && command != 'O' && command != 'R' {
			return nil, fmt.Errorf("a path cannot start with %q", command)
		}
		end := 1
		for end < len(text) && text[end] < 'A' {
			end++
		}
		numbers, err := Numbers(strings.Fields(text[1:end]))
		if err != nil {
			return nil, err
		}
		want := int(arity[kind] - '0')
		if len(numbers) != want && (want == 0 || len(numbers) == 0 || len(numbers)%want != 0) {
			return nil, fmt.Errorf("%q takes %d numbers at a time, not %d", command, want, len(numbers))
		}
		for first := true; first || len(numbers) > 0; first, numbers = false, numbers[want:] {
			path = path.extend(command, numbers)
			if command == 'M' {
				command = 'L'
			}
		}
		text = text[end:]
	}
	return path, nil
}

// Numbers reads each word as a number.
func Numbers(words []string) ([]float64, error) {
	numbers := make([]float64, len(words))
	for i, word := range words {
		var err error
		numbers[i], err = strconv.ParseFloat(word, 64)
		if err != nil {
			return nil, fmt.Errorf("%q is not a number", word)
		}
	}
	return numbers, nil
}

// RoundedRect returns a rectangle whose corners have radius r.
func RoundedRect(x, y, w, h, r float64) Path {
	c := contour{{x + r, y}}
	c.line(Point{x + w - r, y})
	c.arc(r, Point{x + w, y + r})
	c.line(Point{x + w, y + h - r})
	c.arc(r, Point{x + w - r, y + h})
	c.line(Point{x + r, y + h})
	c.arc(r, Point{x, y + h - r})
	c.line(Point{x, y + r})
	c.arc(r, Point{x + r, y})
	return Path{c}
}

// RoundedLine returns an open line through points, turning each right angle in an arc of radius r.
func RoundedLine(points []Point, r float64) Path {
	c := contour{points[0]}
	for i := 1; i < len(points)-1; i++ {
		in, out := points[i].sub(points[i-1]), points[i+1].sub(points[i])
		c.line(points[i].sub(in.times(r / in.length())))
		c.arc(math.Copysign(r, in.quarterTurn().dot(out)), points[i].add(out.times(r/out.length())))
	}
	c.line(points[len(points)-1])
	return Path{c}
}

func (p Path) extend(command byte, n []float64) Path {
	switch command {
	case 'M':
		return append(p, contour{{n[0], n[1]}})
	case 'R':
		return append(p, RoundedRect(n[0], n[1], n[2], n[3], n[4])...)
	case 'O':
		circle := contour{{1, 0}}
		circle.arc(1, Point{-1, 0})
		circle.arc(1, Point{1, 0})
		for i, q := range circle {
			circle[i] = Point{n[0] + q.X*n[2], n[1] + q.Y*n[3]}
		}
		return append(p, circle)
	}
	c := &p[len(p)-1]
	at := c.end()
	switch command {
	case 'L':
		c.line(Point{n[0], n[1]})
	case 'H':
		c.line(Point{n[0], at.Y})
	case 'V':
		c.line(Point{at.X, n[0]})
	case 'Q':
		pull, to := Point{n[0], n[1]}.times(2.0/3), Point{n[2], n[3]}
		c.curve(at.times(1.0/3).add(pull), to.times(1.0/3).add(pull), to)
	case 'C':
		c.curve(Point{n[0], n[1]}, Point{n[2], n[3]}, Point{n[4], n[5]})
	case 'S':
		c.curve(at.times(2).sub((*c)[max(len(*c)-2, 0)]), Point{n[0], n[1]}, Point{n[2], n[3]})
	case 'A':
		c.arc(n[0], Point{n[1], n[2]})
	case 'Y':
		half := slices.Clone(*c)
		c.line(Point{-at.X, at.Y})
		for _, q := range slices.Backward(half[:len(half)-1]) {
			*c = append(*c, Point{-q.X, q.Y})
		}
		fallthrough
	case 'Z':
		c.line((*c)[0])
	}
	return p
}

func (c contour) end() Point     { return c[len(c)-1] }
func (c *contour) line(to Point) { c.curve(c.end(), to, to) }

// curve is called from many places, and inlining it swells the wasm.
//
//go:noinline
func (c *contour) curve(a, b, to Point) { *c = append(*c, a, b, to) }

// arc adds a circular arc as two curves. A radius too small for the chord gives a half circle.
func (c *contour) arc(radius float64, to Point) {
	from := c.end()
	chord := to.sub(from)
	length := chord.length()
	if length == 0 {
		return
	}
	side := math.Copysign(1, radius)
	radius = max(math.Abs(radius), length/2)
	half := math.Asin(length/2/radius) * side
	rise := radius * math.Cos(half)
	centre := from.add(chord.times(.5)).add(chord.quarterTurn().times(side * rise / length))
	middle := centre.sub(chord.quarterTurn().times(side * radius / length))
	handle := 4.0 / 3 * math.Tan(half/4)
	tangent := func(p Point) Point { return p.sub(centre).quarterTurn().times(handle) }
	c.curve(from.add(tangent(from)), middle.sub(tangent(middle)), middle)
	c.curve(middle.add(tangent(middle)), to.sub(tangent(to)), to)
}

// Flatten maps the path through m and cuts its curves finely enough that no
// step strays a tenth of a pixel from them.
func (p Path) Flatten(m Matrix) []Polyline {
	const tolerance, samePoint = 0.06, 1e-6
	lines := make([]Polyline, len(p))
	for i, c := range p {
		points := append(make([]Point, 0, 2*len(c)), m.apply(c[0]))
		for j := 1; j < len(c); j += 3 {
			p0, p1, p2, p3 := m.apply(c[j-1]), m.apply(c[j]), m.apply(c[j+1]), m.apply(c[j+2])
			steps := 1
			if p0 != p1 || p2 != p3 {
				bend := max(p0.add(p2).sub(p1.times(2)).length(), p1.add(p3).sub(p2.times(2)).length())
				steps += int(math.Sqrt(bend * .75 / tolerance))
			}
			for step := 1; step <= steps; step++ {
				t := float64(step) / float64(steps)
				s := 1 - t
				q := p0.times(s * s * s).add(p1.times(3 * s * s * t)).add(p2.times(3 * s * t * t)).add(p3.times(t * t * t))
				if gap := q.sub(points[len(points)-1]); gap.dot(gap) > samePoint {
					points = append(points, q)
				}
			}
		}
		lines[i] = points
	}
	return lines
}
