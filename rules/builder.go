package rules

import "fmt"

var fieldNames = []string{"deal", "moves", "stock", "foundations", "reserve", "1", "2", "3", "4", "5", "6", "7", "8"}

// builder gathers the fields of a game's text or link, in any order.
type builder struct {
	Game
	seen      map[string]bool
	hasCards  bool
	moveLines []location // where each move was written
}

func (b *builder) add(f field) error { return f.at.mark(b.read(f)) }

func (b *builder) read(f field) (err error) {
	if f.name == "moves" {
		return b.readMoves(f)
	}
	if b.seen[f.name] {
		return badText(RepeatedName, f.name)
	}
	if b.seen == nil {
		b.seen = map[string]bool{}
	}
	b.seen[f.name] = true

	switch start := &b.Start; f.name {
	case "deal":
		b.Deal, err = ParseDealNumber(f.value)
	case "stock":
		start.Stock, err = b.readCards(f.value)
	case "reserve":
		start.Reserve, err = b.readCards(f.value)
	case "foundations":
		err = b.readFoundations(f.value)
	case "1", "2", "3", "4", "5", "6", "7", "8":
		start.Piles[f.name[0]-'1'], err = b.readCards(f.value)
	default:
		err = badText(UnknownName, f.name)
	}
	if err == nil && b.hasCards && !b.Deal.IsZero() {
		err = InputError{Problem: DealAndPosition}
	}
	return err
}

func (b *builder) readCards(list string) ([]Card, error) {
	var cards []Card
	for _, item := range items(list) {
		card, err := ParseCard(item)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
		if len(cards) > CardCount {
			return nil, InputError{Problem: TooManyCards}
		}
		b.hasCards = true
	}
	return cards, nil
}

func (b *builder) readFoundations(list string) error {
	cards, err := b.readCards(list)
	for _, card := range cards {
		tops := &b.Start.Foundations[card.Suit()]
		if tops[1] > 0 {
			return InputError{Problem: ThirdFoundation, Card: card}
		}
		*tops = [2]Rank{max(tops[0], card.Rank()), min(tops[0], card.Rank())}
	}
	return err
}

func (b *builder) readMoves(f field) error {
	for _, item := range items(f.value) {
		if len(b.Moves) == MaxMoves {
			return InputError{Problem: TooManyMoves, Count: MaxMoves}
		}
		move, err := ParseMove(item)
		if err != nil {
			return location{move: len(b.Moves) + 1}.mark(err)
		}
		b.Moves, b.moveLines = append(b.Moves, move), append(b.moveLines, f.at)
	}
	return nil
}

// game checks what was gathered, and returns it.
func (b *builder) game() (Game, error) {
	switch {
	case !b.Deal.IsZero():
		b.Start = b.Deal.Position()
	case !b.hasCards:
		return Game{}, InputError{Problem: Empty}
	}
	if err := b.Start.Validate(); err != nil {
		return Game{}, fmt.Errorf("impossible position: %w", err)
	}
	if _, played, err := b.replay(); err != nil {
		return Game{}, b.moveLines[played].mark(err)
	}
	return b.Game, nil
}
