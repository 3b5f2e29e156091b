// Package systemfont draws what users type, in scripts that the game's own
// fonts lack: through the browser on the page, and with the system's fonts elsewhere.
//
// A line comes back as a mask as wide as its advance and 1.4 times the type size
// tall, with the baseline 1.05 times the size from the top.
package systemfont

import (
	"image"
	"math"
	"strings"
	"unicode"
)

// widest bounds a mask, in pixels, to what any GPU takes. The rest is cut off.
const widest = 4096

// newLine returns a clear mask for a line, and the row of its baseline.
func newLine(advance, sizePx float64) (*image.Alpha, float64) {
	width, height := min(math.Ceil(advance), widest), math.Ceil(1.4*sizePx)
	return image.NewAlpha(image.Rect(0, 0, max(int(width), 1), max(int(height), 1))), math.Round(1.05 * sizePx)
}

// oneLine turns line breaks and other controls into spaces.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text)
}

// coverage is the mask's value for a premultiplied pixel. Going by brightness
// keeps the features of a coloured emoji, which by opacity would be a blot.
func coverage(r, g, b uint8) uint8 { return uint8((2*int(r) + 5*int(g) + int(b)) / 8) }
