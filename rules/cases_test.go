package rules_test

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/measure/cases"
	"milligan/rules"
)

func TestReferenceDeals(t *testing.T) {
	for _, line := range slices.Concat(cases.Lines(t, "deals.txt"), cases.Lines(t, "ms-deals.txt")) {
		if got, want := dealtCards(t, line[0]), strings.Join(line[1:], " "); got != want {
			t.Errorf("deal %s:\n got %s\nwant %s", line[0], got, want)
		}
	}
}

func TestReferenceGames(t *testing.T) {
	var p rules.Position
	var deal string
	for _, line := range cases.Lines(t, "games.txt") {
		if line[0] == "deal" {
			deal = line[1]
			p = must(rules.ParseDealNumber(deal)).Position()
			continue
		}
		got, want := strings.Fields(words(p.Legal())), line[2:]
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Fatalf("deal %s at\n%vlegal moves are %v, want %v", deal, p, got, want)
		}
		p = must(p.Apply(must(rules.ParseMove(line[0]))))
	}
}
