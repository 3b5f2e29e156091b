// Package shortest finds shortest lines in small endings, by trying every move.
package shortest

import (
	"slices"

	"milligan/internal/coach/obvious"
	"milligan/rules"
	"milligan/solve"
)

// A Search visits the positions of an ending, the nearest first, with safe cards sent home at once.
type Search struct {
	Goal   func(rules.Position) bool
	Banned func(rules.Position, rules.Move) bool // may be nil
	Budget int                                   // positions
}

// From returns a shortest line of one move or more to the goal. If it returns none,
// complete says whether there is proved to be none.
func (s Search) From(start rules.Position) (line []rules.Move, complete bool) {
	type visit struct {
		position rules.Position
		line     []rules.Move
	}
	seen := map[string]bool{}
	var key []byte
	for queue := []*visit{{position: start}}; len(queue) > 0; queue = queue[1:] {
		if len(seen) > s.Budget {
			return nil, false
		}
		at := queue[0]
		for _, move := range choices(at.position) {
			if s.Banned != nil && s.Banned(at.position, move) {
				continue
			}
			next, _ := at.position.Apply(move)
			if key = appendKey(key[:0], &next); seen[string(key)] {
				continue
			}
			seen[string(key)] = true
			line := append(slices.Clip(at.line), move)
			if s.Goal(next) {
				return line, true
			}
			queue = append(queue, &visit{next, line})
		}
	}
	return nil, true
}

// choices leaves out a King's moves between spaces, which only renumber the piles.
func choices(p rules.Position) []rules.Move {
	if safe, ok := solve.SafeMove(p); ok {
		return []rules.Move{safe}
	}
	return slices.DeleteFunc(p.Legal(), func(m rules.Move) bool {
		return m.To.IsPile() && p.Top(m.To) == 0 && p.Settled(m.From)
	})
}

func appendKey(key []byte, p *rules.Position) []byte {
	for _, pile := range &p.Piles {
		for _, card := range pile {
			key = append(key, byte(card))
		}
		key = append(key, 0)
	}
	for _, card := range p.Reserve {
		key = append(key, byte(card))
	}
	return key
}

// Solution returns a shortest line to a position that is [Solved], or nil if it finds
// none among that many positions.
func Solution(start rules.Position, budget int) []rules.Move {
	line, _ := Search{Goal: Solved, Budget: budget}.From(start)
	return line
}

// Solved reports whether the reserve is empty, and obvious moves win.
func Solved(p rules.Position) bool {
	if len(p.Reserve) > 0 {
		return false
	}
	_, plain := obvious.Finish(p)
	return plain
}
