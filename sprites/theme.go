package sprites

import (
	"image/color"
	"slices"

	"milligan/sprites/internal/raster"
)

// Theme is a table with the card backs and interface colours that go with it.
// The zero value is the default, and a value not in [Themes] behaves like it.
type Theme uint8

// Palette is a theme's colours for the interface, all opaque. Text, Muted,
// Accent, Good and Bad have a contrast of at least 4.5:1 on Bar, Panel and
// Raised; so have Text and Muted anywhere on the table, and OnAccent on Accent.
type Palette struct {
	Table    color.RGBA // the cloth's middle tone
	Bar      color.RGBA // behind the toolbar
	Panel    color.RGBA // behind a dialog
	Raised   color.RGBA // buttons and fields on a panel
	Line     color.RGBA // borders and dividers
	Text     color.RGBA
	Muted    color.RGBA // secondary text
	Accent   color.RGBA // focus and the main action
	OnAccent color.RGBA // text on Accent
	Good     color.RGBA
	Bad      color.RGBA
}

// scheme is what sets one theme apart, as 0xRRGGBB.
type scheme struct {
	name                     string
	lit, table, shaded       uint32 // the cloth, from under the lamp to the corners
	bar, panel, raised, line uint32
	muted                    uint32
	back                     CardBack
	dim                      bool // duller card stock, for a dark room
}

var schemes = [...]scheme{
	{"Baize", 0x1f6b49, 0x15553a, 0x082c1f, 0x0a2219, 0x0f2a20, 0x1c4032, 0x38604e, 0xd5e4d5, scalesBack, false},
	{"Claret", 0x812637, 0x621a2a, 0x300b15, 0x240a11, 0x2c1018, 0x48202b, 0x6d3c47, 0xe3c9c6, trellisBack, false},
	{"Harbour", 0x245f86, 0x19486b, 0x0a2239, 0x0a1b2b, 0x0f2335, 0x1d3a53, 0x3a5a76, 0xcbdae6, ringsBack, false},
	{"Midnight", 0x2a2e40, 0x1b1e2c, 0x0a0b12, 0x0b0c13, 0x161824, 0x282b3d, 0x44485f, 0xb4b7c9, starsBack, true},
}

// Themes lists every theme, the default first.
func Themes() []Theme {
	themes := make([]Theme, len(schemes))
	for i := range themes {
		themes[i] = Theme(i)
	}
	return themes
}

// ThemeNamed returns the theme of that name, or else the default.
func ThemeNamed(name string) Theme {
	i := slices.IndexFunc(schemes[:], func(s scheme) bool { return s.name == name })
	return Theme(max(i, 0))
}

// Name is the theme's name, for players and for saves.
func (t Theme) Name() string { return t.scheme().name }

// Palette returns the theme's interface colours.
func (t Theme) Palette() Palette {
	s := t.scheme()
	return Palette{
		Table: rgb(s.table), Bar: rgb(s.bar), Panel: rgb(s.panel), Raised: rgb(s.raised), Line: rgb(s.line),
		Text: rgb(0xf8f1df), Muted: rgb(s.muted), Accent: rgb(0xe6c06c), OnAccent: rgb(0x2a1d06),
		Good: rgb(0x8fdca4), Bad: rgb(0xffa397),
	}
}

func (t Theme) scheme() *scheme {
	if int(t) >= len(schemes) {
		t = 0
	}
	return &schemes[t]
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func translucent(hex uint32, alpha float64) color.RGBA {
	return raster.Mix(color.RGBA{}, rgb(hex), alpha)
}
