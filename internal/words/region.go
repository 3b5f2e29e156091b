package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// In returns the language as it is written in the region of a locale, such as
// "es-MX" or "es_MX.UTF-8". The locale's own language does not matter. With no
// region in it, weeks and numbers are as the language's file says.
func (l Language) In(locale string) Language {
	l.region = strings.ToUpper(regionOf(locale))
	return l
}

func regionOf(locale string) string {
	// A region that was chosen apart from the language, as macOS and BCP 47 write it.
	for _, key := range []string{"@rg=", ";rg=", "-rg-"} {
		if _, chosen, _ := strings.Cut(locale, key); len(chosen) > 2 {
			return chosen[:2]
		}
	}
	for _, subtag := range subtags(locale)[1:] {
		if len(subtag) == 1 {
			break // an extension starts here
		}
		if _, err := strconv.Atoi(subtag); len(subtag) == 2 || len(subtag) == 3 && err == nil {
			return subtag
		}
	}
	return ""
}

// inRegion reports whether the player's region is in a list.
func (l Language) inRegion(list string) bool {
	return l.region != "" && strings.Contains(list, l.region)
}

// monthFirst reports whether a date is written as "December 25", by CLDR 48.
func (l Language) monthFirst() bool {
	return l.translation == nil && l.inRegion("AS CA GU MH MP PH PR UM US VI")
}

// ListSeparator returns what a spreadsheet expects between the cells of a CSV file: a
// semicolon where numbers have a decimal comma, and in Switzerland and Liechtenstein.
func (l Language) ListSeparator() rune {
	const semicolons = "AD AL AM AO AR AT AZ BA BE BG BO BR BY CD CH CI CL CM CO CR CY CZ DE DK DZ EC EE ES FI FR GE GR HR HU ID IS IT KG " +
		"KZ LI LT LU LV MA MC MD ME MK MZ NL NO PL PT PY RO RS RU SE SI SK SN TJ TM TN TR UA UY UZ VE VN ZA"
	frenchCanada := l.region == "CA" && l.Tag() == "fr"
	if l.inRegion(semicolons) || frenchCanada || l.region == "" && l.grouping().separator != "," {
		return ';'
	}
	return ','
}

// weekStarts has the regions whose week does not start on Monday, from CLDR 48.
var weekStarts = [...]string{
	time.Friday:   "MV",
	time.Saturday: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
	time.Sunday: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH " +
		"MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}

// FirstWeekday returns the day that a calendar's weeks start on.
func (l Language) FirstWeekday() time.Weekday {
	if l.region == "" {
		return l.file().firstWeekday
	}
	for day, regions := range weekStarts {
		if l.inRegion(regions) {
			return time.Weekday(day)
		}
	}
	return time.Monday
}

// grouping is how the digits of a large number are set apart.
type grouping struct {
	separator string
	smallest  int // of the numbers that have it
}

func (l Language) grouping() grouping {
	if regional, differs := l.file().regional[l.region]; differs {
		return regional
	}
	return l.file().grouping
}

// parseRegional reads how regions write a thousand, as in "MX US: 1,000; AR: 1.000".
// "1000" keeps the usual separator, but only for numbers of five digits or more.
func parseRegional(text string, usual grouping) (map[string]grouping, error) {
	regional := map[string]grouping{}
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		regions, rest, hasOne := strings.Cut(entry, ": 1")
		separator, hasZeros := strings.CutSuffix(rest, "000")
		if !hasOne || !hasZeros {
			return nil, fmt.Errorf("%q is not like \"MX US: 1,000\"", strings.TrimSpace(entry))
		}
		g := grouping{separator, 1000}
		if separator == "" {
			g = grouping{usual.separator, 10000}
		}
		for region := range strings.FieldsSeq(regions) {
			regional[region] = g
		}
	}
	return regional, nil
}

func (g grouping) appendNumber(text []byte, n int) []byte {
	firstDigit := len(text)
	if n < 0 {
		firstDigit++
	}
	text = strconv.AppendInt(text, int64(n), 10)
	if max(n, -n) >= g.smallest {
		for at := len(text) - 3; at > firstDigit; at -= 3 {
			text = slices.Insert(text, at, []byte(g.separator)...)
		}
	}
	return text
}
