package words

import (
	"milligan/rules"
	"milligan/solve"
)

// The names of cards and places. A translation may give each several forms.
const (
	withArticle Message = "with the article that its form has|{card}"
	otherCard   Message = "a twin with the article that its form has|other {card}"
	cardName    Message = "card|{rank} of {suit}"
	runName     Message = "run|{card} and {others, plural, one {# card} other {# cards}} on it"

	// CourtLetters marks the cards, so it may have only the letters that sprites.Letters lists.
	CourtLetters Message = "on the ace jack queen and king|AJQK"

	pileName       Message = "place|pile {number}"
	reserveName    Message = "place|the reserve"
	foundationName Message = "place|the foundation"
	stockName      Message = "place|the stock"
)

const (
	dealMove   Message = "move|Deal from the stock"
	cardsMove  Message = "move|{cards} from {from} to {to}"
	dealPlayed Message = "Dealt {cards}. {deals, plural, one {# deal} other {# deals}} left"
)

var (
	rankNames = [...]Message{
		rules.Ace: "rank|Ace", "rank|2", "rank|3", "rank|4", "rank|5", "rank|6", "rank|7", "rank|8", "rank|9", "rank|10",
		"rank|Jack", "rank|Queen", "rank|King",
	}
	rankKeys   = [...]string{rules.Ace: "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"}
	suitNames  = [...]Message{"suit|Clubs", "suit|Diamonds", "suit|Hearts", "suit|Spades"}
	levelNames = map[solve.Level]Message{solve.Easy: "level|Easy", solve.Medium: "level|Medium", solve.Hard: "level|Hard"}
)

// Level returns a level's name, such as "Easy", and "" for no level.
func (l Language) Level(level solve.Level) string { return l.Name(levelNames[level]) }

// Move describes a legal move from a position, without giving away the stock.
func (l Language) Move(p rules.Position, m rules.Move) string {
	if m.IsDeal() {
		return l.Say(dealMove)
	}
	return l.Say(cardsMove, p.Cards(m.From)[p.FirstMoved(m):], m.From, m.To)
}

// Played describes a move that has been made from a position.
func (l Language) Played(p rules.Position, m rules.Move) string {
	if !m.IsDeal() {
		return l.Move(p, m)
	}
	dealt := l.Name(p.Stock[0])
	for _, card := range p.Stock[1:rules.PileCount] {
		dealt = l.Say(listStart, dealt, l.Name(card))
	}
	return l.Say(dealPlayed, dealt, p.DealsLeft()-1)
}

func (w *writer) run(cards []rules.Card, form string) {
	switch {
	case len(cards) == 1:
		w.value(cards[0], form)
	case len(cards) > 1:
		w.name(runName, form, cards[0], len(cards)-1)
	}
}

func (w *writer) place(at rules.Place, form string) {
	switch at {
	case rules.Reserve:
		w.name(reserveName, form)
	case rules.Foundation:
		w.name(foundationName, form)
	case rules.Stock:
		w.name(stockName, form)
	default:
		w.name(pileName, form, int(at)+1)
	}
}
