//go:build !js

package systemfont

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// shapingSize is the size at which text is shaped, to be scaled afterwards: the
// shaper rounds sizes up to whole pixels.
const shapingSize = 256

// Renderer draws lines of text. The zero Renderer is ready, and looks for the
// system's fonts when first used. It is not safe for concurrent use.
type Renderer struct {
	fonts     *fontscan.FontMap
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

// Draw renders text on one line, in type sizePx tall. A letter that no font has
// is drawn as a box. The mask is never empty.
func (r *Renderer) Draw(text string, sizePx float64) *image.Alpha {
	runs := r.shape([]rune(oneLine(text)))
	pixels := func(v fixed.Int26_6) float64 { return float64(v) / 64 * sizePx / shapingSize }
	advance := 0.0
	for _, run := range runs {
		advance += pixels(run.Advance)
	}
	mask, baseline := newLine(advance, sizePx)
	x := 0.0
	for _, run := range runs {
		for _, g := range run.Glyphs {
			if x < widest {
				glyph{run.Face, g.GlyphID, x + pixels(g.XOffset), baseline - pixels(g.YOffset), sizePx}.draw(mask, pixels(g.Advance))
			}
			x += pixels(g.Advance)
		}
	}
	return mask
}

// shape returns the text's runs of glyphs, from left to right.
func (r *Renderer) shape(text []rune) []shaping.Output {
	if len(text) == 0 {
		return nil
	}
	if r.fonts == nil {
		r.fonts = builtInFonts()
		addSystemFonts(r.fonts)
	}
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: direction(text), Size: fixed.I(shapingSize)}
	var runs []shaping.Output
	for _, input := range r.segmenter.Split(whole, r.fonts) {
		runs = append(runs, r.shaper.Shape(input))
	}
	// The wrapper is what works out the visual order; the width is too great to break at.
	config := shaping.WrapConfig{Direction: whole.Direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := r.wrapper.WrapParagraph(config, 1<<24, text, shaping.NewSliceIterator(runs))
	slices.SortFunc(lines[0], func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	return lines[0]
}

// direction is that of the first letter that has one.
func direction(text []rune) di.Direction {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

// builtInFonts puts the game's own font first, so that mixed text matches the
// rest of the screen and there is always a font.
func builtInFonts() *fontscan.FontMap {
	const family = "Milligan"
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := fonts.AddFont(bytes.NewReader(goregular.TTF), family, family); err != nil {
		panic(err) // the font is part of the program
	}
	fonts.SetQuery(fontscan.Query{Families: []string{family, fontscan.SansSerif, fontscan.Emoji}})
	return fonts
}

// addSystemFonts adds what it can; without them, missing letters are boxes.
func addSystemFonts(fonts *fontscan.FontMap) {
	// The scan fails unless it can write its index somewhere.
	dir, err := indexDir()
	if err != nil {
		dir, err = os.MkdirTemp("", "milligan-fonts")
		if err != nil {
			return
		}
		defer os.RemoveAll(dir)
	}
	_ = fonts.UseSystemFonts(dir)
}

// indexDir returns a lasting, writable folder for the index of fonts.
func indexDir() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "milligan")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	probe, err := os.MkdirTemp(dir, "probe")
	if err != nil {
		return "", err
	}
	return dir, os.Remove(probe)
}
