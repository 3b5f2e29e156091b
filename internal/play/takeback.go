package play

import (
	"fmt"
	"math/bits"

	"milligan/internal/offloop"
	"milligan/rules"
	"milligan/solve"
)

// TakeMeBack undoes to the latest position that the solver can win from. The
// outcome comes as a [Notice], and Redo still has the moves.
func (s *Session) TakeMeBack() { s.ask(takeBackRequest) }

// pursueTakeBack narrows in on the last win with cheap searches, since a search
// that fails spends its whole budget. Each win that it finds starts it afresh
// from further on.
func (s *Session) pursueTakeBack() *offloop.Query {
	g := s.game
	at := func(moves int) finding { return s.known.of(g.after(moves)) }
	search := func(moves, budget, expected int) *offloop.Query {
		s.expected = expected
		return &offloop.Query{Position: g.after(moves), Budget: budget}
	}
	// Where Hint would find a win, there is no going back.
	if !at(g.at).settled(fullBudget) {
		return search(g.at, fullBudget, 3+bits.Len(uint(g.at)))
	}

	// Halve the moves between the last known win and the first failure after it.
	won := g.at
	for won >= 0 && at(won).verdict != solve.Winnable {
		won--
	}
	failed := won + 1
	for failed < g.at && !at(failed).settled(quickBudget) {
		failed++
	}
	if gap := failed - won; gap > 1 {
		return search(won+gap/2, quickBudget, 2+bits.Len(uint(gap)))
	}

	// A failure is no proof, so glance at all that comes before a proved loss.
	unproved, latest := 0, 0
	for moves := failed; moves <= g.at && at(moves).verdict != solve.Lost; moves++ {
		if !at(moves).settled(glanceBudget) {
			unproved, latest = unproved+1, moves
		}
	}
	if unproved > 0 {
		return search(latest, glanceBudget, unproved+1)
	}

	// The move that is about to be taken back deserves the full search.
	if failed < g.at && !at(failed).settled(fullBudget) {
		return search(failed, fullBudget, 1)
	}
	s.takeBackTo(won)
	return nil
}

func (s *Session) takeBackTo(won int) {
	g := s.game
	switch {
	case g.Won():
		s.notify(NoticeTakeBack, "This game is won.")
	case won == g.at:
		s.notify(NoticeTakeBack, "You can still win from here.")
	case won >= 0:
		text := fmt.Sprintf("Back %s, to a position that can be won.", count(g.at-won, "move"))
		if s.known.of(g.after(won+1)).verdict == solve.Lost {
			text += " The losing move was " + describe(g.after(won), g.line.Moves[won]) + "."
		}
		s.notify(NoticeTakeBack, text)
		s.markAided()
		s.seek(won)
	case s.known.of(g.line.Start).verdict != solve.Lost:
		s.notify(NoticeTakeBack, "No win was found from any position in this game, but there may be one.")
	case g.Deal().IsZero():
		s.notify(NoticeTakeBack, "This game could not be won from its first position.")
	default:
		s.notify(NoticeTakeBack, "This deal cannot be won.")
	}
}

// describe puts a move in words, such as "the 9 of Hearts to pile 5".
func describe(p rules.Position, m rules.Move) string {
	if m.IsDeal() {
		return "dealing"
	}
	return "the " + p.Cards(m.From)[p.FirstMoved(m)].Name() + " to " + m.To.Name()
}
