// Package sketch reads and draws the small language in which the art is written.
//
// A drawing starts at a line "= NAME" and has one step on each line after it.
// PATH is in the notation of [raster.Parse]; "#" starts a comment line.
//
//	fill INK PATH                     the inside
//	shape INK PATH                    the inside, then a contour in the ink "line"
//	line INK WIDTH PATH               an even stroke
//	brush INK WIDTH PATH              a stroke that tapers at both ends
//	nib INK WIDTH HEIGHT ANGLE PATH   a broad pen's stroke
//	band INK WIDTH PATH               an even stroke with a contour
//	use NAME [X Y [SCALE [ANGLE]]]    another drawing; a negative scale mirrors it
//	along NAME SCALE GAP PATH         a drawing repeated along a path
//	tile NAME SCALE DX DY COLS ROWS   a drawing on a lattice about the origin, odd rows offset
//
// A step may start with "both" (draw it mirrored in x = 0 too), "ring N" (draw it
// N times about the origin) or "fine" (leave it out of coarse renderings). Words
// such as "hair=silver" after a NAME rename an ink or a drawing inside that use.
// Indented steps are clipped to the fill, shape or band above them.
package sketch

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"milligan/sprites/internal/raster"
)

// Book holds drawings by name.
type Book map[string][]step

type step struct {
	verb, name string
	numbers    []float64
	path       raster.Path
	renames    []rename
	both, fine bool
	ring       int
	inside     []step
}

type rename struct{ from, to string }

// numbersOf says how many numbers each verb takes.
var numbersOf = map[string]int{"fill": 0, "shape": 0, "line": 1, "brush": 1, "band": 1, "along": 2, "nib": 3, "use": 4, "tile": 5}

// Parse reads every drawing in text.
func Parse(text string) (Book, error) {
	book := Book{}
	name := ""
	for i, line := range strings.Split(text, "\n") {
		var err error
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "" || trimmed[0] == '#':
		case trimmed[0] == '=':
			name = strings.TrimSpace(trimmed[1:])
			if book[name] != nil {
				err = errors.New("the name is taken")
			}
		default:
			book[name], err = appendStep(book[name], line)
		}
		if err != nil {
			return nil, fmt.Errorf("drawing %q, line %d: %w", name, i+1, err)
		}
	}
	return book, nil
}

func appendStep(steps []step, line string) ([]step, error) {
	if inner, indented := strings.CutPrefix(line, "\t"); indented {
		if len(steps) == 0 || steps[len(steps)-1].path == nil {
			return nil, errors.New("an indented step has no fill above it")
		}
		var err error
		parent := &steps[len(steps)-1]
		parent.inside, err = appendStep(parent.inside, inner)
		return steps, err
	}
	s, err := parseStep(line)
	return append(steps, s), err
}

func parseStep(line string) (s step, err error) {
	if start := strings.IndexAny(line, "MOR"); start >= 0 {
		s.path, err = raster.Parse(line[start:])
		if err != nil {
			return s, err
		}
		line = line[:start]
	}
	s.ring = 1
	var words []string
	for fields := strings.Fields(line); len(fields) > 0; fields = fields[1:] {
		switch from, to, renamed := strings.Cut(fields[0], "="); {
		case renamed:
			s.renames = append(s.renames, rename{from, to})
		case from == "both":
			s.both = true
		case from == "fine":
			s.fine = true
		case from == "ring" && len(fields) > 1:
			fields = fields[1:]
			s.ring, err = strconv.Atoi(fields[0])
			if err != nil {
				return s, fmt.Errorf("%q is not a count", fields[0])
			}
		default:
			words = append(words, from)
		}
	}
	if len(words) < 2 {
		return s, errors.New("a step needs a verb and a name")
	}
	s.verb, s.name = words[0], words[1]
	s.numbers, err = raster.Numbers(words[2:])
	if err != nil {
		return s, err
	}
	want, known := numbersOf[s.verb]
	if !known {
		return s, fmt.Errorf("unknown verb %q", s.verb)
	}
	if s.verb == "use" {
		defaults := []float64{0, 0, 1, 0}
		s.numbers = append(s.numbers, defaults[min(len(s.numbers), want):]...)
	}
	if len(s.numbers) != want {
		return s, fmt.Errorf("%s takes %d numbers, not %d", s.verb, want, len(s.numbers))
	}
	return s, nil
}
