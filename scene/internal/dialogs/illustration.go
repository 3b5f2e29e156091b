package dialogs

import (
	"image"
	"math"
	"strings"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// illustration draws a patch of table from a row of words: piles such as
// "8D/7C", the places "stock", "space" and "reserve", an arrow ">", a
// divider "|", and ".." for and so on.
func illustration(row string, fourColour bool) ui.Widget {
	const strip, signWidth, gap = 20, 20, 4
	card := geom.XY(42, 60)
	items := strings.Fields(row)
	width := func(item string) float64 {
		if strings.ContainsAny(item, ">|.") {
			return signWidth
		}
		return card.X
	}
	total, tallest := -float64(gap), 0
	for _, item := range items {
		total, tallest = total+width(item)+gap, max(tallest, strings.Count(item, "/"))
	}
	return ui.Fixed(132, ui.Element{Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		c.Box(r, ui.Radius, c.Palette.Table)
		deck := c.Deck(card, fourColour, 0)
		size := geom.XY(math.Round(card.X*c.Scale()), math.Round(card.Y*c.Scale())).Mul(1 / c.Scale())
		at := r.Centre().Sub(geom.XY(total, card.Y+float64(tallest*strip)).Mul(0.5))
		for _, item := range items {
			sign := geom.At(at, geom.XY(signWidth, card.Y))
			switch item {
			case ">":
				c.Icon(sprites.IconArrow, sign.Centre(), signWidth, c.Palette.Text)
			case "|":
				c.Box(geom.XYWH(sign.Centre().X, r.Y+16, 1, r.H-32), 0, paint.Fade(c.Palette.Text, 0.3))
			case "..":
				c.Text("…", sign, paint.Style{Size: 16, Strong: true, Colour: c.Palette.Text, Align: paint.Centre})
			default:
				for i, name := range strings.Split(item, "/") {
					c.Sprite(deck, cellNamed(deck, name), geom.At(at.Add(geom.XY(0, float64(i*strip))), size), 0, paint.Grey(1))
				}
			}
			at.X += width(item) + gap
		}
	}})
}

func cellNamed(deck *paint.Deck, name string) image.Rectangle {
	if card, err := rules.ParseCard(name); err == nil {
		return deck.Face(card)
	}
	return deck.Part(map[string]sprites.Part{"stock": sprites.Back, "space": sprites.PileSlot, "reserve": sprites.ReserveOpen}[name])
}
