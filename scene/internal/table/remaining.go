package table

import (
	"image/color"
	"math"
	"strings"
	"time"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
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

func (t *Table) openRemaining() Intent {
	reading := t.DescribeRemaining()
	if t.board.Position.DealsLeft() == 0 {
		return Intent{Note: reading}
	}
	t.hand, t.spread, t.remainingOpen = nil, nil, true
	return Intent{Reading: reading}
}

func (t *Table) toggleRemaining() Intent {
	wasOpen := t.remainingOpen
	t.letGo()
	if wasOpen {
		return Intent{}
	}
	return t.openRemaining()
}

// DescribeRemaining reads out which cards are in the stock, suit by suit.
func (t *Table) DescribeRemaining() string {
	p, language := t.board.Position, t.options.Language
	if _, err := p.Apply(rules.Deal()); err != nil {
		return language.Reason(err)
	}
	sentences := []string{t.say(words.RemainingCardsTitle, len(p.Stock)) + "."}
	for suit, copies := range remainingIn(p) {
		var ranks []string
		for rank := rules.Ace; rank <= rules.King; rank++ {
			switch copies[rank] {
			case 1:
				ranks = append(ranks, language.Name(rank))
			case 2:
				ranks = append(ranks, t.say(words.BothCopiesReading, rank))
			}
		}
		if ranks == nil {
			ranks = append(ranks, t.say(words.NoRanksReading))
		}
		sentences = append(sentences, t.say(words.RemainingSuitReading, rules.Suit(suit), language.List(ranks)))
	}
	return strings.Join(sentences, " ")
}

func (t *Table) showsRemaining(now time.Duration) bool {
	pointed := t.pointed.spot != nil && t.pointed.spot.Place == rules.Stock && !t.pointed.waiting(now)
	return t.remainingOpen || pointed && t.board.Position.DealsLeft() > 0
}

// drawRemaining draws the stock as a chart with a row to a suit, at the foot of
// the cloth, where it hides the fewest cards.
func (t *Table) drawRemaining(c *paint.Canvas) {
	const padding, titleHeight = 8, 28
	b := &t.board
	room := b.Cloth.Inset(3, 6)
	pitch := math.Floor(min((room.W-2*padding)/float64(rules.King), geom.Clamp(b.Card.X*0.42, 26, 42)))
	cell := geom.XY(pitch, math.Round(pitch*1.5))
	panel := geom.Around(room.Centre(), geom.XY(float64(rules.King)*cell.X+2*padding, titleHeight+4*cell.Y+padding))
	panel.Y = max(room.Bottom()-panel.H, b.Safe.Y)
	drawPanel(c, panel)
	c.Text(t.say(words.RemainingCardsTitle, len(b.Position.Stock)), geom.XYWH(panel.X, panel.Y+2, panel.W, titleHeight),
		paint.Style{Size: 14, Strong: true, Colour: c.Palette.Text, Align: paint.Centre})
	for suit, copies := range remainingIn(b.Position) {
		for rank := rules.Ace; rank <= rules.King; rank++ {
			offset := geom.XY(padding+float64(rank-rules.Ace)*cell.X, titleHeight+float64(suit)*cell.Y)
			t.drawCopies(c, geom.At(panel.Corner().Add(offset), cell), rules.NewCard(rank, rules.Suit(suit)), copies[rank])
		}
	}
}

// drawCopies draws a card's rank over a suit sign for each copy that is left,
// or the rank alone, faintly, if none is.
func (t *Table) drawCopies(c *paint.Canvas, cell geom.Rect, card rules.Card, copies int) {
	const radius = 3
	r := cell.Inset(1.5, 2)
	style := paint.Style{Size: math.Round(cell.W * 0.54), Strong: true, Colour: t.art.deck.SuitColour(card.Suit()), Align: paint.Centre}
	if copies == 0 {
		c.Outline(r, radius, 1, paint.Fade(c.Palette.Line, 0.7))
		style.Colour, style.Strong = c.Palette.Line, false
	} else {
		c.Box(r, radius, paper)
	}
	c.Text(rankSign(card), geom.XYWH(cell.X, r.Y+1, cell.W, r.H*0.45), style)
	size := math.Round(cell.W * 0.48)
	for i := range copies {
		across := (float64(i) - float64(copies-1)/2) * size * 0.88
		c.Icon(sprites.IconClub+sprites.Icon(card.Suit()), geom.XY(r.Centre().X+across, r.Y+r.H*0.71), size, style.Colour)
	}
}

// paper is the colour of a card that is too small for the deck's art.
var paper = color.RGBA{250, 244, 228, 255}

func drawPanel(c *paint.Canvas, r geom.Rect) {
	const radius = 10
	c.Shadow(r, radius, 12, 0.5)
	c.Box(r, radius, c.Palette.Panel)
	c.Outline(r, radius, 1, c.Palette.Line)
}

// rankSign returns a card's rank as its face prints it, in every language.
func rankSign(card rules.Card) string {
	return strings.Replace(card.String()[:1], "T", "10", 1)
}
