package sprites

import (
	"image"
	"slices"

	"milligan/sprites/internal/raster"
)

// CardBack is a design for the backs of the cards. The zero value follows the
// theme, and a value not in [CardBacks] behaves like it.
type CardBack uint8

const (
	scalesBack CardBack = iota + 1
	trellisBack
	ringsBack
	starsBack
)

type backDesign struct {
	name         string
	pattern      string // the drawing repeated over the back
	ground, deep uint32
}

var backDesigns = [...]backDesign{
	scalesBack:  {"Scales", "back-scales", 0x9c2330, 0x67121f},
	trellisBack: {"Trellis", "back-trellis", 0x1d5058, 0x0e2f38},
	ringsBack:   {"Rings", "back-rings", 0xa53a2a, 0x6e1f18},
	starsBack:   {"Stars", "back-stars", 0x3d3573, 0x201b47},
}

// CardBacks lists every back, starting with the one that follows the theme.
func CardBacks() []CardBack {
	backs := make([]CardBack, len(backDesigns))
	for i := range backs {
		backs[i] = CardBack(i)
	}
	return backs
}

// CardBackNamed returns the back of that name, or else the one that follows the theme.
func CardBackNamed(name string) CardBack {
	i := slices.IndexFunc(backDesigns[:], func(d backDesign) bool { return d.name == name })
	return CardBack(max(i, 0))
}

// Name is the back's name, for saves. It is empty for the one that follows the theme.
func (b CardBack) Name() string { return b.design().name }

// DrawBack draws the back of one card in a style, for much less than an [Atlas] costs.
func DrawBack(style Style) *image.RGBA {
	style.Width, style.Height = max(style.Width, 1), max(style.Height, 1)
	picture := image.NewRGBA(image.Rect(0, 0, style.Width, style.Height))
	newPress(style).back(picture)
	return picture
}

// on returns the back that is drawn with a theme.
func (b CardBack) on(theme Theme) CardBack {
	if b.Name() == "" {
		return theme.scheme().back
	}
	return b
}

func (b CardBack) design() backDesign {
	if int(b) >= len(backDesigns) {
		return backDesign{}
	}
	return backDesigns[b]
}

func (d backDesign) addInks(inks map[string]raster.Ink) {
	inks["back"] = raster.Ink{Top: rgb(d.ground), Bottom: rgb(d.deep)}
	inks["deep"] = raster.Solid(rgb(d.deep))
}
