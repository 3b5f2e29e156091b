package rules_test

import (
	"math"
	"strings"
	"testing"

	"milligan/rules"
)

func TestDealsNeverChange(t *testing.T) {
	for number, want := range map[string]string{
		"1":                    "3D 5H JC KH 5S 5H KC KC 8D JD AS 8C",
		"31999":                "3D 5S 2H 7H AH QS JS 7S 9C AC 5S 3S",
		"32000":                "KH 9H TD 6D 3D 9C TH JS JS 6C 3C KD",
		"ms32000":              "7D 3C 3S AS 8S AD KD 3C 8C 9D 7C 6S",
		"ms2147483648":         "8D 9C TD 6C JS 3S 7S QC 6S 8D 4H KD",
		"ms8589934591":         "JH QS TH 7H TC QD 9C 4C KD 6D 3H KC",
		"4294967296":           "QC 5D 2C TC 3H 7H 2C QD AS KS QH 8D",
		"99999999999999999999": "QD 9S 8D 9C 6H 4C 7H 7D AS 4D 6D JC",
	} {
		if got := dealtCards(t, number); !strings.HasPrefix(got, want) {
			t.Errorf("deal %s starts %s, want %s", number, got[:len(want)], want)
		}
	}
}

func TestDealNumbersAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"617": "617", "#617": "617", " # 617 ": "617", "000617": "617", "６１７": "617",
		"1,000,000": "1000000", "1.000.000": "1000000", "1 000 000": "1000000", "1\u202f000": "1000",
		"1_000": "1000", "1’000": "1000", "12,34,567": "1234567", "12345-67890-12345-67890": "12345678901234567890",
		"0099999999999999999999": "99999999999999999999", "10000000000": "10000000000",
		"#ms617": "617", "# MS 31,999": "31999", "ms32000": "ms32000", "#ms8589934591": "ms8589934591",
		"Miss_Milligan-27380765364592631808": "27380765364592631808", "Miss Milligan-00000000000000040000.pso": "40000",
		"Miss_Milligan-ms40000.pso": "ms40000",
	} {
		if got, err := rules.ParseDealNumber(text); err != nil || got.String() != want {
			t.Errorf("%q reads as %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestBadDealNumbersNameTheirCause(t *testing.T) {
	for text, cause := range map[string]string{
		"": "no digits", "#": "no digits", "0": "start at 1", "-5": "start at 1", "six": "only the digits", "1e6": "only the digits",
		"1.5": "decimal", "617.0": "decimal", "0.617": "decimal", "1,23": "decimal", "1-5": "several", "617 2": "several", "1 2": "several", "12 34 56": "several",
		"1,000.000": "decimal", "617,": "decimal", "100000000000000000000": "21 digits",
		"ms": "no digits", "ms0": "start at 1", "ms8589934592": "end at ms8589934591", "ms10000000617": "end at", "Klondike-617": "only the digits",
	} {
		if _, err := rules.ParseDealNumber(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want an error about %q", text, err, cause)
		}
	}
}

func TestAddCarriesAndEndsAtTheLastDeal(t *testing.T) {
	if got := rules.NewDealNumber(math.MaxUint64).Add(1).String(); got != "18446744073709551616" {
		t.Errorf("2^64 is %s", got)
	}
	if got := rules.NewDealNumber(9_999_999_999).Add(1).String(); got != "10000000000" {
		t.Errorf("10^10 is %s", got)
	}
	if got := must(rules.ParseDealNumber(strings.Repeat("9", 20))).Add(1); !got.IsZero() {
		t.Errorf("after the last deal comes %v", got)
	}
}

func TestMSNumbersAreASeriesOfTheirOwn(t *testing.T) {
	number := func(text string) rules.DealNumber { return must(rules.ParseDealNumber(text)) }
	if number("ms31999") != number("31999") || number("ms32000") == number("32000") {
		t.Error("ms numbers are the plain deals below 32000, and only there")
	}
	if got := number("ms32000").Add(5); got != number("ms32005") {
		t.Errorf("5 after ms32000 is %v", got)
	}
	for _, n := range []uint64{1, 10_000_000_000} {
		if got := number("ms8589934591").Add(n); !got.IsZero() {
			t.Errorf("%d after the last ms deal comes %v", n, got)
		}
	}
}

func TestAGameWithOnlyADealStartsFromIt(t *testing.T) {
	deal := rules.NewDealNumber(617)
	got, err := rules.Game{Deal: deal, Moves: []rules.Move{rules.Deal()}}.Position()
	if err != nil || !got.Equal(must(deal.Position().Apply(rules.Deal()))) {
		t.Errorf("reached %v, %v", got, err)
	}
}

func TestNoDealStillHasAPosition(t *testing.T) {
	if err := (rules.DealNumber{}).Position().Validate(); err != nil {
		t.Error(err)
	}
}
