package table

import (
	"image/color"
	"math"
	"testing"

	"milligan/rules"
	"milligan/sprites"
)

// luminance is WCAG's, of a colour drawn with a tint.
func luminance(c, tint color.RGBA) float64 {
	linear := func(v, t uint8) float64 { return math.Pow((float64(v)*float64(t)/255/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R, tint.R) + 0.7152*linear(c.G, tint.G) + 0.0722*linear(c.B, tint.B)
}

func TestBuriedCardsKeepTheirContrast(t *testing.T) {
	for _, theme := range sprites.Themes() {
		for _, fourColour := range []bool{false, true} {
			style := sprites.Style{Theme: theme, FourColour: fourColour, Width: 120, Height: 180, Scale: 3}
			atlas := sprites.NewAtlas(style)
			for suit := range rules.Spades + 1 {
				// The two commonest colours of an index are its ink and the card.
				face, counts := atlas.Face(rules.NewCard(8, suit)), map[color.RGBA]int{}
				for i := range face.Dx() * style.IndexHeight() {
					counts[atlas.Image.RGBAAt(face.Min.X+i%face.Dx(), face.Min.Y+i/face.Dx())]++
				}
				var ink, paper color.RGBA
				for c, count := range counts {
					switch {
					case c.A < 255:
					case c.G > 160 && (paper.A == 0 || count > counts[paper]):
						paper = c
					case c.G <= 160 && (ink.A == 0 || count > counts[ink]):
						ink = c
					}
				}
				for tint, least := range map[color.RGBA]float64{buriedTint: 4.5, dimTint: 2} {
					if ratio := (luminance(paper, tint) + 0.05) / (luminance(ink, tint) + 0.05); ratio < least {
						t.Errorf("%s, four colours %t: %s have a contrast of %.2f under %v", theme.Name(), fourColour, suit.Name(), ratio, tint)
					}
				}
			}
		}
	}
}
