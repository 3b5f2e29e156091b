package words

import (
	"milligan/internal/coach/advice"
	"milligan/rules"
)

// A move to make. Each is a sentence, and is also the {move} of those that say what it is for.
const (
	doBuild Message = "Build the {card} on the {base}"
	doHome  Message = "Send the {card} home"
	doWaive Message = "Waive the {card}"
	doSpace Message = "Move the {king} to the space"
	doDeal  Message = "Deal the next row"
)

var sayings = map[advice.Kind]Message{
	// What a move is for.
	advice.Won:    "This game is won",
	advice.Stuck:  "No more cards can go home",
	advice.NoMove: "No way was found to get another card home",

	advice.UncoversForHome: "{move}, so that the {target} can go home",
	advice.DigsForHome:     "{move}, to dig down to the {target}",
	advice.PreparesForHome: "{move}, to clear the way home for the {target}",
	advice.LetsFollowHome:  "{move}, so that the {target} can follow",
	advice.EmptiesForKing:  "{move}, to empty {pile} for the {target}",
	advice.ClearsForKing:   "{move}, to start emptying {pile} for the {target}",
	advice.ClearsForItself: "{move}, to empty {pile} and come back there",
	advice.FreesKing:       "{move}, so that the {target} can take a space",
	advice.UncoversBase:    "{move}, to uncover the {base} for the {target}",
	advice.LetsBuild:       "{move}, so that the {target} can move to the {base}",
	advice.FreesReserveFor: "{move}, to free the reserve for the {target}",

	advice.SafeHome:       "{move}: no card needs to build on it",
	advice.HomeLeavesBase: "{move}: the {base} in {pile} takes the same cards",
	advice.HomeUnwanted:   "{move}: no card on the table is waiting for it",
	advice.Uncovers:       "{move}, to uncover the {target}",
	advice.EmptiesPile:    "{move}, to make a space for a King",
	advice.FreesReserve:   "{move}, to free the reserve",
	advice.LightensPile:   "{move}, to leave fewer cards on the {target}",

	advice.DealNothingLeft: "Time to deal: no card can go home, and no whole run can move",
	advice.DealKeepsBase:   "Deal, and keep the {card} on the table for other cards to build on",
	advice.DealKeepsOpen:   "Deal, and leave the {card} where it is: moving it would bury the {target} deeper",
	advice.DealKeepsSpace:  "Deal, and leave {pile} empty: the card that lands there will cover nothing",
	advice.JustDeals:       doDeal,

	// What to do in place of a move.
	advice.NoSimpleReason: "There is no simple reason why another move does better",
	advice.PlayTheSame:    "{move}, just as you did{moves, plural, one {} other {: nothing was found to change in those # moves}}. With this stock another choice would have won, but nobody can see the order of the cards to come: even the best play loses some games.",
	advice.KeepFor:        "Keep the {base} for the {card} in {place}",
	advice.GiveSpace:      "Give the space to the {card} in {place}",
	advice.HomeFirst:      "Get the {card} in {place} home instead",
	advice.MoveFirst:      "{move} first",
	advice.MoveBeforeDeal: "{move} before you deal",
	advice.MoveInstead:    "{move} instead",
	advice.Waive:          "Waive the {card} in {place}",
	advice.WaiveInstead:   "Waive the {card} in {place} instead",
	advice.ThenWaive:      "Later, waive the {card}, now in {place}",
	advice.ThatUncovers:   "That uncovers the {target}",
	advice.ThatLetsMove:   "That opens the way for the {target} to take a space",
	advice.ThatLetsBuild:  "That opens the way for the {target} to move to the {base}",
	advice.ThatSendsHome:  "That opens the way home for the {target}",
	advice.ThatMakesSpace: "That leads to a space in {pile}",
	advice.ThatEmpties:    "That empties {place}",
	advice.StillToCome:    "You can tell that the {card} is still to come: hold the stock to see its cards, though not their order",
	advice.YoursIsIdle:    "Your move only uncovers the {target}, which has no move",
	advice.YoursDigsLess:  "The {card} lies over the {target}, which is lower than any card under the one that you moved",
	advice.TryIt:          "The rest takes {moves, plural, one {# move} other {# moves}}, too far for anyone to see, so try it: play on, and go back if you get stuck",
	advice.BackOnBase:     "Aim to bring the {card} back from the reserve onto the {base}, now in {place}",
	advice.BackInSpace:    "Aim to empty {pile}, and bring the {card} back there from the reserve",
	advice.BackAfter:      "Aim to send the {target} home, so that the {card} can follow from the reserve",
	advice.BackHome:       "Aim to send the {card} home from the reserve",

	// What a move cost.
	advice.BaseTaken:       "The {card} in {place} needed the {base}, which this move gave to the {target}",
	advice.BaseSentHome:    "The {card} in {place} needed the {base}, which this move sent home",
	advice.SpaceTaken:      "The {card} in {place} needed the space, which this move gave to the {target}",
	advice.FoundationTaken: "The {card} in {place} needed the foundation that its twin took",
	advice.Covered:         "This move put the {target} on the {card} in {place}, which has to stay clear to go home",
	advice.BaseWaived:      "The {card} in {place} needed the {base}, which this move waived",
	advice.BaseOnTop:       "The {card} in {place} needed the {base}, which this move put over it",
	advice.LaterOnBase:     "The {target} could have waited, and gone on the {base} later",
	advice.LaterInSpace:    "The {target} could have waited for a later space",
	advice.MustStay:        "The {card} has to stay in play as a base for the {target}, so going home would not help",
	advice.OtherPlaceLoses: "{place} would take the {card} too, but that also loses",
	advice.MustSplit:       "The {card} has a base already, but the {base} under it is wanted",
	advice.DealtOver:       "The {card} in {place} could have moved before this deal covered the piles",
	advice.LeftBuried:      "The {card} has not moved since, and the {base} is still buried under it",
	advice.LedToWayOut:     "Moving the {target} would have started a chain of moves that gets the {card} out",
	advice.WayOutBuried:    "The way out for the {card} depends on the {base}, which lies under the {target}",
	advice.WaitsUnder:      "The {card} lies deeper down, and was waiting for the {target} to move",
	advice.WaitsForSpace:   "Moving the {target} would have led to a space in {pile}, for the {card}",
	advice.DealtOnto:       "The stock dealt the {card} to {place}, where it blocks the {base} and every other card under it",
	advice.NoWayDealt:      "The stock brought no way out for the {card} in {place}, which blocks the {base} and every other card under it",
	advice.DealtOut:        "The order of the stock was fixed all along, and once it was dealt out no way of playing could win",

	// Why a card cannot get out.
	advice.NoBase:       "The {card} can never leave the reserve now: no {either} or {other} can be uncovered",
	advice.NoSpace:      "The {card} can never leave the reserve now: no pile can be emptied",
	advice.BasesCovered: "The {card} is stuck in {place}: no {either} or {other} is free in another pile, and getting it out in any other way would now block the reserve for good",
	advice.PilesFull:    "The {card} is stuck in {place}: no pile is empty, and getting it out in any other way would now block the reserve for good",
	advice.PlaceNoUse:   "{place} would take the {card}, but every way of moving it now blocks the reserve for good",
	advice.BackInVain:   "The {target} can still leave the reserve, but only if the {card} stays stuck in {place}: every way of moving that card now blocks the reserve for good",
	advice.BaseBlocked:  "For example, the {base} in {place} lies under the {target}, which has nowhere to go",
	advice.PilesBlocked: "Each pile holds a card that can never move",
	advice.HomeBlocked:  "Nor can the {card} go home while it is covered",
	advice.HomeNoUse:    "The same goes for digging out the {card} to send it home",
	advice.HomeWaitsFor: "The {card} cannot go home before the {target}",
	advice.FarFromHome:  "Nor can the {card} go home, with {moves, plural, one {# card} other {# cards}} still to go before it",
}

