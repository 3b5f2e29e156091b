package main

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/shortest"
	"milligan/internal/coach/techniques"
	"milligan/rules"
	"milligan/solve"
)

// pare simplifies a fork until it is small and is solved within some moves, or can be no simpler.
func (m *maker) pare(f fork, moves int) fork {
	for !f.isWithin(moves) || !m.mostTemptationsLose(f.position) {
		next, ok := m.simplify(f)
		if !ok {
			break
		}
		f = next
	}
	return f
}

func (f fork) isWithin(moves int) bool {
	start := rules.Game{Start: f.position, Moves: f.win[:min(moves, len(f.win))]}
	return rules.CardCount-f.position.CardsHome() <= mostCards && slices.ContainsFunc(start.Positions(), shortest.Solved)
}

// simplify returns a fork with the same trap and technique, and one thing less in it.
func (m *maker) simplify(f fork) (fork, bool) {
	options := simpler(f.position)
	m.random.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	for _, p := range append(narrower(f.position), options...) {
		if next, ok := m.forkIn(p, f); ok {
			return next, true
		}
	}
	return f, false
}

// forkIn reports whether a position, once its safe cards are home, has the same trap and technique as a fork.
func (m *maker) forkIn(p rules.Position, like fork) (fork, bool) {
	for safe, ok := solve.SafeMove(p); ok; safe, ok = solve.SafeMove(p) {
		p = play(p, safe)
	}
	if !slices.Contains(temptations(p), like.trap) || shortest.Solved(play(p, like.trap)) || !m.loses(p, like.trap) {
		return fork{}, false
	}
	f := fork{p, m.solve(p, glanceBudget).Moves, like.trap}
	return f, len(f.win) > 0 && f.technique() == like.technique()
}

// tangle swaps cards at random, keeping the trap and a short solution, until a fork is not easy.
func (m *maker) tangle(f fork) fork {
	const attempts = 200
	for range attempts {
		p := f.position
		a, b := m.random.IntN(rules.PileCount), m.random.IntN(rules.PileCount)
		if a == b || len(p.Piles[a]) == 0 || len(p.Piles[b]) == 0 {
			continue
		}
		p.Piles[a], p.Piles[b] = slices.Clone(p.Piles[a]), slices.Clone(p.Piles[b])
		one, other := &p.Piles[a][m.random.IntN(len(p.Piles[a]))], &p.Piles[b][m.random.IntN(len(p.Piles[b]))]
		*one, *other = *other, *one
		if next, ok := m.forkIn(p, f); ok && next.isWithin(longestSolution) {
			if f = next; !isEasy(f.position) && m.mostTemptationsLose(f.position) {
				break
			}
		}
	}
	return f
}

func isEasy(p rules.Position) bool {
	return techniques.Player{Knows: advice.Techniques(), Ahead: 4}.Solves(advice.Puzzle{Start: p}, 0)
}

// simpler returns the positions in which one card has gone home from wherever it
// lay, or one run has left the middle or top of its pile for a place to build.
func simpler(p rules.Position) (all []rules.Position) {
	for from, pile := range p.Piles {
		for end := len(pile); end > 0; end-- {
			// Lay the pile's upper cards aside, to make a legal move from under them.
			lifted := p
			lifted.Piles[from] = pile[:end]
			start := lifted.RunStart(rules.Place(from))
			endsRun := end == len(pile) || !pile[end].BuildsOn(pile[end-1])
			for to := range rules.Foundation + 1 {
				builds := endsRun && !lifted.Settled(rules.Place(from)) && int(to) != from && p.Takes(to, pile[start])
				if builds || to == rules.Foundation && p.GoesHome(pile[end-1]) {
					next := play(lifted, rules.Move{From: rules.Place(from), To: to})
					next.Piles[from] = slices.Concat(next.Piles[from], pile[end:])
					all = append(all, next)
				}
			}
		}
	}
	return all
}

// narrower returns the positions in which two ranks that follow each other have gone,
// and all lower cards have moved up to close the gap. Two keep the colours in turn.
func narrower(p rules.Position) (all []rules.Position) {
	const fewEnough = 48 // cards on the table
	for gone := rules.Jack; gone >= rules.Ace && rules.CardCount-p.CardsHome() > fewEnough; gone-- {
		next := p
		for suit, tops := range p.Foundations {
			for i, top := range tops {
				next.Foundations[suit][i] = max(top, min(top+2, gone+1))
			}
		}
		narrow := func(cards []rules.Card) (kept []rules.Card) {
			for _, card := range cards {
				if card.Rank() < gone {
					kept = append(kept, rules.NewCard(card.Rank()+2, card.Suit()))
				} else if card.Rank() > gone+1 {
					kept = append(kept, card)
				}
			}
			return kept
		}
		for i, pile := range p.Piles {
			next.Piles[i] = narrow(pile)
		}
		if next.Reserve = narrow(p.Reserve); next.CardsHome() > p.CardsHome() {
			all = append(all, next)
		}
	}
	return all
}
