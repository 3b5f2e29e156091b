package paint

import (
	"image"

	"milligan/scene/internal/ui/geom"
)

// SheetSize is the side of the square texture that holds every mask: glyphs,
// icons and the corners of boxes. One texture means one draw call for them all.
const SheetSize = 2048

// Patch is a new mask, to be written to the sheet in white.
type Patch struct {
	At   image.Point
	Mask *image.Alpha
}

type maskKind int32 // as wide as the numbers beside it in a maskKey, which then hashes in one go

const (
	glyphMask maskKind = iota
	lineMask
	iconMask
	wordmarkMask
	fillMask
	outlineMask
	shadowMask
	haloMask
	strokeMask
	triangleMask
)

// maskKey names a mask by what it was drawn from.
type maskKey struct {
	kind                maskKind
	size, what, variant int32
	text                string
}

// mask is a picture on the sheet.
type mask struct {
	source geom.Rect
	origin geom.Pt // where its top left corner lies, from the point it is drawn at
}

// maskSheet packs masks onto shelves as they are first asked for.
type maskSheet struct {
	known      map[maskKey]mask
	shelves    []image.Rectangle // the room left on each
	used       int               // the height that shelves take up
	patches    []Patch
	overflowed bool
}

func (s *maskSheet) get(key maskKey, draw func() *image.Alpha) mask {
	if m, ok := s.known[key]; ok {
		return m
	}
	var m mask
	if picture := draw(); !picture.Rect.Empty() {
		size := picture.Rect.Size()
		at, ok := s.place(size)
		if !ok {
			s.overflowed = true
			return m
		}
		s.patches = append(s.patches, Patch{at, picture})
		m = mask{rectOf(image.Rectangle{at, at.Add(size)}), rectOf(picture.Rect).Corner()}
	}
	if s.known == nil {
		s.known = map[maskKey]mask{}
	}
	s.known[key] = m
	return m
}

func (s *maskSheet) place(size image.Point) (image.Point, bool) {
	height := (size.Y + 7) &^ 7
	for i := range s.shelves {
		if shelf := &s.shelves[i]; shelf.Dy() == height && shelf.Dx() >= size.X {
			at := shelf.Min
			shelf.Min.X += size.X
			return at, true
		}
	}
	if s.used+height > SheetSize || size.X > SheetSize {
		return image.Point{}, false
	}
	at := image.Pt(0, s.used)
	s.shelves = append(s.shelves, image.Rect(size.X, s.used, SheetSize, s.used+height))
	s.used += height
	return at, true
}
