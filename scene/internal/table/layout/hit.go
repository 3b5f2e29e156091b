package layout

import (
	"cmp"
	"slices"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

// Fingertip is the height of the thinnest strip that a finger can be trusted to hit.
const Fingertip = 13

// Hit returns what a press at p is on. An empty place is hit where its first card would be.
func (b *Board) Hit(p geom.Pt) (Spot, bool) {
	// A press in the gap between two places, or just under a pile, is meant
	// for the nearer one.
	slack := min(b.gap()/2, 6)
	for _, at := range rules.Places() {
		reach := b.Extent(at).Inset(-slack, -3)
		if at.IsSource() {
			reach.H += 8
		}
		if !reach.Has(p) {
			continue
		}
		if at == rules.Foundation {
			return b.FoundationTop(b.nearestFoundation(p)), true
		}
		spot := b.Top(at)
		for at.IsSource() && spot.Index > 0 && p.Y < b.Rect(spot).Y {
			spot.Index--
		}
		return spot, true
	}
	return Spot{}, false
}

func (b *Board) gap() float64 { return b.Columns[1].X - b.Columns[0].Right() }

func (b *Board) nearestFoundation(p geom.Pt) int {
	byDistance := func(r, s geom.Rect) int { return cmp.Compare(r.Centre().Sub(p).Len(), s.Centre().Sub(p).Len()) }
	return slices.Index(b.Foundations[:], slices.MinFunc(b.Foundations[:], byDistance))
}

// Thin reports whether too little of a card shows for a finger to be sure of it.
func (b *Board) Thin(s Spot) bool { return b.Showing(s).H < Fingertip }

// Slips returns the other cards that a finger which came down on a spot, at
// height y, may have been aiming for: those near it that are too thin to hit.
func (b *Board) Slips(hit Spot, y float64) []Spot {
	var slips []Spot
	for i := range b.Position.Cards(hit.Place) {
		s := Spot{hit.Place, i}
		if off := b.Showing(s).Centre().Y - y; s != hit && b.Thin(s) && max(off, -off) <= Fingertip/2.0 {
			slips = append(slips, s)
		}
	}
	return slips
}

// Aim returns the place meant by letting go of cards from a place, when the
// first of them is at card. That is the place that the card and the pointer are
// most on, unless the card is also well onto a pile or foundation that fits. It
// reports false for cards put back or dropped on the cloth.
func (b *Board) Aim(from rules.Place, card geom.Rect, pointer geom.Pt, fits func(rules.Place) bool) (rules.Place, bool) {
	const (
		pointerShare = 0.4  // the pointer counts for as much as this share of the card
		wellOnto     = 0.35 // less is a graze
	)
	most, mostShare := from, 0.0
	fitting, fittingShare := from, 0.0
	for _, at := range rules.Places() {
		zone := b.dropZone(at)
		share := card.Intersect(zone).Area() / card.Area()
		if zone.Has(pointer) {
			share += pointerShare
		}
		if share < wellOnto {
			continue
		}
		if share > mostShare {
			most, mostShare = at, share
		}
		// The reserve takes any card, so that it fits says nothing of what was meant.
		if share > fittingShare && at != rules.Reserve && fits(at) {
			fitting, fittingShare = at, share
		}
	}
	if fitting != from && !fits(most) {
		return fitting, true
	}
	return most, most != from
}

func (b *Board) dropZone(at rules.Place) geom.Rect {
	if !at.IsSource() {
		return b.Extent(at).Inset(-2, -2)
	}
	return b.Columns[at].Inset(-b.gap()/4, 0)
}

// DropPoint returns a point at which to let go of cards meant for a place.
func (b *Board) DropPoint(at rules.Place) geom.Pt {
	if at == rules.Foundation {
		return b.Foundations[foundationCount/2].Centre()
	}
	return b.Rect(b.Top(at)).Centre()
}
