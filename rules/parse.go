package rules

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Limits on a game read from text. A long real game is under 1,000 moves.
const (
	MaxTextBytes = 4 << 20
	MaxMoves     = 100_000
)

var errTooLong = fmt.Errorf("the game is over %d MB, the most that is read", MaxTextBytes>>20)

// ReadGame reads a game file in UTF-8 or UTF-16, as ParseGame does. It stops
// reading as soon as the file is over MaxTextBytes.
func ReadGame(r io.Reader) (Game, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxTextBytes+1))
	switch {
	case err != nil:
		return Game{}, err
	case len(data) > MaxTextBytes:
		return Game{}, errTooLong
	}
	return ParseGame(string(DecodeText(data)))
}

// ParseGame reads a game's text form, a link or a bare deal number. The game
// is checked whole: its position is possible and its moves are legal. An error
// names the line or move, and the cause.
func ParseGame(text string) (Game, error) {
	if len(text) > MaxTextBytes {
		return Game{}, errTooLong
	}
	if only := strings.TrimSpace(text); !strings.ContainsAny(only, "\r\n") {
		plain := strings.TrimSpace(strings.Map(plainRune, only))
		switch {
		case isLink(plain):
			return ParseLink(plain)
		case !strings.Contains(plain, ":") && startsWithDigit(strings.TrimLeft(plain, "#- ")):
			deal, err := ParseDealNumber(plain)
			if err != nil {
				return Game{}, err
			}
			return NewGame(deal), nil
		}
	}
	return parseLines(text)
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

func parseLines(text string) (Game, error) {
	var b builder
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	number, previous := 0, ""
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(withoutComment(strings.Map(plainRune, line)))
		if line == "" {
			continue
		}
		name, value, named := strings.Cut(line, ":")
		switch digits := strings.TrimLeft(strings.TrimPrefix(strings.ToLower(line), "deal"), "# "); {
		case named:
		case previous == "moves": // a long list, wrapped by a mail program
			name, value = previous, line
		case previous == "" && startsWithDigit(digits): // "Deal 617", as the table shows it
			name, value = "deal", digits
		default:
			return Game{}, fmt.Errorf(`line %d: %s has no name: a line starts like "deal:", "moves:" or "1:"`, number, quote(line))
		}
		previous = strings.ToLower(strings.TrimSpace(name))
		if err := b.add(field{previous, value, "line " + strconv.Itoa(number)}); err != nil {
			return Game{}, err
		}
	}
	return b.game()
}

// withoutComment cuts a line at its first #, unless that is the # of "deal: #617".
func withoutComment(line string) string {
	before, after, _ := strings.Cut(line, "#")
	if startsWithDigit(after) && strings.EqualFold(strings.Trim(before, " :"), "deal") {
		digits, _, _ := strings.Cut(after, "#")
		return before + digits
	}
	return before
}

var fieldNames = []string{"deal", "moves", "stock", "foundations", "reserve", "1", "2", "3", "4", "5", "6", "7", "8"}

// builder gathers the fields of a game's text or link, in any order.
type builder struct {
	Game
	seen      map[string]bool
	hasCards  bool
	moveLines []string // where each move was written
}

func (b *builder) add(f field) error {
	if err := b.read(f); err != nil {
		return fmt.Errorf("%s: %w", f.where, err)
	}
	return nil
}

func (b *builder) read(f field) (err error) {
	if f.name == "moves" {
		return b.readMoves(f)
	}
	if b.seen[f.name] {
		return fmt.Errorf("%s is given twice", quote(f.name))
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
		err = fmt.Errorf("%s is not part of a game: use deal, moves, stock, foundations, reserve or 1 to 8", quote(f.name))
	}
	if err == nil && b.hasCards && !b.Deal.IsZero() {
		err = errors.New("a game has a deal number or a position, not both")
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
		if cards = append(cards, card); len(cards) > CardCount {
			return nil, fmt.Errorf("there are more than the %d cards of two decks", CardCount)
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
			return fmt.Errorf("%v starts a third foundation of %s: give only the top card of each", card, card.Suit().Name())
		}
		*tops = [2]Rank{max(tops[0], card.Rank()), min(tops[0], card.Rank())}
	}
	return err
}

func (b *builder) readMoves(f field) error {
	for _, item := range items(f.value) {
		if len(b.Moves) == MaxMoves {
			return fmt.Errorf("there are over %d moves, the most that are read", MaxMoves)
		}
		move, err := ParseMove(item)
		if err != nil {
			return fmt.Errorf("move %d: %w", len(b.Moves)+1, err)
		}
		b.Moves, b.moveLines = append(b.Moves, move), append(b.moveLines, f.where)
	}
	return nil
}

// game checks what was gathered, and returns it.
func (b *builder) game() (Game, error) {
	switch {
	case !b.Deal.IsZero():
		b.Start = b.Deal.Position()
	case !b.hasCards:
		return Game{}, errors.New("there is no deal number and no position")
	}
	if err := b.Start.Validate(); err != nil {
		return Game{}, fmt.Errorf("impossible position: %w", err)
	}
	if _, played, err := b.replay(); err != nil {
		return Game{}, fmt.Errorf("%s: %w", b.moveLines[played], err)
	}
	return b.Game, nil
}
