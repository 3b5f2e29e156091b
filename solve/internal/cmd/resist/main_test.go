package main

import (
	"slices"
	"testing"

	"milligan/rules"
)

func TestOnlyTheRowsKeptStayInPlace(t *testing.T) {
	row := func(p rules.Position, n int) []rules.Card {
		return append(slices.Concat(p.Piles[:]...), p.Stock...)[n*rules.PileCount:][:rules.PileCount]
	}
	deal := rules.NewDealNumber(1)
	for _, kept := range []rows{{0, 3}, {9, 12}} {
		p := reshuffle(deal, kept, 1)
		if err := p.Validate(); err != nil {
			t.Fatal(err)
		}
		for n := range rules.DealCount + 1 {
			if same := slices.Equal(row(p, n), row(deal.Position(), n)); same != (kept.first <= n && n <= kept.last) {
				t.Errorf("keeping %v, row %d is unchanged: %v", kept, n, same)
			}
		}
	}
}
