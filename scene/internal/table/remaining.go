package table

import (
	"math"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// remaining is how many copies of each card are in the stock, by suit and
// rank. It cannot hold their order.
type remaining [rules.Spades + 1][rules.King + 1]int

func remainingIn(p rules.Position) remaining {
	var copies remaining
	for _, card := range p.Stock {
		copies[card.Suit()][card.Rank()]++
	}
	return copies
}

// remaining draws the stock as a chart with a row to a suit, at the foot of
// the cloth, where it hides the fewest cards.
func (d drawing) remaining() {
	const padding = 8
	b := &d.board
	titleHeight := b.ForText(28, 14)
	room := b.Cloth.Inset(3, 6)
	pitch := math.Floor(min((room.W-2*padding)/float64(rules.King), (b.Safe.H-titleHeight-2*padding)/6, b.ForText(geom.Clamp(b.Card.X*0.42, 26, 42), 26)))
	cell := geom.XY(pitch, math.Round(pitch*1.5))
	panel := geom.Around(room.Centre(), geom.XY(float64(rules.King)*cell.X+2*padding, titleHeight+4*cell.Y+padding))
	panel.Y = max(room.Bottom()-panel.H, b.Safe.Y)
	d.Plate(panel, plateRadius, plateBlur)
	title := d.say(words.RemainingCardsTitle, len(b.Position.Stock))
	style := paint.Style{Size: geom.Clamp(pitch*0.75, 14, b.ForText(14, 14)), Strong: true, Colour: d.Palette.Text, Align: paint.Centre}
	d.Text(title, geom.XYWH(panel.X, panel.Y+2, panel.W, titleHeight), style)
	for suit, copies := range remainingIn(b.Position) {
		for rank := rules.Ace; rank <= rules.King; rank++ {
			offset := geom.XY(padding+float64(rank-rules.Ace)*cell.X, titleHeight+float64(suit)*cell.Y)
			d.copies(geom.At(panel.Corner().Add(offset), cell), rules.NewCard(rank, rules.Suit(suit)), copies[rank])
		}
	}
}

// copies draws a card's rank over a suit sign for each copy that is left,
// or the rank alone, faintly, if none is.
func (d drawing) copies(cell geom.Rect, card rules.Card, copies int) {
	const radius = 3
	r := cell.Inset(1.5, 2)
	style := paint.Style{Size: math.Round(cell.W * 0.54), Strong: true, Colour: d.Cards.SuitColour(card.Suit()), Align: paint.Centre}
	if copies == 0 {
		d.Outline(r, radius, 1, paint.Fade(d.Palette.Line, 0.7))
		style.Colour, style.Strong = d.Palette.Line, false
	} else {
		d.Box(r, radius, paint.Paper)
	}
	d.Text(d.Cards.Letters.Of(card.Rank()), geom.XYWH(cell.X, r.Y+1, cell.W, r.H*0.45), style)
	size := math.Round(cell.W * 0.48)
	for i := range copies {
		across := (float64(i) - float64(copies-1)/2) * size * 0.88
		d.Icon(sprites.IconClub+sprites.Icon(card.Suit()), geom.XY(r.Centre().X+across, r.Y+r.H*0.71), size, style.Colour)
	}
}
