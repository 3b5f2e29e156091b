package table

import (
	"slices"
	"strings"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
)

// reader puts what is on the table into words.
type reader struct {
	words.Language
	board *layout.Board
}

// place reads out a place, its top card first.
func (r reader) place(at rules.Place) string {
	p := r.board.Position
	cards := slices.Clone(p.Cards(at))
	slices.Reverse(cards)
	switch {
	case at == rules.Stock:
		return r.Say(words.StockReading, p.DealsLeft())
	case at == rules.Foundation:
		return r.Say(words.FoundationsReading, r.names(p.FoundationTops()))
	case at == rules.Reserve && !p.ReserveOpen():
		return r.Say(words.ClosedReserveReading)
	case at == rules.Reserve:
		return r.Say(words.ReserveReading, r.names(cards))
	case len(cards) > 1:
		return r.Say(words.LongPileReading, int(at)+1, len(cards), len(cards)-p.RunStart(at), r.names(cards))
	}
	return r.Say(words.PileReading, int(at)+1, r.names(cards))
}

func (r reader) names(cards []rules.Card) string {
	if len(cards) == 0 {
		return r.Say(words.NoCardsReading)
	}
	list := make([]string, len(cards))
	for i, card := range cards {
		list[i] = r.Name(card)
	}
	return strings.Join(list, ", ")
}

// held reads out the cards from a spot up.
func (r reader) held(from layout.Spot) string {
	return r.Say(words.HoldingReading, r.board.Position.Cards(from.Place)[from.Index:])
}

// emptyPlace explains what an empty pile or reserve is for.
func (r reader) emptyPlace(at rules.Place) string {
	switch {
	case at.IsPile():
		return r.Say(words.EmptyPileNote)
	case r.board.Position.ReserveOpen():
		return r.Say(words.OpenReserveNote)
	}
	return r.Say(words.ClosedReserveNote)
}

// remaining reads out which cards are in the stock, suit by suit.
func (r reader) remaining() string {
	p := r.board.Position
	if _, err := p.Apply(rules.Deal()); err != nil {
		return r.Reason(err)
	}
	sentences := []string{r.Say(words.RemainingCardsTitle, len(p.Stock)) + "."}
	for suit, copies := range remainingIn(p) {
		var ranks []string
		for rank := rules.Ace; rank <= rules.King; rank++ {
			switch copies[rank] {
			case 1:
				ranks = append(ranks, r.Name(rank))
			case 2:
				ranks = append(ranks, r.Say(words.BothCopiesReading, rank))
			}
		}
		if ranks == nil {
			ranks = append(ranks, r.Say(words.NoRanksReading))
		}
		sentences = append(sentences, r.Say(words.RemainingSuitReading, rules.Suit(suit), r.List(ranks)))
	}
	return strings.Join(sentences, " ")
}
