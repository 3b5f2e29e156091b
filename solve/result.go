package solve

import (
	"fmt"

	"milligan/rules"
)

// Verdict says whether a position can be won by a player who knows the stock.
type Verdict uint8

// The verdicts. Winnable and Lost are proved.
const (
	Unknown Verdict = iota
	Winnable
	Lost
)

var verdictNames = [...]string{"unknown", "winnable", "lost"}

// String returns "unknown", "winnable" or "lost".
func (v Verdict) String() string {
	if int(v) >= len(verdictNames) {
		return fmt.Sprintf("Verdict(%d)", uint8(v))
	}
	return verdictNames[v]
}

// MarshalText returns the form that String does.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (v *Verdict) UnmarshalText(text []byte) error {
	for i, name := range verdictNames {
		if name == string(text) {
			*v = Verdict(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not a verdict: use unknown, winnable or lost", text)
}

// Result is what a search found.
type Result struct {
	Verdict Verdict
	// Positions is how many positions were scored, over all restarts and samples.
	Positions int
	// Moves is the winning line. From Plan and PlayFair it is the moves chosen,
	// whether or not they win.
	Moves []rules.Move
	// Best is set when Solve finds no win: the line that got furthest. It ends in
	// progress that cannot be undone, a deal or a card home, so following such
	// lines never goes in circles. It is empty if no progress was found.
	Best []rules.Move
}
