package play

import (
	"math/rand/v2"
	"slices"

	"milligan/rules"
	"milligan/solve"
)

// randomDeals bounds a random deal's number, to keep it short enough to pass on.
const randomDeals = 999_999_999

// NewDeal shelves the game on the table and deals another, as the settings say.
func (s *Session) NewDeal() {
	if !s.settings.Winnable {
		deal := rules.NewDealNumber(1 + rand.Uint64N(randomDeals))
		s.putOnTable(dealGame(deal, solve.LevelOf(deal)))
		return
	}
	deal, dealt := draw(solve.Deals(s.settings.Level), s.folder.dealt())
	s.folder.putDealt(dealt)
	s.putOnTable(dealGame(deal, s.settings.Level))
}

// draw picks one of a level's deals that is not among those dealt, and returns
// them with it added. A level that is used up starts afresh, but not with the
// deal that ended it.
func draw(level, dealt []rules.DealNumber) (rules.DealNumber, []rules.DealNumber) {
	unseen := without(level, dealt)
	if len(unseen) == 0 {
		unseen = without(level, dealt[len(dealt)-1:])
		dealt = without(dealt, level)
	}
	deal := unseen[rand.IntN(len(unseen))]
	return deal, append(dealt, deal)
}

func without(deals, unwanted []rules.DealNumber) []rules.DealNumber {
	set := make(map[rules.DealNumber]bool, len(unwanted))
	for _, deal := range unwanted {
		set[deal] = true
	}
	return slices.DeleteFunc(slices.Clone(deals), func(deal rules.DealNumber) bool { return set[deal] })
}
