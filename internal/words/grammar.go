package words

import (
	"slices"
	"strconv"
	"time"
)

// A translation is a language other than English.
type translation struct {
	grammar
	patterns map[Message]pattern
}

// grammar is what a language needs besides its messages.
type grammar struct {
	plurals         pluralRules
	thousands       string
	smallestGrouped int
	firstWeekday    time.Weekday
}

var englishGrammar = grammar{thousands: ",", smallestGrouped: 1000, firstWeekday: time.Monday}

type pluralRules struct{}

func (pluralRules) category(n int) string {
	if n == 1 {
		return "one"
	}
	return "other"
}

func (l Language) grammar() *grammar {
	if l.translation == nil {
		return &englishGrammar
	}
	return &l.translation.grammar
}

func (g *grammar) appendNumber(text []byte, n int) []byte {
	firstDigit := len(text)
	if n < 0 {
		firstDigit++
	}
	text = strconv.AppendInt(text, int64(n), 10)
	if max(n, -n) >= g.smallestGrouped {
		for at := len(text) - 3; at > firstDigit; at -= 3 {
			text = slices.Insert(text, at, []byte(g.thousands)...)
		}
	}
	return text
}
