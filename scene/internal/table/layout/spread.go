package layout

import (
	"math"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

// Spread is a pile opened out so that every card can be read and picked.
type Spread struct {
	Place rules.Place
	Panel geom.Rect   // the ground under the cards
	Cards []geom.Rect // bottom card first
}

// Spread opens a pile out over the cloth, in as many columns as it takes.
// Each card shows enough for a finger, if there is room.
func (b *Board) Spread(at rules.Place) Spread {
	const padding, gap, fingerStep = 6, 6, 32
	count, room := len(b.Position.Cards(at)), b.Cloth.Inset(padding+1, padding+1)
	least := max(b.Index, min(fingerStep, b.Card.Y*0.6))
	most := least * 1.25
	pitch, fall := b.Card.X+gap, max(room.H-b.Card.Y, 0)
	columns := min(divideUp(count, int(fall/least)+1), int((room.W+gap)/pitch))
	rows := max(divideUp(count, max(columns, 1)), 1)
	step := math.Floor(min(most, fall/float64(max(rows-1, 1)))*b.Scale) / b.Scale
	size := geom.XY(float64(divideUp(count, rows))*pitch-gap, float64(rows-1)*step+b.Card.Y)

	column := b.Columns[at]
	corner := geom.XY(
		b.snap(geom.Clamp(column.Centre().X-size.X/2, room.X, room.Right()-size.X)),
		b.snap(geom.Clamp(column.Y, room.Y, room.Bottom()-size.Y)))
	spread := Spread{Place: at, Panel: geom.At(corner, size).Inset(-padding, -padding)}
	for i := range count {
		offset := geom.XY(b.snap(float64(i/rows)*pitch), float64(i%rows)*step)
		spread.Cards = append(spread.Cards, geom.At(corner.Add(offset), b.Card))
	}
	return spread
}

func divideUp(n, by int) int { return (n + by - 1) / by }

// Showing returns the part of a card that is not covered.
func (s Spread) Showing(index int) geom.Rect {
	r := s.Cards[index]
	if next := index + 1; next < len(s.Cards) && s.Cards[next].X == r.X {
		r.H = s.Cards[next].Y - r.Y
	}
	return r
}

// Hit returns the card that a press at p is on, or just beside.
func (s Spread) Hit(p geom.Pt) (Spot, bool) {
	for i := len(s.Cards) - 1; i >= 0; i-- {
		if s.Cards[i].Inset(-3, 0).Has(p) {
			return Spot{s.Place, i}, true
		}
	}
	return Spot{}, false
}

// Squeezed reports whether any card of a pile shows less than its rank and suit.
func (b Board) Squeezed(at rules.Place) bool {
	offsets := b.offsets[at]
	for i := 1; i < len(offsets); i++ {
		if offsets[i]-offsets[i-1] < b.Index-1 { // less a pixel of rounding
			return true
		}
	}
	return false
}
