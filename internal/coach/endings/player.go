package endings

import (
	"iter"
	"math/rand/v2"

	"milligan/rules"
)

// A player plays sensible moves at random, with hardly any looking ahead.
// Every choice that it makes is part of what an ending's number means, so nothing
// in this file may change what it plays.
type player struct {
	random  *rand.PCG
	choices []choice
}

// A choice is a move, or two if the first only clears the way for the second.
type choice struct {
	moves  [2]rules.Move
	count  int
	weight uint64
}

// How likely each kind of choice is, against the others on offer.
const (
	weightUnwaive    = 400 // empty the reserve
	weightBuild      = 100 // put a whole run on a pile
	weightSplit      = 30  // move part of a run, to use the card beneath
	weightHome       = 30  // send home a card that another might have built on
	weightWaiveBack  = 60  // waive a run that has a pile to go to once it is lifted
	weightWaiveBlind = 2
)

// play plays until done says so or no choice is left, and returns the moves with
// the position that they reach. Each choice makes progress, so it always ends.
func (pl *player) play(p rules.Position, done func(rules.Position) bool) ([]rules.Move, rules.Position) {
	var moves []rules.Move
	for !done(p) {
		c := pl.choose(&p)
		if c.count == 0 {
			break
		}
		for _, m := range c.moves[:c.count] {
			p, _ = p.Apply(m) // A choice is legal.
			moves = append(moves, m)
		}
	}
	return moves, p
}

// choose prefers building to losing a base, and seldom waives without a way back.
func (pl *player) choose(p *rules.Position) choice {
	pl.choices = pl.choices[:0]
	for _, from := range rules.Sources() {
		top := p.Top(from)
		if !p.GoesHome(top) {
			continue
		}
		if !wantedAsBase(p, top) {
			return choice{moves: [2]rules.Move{home(from)}, count: 1}
		}
		pl.offer(weightHome, home(from))
	}
	for _, from := range rules.Sources() {
		if len(p.Cards(from)) > 0 {
			pl.offerRun(p, from)
			pl.offerSplits(p, from)
		}
	}
	if len(pl.choices) == 0 && p.DealsLeft() > 0 {
		pl.offer(1, rules.Deal())
	}
	return pl.draw()
}

// offerRun offers the moves of the whole run on top of a place.
func (pl *player) offerRun(p *rules.Position, from rules.Place) {
	if p.Settled(from) {
		return
	}
	cards, start := p.Cards(from), p.RunStart(from)
	weight, placed := uint64(weightBuild), false
	if from == rules.Reserve {
		weight = weightUnwaive
	}
	for to := range pilesFor(p, cards[start]) {
		pl.offer(weight, rules.Move{From: from, To: to})
		placed = true
	}
	if placed || !canWaive(p) {
		return
	}
	waive := rules.Move{From: from, To: rules.Reserve, Count: uint8(len(cards) - start)}
	if after, _ := p.Apply(waive); hasWayBack(after, from) {
		pl.offer(weightWaiveBack, waive)
	} else {
		pl.offer(weightWaiveBlind, waive)
	}
}

// offerSplits offers to lift part of a run, where the card that is bared can go home.
func (pl *player) offerSplits(p *rules.Position, from rules.Place) {
	cards := p.Cards(from)
	for i := p.RunStart(from) + 1; i < len(cards); i++ {
		if !p.GoesHome(cards[i-1]) {
			continue
		}
		if to, ok := pileFor(p, cards[i]); ok {
			pl.offer(weightSplit, rules.Move{From: from, To: to}, home(from))
		} else if canWaive(p) {
			pl.offer(weightWaiveBlind, rules.Move{From: from, To: rules.Reserve, Count: uint8(len(cards) - i)}, home(from))
		}
	}
}

func (pl *player) offer(weight uint64, moves ...rules.Move) {
	c := choice{weight: weight}
	c.count = copy(c.moves[:], moves)
	pl.choices = append(pl.choices, c)
}

// draw picks one of the choices by weight, or the zero choice if there are none.
func (pl *player) draw() choice {
	var picked choice
	var total uint64
	for _, c := range pl.choices {
		total += c.weight
		if pl.random.Uint64()%total < c.weight {
			picked = c
		}
	}
	return picked
}

// hasWayBack reports whether the reserve can be emptied at once, or after up to two
// moves from the pile that it came from.
func hasWayBack(p rules.Position, from rules.Place) bool {
	for range 3 {
		if _, ok := pileFor(&p, p.Reserve[0]); ok {
			return true
		}
		cards := p.Cards(from)
		if len(cards) == 0 || p.Settled(from) {
			return false
		}
		next := home(from)
		if to, ok := pileFor(&p, cards[p.RunStart(from)]); ok {
			next.To = to
		} else if !p.GoesHome(p.Top(from)) {
			return false
		}
		p, _ = p.Apply(next)
	}
	return false
}

// wantedAsBase reports whether a card that builds on this one, other than an Ace, is not home yet.
func wantedAsBase(p *rules.Position, card rules.Card) bool {
	for suit, tops := range p.Foundations {
		if rules.Suit(suit).Red() != card.Red() && max(tops[1], rules.Ace)+1 < card.Rank() {
			return true
		}
	}
	return false
}

// pilesFor yields the piles that would take a card. It is where the time goes, so it
// asks the cards, and not the position, which each question would copy.
func pilesFor(p *rules.Position, card rules.Card) iter.Seq[rules.Place] {
	return func(yield func(rules.Place) bool) {
		for to := range p.Piles {
			var top rules.Card
			if pile := p.Piles[to]; len(pile) > 0 {
				top = pile[len(pile)-1]
			}
			if card.GoesOn(top) && !yield(rules.Place(to)) {
				return
			}
		}
	}
}

func pileFor(p *rules.Position, card rules.Card) (rules.Place, bool) {
	for to := range pilesFor(p, card) {
		return to, true
	}
	return 0, false
}

func canWaive(p *rules.Position) bool { return p.ReserveOpen() && len(p.Reserve) == 0 }

func home(from rules.Place) rules.Move { return rules.Move{From: from, To: rules.Foundation} }
