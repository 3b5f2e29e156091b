//go:build !js

package words

import (
	"testing"
	"time"
)

func TestWeeksAndNumbersFollowTheRegion(t *testing.T) {
	for _, c := range []struct {
		spoken, locale string
		firstDay       time.Weekday
		numbers        string
	}{
		{"en", "en-US", time.Sunday, "1,234 12,345"},
		{"en", "en-GB", time.Monday, "1,234 12,345"},
		{"en", "", time.Monday, "1,234 12,345"},
		{"en", "nl-NL", time.Monday, "1.234 12.345"},
		{"en", "zh-Hant-TW", time.Sunday, "1,234 12,345"},
		{"en", "en-u-ca-gregory", time.Monday, "1,234 12,345"},
		{"en", "en_US@rg=dezzzz", time.Monday, "1.234 12.345"},
		{"en", "en_GB@calendar=gregorian;rg=uszzzz", time.Sunday, "1,234 12,345"},
		{"en", "en-US-u-rg-gbzzzz", time.Monday, "1,234 12,345"},
		{"es", "es", time.Monday, "1234 12.345"},
		{"es", "es-ES", time.Monday, "1234 12.345"},
		{"es", "es_MX.UTF-8", time.Sunday, "1,234 12,345"},
		{"es", "es-419", time.Monday, "1,234 12,345"},
		{"es", "es-ar", time.Monday, "1.234 12.345"},
		{"de", "de_CH@euro", time.Monday, "1’234 12’345"},
		{"fr", "ar-DZ", time.Saturday, "1\u202f234 12\u202f345"},
		{"ru", "ru-UA", time.Monday, "1234 12\u00a0345"},
	} {
		l := load(t, c.spoken).In(c.locale)
		if numbers := l.Number(1234) + " " + l.Name(12345); numbers != c.numbers || l.FirstWeekday() != c.firstDay {
			t.Errorf("%s in %q has %q and starts on %v, want %q and %v", c.spoken, c.locale, numbers, l.FirstWeekday(), c.numbers, c.firstDay)
		}
	}
}

func TestDatesAndSpreadsheetsFollowTheRegion(t *testing.T) {
	day := time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		spoken, locale, dates string
		separator             rune
	}{
		{"en", "en-US", "December 25|December 25, 2026", ','},
		{"en", "en-GB", "25 December|25 December 2026", ','},
		{"en", "en", "25 December|25 December 2026", ','},
		{"en", "en_US@rg=dezzzz", "25 December|25 December 2026", ';'},
		{"de", "de", "25. Dezember|25. Dezember 2026", ';'},
		{"de", "en-US", "25. Dezember|25. Dezember 2026", ','},
		{"es", "es-MX", "25 de diciembre|25 de diciembre de 2026", ','},
	} {
		l := load(t, c.spoken).In(c.locale)
		if dates := l.Day(day) + "|" + l.Date(day); dates != c.dates || l.ListSeparator() != c.separator {
			t.Errorf("%s in %q has %q and %q, want %q and %q", c.spoken, c.locale, dates, l.ListSeparator(), c.dates, c.separator)
		}
	}
}

func TestARegionsNumbersMustBeAnExample(t *testing.T) {
	for _, text := range []string{"MX", "MX: ,", "MX: 1,000; AR: 1.00"} {
		if _, err := parseRegional(text, grouping{}); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}
