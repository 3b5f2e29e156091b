package main

import (
	"errors"
	"fmt"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/internal/coach/obvious"
	"milligan/internal/coach/shortest"
	"milligan/rules"
	"milligan/solve"
)

// Budgets, in positions.
const (
	settleBudget = 30_000 // to prove that a move wins or loses
	needBudget   = 3_000  // to prove that no win does without a technique
)

// temptations returns the moves that a player makes without thinking: the obvious
// ones or, with none, the waives that let a card go home. With a safe card there are none.
func temptations(p rules.Position) (moves []rules.Move) {
	if _, safe := solve.SafeMove(p); safe {
		return nil
	}
	if moves := obvious.Moves(p); len(moves) > 0 {
		return moves
	}
	for _, pile := range rules.Piles() {
		start := p.RunStart(pile)
		if waive, err := p.Drop(pile, start, rules.Reserve); err == nil && start > 0 && p.GoesHome(p.Piles[pile][start-1]) {
			moves = append(moves, waive)
		}
	}
	return moves
}

// prove names the first thing that is promised of a puzzle's moves and does not hold.
func (m *maker) prove(puzzle advice.Puzzle) error {
	p := puzzle.Start
	end, err := rules.Game{Start: p, Moves: puzzle.Solution}.Position()
	switch {
	case err != nil:
		return err
	case !slices.Contains(temptations(p), puzzle.Trap):
		return fmt.Errorf("%v is not a tempting move", puzzle.Trap)
	case m.solve(play(p, puzzle.Trap), settleBudget).Verdict != solve.Lost:
		return fmt.Errorf("%v is not proved to lose", puzzle.Trap)
	case !shortest.Solved(end):
		return errors.New("the solution leaves the reserve full, or the rest not plain")
	}
	// A player who strays from the solution must be told at once how that stands.
	for i, next := range puzzle.Solution {
		for _, move := range p.Legal() {
			if m.solve(play(p, move), settleBudget).Verdict == solve.Unknown {
				return fmt.Errorf("%v, in place of move %d, is not proved to win or lose", move, i+1)
			}
		}
		p = play(p, next)
	}
	return nil
}

// techniquesOf returns the technique that a puzzle's trap illustrates, and then the
// others that its solution uses, each if it is needed. Without the first there are none.
func techniquesOf(p advice.Puzzle) []advice.Technique {
	main := explain.Illustrated(p.Start, p.Trap, p.Solution)
	if main == "" || !needs(p.Start, main) {
		return nil
	}
	others := slices.DeleteFunc(explain.Used(p.Start, p.Solution), func(t advice.Technique) bool { return t == main || !needs(p.Start, t) })
	return append([]advice.Technique{main}, others...)
}

// needs reports whether it is proved that no win does without a technique's kind of
// move, for a player who sends safe cards home at once.
func needs(start rules.Position, t advice.Technique) bool {
	if t == advice.WhichCard {
		return true // It has no moves of its own. The trap is the wrong card, and that is proved to lose.
	}
	win, complete := shortest.Search{Goal: rules.Position.InOrder, Banned: movesOf[t], Budget: needBudget}.From(start)
	return win == nil && complete
}

// movesOf picks out the moves that a player without each technique would not make.
var movesOf = map[advice.Technique]func(p rules.Position, m rules.Move) bool{
	advice.WayBack: func(_ rules.Position, m rules.Move) bool { return m.To == rules.Reserve },
	advice.KeepBase: func(p rules.Position, m rules.Move) bool {
		return m.To.IsPile() && p.GoesHome(p.Top(m.To))
	},
	advice.SplitRun: func(p rules.Position, m rules.Move) bool {
		return m.To.IsSource() && p.FirstMoved(m) > p.RunStart(m.From)
	},
	advice.MakeSpace: func(p rules.Position, m rules.Move) bool { return m.To.IsPile() && p.Top(m.To) == 0 },
	advice.DigLow: func(p rules.Position, m rules.Move) bool {
		cards, first := p.Cards(m.From), p.FirstMoved(m)
		return m.To.IsSource() && slices.ContainsFunc(cards[:first], p.GoesHome)
	},
}
