package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/internal/coach/shortest"
	"milligan/internal/coach/techniques"
	"milligan/internal/count"
	"milligan/rules"
	"milligan/solve"
)

const (
	// Puzzles come from games on deals that no list uses. Each batch has a block of its own.
	firstDeal      = 7_000_000_001
	dealsPerPuzzle = 10_000

	mostCards       = 64 // on the table
	longestSolution = 14
	glanceBudget    = 500   // positions in which to judge a move while looking for puzzles
	solutionBudget  = 4_000 // and in which to find a solution
)

// A maker makes puzzles out of the traps in real endings. Most of those lie far from
// the end of the game, so it pares each ending down for as long as the trap stays one.
type maker struct {
	solver solve.Solver
	random *rand.Rand
	hard   bool // whether to tangle each puzzle again, as most are easy otherwise
}

func (m *maker) solve(p rules.Position, budget int) solve.Result {
	return m.solver.Solve(context.Background(), p, solve.Options{Positions: budget})
}

func (m *maker) loses(p rules.Position, move rules.Move) bool {
	return m.solve(play(p, move), glanceBudget).Verdict == solve.Lost
}

// A fork is a position with a line that wins it, and a tempting move that loses.
type fork struct {
	position rules.Position
	win      []rules.Move
	trap     rules.Move
}

func (f fork) technique() advice.Technique {
	return explain.Illustrated(f.position, f.trap, f.win[:min(len(f.win), 2*longestSolution)])
}

// make returns a deal's puzzle, tagged and proved, if it has one of a technique that is
// wanted. It takes no more than one from a deal, so that no two are alike.
func (m *maker) make(deal uint64, wanted func(advice.Technique) bool) (advice.Puzzle, bool) {
	m.random = rand.New(rand.NewPCG(deal, 0))
	for _, f := range slices.Backward(m.forks(endingOf(deal), wanted)) {
		f = m.pare(f, 2+m.random.IntN(longestSolution))
		if m.hard && f.isWithin(2*longestSolution) {
			f = m.tangle(f)
		}
		// The solver's line does not aim at a plain position, so the shortest may be far shorter.
		if !f.isWithin(2*longestSolution) || !m.mostTemptationsLose(f.position) || m.hard && isEasy(f.position) {
			continue
		}
		p := advice.Puzzle{Start: f.position, Trap: f.trap, Solution: shortest.Solution(f.position, solutionBudget)}
		if len(p.Solution) < 2 || len(p.Solution) > longestSolution {
			continue
		}
		p.Techniques = techniquesOf(p)
		if wanted(cmp.Or(p.Techniques...)) && m.prove(p) == nil {
			return p, true
		}
	}
	return advice.Puzzle{}, false
}

// endingOf lets a simulated player take a deal until the stock is empty.
func endingOf(deal uint64) rules.Position {
	p := rules.NewDealNumber(deal).Position()
	for moves := (techniques.Player{Knows: advice.Techniques()}).Play(p, deal).Moves; p.DealsLeft() > 0; moves = moves[1:] {
		p = play(p, moves[0])
	}
	return p
}

// forks plays an ending as a lucky casual player would, who makes the first tempting
// move whenever it still wins. It returns the traps on the way that are of a wanted technique.
func (m *maker) forks(p rules.Position, wanted func(advice.Technique) bool) (forks []fork) {
	for win := m.solve(p, glanceBudget).Moves; len(win) > 0 && !shortest.Solved(p); {
		moves := temptations(p)
		for _, move := range moves {
			if f := (fork{p, win, move}); move != win[0] && wanted(f.technique()) && m.loses(p, move) {
				forks = append(forks, f)
			}
		}
		if len(moves) > 0 && moves[0] != win[0] {
			if rest := m.solve(play(p, moves[0]), glanceBudget).Moves; len(rest) > 0 {
				win = append(moves[:1], rest...)
			}
		}
		for advanced := false; !advanced; win = win[1:] {
			advanced = p.Irreversible(win[0])
			p = play(p, win[0])
		}
	}
	return forks
}

// mostTemptationsLose keeps out puzzles that would mostly be solved by a guess.
func (m *maker) mostTemptationsLose(p rules.Position) bool {
	moves := temptations(p)
	losing := count.Where(moves, func(move rules.Move) bool { return m.loses(p, move) })
	return 2*losing >= len(moves)
}

func play(p rules.Position, m rules.Move) rules.Position {
	next, _ := p.Apply(m)
	return next
}
