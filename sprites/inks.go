package sprites

import (
	"image/color"

	"milligan/rules"
	"milligan/sprites/internal/raster"
)

// pigments are the inks that the art names, each shaded from top to bottom.
var pigments = [...]struct {
	name        string
	top, bottom uint32
}{
	{"stock", 0xfffcf3, 0xf7efdb},
	{"edge", 0x8d8168, 0x7a6e56},
	{"cream", 0xf9ebcb, 0xf1d9a8},
	{"mist", 0xe6ece4, 0xcddcd8},
	{"white", 0xfffdf6, 0xf3ecdc},
	{"line", 0x2b2027, 0x2b2027},
	{"gold", 0xf3d27e, 0xd5a040},
	{"brass", 0xc39a48, 0xa87c2f},
	{"steel", 0xe9eef2, 0xaebbc8},
	{"crimson", 0xd02f38, 0xa01827},
	{"wine", 0x8c1c33, 0x651227},
	{"flame", 0xe0702c, 0xbb4519},
	{"navy", 0x2f4a80, 0x1b2a52},
	{"azure", 0x4a80bd, 0x2d5b99},
	{"teal", 0x27827a, 0x14544f},
	{"leaf", 0x5c9a55, 0x35703f},
	{"sable", 0x45404f, 0x26222e},
	{"skin", 0xfde6cd, 0xf8d6b6},
	{"lip", 0xc7343f, 0xc7343f},
	{"rose", 0xd9776c, 0xd9776c},
	{"umber", 0x74402e, 0x74402e},
	{"brow", 0x54331f, 0x54331f},
	{"iris", 0x34445f, 0x34445f},
	{"silver", 0xf1efec, 0xc6c6cc},
	{"flaxen", 0xefc56c, 0xd0963c},
	{"auburn", 0xbb5f2e, 0x8c3c1e},
	{"chestnut", 0x84553a, 0x593524},
	{"raven", 0x4c4658, 0x302b3a},
}

// inks returns every ink by name. "pen" is the ink of one-colour drawings.
func (t Theme) inks() map[string]raster.Ink {
	inks := map[string]raster.Ink{
		"pen":    raster.Solid(rgb(0xffffff)),
		"shade":  raster.Solid(translucent(0x2a1020, .22)),
		"strand": raster.Solid(translucent(0x2a1410, .55)),
		"tan":    raster.Solid(translucent(0xc06a40, .26)),
		"blush":  raster.Solid(translucent(0xf0605a, .075)),
		"gleam":  raster.Solid(translucent(0xfff6dc, .3)),
		"gilt":   raster.Solid(translucent(0xeec870, .55)),
		"well":   raster.Solid(translucent(0x000000, .17)),
		"chalk":  raster.Solid(translucent(0xf8ecc8, .27)),
	}
	for _, p := range pigments {
		inks[p.name] = raster.Ink{Top: t.lit(p.top), Bottom: t.lit(p.bottom)}
	}
	t.scheme().back.design().addInks(inks)
	return inks
}

// lit returns a printed colour as it looks in the theme's light.
func (t Theme) lit(hex uint32) color.RGBA {
	c := rgb(hex)
	if t.scheme().dim { // candlelight: darker, and warmer so as not to look grey
		c.R, c.G, c.B = uint8(.9*float64(c.R)), uint8(.88*float64(c.G)), uint8(.845*float64(c.B))
	}
	return c
}

// SuitColour is the ink of a suit. Red suits are warm and black ones cool in both decks,
// so that it is always plain which alternate.
func (s Style) SuitColour(suit rules.Suit) color.RGBA {
	switch {
	case s.FourColour && suit == rules.Clubs:
		return s.Theme.lit(0x144c9e)
	case s.FourColour && suit == rules.Diamonds:
		return s.Theme.lit(0xab4100)
	case suit.Red():
		return s.Theme.lit(0xbd1426)
	}
	return s.Theme.lit(0x1a1a24)
}
