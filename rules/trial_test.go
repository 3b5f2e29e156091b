package rules_test

import (
	"strings"
	"testing"

	"milligan/rules"
)

func TestAWaiveIsOnTrialUntilTheReserveIsEmptyAgain(t *testing.T) {
	for _, c := range []struct {
		name, reserve, moves string
		beforeWaive          int
		open                 bool
	}{
		{name: "no waive", moves: "3-f"},
		{name: "just waived", moves: "3-f 1-r2", beforeWaive: 1, open: true},
		{name: "played on", moves: "1-r2 3-f", open: true},
		{name: "part of the run is back", moves: "1-r2 r-4", open: true},
		{name: "all of it is back", moves: "1-r2 r-2"},
		{name: "a second waive", moves: "1-r2 r-2 3-f 4-r", beforeWaive: 3, open: true},
		{name: "full from the start", reserve: "8C", moves: "3-f"},
	} {
		game := rules.Game{Start: board("2C 8S 7H | 9D | AH | 8C")}
		game.Start.Reserve = cards(c.reserve)
		for text := range strings.FieldsSeq(c.moves) {
			game.Moves = append(game.Moves, must(rules.ParseMove(text)))
		}
		must(game.Position())
		if beforeWaive, open := game.Trial(); beforeWaive != c.beforeWaive || open != c.open {
			t.Errorf("%s: got %d, %v", c.name, beforeWaive, open)
		}
	}
}
