package words

import (
	"strings"
	"testing"

	"milligan/internal/record/refusal"
	"milligan/rules"
)

func TestBadInputIsExplainedWithItsPlace(t *testing.T) {
	reason := func(text string) string {
		_, err := rules.ParseGame(text)
		return english.Reason(err)
	}
	checkSaid(t, [][2]string{
		{reason("\x89PNG\r\n\x1a\n\x00"), "This is not a Miss Milligan game"},
		{reason("1.5"), "“1.5” could be a decimal or several numbers: write just the digits"},
		{reason("deal: 1\n{line}\x1b"), "Line 2: “{line}\ufffd” is not part of a game: a line starts like “deal:”, “moves:” or “1:”"},
		{reason("deal: 1\nmoves: d 9-f"), "Move 2: “9-f” is not a move: the places are 1 to 8, r and f"},
		{reason("#deal=1&moves=d,3-r"), "This link cannot be opened. Move 2 (3-r): The reserve opens when the stock is empty"},
		{reason("1: KS"), "The position lacks a copy of the Ace of Clubs: it has 1 of the 104 cards"},
	})
}

func TestEveryProblemHasWordsOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	for problem := rules.NotAGame; problem <= rules.ReserveNotARun; problem++ {
		said := english.badInput(rules.InputError{Problem: problem, Text: "x", Card: queenOfClubs, Count: 5})
		if seen[said] || strings.Contains(said, "{") || strings.Contains(said, "<nil>") {
			t.Errorf("problem %d is said as %q", problem, said)
		}
		seen[said] = true
	}
}

func TestEachProblemOfAFileIsSaidWithItsValues(t *testing.T) {
	for problem := refusal.FileEmpty; problem <= refusal.FileTooMany; problem++ {
		said := english.Reason(&refusal.FileError{Problem: problem, Line: 3, Column: 4, Field: "games", Number: 5})
		if said == "" || strings.Contains(said, "<nil>") || strings.Contains(said, "{") {
			t.Errorf("problem %d is said as %q", problem, said)
		}
	}
}
