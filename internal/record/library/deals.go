package library

import (
	"math/rand/v2"
	"slices"

	"milligan/internal/record/merge"
	"milligan/rules"
	"milligan/solve"
)

// randomDeals bounds a random deal's number, to keep it short enough to pass on.
const randomDeals = 999_999_999

// DrawDeal picks a new deal, as the settings say. A Winnable one is noted as dealt.
func (a *Account) DrawDeal() rules.DealNumber {
	if !a.settings.Winnable {
		return rules.NewDealNumber(1 + rand.Uint64N(randomDeals))
	}
	a.allGames.need()
	fresh := a.leastDealt(solve.Deals(a.settings.Level))
	deal := fresh[rand.IntN(len(fresh))]
	a.dealt = merge.Union(a.dealt, []string{deal.String()})
	a.folder.write(Contents{Progress: Progress{Dealt: a.dealt}})
	return deal
}

// FirstDeal picks a Winnable deal that has a move to make before the stock is touched.
func (a *Account) FirstDeal() rules.DealNumber {
	deals := a.leastDealt(solve.Deals(a.settings.Level))
	rand.Shuffle(len(deals), func(i, j int) { deals[i], deals[j] = deals[j], deals[i] })
	hasMove := func(deal rules.DealNumber) bool { return len(deal.Position().Legal()) > 1 }
	return deals[max(0, slices.IndexFunc(deals, hasMove))]
}

// leastDealt returns the deals that have come up least, leaving out the one on the table.
func (a *Account) leastDealt(deals []rules.DealNumber) []rules.DealNumber {
	var fresh []rules.DealNumber
	var least int
	for _, deal := range deals {
		times := len(a.games.byStart[start{deal: deal}])
		if _, dealt := slices.BinarySearch(a.dealt, deal.String()); dealt {
			times = max(times, 1)
		}
		switch {
		case deal == a.table.Game.Deal:
		case fresh == nil || times < least:
			fresh, least = append(fresh[:0], deal), times
		case times == least:
			fresh = append(fresh, deal)
		}
	}
	return fresh
}
