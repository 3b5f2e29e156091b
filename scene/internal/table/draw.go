package table

import (
	"math"
	"slices"
	"strconv"
	"time"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/motion"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// Draw draws the table as it is at that time. The cards in flight or in the
// hand come after furniture, which draws whatever they should pass over.
func (t *Table) Draw(c *paint.Canvas, now time.Duration, furniture func()) {
	t.art.refresh(c, t.board.Card, t.options.FourColour, now)
	cards, marks := t.Sprites(now), t.marks(now)
	resting := len(cards)
	if first := slices.IndexFunc(cards, func(p motion.Placed) bool { return p.Raised }); first >= 0 {
		resting = first
	}
	t.drawPlaces(c, marks)
	t.drawCards(c, cards[:resting], marks)
	t.drawDealsLeft(c)
	t.drawKeys(c)
	furniture()
	if t.spread != nil {
		c.Box(geom.At(geom.Pt{}, t.board.Size), 0, paint.Fade(paint.Grey(0), 0.6))
		t.drawMarked(c, cards[:resting], marks)
	}
	t.drawCards(c, cards[resting:], marks)
	t.drawGhost(c, now)
	t.drawCursor(c, cards)
}

func (t *Table) drawPlaces(c *paint.Canvas, marks map[layout.Spot]mark) {
	b, white := &t.board, paint.Grey(1)
	t.art.part(c, sprites.StockSlot, b.Stock, 0, white)
	for slot, r := range b.Foundations {
		suit := rules.Suit(slot / 2)
		c.Sprite(t.art.deck, t.art.deck.FoundationSlot(suit), r, 0, white)
		if b.Position.Foundations[suit][slot%2] == 0 {
			t.art.mark(c, marks[layout.Spot{Place: rules.Foundation, Index: slot * int(rules.King)}], r)
		}
	}
	for at := range rules.Reserve + 1 {
		part, spot := sprites.PileSlot, layout.Spot{Place: at}
		if at == rules.Reserve {
			if part = sprites.ReserveOpen; b.Position.DealsLeft() > 0 {
				part = sprites.ReserveClosed
			}
		}
		t.art.part(c, part, b.Rect(spot), 0, white)
		if t.cardAt(spot) == 0 {
			t.art.mark(c, marks[spot], b.Rect(spot))
		}
	}
}

func (t *Table) drawCards(c *paint.Canvas, cards []motion.Placed, marks map[layout.Spot]mark) {
	// Lifted cards cast their shadows together, so that none falls on a neighbour.
	for _, p := range cards {
		if p.Lift > 0 {
			strength := 1.0
			if t.holds(p.Spot) && p.Spot != t.board.Top(p.Spot.Place) {
				strength = 0.3 // they overlap, and add up
			}
			t.art.liftShadow(c, p, outline(p, t.board.Card), strength)
		}
	}
	for i, p := range cards {
		if i+1 < len(cards) && cards[i+1].Pose == p.Pose {
			continue // wholly covered, and its shadow would blacken the one above's
		}
		r := outline(p, t.board.Card)
		t.art.card(c, p, r)
		if m := marks[p.Spot]; m != unmarked {
			// A covered card's glow stops with its strip, and does not seem to be the next card's.
			if m != hintMark {
				clipToStrip(c, r, cards[i+1:])
			}
			t.art.mark(c, m, r)
			c.Unclip()
		}
	}
}

// drawMarked draws again what shows of each marked card, over a dimmed table.
func (t *Table) drawMarked(c *paint.Canvas, cards []motion.Placed, marks map[layout.Spot]mark) {
	for i, p := range cards {
		if m := marks[p.Spot]; m != unmarked && (i+1 == len(cards) || cards[i+1].Pose != p.Pose) {
			r := outline(p, t.board.Card)
			clipToStrip(c, r, cards[i+1:])
			t.art.card(c, p, r)
			t.art.mark(c, m, r)
			c.Unclip()
		}
	}
}

// clipToStrip clips at the edge of the next card drawn, if that lies on the one at r.
func clipToStrip(c *paint.Canvas, r geom.Rect, later []motion.Placed) {
	if len(later) > 0 && r.Has(later[0].At.Add(geom.XY(1, 0))) {
		c.Clip(geom.XYWH(r.X-r.W, r.Y-r.H, 3*r.W, r.H+later[0].At.Y-r.Y+1))
	}
}

func (t *Table) drawDealsLeft(c *paint.Canvas) {
	left := t.board.Position.DealsLeft()
	if left == 0 {
		return
	}
	side := geom.Clamp(t.board.Card.X*0.4, 25, 46)
	disc := geom.Around(t.board.Rect(t.board.Top(rules.Stock)).Centre(), geom.XY(side, side))
	c.Box(disc, side, c.Palette.Panel)
	c.Outline(disc, side, 1.2, c.Palette.Accent)
	c.Text(strconv.Itoa(left), disc, paint.Style{Size: math.Round(side * 0.52), Strong: true, Colour: c.Palette.Text, Align: paint.Centre})
}

// drawKeys labels each pile with its key while the keyboard is in use.
func (t *Table) drawKeys(c *paint.Canvas) {
	if t.cursor == nil {
		return
	}
	const side = 18
	for at := range rules.Reserve + 1 {
		pile := t.board.Extent(at)
		y := min(pile.Bottom()+side, t.board.Columns[at].Bottom()-side/2)
		key, label := geom.Around(geom.XY(pile.Centre().X, y), geom.XY(side, side)), at.String()
		if at == rules.Reserve {
			label = "R"
		}
		c.Box(key, 5, c.Palette.Panel)
		c.Text(label, key, paint.Style{Size: 12, Strong: true, Colour: c.Palette.Text, Align: paint.Centre})
	}
}

func (t *Table) drawCursor(c *paint.Canvas, cards []motion.Placed) {
	if t.cursor == nil {
		return
	}
	spot := *t.cursor
	r := t.board.Extent(spot.Place)
	if t.cardAt(spot) != 0 {
		// It rings the card as drawn, with any that it would take along.
		find := func(s layout.Spot) geom.Rect {
			if i := slices.IndexFunc(cards, func(p motion.Placed) bool { return p.Spot == s && p.Face == 1 }); i >= 0 {
				return outline(cards[i], t.board.Card)
			}
			return t.board.Rect(s)
		}
		if r = find(spot); spot.Index >= t.board.Position.RunStart(spot.Place) && t.spread == nil {
			r = r.Union(find(t.board.Top(spot.Place)))
		} else if spot != t.board.Top(spot.Place) {
			r.H = max(find(layout.Spot{Place: spot.Place, Index: spot.Index + 1}).Y-r.Y, 2)
		}
	}
	radius := t.board.Card.X*0.07 + 3
	c.Outline(r.Inset(-4.5, -4.5), radius+1.5, 5.5, c.Palette.Panel)
	c.Outline(r.Inset(-3, -3), radius, 3, c.Palette.Accent)
}
