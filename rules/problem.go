package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// InputError is the error for text that cannot be read, and for a position or
// game that is impossible. Its text is English; its fields let a program say
// the same otherwise. Those that do not apply are zero.
type InputError struct {
	Problem Problem
	Line    int  // of a game's text, from 1
	InLink  bool // in place of a line
	Move    int  // which of the game's moves, from 1

	Text    string // the start of what was written there
	Card    Card
	Count   int
	Refusal Refusal
}

// Problem is what is wrong with some input.
type Problem uint8

// The problems, with the fields of an InputError that say more about each.
const (
	NotAGame Problem = iota + 1 // it is not text at all
	Empty                       // it has no deal number and no position
	TooLong                     // it is over Count MB, which is MaxTextBytes

	NoDigits        // the deal number Text is blank
	NotDigits       // Text has something other than digits
	BelowFirstDeal  // Text is zero or negative
	AmbiguousNumber // Text could be a decimal, a range or a list
	TooManyDigits   // Text has Count digits
	PastLastMSDeal  // Text is over ms8589934591

	NotACard        // Text
	NotAMove        // Text is not shaped like one
	UnknownPlace    // in the move Text
	StrayCount      // the move Text has a count, and is not to the reserve
	BadReserveCount // in the move Text
	IllegalMove     // the move Text meets Refusal
	TooManyMoves    // there are over Count, which is MaxMoves

	Unnamed         // the line or parameter Text
	UnknownName     // Text
	RepeatedName    // Text
	DealAndPosition // a game has both

	TooManyCards    // in one place
	ThirdFoundation // Card would start it
	ThirdCopy       // of Card
	MissingCard     // Card, and there are Count cards in all
	PartDeal        // the stock has Count cards
	StockTooLarge   // the stock has Count cards
	ReserveTooEarly // the reserve is used before the stock is empty
	ReserveNotARun  // its cards are not one run
)

const (
	notANumber = "{text} is not a deal number: "
	notAMove   = "{text} is not a move: "
)

var problemTexts = map[Problem]string{
	NotAGame: "this is not a game: a game is text, such as \"deal: 617\"",
	Empty:    "there is no deal number and no position",
	TooLong:  "the game is over {count} MB, the most that is read",

	NoDigits:        notANumber + "it has no digits",
	NotDigits:       notANumber + "use only the digits 0 to 9",
	BelowFirstDeal:  notANumber + "deals start at 1",
	AmbiguousNumber: notANumber + "it could be a decimal or several numbers, so write just the digits",
	TooManyDigits:   notANumber + "it has {count} digits, and the most is 20",
	PastLastMSDeal:  notANumber + "ms numbers end at ms8589934591",

	NotACard:        "{text} is not a card: write a rank of " + rankLetters + ", then a suit of " + suitLetters,
	NotAMove:        notAMove + "write d to deal, or two places as in 3-5, 3-f or 3-r",
	UnknownPlace:    notAMove + "the places are 1 to 8, r and f",
	StrayCount:      notAMove + "the places are 1 to 8, r and f, and only r takes a number of cards",
	BadReserveCount: notAMove + "the reserve takes 1 to 13 cards",
	TooManyMoves:    "there are over {count} moves, the most that are read",

	Unnamed:         `{text} has no name: a line starts like "deal:", "moves:" or "1:"`,
	UnknownName:     "{text} is not part of a game: use deal, moves, stock, foundations, reserve or 1 to 8",
	RepeatedName:    "{text} is given twice",
	DealAndPosition: "a game has a deal number or a position, not both",

	TooManyCards:    "there are more than the 104 cards of two decks",
	ThirdFoundation: "{card} starts a third foundation of {suit}: give only the top card of each",
	ThirdCopy:       "there is a third copy of {card} ({name}), counting the foundations",
	MissingCard:     "a copy of {card} ({name}) is missing: there are {count} cards of 104",
	PartDeal:        "the stock has {count} cards, which is not whole deals of 8",
	StockTooLarge:   "the stock has {count} cards, and holds at most 96",
	ReserveTooEarly: "the reserve is in use, but it opens only when the stock is empty",
	ReserveNotARun:  "the cards in the reserve are not one run",
}

func (e InputError) Error() string {
	switch {
	case e.InLink:
		return "link: " + e.inMove()
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.inMove())
	}
	return e.inMove()
}

// Unwrap returns the Refusal of an IllegalMove, and otherwise nil.
func (e InputError) Unwrap() error { return e.Refusal.err() }

func (e InputError) inMove() string {
	switch {
	case e.Problem == IllegalMove:
		return fmt.Sprintf("move %d (%s): %v", e.Move, e.Text, e.Refusal)
	case e.Move > 0:
		return fmt.Sprintf("move %d: %s", e.Move, e.cause())
	}
	return e.cause()
}

func (e InputError) cause() string {
	text := problemTexts[e.Problem]
	if e.Problem == Unnamed && e.InLink {
		text = "{text} has no name: a link ends like #deal=617"
	}
	// What was written goes in last, so that nothing in it is replaced.
	for _, blank := range [][2]string{
		{"{card}", e.Card.String()}, {"{name}", e.Card.Name()}, {"{suit}", e.Card.Suit().Name()},
		{"{count}", strconv.Itoa(e.Count)}, {"{text}", strconv.Quote(e.Text)},
	} {
		text = strings.Replace(text, blank[0], blank[1], 1)
	}
	return text
}

// badText returns the error for a problem with something that was written.
func badText(problem Problem, text string) InputError {
	const most = 32
	if start := fmt.Sprintf("%.*s", most, text); start != text {
		text = start + "…"
	}
	return InputError{Problem: problem, Text: text}
}

// A location is where in a game's text or link something was written.
type location struct {
	line   int
	inLink bool
	move   int
}

// mark adds what the location knows to an InputError.
func (at location) mark(err error) error {
	e, ok := errors.AsType[InputError](err)
	if !ok {
		return err
	}
	e.Line, e.InLink, e.Move = at.line, at.inLink, max(e.Move, at.move)
	return e
}

// isBinary reports whether data that failed to be read was never text, such
// as a picture: it has a zero byte, or fails at once on something unprintable.
func isBinary(data string, failure error) bool {
	unprintable := func(r rune) bool { return r == unicode.ReplacementChar || unicode.IsControl(r) }
	e, _ := errors.AsType[InputError](failure)
	return strings.Contains(data, "\x00") || e.Line <= 1 && strings.ContainsFunc(e.Text, unprintable)
}
