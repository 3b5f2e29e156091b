package rules

import "slices"

// Deal numbers match PySolFC's, which shuffles with one generator below this
// number and another from it on.
const firstTwisterDeal = 32000

// Position returns the deal's opening position: one card on each pile.
func (d DealNumber) Position() Position {
	pick := d.generator()
	cards := newDecks()
	for n := len(cards) - 1; n > 0; n-- {
		j := pick(n + 1)
		cards[n], cards[j] = cards[j], cards[n]
	}
	slices.Reverse(cards)
	p := Position{Stock: cards[PileCount:]}
	for i := range p.Piles {
		p.Piles[i] = cards[i : i+1 : i+1]
	}
	return p
}

// generator returns the deal's source of numbers from 0 to n-1.
func (d DealNumber) generator() func(n int) int {
	if d.ms || d.high == 0 && d.low < firstTwisterDeal {
		return smallGenerator(d.low)
	}
	t := newTwister(d.words())
	return func(n int) int { return int(t.float() * float64(n)) }
}

// smallGenerator is the generator of low numbers and ms numbers. It has 32
// bits of state, so the number's top bits choose how its output is read.
func smallGenerator(number uint64) func(n int) int {
	x := uint32(number)
	return func(n int) int {
		x = x*214013 + 2531011
		switch r := int(x >> 16); {
		case number < 1<<31:
			return r & 0x7fff % n
		case number < 1<<32:
			return (r | 0x8000) % n
		default:
			return (r + 1) % n
		}
	}
}

// newDecks returns two decks in the order that a shuffle starts from.
func newDecks() []Card {
	cards := make([]Card, 0, CardCount)
	for range 2 {
		for _, suit := range [...]Suit{Clubs, Spades, Hearts, Diamonds} {
			for rank := Ace; rank <= King; rank++ {
				cards = append(cards, NewCard(rank, suit))
			}
		}
	}
	return cards
}

const twisterSize = 624

// twister is the MT19937 generator, seeded from a key array as Python seeds it.
type twister struct {
	state [twisterSize]uint32
	at    int
}

func newTwister(key []uint32) *twister {
	t := new(twister)
	s := &t.state
	spread := func(i int) uint32 { return s[i-1] ^ s[i-1]>>30 }
	s[0] = 19650218
	for i := 1; i < twisterSize; i++ {
		s[i] = 1812433253*spread(i) + uint32(i)
	}
	i := 1
	mix := func(multiplier, add uint32) {
		s[i] = (s[i] ^ spread(i)*multiplier) + add
		i++
		if i == twisterSize {
			s[0], i = s[twisterSize-1], 1
		}
	}
	for n := range twisterSize {
		j := n % len(key)
		mix(1664525, key[j]+uint32(j))
	}
	for range twisterSize - 1 {
		mix(1566083941, -uint32(i))
	}
	s[0] = 1 << 31
	return t
}

func (t *twister) next() uint32 {
	s, i := &t.state, t.at
	t.at = (i + 1) % twisterSize
	y := s[i]&(1<<31) | s[t.at]&^(1<<31)
	s[i] = s[(i+397)%twisterSize] ^ y>>1 ^ y&1*0x9908b0df

	y = s[i]
	y ^= y >> 11
	y ^= y << 7 & 0x9d2c5680
	y ^= y << 15 & 0xefc60000
	return y ^ y>>18
}

// float returns a number in [0, 1) with 53 random bits.
func (t *twister) float() float64 {
	high, low := uint64(t.next()>>5), uint64(t.next()>>6)
	return float64(high<<26|low) / (1 << 53)
}
