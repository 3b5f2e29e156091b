package solve

import "fmt"

// Level is how hard a deal is for a player who cannot see the stock. The zero
// Level is that of a deal that has not been graded.
type Level uint8

// The levels.
const (
	Easy Level = iota + 1
	Medium
	Hard
)

var levelNames = [...]string{"", "easy", "medium", "hard"}

// String returns "easy", "medium" or "hard", and "" for no level.
func (l Level) String() string {
	if int(l) >= len(levelNames) {
		return fmt.Sprintf("Level(%d)", uint8(l))
	}
	return levelNames[l]
}

// MarshalText returns the form that String does.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (l *Level) UnmarshalText(text []byte) error {
	for i, name := range levelNames {
		if name == string(text) {
			*l = Level(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not a level: use easy, medium or hard", text)
}
