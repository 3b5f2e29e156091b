package rules

import (
	"strconv"
	"strings"
)

// Place is somewhere cards can be. Places 0 to 7 are the piles, left to
// right; their text forms are "1" to "8".
type Place uint8

// The places that are not piles.
const (
	Reserve Place = PileCount + iota
	Foundation
	Stock
)

const placeLetters = "12345678rfd"

// IsPile reports whether the place is one of the eight piles.
func (p Place) IsPile() bool { return p < PileCount }

// String returns the place's text form: "1" to "8", "r" or "f", and "d" for the stock.
func (p Place) String() string {
	if p > Stock {
		return "?"
	}
	return placeLetters[p : p+1]
}

// Move is a deal, or cards going from one place to another. A pile or a
// foundation decides how many cards it takes, so Count is set only when To is
// the reserve.
type Move struct {
	From, To Place
	Count    uint8
}

// Deal returns the move that deals a card from the stock onto each pile.
func Deal() Move { return Move{From: Stock, To: Stock} }

// IsDeal reports whether the move deals from the stock.
func (m Move) IsDeal() bool { return m == Deal() }

// String returns the move's text form, such as "d", "3-5", "r-f" or "3-r4".
func (m Move) String() string {
	if m.IsDeal() {
		return "d"
	}
	text := m.From.String() + "-" + m.To.String()
	if m.To == Reserve && m.Count > 1 {
		text += strconv.Itoa(int(m.Count))
	}
	return text
}

// MarshalText returns the form that String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what ParseMove does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}

// ParseMove reads a move's text form, in either letter case. Whether the move
// is legal is for [Position.Apply] to say.
func ParseMove(text string) (Move, error) {
	plain := strings.ToLower(strings.Map(plainRune, text))
	if plain == "d" {
		return Deal(), nil
	}
	if len(plain) < 3 || plain[1] != '-' {
		return Move{}, badText(NotAMove, text)
	}
	places := placeLetters[:Stock]
	from, to := strings.IndexByte(places, plain[0]), strings.IndexByte(places, plain[2])
	if from < 0 || to < 0 {
		return Move{}, badText(UnknownPlace, text)
	}
	move, count := Move{From: Place(from), To: Place(to)}, plain[3:]
	switch {
	case move.To != Reserve && count != "":
		return Move{}, badText(StrayCount, text)
	case count != "":
		n, err := strconv.ParseUint(count, 10, 8)
		if err != nil || n < 1 || n > uint64(King) {
			return Move{}, badText(BadReserveCount, text)
		}
		move.Count = uint8(n)
	case move.To == Reserve:
		move.Count = 1
	}
	return move, nil
}
