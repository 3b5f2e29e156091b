package layout

import (
	"milligan/rules"
	"milligan/scene/internal/geom"
)

// Hit returns what a press at p is on. An empty pile or reserve is hit at index 0.
func (b Board) Hit(p geom.Pt) (Spot, bool) {
	// A press in the gap between two places, or just under a pile, is meant
	// for the nearer one.
	slack := min((b.Columns[1].X-b.Columns[0].Right())/2, 6)
	for at := range rules.Stock + 1 {
		reach := b.Extent(at).Inset(-slack, -3)
		if at <= rules.Reserve {
			reach.H += 8
		}
		if !reach.Has(p) {
			continue
		}
		spot := b.Top(at)
		for at <= rules.Reserve && spot.Index > 0 && p.Y < b.Rect(spot).Y {
			spot.Index--
		}
		return spot, true
	}
	return Spot{}, false
}

// Shares of a dragged card's area.
const (
	leastOverlap   = 0.05 // less than this is a graze, not a drop
	putBackOverlap = 0.75 // this much over its own pile, the player has thought better of it
)

// Drop returns the place meant by letting go of the cards from a spot when the
// first of them is at card: the legal place that it overlaps most or, if there
// is none, the illegal one, whose refusal can be explained. It reports false
// for cards put back or dropped on the cloth.
func (b Board) Drop(from Spot, card geom.Rect) (rules.Place, bool) {
	overlap := func(at rules.Place) float64 {
		zone := b.Extent(rules.Foundation)
		if at != rules.Foundation {
			zone = b.Columns[at]
		}
		return card.Intersect(zone).Area() / card.Area()
	}
	if overlap(from.Place) >= putBackOverlap {
		return from.Place, false
	}
	best, bestScore := from.Place, 0.0
	for to := range rules.Foundation + 1 {
		score := overlap(to)
		if score < leastOverlap {
			continue
		}
		if _, err := b.Position.Drop(from.Place, from.Index, to); err == nil {
			score++
		}
		if score > bestScore {
			best, bestScore = to, score
		}
	}
	return best, best != from.Place
}

// DropPoint returns a point at which to let go of cards meant for a place.
func (b Board) DropPoint(at rules.Place) geom.Pt {
	if at == rules.Foundation {
		return b.Foundations[foundationCount/2].Centre()
	}
	return b.Rect(b.Top(at)).Centre()
}
