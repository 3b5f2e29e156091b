package advice

import (
	"fmt"
	"strconv"
	"strings"

	"milligan/rules"
	"milligan/solve"
)

// A Puzzle is a winnable position for the player to play from, move by judged move.
// Its trap is the tempting move to avoid, or the zero Move if that is not known.
type Puzzle struct {
	// Number never changes. It and Level are zero for a player's own mistake.
	Number int
	Level  solve.Level
	Start  rules.Position
	Trap   rules.Move
	Goal   Goal `json:",omitzero"`
	// Trials lets a waive be tried: its line is judged only once the reserve is empty again.
	Trials bool `json:",omitzero"`
	// Right, if set, has the first moves that solve the puzzle, and nothing is searched.
	Right []rules.Move `json:",omitzero"`
	// Solution is one line that solves a numbered puzzle or a lesson.
	Solution []rules.Move
	// Rating says how hard a numbered puzzle is, on the Glicko scale.
	Rating int `json:",omitzero"`
	// Techniques are those that it practises. The first is the one that avoids the trap.
	Techniques []Technique `json:",omitzero"`
}

const puzzleParameter = "puzzle="

// PuzzleLink returns the end of a web address that opens a numbered puzzle.
func PuzzleLink(number int) string { return "#" + puzzleParameter + strconv.Itoa(number) }

// A PuzzleLinkError is a puzzle's link whose number, Text, cannot be read.
type PuzzleLinkError struct{ Text string }

func (e PuzzleLinkError) Error() string {
	return fmt.Sprintf("link: %.40q is not a puzzle's number: a link ends like #puzzle=12", e.Text)
}

// ParsePuzzleLink reads a link made by PuzzleLink, with or without the address
// before it. It returns 0 and no error for text that is not a puzzle's link.
// Whether there is such a puzzle is for the list to say.
func ParsePuzzleLink(link string) (number int, err error) {
	digits, isPuzzle := linkValue(link, puzzleParameter)
	if !isPuzzle {
		return 0, nil
	}
	number, err = strconv.Atoi(digits)
	if err != nil || number < 1 {
		return 0, PuzzleLinkError{digits}
	}
	return number, nil
}

// linkValue returns what follows a parameter, if the link starts with it.
func linkValue(link, parameter string) (value string, found bool) {
	link = strings.TrimSpace(link)
	fragment := strings.ToLower(link[strings.IndexByte(link, '#')+1:])
	value, found = strings.CutPrefix(strings.Replace(fragment, "%3d", "=", 1), parameter)
	// A link that was pasted from a sentence may bring the sentence's end along.
	return strings.TrimRight(value, `.,;:!?)]>"'`), found
}
