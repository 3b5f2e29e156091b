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
	whyEmptiesForKing  Message = "{move}, to empty {pile} for the {king}"
	whyClearsForKing   Message = "{move}, to start emptying {pile} for the {king}"
	whyClearsForItself Message = "{move}, to empty {pile} and come back there"
	whyFreesKing       Message = "{move}, so that the {king} can take a space"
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
	planKeepFor      Message = "Keep the {base} for the {card} in {place}"
	planGiveSpace    Message = "Give the space to the {king} in {place}"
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
	planUncovers     Message = "That uncovers the {card}"
	planDigs         Message = "That digs towards the {card}"
	planLetsMove     Message = "That lets the {card} move too"
	planSendsHome    Message = "That opens the way home for the {card}"
	planEmpties      Message = "That empties {place}"
	planBackOnBase   Message = "The way back for the {card} is the {base} in {place}"
	planBackInSpace  Message = "The way back for the {king} is a space in {pile}"
	planBackAfter    Message = "The way out for the {card} is to follow the {target} home"
	planBackHome     Message = "The way out for the {card} is to go home"
)

// What a move cost.
const (
	costBaseTaken       Message = "The {card} in {place} needed the {base}, which this move used up"
	costBaseSentHome    Message = "The {card} in {place} needed the {base}, which this move sent home"
	costBaseWaived      Message = "The {card} in {place} needed the {base}, which this move waived"
	costSpaceTaken      Message = "The {king} in {place} needed the space that this move filled"
	costFoundationTaken Message = "The {card} in {place} needed the foundation that its twin took"
	costCovered         Message = "The {card} in {place} could have gone home, but this move covered it"
	costDealtOver       Message = "The {card} in {place} could have moved, but this deal covered it"
	costHomeTooSoon     Message = "The {base} went home, but other cards may still need to build on it"
	costBuriedDeeper    Message = "This move buried the {card} in {place} deeper"
	costSpaceFilled     Message = "This move filled {pile}, so the card that is dealt there will cover others"
)

// Why a card cannot get out.
const (
	lostNoBase       Message = "The {card} can never leave the reserve now: no {base} or {other} can be uncovered"
	lostNoSpace      Message = "The {king} can never leave the reserve now: no pile can be emptied"
	lostBasesCovered Message = "The {card} now cannot move without filling the reserve for good: no {base} or {other} is free"
	lostPilesFull    Message = "The {king} now cannot move without filling the reserve for good: no pile is empty"
	lostPlaceNoUse   Message = "The {card} now cannot move, even to {place}, without filling the reserve for good"
	lostBaseBlocked  Message = "The {target} that covers the nearest {base} has nowhere to go"
	lostPileBlocked  Message = "The nearest is {pile}, where the {target} has nowhere to go"
	lostHomeBlocked  Message = "The {target} blocks the way home"
	lostHomeCovered  Message = "The way home is blocked too, as the {target} cannot move"
	lostHomeWaitsFor Message = "The way home needs the {target} first"
	lostFarFromHome  Message = "Home is too far off"
)

// Why puts a reason into a sentence, and gives "" for no reason.
func (l Language) Why(r advice.Reason) string {
	if r.Kind == advice.JustMoves {
		return l.order(r)
	}
	said, ok := l.sayings(r)[r.Kind]
	if !ok {
		return ""
	}
	return l.Say(said.message, said.values...)
}

// A saying is a message with its values, in the order in which it names them.
type saying struct {
	message Message
	values  []any
}

