package rules_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"milligan/rules"
)

// referenceLines returns the fields of each line of a file of cases made by
// PySolFC's engine.
func referenceLines(t *testing.T, name string) [][]string {
	t.Helper()
	dir := os.Getenv("MILLIGAN_CASES")
	if dir == "" {
		t.Skip("MILLIGAN_CASES is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	var lines [][]string
	for line := range strings.Lines(string(data)) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" {
			lines = append(lines, fields)
		}
	}
	if len(lines) == 0 {
		t.Fatalf("%s has no cases", name)
	}
	return lines
}

func TestReferenceDeals(t *testing.T) {
	for _, line := range referenceLines(t, "deals.txt") {
		if got, want := dealtCards(t, line[0]), strings.Join(line[1:], " "); got != want {
			t.Errorf("deal %s:\n got %s\nwant %s", line[0], got, want)
		}
	}
}

func TestReferenceGames(t *testing.T) {
	var p rules.Position
	var deal string
	for _, line := range referenceLines(t, "games.txt") {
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
