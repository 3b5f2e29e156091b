package motion

import (
	"cmp"
	"slices"
	"time"

	"milligan/rules"
)

// procession is how cards that set off together take turns.
type procession struct {
	order func(a, b *sprite) int
	step  time.Duration // between one card and the next
	most  time.Duration // between the first and the last
}

var (
	dealing = procession{order: leftToRight, step: 36 * time.Millisecond, most: 500 * time.Millisecond}
	opening = procession{
		order: func(a, b *sprite) int { return cmp.Or(cmp.Compare(row(a.goal), row(b.goal)), leftToRight(a, b)) },
		step:  45 * time.Millisecond,
		most:  600 * time.Millisecond,
	}
	gathering = procession{
		order: func(a, b *sprite) int { return cmp.Compare(a.goal.Spot.Index, b.goal.Spot.Index) },
		step:  16 * time.Millisecond,
		most:  130 * time.Millisecond,
	}
	goingHome = procession{
		order: func(a, b *sprite) int {
			return cmp.Or(
				cmp.Compare(a.goal.Card.Rank(), b.goal.Card.Rank()),
				cmp.Compare(b.from.Spot.Index, a.from.Spot.Index))
		},
		step: 70 * time.Millisecond,
		most: 2600 * time.Millisecond,
	}
)

func leftToRight(a, b *sprite) int { return cmp.Compare(a.goal.Spot.Place, b.goal.Spot.Place) }

// row is how many cards lie under this one.
func row(p Placed) int {
	if p.Spot.Place == rules.Foundation {
		return int(p.Card.Rank() - rules.Ace)
	}
	return p.Spot.Index
}

func (c *Cards) stagger(sprites []*sprite, first time.Duration, p procession) {
	slices.SortStableFunc(sprites, p.order)
	for i, s := range sprites {
		step := min(p.step, p.most/time.Duration(len(sprites)))
		s.start = first + c.paced(step*time.Duration(i))
	}
}
