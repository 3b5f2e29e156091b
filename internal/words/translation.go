package words

import (
	"fmt"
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
	settingRegional        Message = "a thousand in other regions|AT BE DE DK ES ID IT NL PL RO SI: 1.000; CH: 1’000; CZ EE FI FR GE HU LT LV NO PT SE SK UA ZA: 1\u00a0000"
	settingFirstWeekday    Message = "first day of the week in english|Monday"
)

// A translation is a language's file, read. That of English has only the settings.
type translation struct {
	tag, name    string
	plurals      pluralRules
	grouping     grouping
	regional     map[string]grouping // where it differs
	firstWeekday time.Weekday

	patterns map[Message]pattern
	forms    []string // that a placeholder may ask for, sorted, so that the first is none
}

var untranslated = sync.OnceValue(func() *translation {
	t, err := readSettings(Message.English)
	if err != nil {
		panic(err) // the settings are part of the program
	}
	return t
})

func (l Language) file() *translation {
	if l.translation == nil {
		return untranslated()
	}
	return l.translation
}

func readSettings(setting func(Message) string) (*translation, error) {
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
	usual := grouping{setting(settingThousands), smallest}
	regional, err := parseRegional(setting(settingRegional), usual)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", settingRegional, err)
	}
	for day := range time.Saturday + 1 {
		if strings.EqualFold(day.String(), setting(settingFirstWeekday)) {
			return &translation{
				tag: setting(settingTag), name: setting(settingName), plurals: plurals, grouping: usual, regional: regional, firstWeekday: day,
				patterns: map[Message]pattern{}, forms: []string{""},
			}, nil
		}
	}
	return nil, fmt.Errorf("%q must be a day's name in English", settingFirstWeekday)
}
