package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

// Deck is the card art at one size.
type Deck struct {
	*sprites.LazyAtlas
	Texture *Texture
	style   sprites.Style
}

// decksKept is enough for the table's, and for going back to the last two sizes or looks.
const decksKept = 3

// Deck returns the art for cards of that size and look. The look's theme, size
// and scale are the canvas's to set. A cell is drawn when it is first shown.
func (c *Canvas) Deck(card geom.Pt, look sprites.Style) *Deck {
	style := c.styled(card, look)
	var deck *Deck
	if i := slices.IndexFunc(c.decks, func(d *Deck) bool { return d.style == style }); i >= 0 {
		deck = c.decks[i]
		c.decks = slices.Delete(c.decks, i, i+1)
	} else {
		atlas := sprites.NewLazyAtlas(style)
		deck = &Deck{atlas, &Texture{Image: atlas.Image}, style}
	}
	c.decks = slices.Insert(c.decks[:min(len(c.decks), decksKept-1)], 0, deck)
	return deck
}

func (c *Canvas) styled(card geom.Pt, look sprites.Style) sprites.Style {
	look.Theme, look.Width, look.Height, look.Scale = c.Theme, int(c.pixels(card.X)), int(c.pixels(card.Y)), c.scale
	return look
}

// CardBack draws the back of one card, without drawing a deck for it.
func (c *Canvas) CardBack(back sprites.CardBack, r geom.Rect) {
	const backsKept = 32
	style := c.styled(r.Size(), sprites.Style{CardBack: back})
	if c.backs[style] == nil {
		if c.backs == nil || len(c.backs) >= backsKept {
			c.backs = map[sprites.Style]*Texture{}
		}
		picture := sprites.DrawBack(style)
		c.backs[style] = &Texture{picture, []image.Rectangle{picture.Rect}}
	}
	source := rectOf(c.backs[style].Image.Rect)
	c.upright(c.backs[style], false, geom.At(c.device(r).Corner(), source.Size()), source, Grey(1))
}

// Sprite draws a cell of a deck over the card at r, turned by an angle. A
// cell that is larger than a card, as a shadow is, reaches beyond r.
func (c *Canvas) Sprite(deck *Deck, cell image.Rectangle, r geom.Rect, angle float64, tint color.RGBA) {
	wasClear := deck.Draw(cell)
	if wasClear {
		deck.Texture.Filled = append(deck.Texture.Filled, cell)
	}
	source := rectOf(cell)
	kx, ky := r.W*c.scale/float64(deck.style.Width), r.H*c.scale/float64(deck.style.Height)
	to := geom.Around(r.Centre().Mul(c.scale), geom.XY(source.W*kx, source.H*ky))
	if angle == 0 {
		natural := to.Size().Sub(source.Size()).Len() < 0.01
		if natural {
			to = geom.At(geom.XY(math.Round(to.X), math.Round(to.Y)), source.Size())
		}
		c.upright(deck.Texture, !natural, to, source, tint)
		return
	}
	// Taking in the clear gutter lets the filter soften the slanted edges.
	source, to = source.Inset(-0.5, -0.5), to.Inset(-kx/2, -ky/2)
	sin, cos := math.Sincos(angle)
	across, down := geom.XY(cos, sin).Mul(to.W/2), geom.XY(-sin, cos).Mul(to.H/2)
	top, bottom := to.Centre().Sub(down), to.Centre().Add(down)
	c.add(deck.Texture, true, Quad{[4]geom.Pt{top.Sub(across), top.Add(across), bottom.Sub(across), bottom.Add(across)}, source, tint})
}
