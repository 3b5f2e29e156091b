package words

import (
	"errors"
	"strings"
	"unicode"

	"milligan/rules"
)

// Why a deal number, link, paste or file cannot be opened.
const (
	inputAtLine        Message = "Line {line}: {reason}"
	inputAtMove        Message = "Move {move}: {reason}"
	inputAtIllegalMove Message = "Move {move} ({text}): {reason}"
	inputInLink        Message = "This link cannot be opened. {reason}"

	inputUnnamedParameter Message = "“{text}” is not part of a game: a link ends like #deal=617"
)

var inputProblems = map[rules.Problem]Message{
	rules.NotAGame:        "This is not a Miss Milligan game",
	rules.Empty:           "There is no game in this: it has no deal number and no position",
	rules.NoDigits:        "Write a deal number, such as 617",
	rules.DealAndPosition: "A game has a deal number or a position, not both",
	rules.TooManyCards:    "There are more than the 104 cards of two decks",
	rules.ReserveTooEarly: "The reserve is in use, but it opens only when the stock is empty",
	rules.ReserveNotARun:  "The cards in the reserve are not one run",

	rules.NotDigits:       "“{text}” is not a deal number: use only the digits 0 to 9",
	rules.BelowFirstDeal:  "“{text}” is not a deal number: deals start at 1",
	rules.AmbiguousNumber: "“{text}” could be a decimal or several numbers: write just the digits",
	rules.PastLastMSDeal:  "“{text}” is not a deal number: ms numbers end at ms8589934591",
	rules.NotACard:        "“{text}” is not a card: write a rank of A23456789TJQK, then a suit of CDHS",
	rules.NotAMove:        "“{text}” is not a move: write d to deal, or two places as in 3-5, 3-f or 3-r",
	rules.UnknownPlace:    "“{text}” is not a move: the places are 1 to 8, r and f",
	rules.StrayCount:      "“{text}” is not a move: the places are 1 to 8, r and f, and only r takes a number of cards",
	rules.BadReserveCount: "“{text}” is not a move: the reserve takes 1 to 13 cards",
	rules.Unnamed:         "“{text}” is not part of a game: a line starts like “deal:”, “moves:” or “1:”",
	rules.UnknownName:     "“{text}” is not part of a game: use deal, moves, stock, foundations, reserve or 1 to 8",
	rules.RepeatedName:    "“{text}” is given twice",

	rules.TooLong:       "A game can be at most {size} MB",
	rules.TooManyMoves:  "A game can have at most {moves, plural, one {# move} other {# moves}}",
	rules.TooManyDigits: "A deal number has at most 20 digits, and this has {digits}",
	rules.PartDeal:      "The stock has {cards, plural, one {# card} other {# cards}}, which is not whole deals of 8",
	rules.StockTooLarge: "The stock holds at most 96 cards, and this one has {cards}",

	rules.ThirdFoundation: "The {card} starts a third foundation of its suit: give only the top card of each",
	rules.ThirdCopy:       "The position has the {card} three times, counting the foundations",
	rules.MissingCard:     "The position lacks a copy of the {card}: it has {cards} of the 104 cards",
}

func (l Language) badInput(err error) string {
	e, ok := errors.AsType[rules.InputError](err)
	if !ok {
		return ""
	}
	reason := l.problem(e)
	switch {
	case e.Problem == rules.IllegalMove:
		reason = l.Say(inputAtIllegalMove, e.Move, e.Text, reason)
	case e.Move > 0:
		reason = l.Say(inputAtMove, e.Move, reason)
	case e.Line > 0:
		reason = l.Say(inputAtLine, e.Line, reason)
	}
	if e.InLink {
		return l.Say(inputInLink, reason)
	}
	return reason
}

func (l Language) problem(e rules.InputError) string {
	switch {
	case e.Problem == rules.IllegalMove:
		return l.refusal(e.Refusal)
	case e.Problem == rules.Unnamed && e.InLink:
		return l.Say(inputUnnamedParameter, printable(e.Text))
	}
	return l.sayByName(inputProblems[e.Problem], map[string]any{
		"text": printable(e.Text), "card": e.Card, "cards": e.Count, "digits": e.Count, "moves": e.Count, "size": e.Count,
	})
}

// printable marks what cannot be shown in someone's text.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