// Why puts a reason into a sentence, and gives "" for no reason. Each placeholder of its
// message is named after the part of the reason that fills it.
func (l Language) Why(r advice.Reason) string {
	if r.Kind == advice.JustMoves {
		return l.order(r)
	}
	bases := basesOf(r.Card)
	return l.sayByName(sayings[r.Kind], map[string]any{
		"move": l.order(r), "card": named(r.Card, r.Twins.Card), "target": named(r.Target, r.Twins.Target), "base": named(r.Base, r.Twins.Base),
		"pile": r.Pile, "place": r.Pile, "either": bases[0], "other": bases[1], "moves": r.Moves,
	})
}

// A twinCard is named as the other one, as its twin has just been named.
type twinCard rules.Card

func named(card rules.Card, isTwin bool) any {
	if isTwin {
		return twinCard(card)
	}
	return card
}

// order tells the player to make a reason's move.
func (l Language) order(r advice.Reason) string {
	switch card := named(r.Card, r.Twins.Card); {
	case r.To == rules.Stock:
		return l.Say(doDeal)
	case r.Card == 0:
		return ""
	case r.To == rules.Foundation:
		return l.Say(doHome, card)
	case r.To == rules.Reserve:
		return l.Say(doWaive, card)
	case r.Onto == 0:
		return l.Say(doSpace, card)
	default:
		return l.Say(doBuild, card, named(r.Onto, r.Twins.Onto))
	}
}

// basesOf returns the two cards that one below a King builds on.
func basesOf(card rules.Card) [2]rules.Card {
	if card.Red() {
		return [2]rules.Card{rules.NewCard(card.Rank()+1, rules.Clubs), rules.NewCard(card.Rank()+1, rules.Spades)}
	}
	return [2]rules.Card{rules.NewCard(card.Rank()+1, rules.Diamonds), rules.NewCard(card.Rank()+1, rules.Hearts)}
}
