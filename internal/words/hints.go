package words

import (
	"milligan/internal/coach/advice"
	"milligan/solve"
)

// What a hinted move is for.
const (
	whyWon    Message = "This game is won"
	whyStuck  Message = "No more cards can go home"
	whyNoMove Message = "No way was found to get another card home"

	whyUncoversForHome Message = "Uncovers the {target}, so that it can go home"
	whyDigsForHome     Message = "Digs down to the {target}, which goes home in {moves, plural, one {# move} other {# moves}}"
	whyPreparesForHome Message = "Clears the way for the {target}, which goes home in {moves, plural, one {# move} other {# moves}}"
	whyLetsFollowHome  Message = "Sends the {card} home, so that the {target} can follow"
	whyEmptiesForKing  Message = "Empties {pile} for the {king}"
	whyClearsForKing   Message = "Works towards emptying {pile} for the {king}"
	whyFreesKing       Message = "Frees the {king} to fill the space in {pile}"
	whyUncoversBase    Message = "Uncovers the {base}, so that the {target} can build on it"
	whyFreesToBuild    Message = "Frees the {target} to build on the {base}"
	whyBringsBase      Message = "Brings the {base} back, so that the {target} can build on it"
	whyFreesReserveFor Message = "Frees the reserve, which is needed next for the {target}"

	whySafeHome       Message = "The {card} is safe to send home: no card needs to build on it"
	whyHomeLeavesBase Message = "The {card} can be spared: the {base} in {pile} takes the same cards"
	whyHomeUnwanted   Message = "The {card} can be spared: no card on the table is waiting for it"
	whyHomeUncovers   Message = "Sends the {card} home, and uncovers the {target}"
	whyEmptiesPile    Message = "Empties {pile}, which makes a space for a King"
	whyKingTakesSpace Message = "Gives the {king} a pile of its own, and uncovers the {target}"
	whyJoinsRuns      Message = "Makes a run of {cards, plural, one {# card} other {# cards}} that can move as one, and uncovers the {target}"
	whyBuildsAndOpens Message = "Starts a run on the {base}, and uncovers the {target}"
	whyFreesReserve   Message = "Frees the reserve for the next card that is in the way"
	whyLightensPile   Message = "Leaves fewer cards on the {target}, which is buried in {pile}"
	whyJustMoves      Message = "Moves the {card}"

	whyDealNothingLeft Message = "Time to deal: no card can go home, and no whole run can move"
	whyDealKeepsBase   Message = "Deal, and keep the {card} on the table for other cards to build on"
	whyDealKeepsOpen   Message = "Deal, and leave the {card} where it is: moving it would bury the {target} deeper"
	whyDealKeepsSpace  Message = "Deal, and leave {pile} empty: the card that lands there will cover nothing"
	whyJustDeals       Message = "Deals the next row"
)

// What a better line gains.
const (
	gainsReserve    Message = "Frees the reserve in {moves, plural, one {# move} other {# moves}}, starting with the {card}"
	gainsEmptyPile  Message = "Empties {pile} in {moves, plural, one {# move} other {# moves}}, starting with the {card}"
	gainsWayBack    Message = "Waives the {target} from {pile}, and has the reserve free again in {moves, plural, one {# move} other {# moves}}"
	gainsBase       Message = "Builds the {target} from {pile} on the {base}"
	gainsSpace      Message = "Gives the space to the {king} from {pile}"
	gainsFoundation Message = "Sends the {target} from {pile} home first"
)

// How far a hint can be trusted.
const (
	hintOdd     Message = "An odd move, but with what the stock holds no win was found after the usual ones"
	hintFair    Message = "Chosen without peeking at the stock, so not a sure win"
	hintLost    Message = "This position cannot be won, so this is only a best try"
	hintUnknown Message = "No win was found from here, so this is only a best try"
	hintNoWin   Message = "This position cannot be won"
)

