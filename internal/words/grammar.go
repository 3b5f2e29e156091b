package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// What a language's file says about the language itself. These are settings
// in the shape of messages, so that a translation tool shows them with the rest.
const (
	settingTag             Message = "language tag|en"
	settingName            Message = "name of the language in itself|English"
	settingPlurals         Message = "plural rules from cldr|one: i = 1 and v = 0"
	settingThousands       Message = "thousands separator|,"
	settingSmallestGrouped Message = "smallest number with a separator|1000"
	settingFirstWeekday    Message = "first day of the week in english|Monday"
)

// grammar is what a language needs besides its messages.
type grammar struct {
	tag, name       string
	plurals         pluralRules
	thousands       string
	smallestGrouped int
	firstWeekday    time.Weekday
}

var englishGrammar = sync.OnceValue(func() *grammar {
	g, err := readGrammar(Message.English)
	if err != nil {
		panic(err) // the settings are part of the program
	}
	return g
})

func (l Language) grammar() *grammar {
	if l.translation == nil {
		return englishGrammar()
	}
	return l.translation.grammar
}

func readGrammar(setting func(Message) string) (*grammar, error) {
	for _, m := range []Message{settingTag, settingName, settingThousands} {
		if setting(m) == "" {
			return nil, fmt.Errorf("%q is missing", m)
		}
	}
	plurals, err := parsePluralRules(setting(settingPlurals))
	if err != nil {
		return nil, fmt.Errorf("%q: %w", settingPlurals, err)
	}
	smallest, err := strconv.Atoi(setting(settingSmallestGrouped))
	if err != nil {
		return nil, fmt.Errorf("%q must be a whole number", settingSmallestGrouped)
	}
	for day := range time.Saturday + 1 {
		if strings.EqualFold(day.String(), setting(settingFirstWeekday)) {
			return &grammar{setting(settingTag), setting(settingName), plurals, setting(settingThousands), smallest, day}, nil
		}
	}
	return nil, fmt.Errorf("%q must be a day's name in English", settingFirstWeekday)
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
