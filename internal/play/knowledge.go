package play

import (
	"hash/fnv"
	"slices"

	"milligan/internal/offloop"
	"milligan/rules"
	"milligan/solve"
)

// knowledge is what the solver has found out about one game's positions. It is
// keyed by the cards, not by the move number, so it holds through Undo and on
// any way back to a winning line.
type knowledge map[positionKey]finding

// A finding is what is known of one position.
type finding struct {
	verdict  solve.Verdict
	searched int // the largest budget spent on it
	stuck    bool
	tested   bool // for being stuck

	// The next move of a win or, with any other verdict, of the best try.
	move    rules.Move
	hasMove bool
	// toGo counts the moves to the win. It falls with every move, so following
	// them cannot go round in a circle, whichever lines they came from.
	toGo int
}

type positionKey [16]byte

func keyOf(p rules.Position) (key positionKey) {
	// Within one game, the piles, the reserve and the size of the stock settle the rest.
	var buffer [rules.CardCount + rules.PileCount + 2]byte
	cards := append(buffer[:0], byte(len(p.Stock)))
	for place := range rules.Reserve + 1 {
		for _, card := range p.Cards(place) {
			cards = append(cards, byte(card))
		}
		cards = append(cards, 0)
	}
	hash := fnv.New128a()
	hash.Write(cards)
	hash.Sum(key[:0])
	return key
}

func (k knowledge) of(p rules.Position) finding {
	if p.Won() {
		return finding{verdict: solve.Winnable}
	}
	return k[keyOf(p)]
}

func (k knowledge) update(p rules.Position, change func(*finding)) {
	f := k.of(p)
	change(&f)
	k[keyOf(p)] = f
}

// settled reports whether a search of that budget would add nothing to the verdict.
func (f finding) settled(budget int) bool { return f.verdict != solve.Unknown || f.searched >= budget }

// learn takes in the answer to a search that saw the stock.
func (k knowledge) learn(q offloop.Query, a offloop.Answer) {
	k.update(q.Position, func(f *finding) {
		f.searched = max(f.searched, q.Budget)
		if a.Verdict == solve.Lost {
			f.verdict = solve.Lost
		}
	})
	// A best try is followed to its end, which is a deal or a card home, and is
	// laid over any other that it crosses. So best tries make no circles either.
	newTry := !k.of(q.Position).hasMove
	path := follow(q.Position, a.Moves)
	for i := len(path) - 2; i >= 0; i-- {
		if after := k.of(path[i+1]); after.verdict == solve.Winnable {
			k.learnStep(path[i], a.Moves[i], after)
		} else if newTry && k.of(path[i]).verdict != solve.Winnable {
			k.update(path[i], func(f *finding) { f.move, f.hasMove = a.Moves[i], true })
		}
	}
	// A reversible move off a winning line is no harder to win than the line.
	for _, move := range q.Position.Legal() {
		next, _ := q.Position.Apply(move)
		if after := k.of(next); after.verdict == solve.Winnable {
			k.learnStep(q.Position, move, after)
		}
	}
}

// learnStep notes a move to a winnable position, unless a shorter way is known.
func (k knowledge) learnStep(p rules.Position, move rules.Move, after finding) {
	k.update(p, func(f *finding) {
		if f.verdict != solve.Winnable || f.toGo > after.toGo+1 {
			f.verdict, f.move, f.hasMove, f.toGo = solve.Winnable, move, true, after.toGo+1
		}
	})
}

// follow returns p and the position after each move, up to the first illegal one.
func follow(p rules.Position, moves []rules.Move) []rules.Position {
	path := slices.Grow([]rules.Position{p}, len(moves))
	for _, move := range moves {
		var err error
		if p, err = p.Apply(move); err != nil {
			break
		}
		path = append(path, p)
	}
	return path
}
