package words

import (
	"errors"

	"milligan/rules"
)

const (
	refusedNotRunInFour Message = "Only a run can move: down by one, orange or red in turn with blue or black"
	refusedOnAce        Message = "Nothing builds on an Ace"
	refusedBuild        Message = "Only a {red, select, true {red} other {black}} {rank} builds on the {card}"
	refusedBuildInFour  Message = "Only {red, select, true {an orange or red} other {a blue or black}} {rank} builds on the {card}"
	refusedNotNextHome  Message = "The {card} needs the {lower} on a foundation first"
	refusedNoEmptyPile  Message = "The {card} needs an empty pile"
	refusedNowhere      Message = "The {card} has nowhere to go"
)

var plainRefusals = map[rules.Rule]Message{
	rules.StockEmpty:     "The stock is empty",
	rules.StockOnlyDeals: "Cards leave the stock by a deal, and never go back",
	rules.StaysHome:      "A card on a foundation stays there",
	rules.NoSuchCard:     "There is no such card to move",
	rules.NoSuchPlace:    "There is no such place",
	rules.SamePlace:      "The cards are already there",
	rules.NotARun:        "Only a run can move: down by one, in alternating colours",
	rules.KingsOnly:      "Only a King can start an empty pile",
	rules.OneAtATime:     "Cards go to a foundation one at a time",
	rules.ReserveClosed:  "The reserve opens when the stock is empty",
	rules.ReserveFull:    "The reserve must be empty to take cards",
}

func (l Language) refusal(err error) string {
	r, ok := errors.AsType[rules.Refusal](err)
	if !ok {
		return ""
	}
	card, below := r.Card, r.Card.Rank()-1
	switch {
	case r.Rule == rules.NotARun && l.fourColours:
		return l.Say(refusedNotRunInFour)
	case r.Rule == rules.MustBuild && card.Rank() == rules.Ace:
		return l.Say(refusedOnAce)
	case r.Rule == rules.MustBuild && l.fourColours:
		return l.Say(refusedBuildInFour, !card.Red(), below, card)
	case r.Rule == rules.MustBuild:
		return l.Say(refusedBuild, !card.Red(), below, card)
	case r.Rule == rules.NotNextHome:
		return l.Say(refusedNotNextHome, card, rules.NewCard(below, card.Suit()))
	case r.Rule == rules.NowhereToGo && card.StartsPile():
		return l.Say(refusedNoEmptyPile, card)
	case r.Rule == rules.NowhereToGo:
		return l.Say(refusedNowhere, card)
	}
	return l.Name(plainRefusals[r.Rule])
}
