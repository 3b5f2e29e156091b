package table

import (
	"fmt"
	"slices"
	"strings"

	"milligan/rules"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/words"
)

// Describe reads out a place, its top card first.
func (t *Table) Describe(at rules.Place) string {
	p := t.board.Position
	cards := slices.Clone(p.Cards(at))
	slices.Reverse(cards)
	switch {
	case at == rules.Stock:
		return "Stock: " + words.Count(p.DealsLeft(), "deal") + " left"
	case at == rules.Foundation:
		return "Foundations: " + names(p.FoundationTops())
	case at == rules.Reserve && p.DealsLeft() > 0:
		return "Reserve: closed"
	case at == rules.Reserve:
		return "Reserve: " + names(cards)
	case len(cards) > 1:
		return fmt.Sprintf("Pile %v, %d cards, %d movable, from the top: %s", at, len(cards), len(cards)-p.RunStart(at), names(cards))
	}
	return fmt.Sprintf("Pile %v: %s", at, names(cards))
}

func (t *Table) describeRun(from layout.Spot) string {
	return words.Run(t.board.Position.Cards(from.Place)[from.Index:])
}

func names(cards []rules.Card) string {
	if len(cards) == 0 {
		return "empty"
	}
	list := make([]string, len(cards))
	for i, card := range cards {
		list[i] = card.Name()
	}
	return strings.Join(list, ", ")
}
