package rules

import (
	"bytes"
	"io"
	"slices"
	"strings"
)

// Limits on a game read from text. A long real game is under 1,000 moves.
const (
	MaxTextBytes = 4 << 20
	MaxMoves     = 100_000
)

var errTooLong = InputError{Problem: TooLong, Count: MaxTextBytes >> 20}

// ReadGame reads a game file in UTF-8 or UTF-16, as ParseGame does. It stops
// reading as soon as the file is over MaxTextBytes.
func ReadGame(r io.Reader) (Game, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxTextBytes+1))
	switch {
	case err != nil:
		return Game{}, err
	case len(data) > MaxTextBytes && bytes.Contains(DecodeText(data), []byte{0}):
		return Game{}, InputError{Problem: NotAGame}
	case len(data) > MaxTextBytes:
		return Game{}, errTooLong
	}
	return ParseGame(string(DecodeText(data)))
}

// ParseGame reads a game's text form, a link or a bare deal number. The game
// is checked whole: its position is possible and its moves are legal. An error
// holds an [InputError], which names the line or move, and the cause.
func ParseGame(text string) (Game, error) {
	game, err := parseGame(text)
	if err != nil && isBinary(text, err) {
		return Game{}, InputError{Problem: NotAGame}
	}
	return game, err
}

func parseGame(text string) (Game, error) {
	if len(text) > MaxTextBytes {
		return Game{}, errTooLong
	}
	if only := strings.TrimSpace(text); !strings.ContainsAny(only, "\r\n") {
		plain := strings.TrimSpace(strings.Map(plainRune, only))
		switch {
		case isLink(plain):
			return ParseLink(plain)
		case !strings.Contains(plain, ":") && startsLikeNumber(strings.TrimLeft(plain, "#- ")):
			deal, err := ParseDealNumber(plain)
			if err != nil {
				return Game{}, err
			}
			return NewGame(deal), nil
		}
	}
	return parseLines(text)
}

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
		at := location{line: number}
		name, value, named := strings.Cut(line, ":")
		switch digits := strings.TrimLeft(strings.TrimPrefix(strings.ToLower(line), "deal"), "# "); {
		case named:
		case previous == "moves": // a long list, wrapped by a mail program
			name, value = previous, line
		case previous == "" && startsLikeNumber(digits): // "Deal 617", as the table shows it
			name, value = "deal", digits
		default:
			return Game{}, at.mark(badText(Unnamed, line))
		}
		for _, f := range splitJoined(field{strings.ToLower(strings.TrimSpace(name)), value, at}) {
			previous = f.name
			if err := b.add(f); err != nil {
				return Game{}, err
			}
		}
	}
	return b.game()
}

// splitJoined parts lines that a one-line text box has joined, as in
// "deal: 617 moves: d".
func splitJoined(f field) []field {
	fields, rest := []field{f}, f.value
	for {
		before, after, _ := strings.Cut(rest, ":")
		end := strings.LastIndexByte(before, ' ')
		name := strings.ToLower(before[end+1:])
		if before == rest || end < 0 || !slices.Contains(fieldNames, name) {
			return fields
		}
		fields[len(fields)-1].value = before[:end]
		fields, rest = append(fields, field{name, after, f.at}), after
	}
}

// withoutComment cuts a line at its first #, unless that is the # of "deal: #617".
func withoutComment(line string) string {
	before, after, _ := strings.Cut(line, "#")
	if startsLikeNumber(after) && strings.EqualFold(strings.Trim(before, " :"), "deal") {
		digits, _, _ := strings.Cut(after, "#")
		return before + digits
	}
	return before
}
