package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"milligan/rules"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func words[T any](list []T) string { return strings.Trim(fmt.Sprint(list), "[]") }

func dealtCards(t *testing.T, number string) string {
	t.Helper()
	p := must(rules.ParseDealNumber(number)).Position()
	return words(slices.Concat(slices.Concat(p.Piles[:]...), p.Stock))
}

func cards(text string) []rules.Card {
	var list []rules.Card
	for word := range strings.FieldsSeq(text) {
		list = append(list, must(rules.ParseCard(word)))
	}
	return list
}

// board lays out piles written as "KS QH | | 4D". The cards not named are
// nowhere, which the move rules do not mind.
func board(piles string) rules.Position {
	var p rules.Position
	for i, pile := range strings.Split(piles, "|") {
		p.Piles[i] = cards(pile)
	}
	return p
}
