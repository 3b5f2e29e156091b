package advice

import (
	"cmp"
	"slices"

	"milligan/rules"
)

// A Way is somewhere other than the reserve that a card may go, now or later. It
// is what a player can see: nothing is searched, so it may never open.
type Way struct {
	// To is where Base lies, which may be the reserve or the stock. With no Base it
	// is the pile that a King would take, or the foundations.
	To   rules.Place
	Base rules.Card
	// Slot is which of the eight foundations it goes to, and Missing has the cards
	// that must go there first, lowest first.
	Slot    int
	Missing []rules.Card
	// Needs marks the base, the empty pile, or the nearest copy of each missing card.
	Needs []Mark
	// InTheWay marks the first card of each run that has to be moved off those, or
	// off the card itself.
	InTheWay []Mark
	// Distance counts the moves that must come first, if each run has somewhere to
	// go. A card in the stock is further off than any on the table.
	Distance int
}

// IsSpace reports whether the way is a pile that is empty, or could be emptied.
func (w Way) IsSpace() bool { return w.Base == 0 && w.To.IsPile() }

const stockDistance = rules.CardCount

// WaysOut returns every way out for a card in a pile or the reserve, nearest first.
// Home is always one. What the card lies on is not, nor a space for a King who
// has one. The order of the stock makes no difference.
func WaysOut(p rules.Position, at rules.Place, index int) []Way {
	f := wayFinder{p, at, index, p.Cards(at)[index]}
	ways := slices.Concat([]Way{f.home()}, f.bases(), f.spaces())
	slices.SortStableFunc(ways, nearer)
	return ways
}

func nearer(a, b Way) int { return cmp.Compare(a.Distance, b.Distance) }

// wayFinder looks at a position from one of its cards.
type wayFinder struct {
	rules.Position
	at    rules.Place
	index int
	card  rules.Card
}

func (f wayFinder) home() Way {
	way, tops := Way{To: rules.Foundation, Slot: 2 * int(f.card.Suit())}, f.Foundations[f.card.Suit()]
	if tops[0] >= f.card.Rank() { // its twin has gone there
		way.Slot++
	}
	f.clear(&way, f.at, f.index+1)
	for rank := tops[way.Slot%2] + 1; rank < f.card.Rank(); rank++ {
		missing := rules.NewCard(rank, f.card.Suit())
		nearest := slices.MinFunc(f.copies(missing), nearer)
		way.Missing, way.Needs = append(way.Missing, missing), append(way.Needs, nearest.Needs...)
		way.Distance += nearest.Distance - len(nearest.InTheWay) + 1
		way.block(nearest.InTheWay...)
	}
	// A missing card that lies on another goes home, and is not in the way.
	before := len(way.InTheWay)
	way.InTheWay = slices.DeleteFunc(way.InTheWay, func(m Mark) bool { return slices.Contains(way.Needs, Mark{m.Place, m.Index, Needed}) })
	way.Distance -= before - len(way.InTheWay)
	return way
}

func (f wayFinder) bases() (ways []Way) {
	for suit := rules.Clubs; suit <= rules.Spades; suit++ {
		base := rules.NewCard(f.card.Rank()+1, suit)
		if !f.card.BuildsOn(base) {
			continue
		}
		for _, way := range f.copies(base) {
			if way.To == f.at && way.Needs[0].Index == f.index-1 {
				continue
			}
			if way.To == rules.Reserve {
				way.Distance++ // nothing builds on it until it is out
			}
			way.Base = base
			f.lift(&way)
			ways = append(ways, way)
		}
	}
	return ways
}

func (f wayFinder) spaces() (ways []Way) {
	if !f.card.StartsPile() || f.at.IsPile() && f.index == 0 {
		return nil
	}
	for _, pile := range rules.Piles() {
		way, cards := Way{To: pile}, f.Cards(pile)
		if len(cards) == 0 {
			way.Needs = []Mark{{pile, 0, Needed}}
		} else if cards[0].StartsPile() {
			way.Distance = int(rules.King) // that King would need a space too, or its whole suit home
		}
		f.clear(&way, pile, 0)
		f.lift(&way)
		ways = append(ways, way)
	}
	return ways
}

// copies returns the way to each copy of a card on the table, and one for any in the stock.
func (f wayFinder) copies(card rules.Card) (ways []Way) {
	for _, at := range rules.Sources() {
		for i, other := range f.Cards(at) {
			if other == card {
				way := Way{To: at, Needs: []Mark{{at, i, Needed}}}
				f.clear(&way, at, i+1)
				ways = append(ways, way)
			}
		}
	}
	if slices.Contains(f.Stock, card) {
		ways = append(ways, Way{To: rules.Stock, Needs: []Mark{{rules.Stock, 0, Needed}}, Distance: stockDistance})
	}
	return ways
}

// lift adds to a way what keeps the card, with its own run, from moving.
func (f wayFinder) lift(way *Way) {
	cards, end := f.Cards(f.at), f.index+1
	for end < len(cards) && cards[end].BuildsOn(cards[end-1]) {
		end++
	}
	f.clear(way, f.at, end)
}

// clear adds to a way the runs that lie in a place from an index up. If the card
// is among them, it steps aside, and only those under it are added.
func (f wayFinder) clear(way *Way, at rules.Place, from int) {
	cards := f.Cards(at)
	if at == f.at && from <= f.index {
		cards = cards[:f.index]
		way.Distance++
	}
	for i := len(cards) - 1; i >= from; i-- {
		if i == from || !cards[i].BuildsOn(cards[i-1]) {
			way.block(Mark{at, i, Blocking})
		}
	}
}

func (w *Way) block(marks ...Mark) {
	for _, m := range marks {
		if !slices.Contains(w.InTheWay, m) {
			w.InTheWay = append(w.InTheWay, m)
			w.Distance++
		}
	}
}
