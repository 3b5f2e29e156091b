// Package stats sums up a player's games. Its figures are pure functions of the
// results that it is given: [Form] and [Sum] for the record, a [Calendar] for the dailies.
package stats

import (
	"fmt"
	"slices"
	"time"
)

// A Mark says how a game was won. A lower Mark is a better one, but the zero
// Mark is that of no win.
type Mark uint8

// The marks.
const (
	Clean   Mark = iota + 1 // with no Undo, Restart or help
	Unaided                 // with no help
	Helped
)

var markNames = []string{"", "clean", "unaided", "helped"}

// String returns the mark's name in the save.
func (m Mark) String() string { return markNames[m] }

// MarshalText returns the form that String does.
func (m Mark) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (m *Mark) UnmarshalText(text []byte) error {
	i := slices.Index(markNames, string(text))
	if i < 0 {
		return fmt.Errorf("%.32q is not a mark", text)
	}
	*m = Mark(i)
	return nil
}

// A Result is a game that counts.
type Result struct {
	Game    string // its id
	Counted int64  // when, as a game.Stamp

	// These are zero unless the game is won.
	Mark   Mark
	Time   time.Duration // on the clock at the win
	Moves  int
	Repeat bool // the deal had been won before
}

// Won reports whether the game was won.
func (r Result) Won() bool { return r.Mark != 0 }

// WonUnaided reports whether it was won without help.
func (r Result) WonUnaided() bool { return r.Won() && r.Mark != Helped }
