package rules

// Refusal is the error for a move that is not legal. Its text is a sentence
// for a player, in English; its fields let a program say the same otherwise.
type Refusal struct {
	Rule Rule
	Card Card // the card that the rule's comment names, if any
}

// Rule is what a refused move would break.
type Rule uint8

// The rules that refuse a move.
const (
	StockEmpty     Rule = iota + 1 // there is nothing left to deal
	StockOnlyDeals                 // no card is moved from or to the stock
	StaysHome                      // no card leaves a foundation
	NoSuchCard                     // the source does not hold that many cards
	NoSuchPlace                    // the target is not a place
	SamePlace                      // the target is the source
	NotARun                        // the cards are not one run
	KingsOnly                      // the target is an empty pile
	OneAtATime                     // a foundation takes one card
	ReserveClosed                  // the stock is not empty yet
	ReserveFull                    // the reserve holds cards
	MustBuild                      // the cards do not build on Card
	NotNextHome                    // no foundation is ready for Card
	NowhereToGo                    // no place takes Card, which was clicked
)

var ruleTexts = map[Rule]string{
	StockEmpty:     "The stock is empty",
	StockOnlyDeals: "Cards leave the stock by a deal, and never go back",
	StaysHome:      "A card on a foundation stays there",
	NoSuchCard:     "There is no such card to move",
	NoSuchPlace:    "There is no such place",
	SamePlace:      "The cards are already there",
	NotARun:        "Only a run can move: down by one, in alternating colours",
	KingsOnly:      "Only a King can start an empty pile",
	OneAtATime:     "Cards go to a foundation one at a time",
	ReserveClosed:  "The reserve opens when the stock is empty",
	ReserveFull:    "The reserve must be empty to take cards",
}

func (r Refusal) Error() string {
	card, below := r.Card, r.Card.Rank()-1
	switch {
	case r.Rule == MustBuild && card.Rank() == Ace:
		return "Nothing builds on an Ace"
	case r.Rule == MustBuild && card.Red():
		return "Only a black " + below.Name() + " builds on the " + card.Name()
	case r.Rule == MustBuild:
		return "Only a red " + below.Name() + " builds on the " + card.Name()
	case r.Rule == NotNextHome:
		return "The " + card.Name() + " needs the " + NewCard(below, card.Suit()).Name() + " on a foundation first"
	case r.Rule == NowhereToGo && card.Rank() == King:
		return "The " + card.Name() + " needs an empty pile"
	case r.Rule == NowhereToGo:
		return "The " + card.Name() + " has nowhere to go"
	}
	return ruleTexts[r.Rule]
}

// allowed reports whether no rule is broken. The legality check returns a
// Refusal and not an error, since listing moves tries many that fail.
func (r Refusal) allowed() bool { return r.Rule == 0 }

func (r Refusal) err() error {
	if r.allowed() {
		return nil
	}
	return r
}
