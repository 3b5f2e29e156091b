package paint

import (
	"image"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// weight is one of the two fonts, with what has been looked up in it.
type weight struct {
	font     *sfnt.Font
	advances map[rune]float64 // in ems, and negative for a letter it lacks
	usual    [0x500]float64   // the advances of Latin, Greek and Cyrillic, once known
}

func newWeight(ttf []byte) *weight {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return &weight{font: parsed, advances: map[rune]float64{}}
}

// A standIn is a letter of the fonts, at a share of its width.
type standIn struct {
	letter rune
	width  float64
}

// standIns draw the spaces and hyphens that the Go fonts lack, and shorten
// their hyphen, which is as long as a minus sign.
var standIns = map[rune]standIn{
	'-':      {'-', 0.6},
	'\u2010': {'-', 0.6}, // hyphen
	'\u2011': {'-', 0.6}, // no-break hyphen
	'\u2009': {' ', 0.6}, // thin space
	'\u202f': {' ', 0.6}, // narrow no-break space, as French has before ? and !
}

func drawnAs(letter rune) standIn {
	if s, ok := standIns[letter]; ok {
		return s
	}
	return standIn{letter, 1}
}

// advance is asked for every letter of every frame, so the usual ones skip the map.
func (w *weight) advance(r rune) float64 {
	if int(r) >= len(w.usual) {
		return w.lookUpAdvance(r)
	}
	if w.usual[r] == 0 {
		w.usual[r] = w.lookUpAdvance(r)
	}
	return w.usual[r]
}

func (w *weight) lookUpAdvance(r rune) float64 {
	advance, known := w.advances[r]
	if known {
		return advance
	}
	const em = 2048
	advance = -1
	drawn := drawnAs(r)
	// A combining mark needs shaping, which is the foreign renderer's job.
	if index, err := w.font.GlyphIndex(nil, drawn.letter); err == nil && index != 0 && !unicode.IsMark(r) {
		if units, err := w.font.GlyphAdvance(nil, index, em, font.HintingNone); err == nil {
			advance = drawn.width * float64(units) / em
		}
	}
	w.advances[r] = advance
	return advance
}

// fonts is the game's own lettering, and the platform's for other scripts.
type fonts struct {
	regular, medium *weight
	foreign         func(text string, sizePx float64) *image.Alpha
	lines           map[maskKey]*image.Alpha
}

func newFonts(foreign func(string, float64) *image.Alpha) fonts {
	return fonts{newWeight(goregular.TTF), newWeight(gomedium.TTF), foreign, map[maskKey]*image.Alpha{}}
}

// line returns a whole line in the platform's fonts.
func (f *fonts) line(key maskKey) *image.Alpha {
	if f.lines[key] == nil {
		if len(f.lines) > 128 { // every key typed into a name makes another
			clear(f.lines)
		}
		f.lines[key] = f.foreign(key.text, float64(key.size)/4)
	}
	return f.lines[key]
}
