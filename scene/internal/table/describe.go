package table

import (
	"slices"
	"strings"

	"milligan/internal/words"
	"milligan/rules"
)

// Describe reads out a place, its top card first.
func (t *Table) Describe(at rules.Place) string {
	p := t.board.Position
	cards := slices.Clone(p.Cards(at))
	slices.Reverse(cards)
	switch {
	case at == rules.Stock:
		return t.say(words.StockReading, p.DealsLeft())
	case at == rules.Foundation:
		return t.say(words.FoundationsReading, t.names(p.FoundationTops()))
	case at == rules.Reserve && p.DealsLeft() > 0:
		return t.say(words.ClosedReserveReading)
	case at == rules.Reserve:
		return t.say(words.ReserveReading, t.names(cards))
	case len(cards) > 1:
		return t.say(words.LongPileReading, int(at)+1, len(cards), len(cards)-p.RunStart(at), t.names(cards))
	}
	return t.say(words.PileReading, int(at)+1, t.names(cards))
}

func (t *Table) names(cards []rules.Card) string {
	if len(cards) == 0 {
		return t.say(words.NoCardsReading)
	}
	list := make([]string, len(cards))
	for i, card := range cards {
		list[i] = t.options.Language.Name(card)
	}
	return strings.Join(list, ", ")
}
