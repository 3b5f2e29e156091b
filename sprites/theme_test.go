package sprites

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"milligan/rules"
)

// luminance and contrast are as WCAG 2 defines them.
func luminance(c color.RGBA) float64 {
	return .2126*linear[c.R] + .7152*linear[c.G] + .0722*linear[c.B]
}

var linear = func() (table [256]float64) {
	for i := range table {
		if v := float64(i) / 255; v <= .04045 {
			table[i] = v / 12.92
		} else {
			table[i] = math.Pow((v+.055)/1.055, 2.4)
		}
	}
	return table
}()

func contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+.05, luminance(b)+.05
	return max(x/y, y/x)
}

func wantReadable(t *testing.T, theme Theme, inks, grounds map[string]color.RGBA) {
	t.Helper()
	for inkName, ink := range inks {
		for groundName, ground := range grounds {
			if ratio := contrast(ink, ground); ratio < 4.5 || ink.A&ground.A != 0xff {
				t.Errorf("%s: %s on %s is %.2f:1", theme.Name(), inkName, groundName, ratio)
			}
		}
	}
}

// lightestCloth is the table's brightest point under the felt's brightest fibre.
func lightestCloth(theme Theme) (lightest color.RGBA) {
	var lit color.RGBA
	for p := range slices.Chunk(Table(theme, 100, 100).Pix, 4) {
		if c := (color.RGBA{p[0], p[1], p[2], p[3]}); luminance(c) > luminance(lit) {
			lit = c
		}
	}
	for p := range slices.Chunk(Felt(theme, 1).Pix, 4) {
		over := func(fibre, cloth uint8) uint8 { return fibre + uint8((int(cloth)*int(255-p[3])+127)/255) }
		if c := (color.RGBA{over(p[0], lit.R), over(p[1], lit.G), over(p[2], lit.B), lit.A}); luminance(c) > luminance(lightest) {
			lightest = c
		}
	}
	return lightest
}

func TestTextHasContrast(t *testing.T) {
	type colours = map[string]color.RGBA
	for _, theme := range Themes() {
		p := theme.Palette()
		wantReadable(t, theme,
			colours{"Text": p.Text, "Muted": p.Muted, "Accent": p.Accent, "Good": p.Good, "Bad": p.Bad},
			colours{"Bar": p.Bar, "Panel": p.Panel, "Raised": p.Raised})
		wantReadable(t, theme, colours{"Text": p.Text, "Muted": p.Muted}, colours{"the cloth": lightestCloth(theme)})
		wantReadable(t, theme, colours{"OnAccent": p.OnAccent}, colours{"Accent": p.Accent})

		stock, suits := theme.inks()["stock"], colours{}
		for suit := range rules.Suit(suitCount) {
			suits[suitNames[suit]] = Style{Theme: theme}.SuitColour(suit)
			suits["four-colour "+suitNames[suit]] = Style{Theme: theme, FourColour: true}.SuitColour(suit)
		}
		wantReadable(t, theme, suits, colours{"a card's top": stock.Top, "a card's foot": stock.Bottom})
	}
}

func TestFourColoursStayWarmAgainstCool(t *testing.T) {
	for _, theme := range Themes() {
		distinct := map[color.RGBA]bool{}
		for suit := range rules.Suit(suitCount) {
			c := Style{Theme: theme, FourColour: true}.SuitColour(suit)
			distinct[c] = true
			if warm, cool := int(c.R) > int(c.B)+100, c.B >= c.R; warm != suit.Red() || cool == suit.Red() {
				t.Errorf("%s: the %s is %v", theme.Name(), suitNames[suit], c)
			}
		}
		if len(distinct) != suitCount {
			t.Errorf("%s has %d suit colours", theme.Name(), len(distinct))
		}
	}
}

func TestThemeNamed(t *testing.T) {
	for _, theme := range Themes() {
		if got := ThemeNamed(theme.Name()); got != theme {
			t.Errorf("%s reads back as %s", theme.Name(), got.Name())
		}
	}
	if got := ThemeNamed("Tartan"); got != Themes()[0] {
		t.Errorf("an unknown name gives %s", got.Name())
	}
}

// Fibres that run over an edge make the opposite edges alike, as neighbours are.
func TestFeltHasNoSeam(t *testing.T) {
	felt := Felt(0, 4)
	last := felt.Rect.Dx() - 1
	tone := func(x, y int) float64 {
		c := felt.RGBAAt(x, y)
		return 2*float64(c.G) - .6*float64(c.A) // above zero for a light fibre
	}
	var alike, power float64
	for i := range last {
		alike += tone(0, i)*tone(last, i) + tone(i, 0)*tone(i, last)
		power += tone(0, i)*tone(0, i) + tone(i, 0)*tone(i, 0)
	}
	if alike/power < .2 {
		t.Errorf("opposite edges correlate by only %.2f", alike/power)
	}
}
