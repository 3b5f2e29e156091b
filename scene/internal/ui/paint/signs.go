package paint

import (
	"image/color"
	"strings"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

// A card in a sentence is a slip of card with its rank and suit in the deck's own
// inks, so that black and red read on a dark panel as they do on the table. Its
// measures are in ems.
const (
	signHeight  = 1.16
	signMargin  = 0.04 // outside it
	signPadding = 0.2
	signSuit    = 0.72
)

// Paper is the colour of a card that is too small for the deck's art.
var Paper = color.RGBA{250, 244, 228, 255}

// signWidth returns the room that a card takes in a line, in ems.
func (c *Canvas) signWidth(card rules.Card) float64 {
	rank := 0.0
	for _, letter := range c.Cards.Letters.Of(card.Rank()) {
		rank += c.fonts.medium.advance(letter)
	}
	return rank + signSuit + 2*(signMargin+signPadding)
}

// sign draws a card in a line, from a point on its baseline in device pixels.
func (c *Canvas) sign(card rules.Card, at geom.Pt, size float64) {
	ink := Style{Size: size, Strong: true, Colour: c.Cards.SuitColour(card.Suit())}
	middle := at.Y/c.scale - size*capHeight/2
	slip := geom.XYWH(at.X/c.scale, middle-size*signHeight/2, size*c.signWidth(card), size*signHeight).Inset(size*signMargin, 0)
	c.Box(slip, size*0.2, Paper)
	c.letters(c.Cards.Letters.Of(card.Rank()), geom.XY((slip.X+size*signPadding)*c.scale, at.Y), ink)
	suit := geom.XY(slip.Right()-size*(signPadding+signSuit/2-0.05), middle)
	c.Icon(sprites.IconClub+sprites.Icon(card.Suit()), suit, size*0.94, ink.Colour)
}

// written returns a line with its cards in plain characters, such as 8♠.
func (c *Canvas) written(line string) string {
	if !words.HasSigns(line) {
		return line
	}
	var b strings.Builder
	for _, r := range line {
		if card, ok := words.CardSigned(r); ok {
			b.WriteString(c.Cards.Letters.Of(card.Rank()))
			r = []rune("♣♦♥♠")[card.Suit()]
		}
		b.WriteRune(r)
	}
	return b.String()
}
