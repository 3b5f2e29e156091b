package words

import (
	"strings"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// A move to make. Each is a sentence, and is also the {move} of those that say what it is for.
const (
	doBuild Message = "Build the {card} on the {base}"
	doHome  Message = "Send the {card} home"
	doWaive Message = "Waive the {card}"
	doSpace Message = "Move the {king} to the space"
)

// What a move is for.
const (
	whyWon    Message = "This game is won"
	whyStuck  Message = "No more cards can go home"
	whyNoMove Message = "No way was found to get another card home"

	whyUncoversForHome Message = "{move}, so that the {target} can go home"
	whyUncoversTwin    Message = "{move}, so that its twin can go home"
	whyDigsForHome     Message = "{move}, to dig down to the {target}"
	whyPreparesForHome Message = "{move}, to clear the way home for the {target}"
	whyLetsFollowHome  Message = "{move}, so that the {target} can follow"
	whyEmptiesForKing  Message = "{move}, to empty {pile} for the {target}"
	whyClearsForKing   Message = "{move}, to start emptying {pile} for the {target}"
	whyClearsForItself Message = "{move}, to empty {pile} and come back there"
	whyFreesKing       Message = "{move}, so that the {target} can take a space"
	whyUncoversBase    Message = "{move}, to uncover the {base} for the {target}"
	whyLetsBuild       Message = "{move}, so that the {target} can move to the {base}"
	whyFreesReserveFor Message = "{move}, to free the reserve for the {target}"

	whySafeHome       Message = "{move}: no card needs to build on it"
	whyHomeLeavesBase Message = "{move}: the {base} in {pile} takes the same cards"
	whyHomeUnwanted   Message = "{move}: no card on the table is waiting for it"
	whyUncovers       Message = "{move}, to uncover the {target}"
	whyEmptiesPile    Message = "{move}, to make a space for a King"
	whyFreesReserve   Message = "{move}, to free the reserve"
	whyLightensPile   Message = "{move}, to leave fewer cards on the {target}"

	whyDealNothingLeft Message = "Time to deal: no card can go home, and no whole run can move"
	whyDealKeepsBase   Message = "Deal, and keep the {card} on the table for other cards to build on"
	whyDealKeepsOpen   Message = "Deal, and leave the {card} where it is: moving it would bury the {target} deeper"
	whyDealKeepsSpace  Message = "Deal, and leave {pile} empty: the card that lands there will cover nothing"
	whyJustDeals       Message = "Deal the next row"
)

// What to do in place of a move.
const (
	planNoReason     Message = "There is no simple reason"
	planUnforeseen   Message = "You could not have known, so there is nothing to change"
	planWinsByMove   Message = "With this stock, a win starts with the {card} in {place}"
	planWinsByDeal   Message = "With this stock, a win starts with the next deal"
	planKeepFor      Message = "Keep the {base} for the {card} in {place}"
	planGiveSpace    Message = "Give the space to the {card} in {place}"
	planHomeFirst    Message = "Send the {card} in {place} home first"
	planMoveFirst    Message = "{move} first"
	planMoveInstead  Message = "{move} instead"
	planStartWith    Message = "Start with the {card} in {place}"
	planNotYet       Message = "Do not waive yet"
	planLeaveIt      Message = "Leave the {card} where it is"
	planWaive        Message = "Waive the {card} in {place}"
	planWaiveToReach Message = "To get there, waive the {card} in {place}"
	planWaiveInstead Message = "Waive the {card} in {place} instead"
	planThenWaive    Message = "Then waive the {card} in {place}"
	planUncovers     Message = "That uncovers the {target}"
	planDigs         Message = "That digs towards the {target}"
	planLetsMove     Message = "That lets the {target} move too"
	planSendsHome    Message = "That opens the way home for the {target}"
	planMakesSpace   Message = "That leads to a space in {pile}"
	planEmpties      Message = "That empties {place}"
	planBackOnBase   Message = "The way back for the {card} is the {base} in {place}"
	planBackInSpace  Message = "The way back for the {card} is a space in {pile}"
	planBackAfter    Message = "The way out for the {card} is to follow the {target} home"
	planBackHome     Message = "The way out for the {card} is to go home"
)

// What a move cost.
const (
	costBaseTaken       Message = "The {card} in {place} needed the {base}, which this move used up"
	costBaseSentHome    Message = "The {card} in {place} needed the {base}, which this move sent home"
	costBaseWaived      Message = "The {card} in {place} needed the {base}, which this move waived"
	costSpaceTaken      Message = "The {card} in {place} needed the space that this move filled"
	costFoundationTaken Message = "The {card} in {place} needed the foundation that its twin took"
	costCovered         Message = "The {card} in {place} could have gone home, but this move covered it"
	costDealtOver       Message = "The {card} in {place} could have moved, but this deal covered it"
	costHomeTooSoon     Message = "The {base} went home, but other cards may still need to build on it"
	costBuriedDeeper    Message = "This move buried the {card} in {place} deeper"
	costSpaceFilled     Message = "This move filled {pile}, so the card that is dealt there will cover others"
)

// Why a card cannot get out.
const (
	lostNoBase       Message = "The {card} can never leave the reserve now: no {either} or {other} can be uncovered"
	lostNoSpace      Message = "The {card} can never leave the reserve now: no pile can be emptied"
	lostBasesCovered Message = "The {card} now cannot move without filling the reserve for good: no {either} or {other} is free"
	lostPilesFull    Message = "The {card} now cannot move without filling the reserve for good: no pile is empty"
	lostPlaceNoUse   Message = "The {card} now cannot move, even to {place}, without filling the reserve for good"
	lostBaseBlocked  Message = "The {target} that covers the nearest {base} has nowhere to go"
	lostPileBlocked  Message = "The nearest is {pile}, where the {target} has nowhere to go"
	lostHomeBlocked  Message = "The {target} blocks the way home"
	lostHomeCovered  Message = "The way home is blocked too, as the {target} cannot move"
	lostHomeWaitsFor Message = "The way home needs the {target} first"
	lostFarFromHome  Message = "Home is too far off"
)

var sayings = map[advice.Kind]Message{
	advice.Won:    whyWon,
	advice.Stuck:  whyStuck,
	advice.NoMove: whyNoMove,

	advice.UncoversForHome: whyUncoversForHome,
	advice.UncoversTwin:    whyUncoversTwin,
	advice.DigsForHome:     whyDigsForHome,
	advice.PreparesForHome: whyPreparesForHome,
	advice.LetsFollowHome:  whyLetsFollowHome,
	advice.EmptiesForKing:  whyEmptiesForKing,
	advice.ClearsForKing:   whyClearsForKing,
	advice.ClearsForItself: whyClearsForItself,
	advice.FreesKing:       whyFreesKing,
	advice.UncoversBase:    whyUncoversBase,
	advice.LetsBuild:       whyLetsBuild,
	advice.FreesReserveFor: whyFreesReserveFor,

	advice.SafeHome:       whySafeHome,
	advice.HomeLeavesBase: whyHomeLeavesBase,
	advice.HomeUnwanted:   whyHomeUnwanted,
	advice.Uncovers:       whyUncovers,
	advice.EmptiesPile:    whyEmptiesPile,
	advice.FreesReserve:   whyFreesReserve,
	advice.LightensPile:   whyLightensPile,

	advice.DealNothingLeft: whyDealNothingLeft,
	advice.DealKeepsBase:   whyDealKeepsBase,
	advice.DealKeepsOpen:   whyDealKeepsOpen,
	advice.DealKeepsSpace:  whyDealKeepsSpace,
	advice.JustDeals:       whyJustDeals,

	advice.NoSimpleReason: planNoReason,
	advice.Unforeseen:     planUnforeseen,
	advice.WinsByMove:     planWinsByMove,
	advice.WinsByDeal:     planWinsByDeal,
	advice.KeepFor:        planKeepFor,
	advice.GiveSpace:      planGiveSpace,
	advice.HomeFirst:      planHomeFirst,
	advice.MoveFirst:      planMoveFirst,
	advice.MoveInstead:    planMoveInstead,
	advice.StartWith:      planStartWith,
	advice.NotYet:         planNotYet,
	advice.LeaveIt:        planLeaveIt,
	advice.Waive:          planWaive,
	advice.WaiveToReach:   planWaiveToReach,
	advice.WaiveInstead:   planWaiveInstead,
	advice.ThenWaive:      planThenWaive,
	advice.ThatUncovers:   planUncovers,
	advice.ThatDigs:       planDigs,
	advice.ThatLetsMove:   planLetsMove,
	advice.ThatSendsHome:  planSendsHome,
	advice.ThatMakesSpace: planMakesSpace,
	advice.ThatEmpties:    planEmpties,
	advice.BackOnBase:     planBackOnBase,
	advice.BackInSpace:    planBackInSpace,
	advice.BackAfter:      planBackAfter,
	advice.BackHome:       planBackHome,

	advice.BaseTaken:       costBaseTaken,
	advice.BaseSentHome:    costBaseSentHome,
	advice.BaseWaived:      costBaseWaived,
	advice.SpaceTaken:      costSpaceTaken,
	advice.FoundationTaken: costFoundationTaken,
	advice.Covered:         costCovered,
	advice.DealtOver:       costDealtOver,
	advice.HomeTooSoon:     costHomeTooSoon,
	advice.BuriedDeeper:    costBuriedDeeper,
	advice.SpaceFilled:     costSpaceFilled,

	advice.NoBase:       lostNoBase,
	advice.NoSpace:      lostNoSpace,
	advice.BasesCovered: lostBasesCovered,
	advice.PilesFull:    lostPilesFull,
	advice.PlaceNoUse:   lostPlaceNoUse,
	advice.BaseBlocked:  lostBaseBlocked,
	advice.PileBlocked:  lostPileBlocked,
	advice.HomeBlocked:  lostHomeBlocked,
	advice.HomeCovered:  lostHomeCovered,
	advice.HomeWaitsFor: lostHomeWaitsFor,
	advice.FarFromHome:  lostFarFromHome,
}

// Why puts a reason into a sentence, and gives "" for no reason. Each placeholder of its
// message is named after the part of the reason that fills it.
func (l Language) Why(r advice.Reason) string {
	if r.Kind == advice.JustMoves {
		return l.order(r)
	}
	message, bases := sayings[r.Kind], basesOf(r.Card)
	parts := map[string]any{
		"move": l.order(r), "card": r.Card, "target": r.Target, "base": r.Base,
		"pile": r.Pile, "place": r.Pile, "either": bases[0], "other": bases[1],
	}
	var values []any
	for _, rest := range strings.Split(string(message), "{")[1:] {
		name, _, _ := strings.Cut(rest, "}")
		values = append(values, parts[name])
	}
	return l.Say(message, values...)
}

// order tells the player to make a reason's move.
func (l Language) order(r advice.Reason) string {
	switch {
	case r.To == rules.Stock:
		return l.Say(whyJustDeals)
	case r.Card == 0:
		return ""
	case r.To == rules.Foundation:
		return l.Say(doHome, r.Card)
	case r.To == rules.Reserve:
		return l.Say(doWaive, r.Card)
	case r.Onto == 0:
		return l.Say(doSpace, r.Card)
	}
	return l.Say(doBuild, r.Card, r.Onto)
}

// basesOf returns the two cards that one below a King builds on.
func basesOf(card rules.Card) [2]rules.Card {
	if card.Red() {
		return [2]rules.Card{rules.NewCard(card.Rank()+1, rules.Clubs), rules.NewCard(card.Rank()+1, rules.Spades)}
	}
	return [2]rules.Card{rules.NewCard(card.Rank()+1, rules.Diamonds), rules.NewCard(card.Rank()+1, rules.Hearts)}
}