// sayings returns how a reason would be said, for each kind that it might be.
func (l Language) sayings(r advice.Reason) map[advice.Kind]saying {
	move, bases := l.order(r), basesOf(r.Card)
	return map[advice.Kind]saying{
		advice.Won:    {whyWon, nil},
		advice.Stuck:  {whyStuck, nil},
		advice.NoMove: {whyNoMove, nil},

		advice.UncoversForHome: {whyUncoversForHome, []any{move, r.Target}},
		advice.UncoversTwin:    {whyUncoversTwin, []any{move}},
		advice.DigsForHome:     {whyDigsForHome, []any{move, r.Target}},
		advice.PreparesForHome: {whyPreparesForHome, []any{move, r.Target}},
		advice.LetsFollowHome:  {whyLetsFollowHome, []any{move, r.Target}},
		advice.EmptiesForKing:  {whyEmptiesForKing, []any{move, r.Pile, r.Target}},
		advice.ClearsForKing:   {whyClearsForKing, []any{move, r.Pile, r.Target}},
		advice.ClearsForItself: {whyClearsForItself, []any{move, r.Pile}},
		advice.FreesKing:       {whyFreesKing, []any{move, r.Target}},
		advice.UncoversBase:    {whyUncoversBase, []any{move, r.Base, r.Target}},
		advice.LetsBuild:       {whyLetsBuild, []any{move, r.Target, r.Base}},
		advice.FreesReserveFor: {whyFreesReserveFor, []any{move, r.Target}},

		advice.SafeHome:       {whySafeHome, []any{move}},
		advice.HomeLeavesBase: {whyHomeLeavesBase, []any{move, r.Base, r.Pile}},
		advice.HomeUnwanted:   {whyHomeUnwanted, []any{move}},
		advice.Uncovers:       {whyUncovers, []any{move, r.Target}},
		advice.EmptiesPile:    {whyEmptiesPile, []any{move}},
		advice.FreesReserve:   {whyFreesReserve, []any{move}},
		advice.LightensPile:   {whyLightensPile, []any{move, r.Target}},

		advice.DealNothingLeft: {whyDealNothingLeft, nil},
		advice.DealKeepsBase:   {whyDealKeepsBase, []any{r.Card}},
		advice.DealKeepsOpen:   {whyDealKeepsOpen, []any{r.Card, r.Target}},
		advice.DealKeepsSpace:  {whyDealKeepsSpace, []any{r.Pile}},
		advice.JustDeals:       {whyJustDeals, nil},

		advice.NoSimpleReason: {planNoReason, nil},
		advice.KeepFor:        {planKeepFor, []any{r.Base, r.Card, r.Pile}},
		advice.GiveSpace:      {planGiveSpace, []any{r.Card, r.Pile}},
		advice.HomeFirst:      {planHomeFirst, []any{r.Card, r.Pile}},
		advice.MoveFirst:      {planMoveFirst, []any{move}},
		advice.MoveInstead:    {planMoveInstead, []any{move}},
		advice.StartWith:      {planStartWith, []any{r.Card, r.Pile}},
		advice.NotYet:         {planNotYet, nil},
		advice.LeaveIt:        {planLeaveIt, []any{r.Card}},
		advice.Waive:          {planWaive, []any{r.Card, r.Pile}},
		advice.WaiveToReach:   {planWaiveToReach, []any{r.Card, r.Pile}},
		advice.WaiveInstead:   {planWaiveInstead, []any{r.Card, r.Pile}},
		advice.ThenWaive:      {planThenWaive, []any{r.Card, r.Pile}},
		advice.ThatUncovers:   {planUncovers, []any{r.Target}},
		advice.ThatDigs:       {planDigs, []any{r.Target}},
		advice.ThatLetsMove:   {planLetsMove, []any{r.Target}},
		advice.ThatSendsHome:  {planSendsHome, []any{r.Target}},
		advice.ThatEmpties:    {planEmpties, []any{r.Pile}},
		advice.BackOnBase:     {planBackOnBase, []any{r.Card, r.Base, r.Pile}},
		advice.BackInSpace:    {planBackInSpace, []any{r.Card, r.Pile}},
		advice.BackAfter:      {planBackAfter, []any{r.Card, r.Target}},
		advice.BackHome:       {planBackHome, []any{r.Card}},

		advice.BaseTaken:       {costBaseTaken, []any{r.Card, r.Pile, r.Base}},
		advice.BaseSentHome:    {costBaseSentHome, []any{r.Card, r.Pile, r.Base}},
		advice.BaseWaived:      {costBaseWaived, []any{r.Card, r.Pile, r.Base}},
		advice.SpaceTaken:      {costSpaceTaken, []any{r.Card, r.Pile}},
		advice.FoundationTaken: {costFoundationTaken, []any{r.Card, r.Pile}},
		advice.Covered:         {costCovered, []any{r.Card, r.Pile}},
		advice.DealtOver:       {costDealtOver, []any{r.Card, r.Pile}},
		advice.HomeTooSoon:     {costHomeTooSoon, []any{r.Base}},
		advice.BuriedDeeper:    {costBuriedDeeper, []any{r.Card, r.Pile}},
		advice.SpaceFilled:     {costSpaceFilled, []any{r.Pile}},

		advice.NoBase:       {lostNoBase, []any{r.Card, bases[0], bases[1]}},
		advice.NoSpace:      {lostNoSpace, []any{r.Card}},
		advice.BasesCovered: {lostBasesCovered, []any{r.Card, bases[0], bases[1]}},
		advice.PilesFull:    {lostPilesFull, []any{r.Card}},
		advice.PlaceNoUse:   {lostPlaceNoUse, []any{r.Card, r.Pile}},
		advice.BaseBlocked:  {lostBaseBlocked, []any{r.Target, r.Base}},
		advice.PileBlocked:  {lostPileBlocked, []any{r.Pile, r.Target}},
		advice.HomeBlocked:  {lostHomeBlocked, []any{r.Target}},
		advice.HomeCovered:  {lostHomeCovered, []any{r.Target}},
		advice.HomeWaitsFor: {lostHomeWaitsFor, []any{r.Target}},
		advice.FarFromHome:  {lostFarFromHome, nil},
	}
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
