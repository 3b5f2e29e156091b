package techniques

import (
	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
)

// Illustrated is explain.Illustrated.
func Illustrated(p rules.Position, played rules.Move, better []rules.Move) advice.Technique {
	return explain.Illustrated(p, played, better)
}

// Used is explain.Used.
func Used(p rules.Position, line []rules.Move) []advice.Technique { return explain.Used(p, line) }
