package shorten

import (
	"slices"

	"milligan/rules"
	"milligan/solve/internal/board"
)

// An id tells twins apart: it is a card's bit number, plus 64 for its second
// copy. The floors of the piles and the reserve have ids too, as things to lie on.
type id uint8

const (
	second   id = 64
	floor    id = 52 // of the first pile
	reserve     = floor + id(board.Reserve)
	home     id = 61
	stock    id = 62
	none     id = 63
	idsInUse    = 128
)

func (c id) face() board.Cards { return 1 << (c % second) & board.Deck }

// fits reports whether c is a card that a move could put onto the other.
func (c id) fits(onto id) bool {
	switch {
	case c.face() == 0, onto == stock:
		return false
	case onto == home, onto == reserve:
		return true
	case onto.face() == 0:
		return c.face()&board.Kings != 0
	}
	return c.face()&onto.face().Builders() != 0
}

// intent puts a card, with those on it, onto another card or a place.
type intent struct{ card, onto id }

var deal = intent{stock, stock}

// optional reports whether a win might do without the move.
func (in intent) optional() bool { return in != deal && in.onto != home }

// table is a position as links between cards.
type table struct {
	under, over [idsInUse]id
	home        board.Copies
	stock       []id
}

func newTable(b *board.Board, rows []board.Row) table {
	t := table{home: b.Home}
	for c := range idsInUse {
		t.under[c], t.over[c] = stock, none
	}
	var named board.Cards
	name := func(card board.Cards) id {
		c := id(card.Tail())
		if named&card != 0 {
			c += second
		}
		named |= card
		return c
	}
	// Naming the stock from its end gives a card the same id at every stage.
	t.stock = make([]id, len(rows)*board.Piles)
	for i := range slices.Backward(t.stock) {
		t.stock[i] = name(rows[i/board.Piles][i%board.Piles])
	}
	for place := range board.Reserve + 1 {
		top := floor + id(place)
		for _, run := range b.Runs(place) {
			for ; run != 0; run &^= top.face() {
				c := name(1 << run.Head())
				t.link(c, top)
				top = c
			}
		}
	}
	for _, cards := range b.Home {
		for ; cards != 0; cards &= cards - 1 {
			t.under[name(cards.Lowest())] = home
		}
	}
	return t
}

func (t *table) link(c, onto id) { t.under[c], t.over[onto] = onto, c }

func (t *table) top(place uint8) id {
	c := floor + id(place)
	for t.over[c] != none {
		c = t.over[c]
	}
	return c
}

func (t *table) place(c id) uint8 {
	for c.face() != 0 {
		c = t.under[c]
	}
	return uint8(c - floor)
}

// done reports whether the intent has nothing left to do.
func (t *table) done(in intent) bool {
	return in != deal && (t.under[in.card] == in.onto || t.under[in.card] == home)
}

// can reports whether the intent is a legal move. Its cards are taken to fit
// each other, as they did when it was made.
func (t *table) can(in intent) bool {
	switch {
	case in == deal:
		return len(t.stock) > 0
	case t.under[in.card] == home, t.under[in.card] == stock:
		return false
	case in.onto == home:
		return t.over[in.card] == none && in.card.face()&t.home.Next() != 0
	case t.over[in.onto] != none, in.onto == reserve && len(t.stock) > 0:
		return false
	}
	for c := in.card; t.over[c] != none; c = t.over[c] {
		if c.face().Builders()&t.over[c].face() == 0 {
			return false
		}
	}
	return in.onto.face() == 0 || t.place(in.onto) < board.Piles
}

func (t *table) play(in intent) {
	if in == deal {
		for pile, c := range t.stock[:board.Piles] {
			t.link(c, t.top(uint8(pile)))
		}
		t.stock = t.stock[board.Piles:]
		return
	}
	t.over[t.under[in.card]] = none
	t.link(in.card, in.onto)
	if in.onto == home {
		t.home.Add(in.card.face())
	}
}

// intents restates a line.
func (t table) intents(line []board.Move) []intent {
	intents := make([]intent, 0, rules.CardCount*2)
	for _, m := range line {
		in := deal
		if !m.IsDeal() {
			in = intent{t.top(m.From), home}
			for range m.Count - 1 {
				in.card = t.under[in.card]
			}
			if m.To != board.Foundation {
				in.onto = t.top(m.To)
			}
		}
		t.play(in)
		intents = append(intents, in)
	}
	return intents
}

// moves is the reverse of intents.
func (t table) moves(intents []intent) []board.Move {
	line := make([]board.Move, 0, len(intents))
	for _, in := range intents {
		m := board.DealMove
		if in != deal {
			m = board.Move{From: t.place(in.card), To: t.place(in.onto)}
			for c := in.card; c != none; c = t.over[c] {
				m.Count++
			}
		}
		t.play(in)
		line = append(line, m)
	}
	return line
}
