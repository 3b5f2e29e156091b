package rules

import (
	"strconv"
	"strings"
)

// Suit is one of the four suits.
type Suit uint8

// The suits, in the order of the foundations.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Red reports whether the suit is Diamonds or Hearts.
func (s Suit) Red() bool { return s == Diamonds || s == Hearts }

// Name returns the suit in words, such as "Hearts".
func (s Suit) Name() string {
	return [...]string{"Clubs", "Diamonds", "Hearts", "Spades"}[s&3]
}

// Rank runs from Ace (1) to King (13). Zero is below the Ace: an empty foundation.
type Rank uint8

// The ranks that have names. The others are their numbers.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Name returns the rank as it is spoken, such as "10" or "Queen".
func (r Rank) Name() string {
	switch r {
	case Ace:
		return "Ace"
	case Jack:
		return "Jack"
	case Queen:
		return "Queen"
	case King:
		return "King"
	}
	return strconv.Itoa(int(r))
}

// Card is a rank and a suit. The two copies of a card, its twins, are equal.
// The zero Card is no card.
type Card uint8

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
)

// NewCard returns the card of that rank and suit.
func NewCard(r Rank, s Suit) Card { return Card(r)<<2 | Card(s) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// Red reports whether the card is a Diamond or a Heart.
func (c Card) Red() bool { return c.Suit().Red() }

// BuildsOn reports whether c is one rank below base and of the other colour.
func (c Card) BuildsOn(base Card) bool {
	return c.Rank()+1 == base.Rank() && c.Red() != base.Red()
}

func (c Card) valid() bool { return Ace <= c.Rank() && c.Rank() <= King }

// String returns the card's text form, such as "TH".
func (c Card) String() string {
	if !c.valid() {
		return "??"
	}
	return string([]byte{rankLetters[c.Rank()-1], suitLetters[c.Suit()]})
}

// Name returns the card in words, such as "10 of Hearts".
func (c Card) Name() string { return c.Rank().Name() + " of " + c.Suit().Name() }

// MarshalText returns the form that String does.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what ParseCard does.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}

// ParseCard reads a card such as "TH". It also takes lower case, 10 for T and
// suit symbols.
func ParseCard(text string) (Card, error) {
	plain := strings.ToUpper(strings.Map(plainRune, text))
	if rest, ok := strings.CutPrefix(plain, "10"); ok {
		plain = "T" + rest
	}
	if len(plain) == 2 {
		rank, suit := strings.IndexByte(rankLetters, plain[0]), strings.IndexByte(suitLetters, plain[1])
		if rank >= 0 && suit >= 0 {
			return NewCard(Rank(rank+1), Suit(suit)), nil
		}
	}
	return 0, badText(NotACard, text)
}