// Why says what a move is for, or what a line gains, and "" for no reason.
func (l Language) Why(r advice.Reason) string {
	said, ok := sayings(r)[r.Kind]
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
func sayings(r advice.Reason) map[advice.Kind]saying {
	return map[advice.Kind]saying{
		advice.Won:    {whyWon, nil},
		advice.Stuck:  {whyStuck, nil},
		advice.NoMove: {whyNoMove, nil},

		advice.UncoversForHome: {whyUncoversForHome, []any{r.Target}},
		advice.DigsForHome:     {whyDigsForHome, []any{r.Target, r.Count}},
		advice.PreparesForHome: {whyPreparesForHome, []any{r.Target, r.Count}},
		advice.LetsFollowHome:  {whyLetsFollowHome, []any{r.Card, r.Target}},
		advice.EmptiesForKing:  {whyEmptiesForKing, []any{r.Pile, r.Target}},
		advice.ClearsForKing:   {whyClearsForKing, []any{r.Pile, r.Target}},
		advice.FreesKing:       {whyFreesKing, []any{r.Target, r.Pile}},
		advice.UncoversBase:    {whyUncoversBase, []any{r.Base, r.Target}},
		advice.FreesToBuild:    {whyFreesToBuild, []any{r.Target, r.Base}},
		advice.BringsBase:      {whyBringsBase, []any{r.Base, r.Target}},
		advice.FreesReserveFor: {whyFreesReserveFor, []any{r.Target}},

		advice.SafeHome:       {whySafeHome, []any{r.Card}},
		advice.HomeLeavesBase: {whyHomeLeavesBase, []any{r.Card, r.Base, r.Pile}},
		advice.HomeUnwanted:   {whyHomeUnwanted, []any{r.Card}},
		advice.HomeUncovers:   {whyHomeUncovers, []any{r.Card, r.Target}},
		advice.EmptiesPile:    {whyEmptiesPile, []any{r.Pile}},
		advice.KingTakesSpace: {whyKingTakesSpace, []any{r.Card, r.Target}},
		advice.JoinsRuns:      {whyJoinsRuns, []any{r.Count, r.Target}},
		advice.BuildsAndOpens: {whyBuildsAndOpens, []any{r.Base, r.Target}},
		advice.FreesReserve:   {whyFreesReserve, nil},
		advice.LightensPile:   {whyLightensPile, []any{r.Target, r.Pile}},
		advice.JustMoves:      {whyJustMoves, []any{r.Card}},

		advice.DealNothingLeft: {whyDealNothingLeft, nil},
		advice.DealKeepsBase:   {whyDealKeepsBase, []any{r.Card}},
		advice.DealKeepsOpen:   {whyDealKeepsOpen, []any{r.Card, r.Target}},
		advice.DealKeepsSpace:  {whyDealKeepsSpace, []any{r.Pile}},
		advice.JustDeals:       {whyJustDeals, nil},

		advice.GainsReserve:    {gainsReserve, []any{r.Count, r.Card}},
		advice.GainsWayBack:    {gainsWayBack, []any{r.Target, r.Pile, r.Count}},
		advice.GainsEmptyPile:  {gainsEmptyPile, []any{r.Pile, r.Count, r.Card}},
		advice.GainsBase:       {gainsBase, []any{r.Target, r.Pile, r.Base}},
		advice.GainsSpace:      {gainsSpace, []any{r.Target, r.Pile}},
		advice.GainsFoundation: {gainsFoundation, []any{r.Target, r.Pile}},
	}
}

// Caveat says how far a hint can be trusted, and "" for a usual move that is proved to win.
func (l Language) Caveat(h advice.Hint) string {
	switch {
	case h.Odd:
		return l.Say(hintOdd)
	case h.Fair:
		return l.Say(hintFair)
	case h.Verdict == solve.Lost && len(h.Plan) == 0:
		return l.Say(hintNoWin)
	case h.Verdict == solve.Lost:
		return l.Say(hintLost)
	case h.Verdict == solve.Unknown && len(h.Plan) > 0:
		return l.Say(hintUnknown)
	}
	return ""
}
