package play

import (
	"fmt"
	"slices"

	"milligan/internal/offloop"
	"milligan/rules"
	"milligan/solve"
)

// TakeMeBack undoes to the latest position that the solver can win from. The
// outcome comes as a [Notice], and Redo still has the moves.
func (s *Session) TakeMeBack() { s.ask(takeBackRequest) }

// pursueTakeBack first scans every position between the last known win and the
// first proved loss. A win rules out all before it and a loss all after, so it
// starts in the middle. It then goes forward from the latest win with Hint's
// budget, until that fails: a failure takes seconds, and is nearly always a loss.
func (s *Session) pursueTakeBack() *offloop.Query {
	g := s.game
	won := g.at
	for won >= 0 && s.known.of(g.after(won)).verdict != solve.Winnable {
		won--
	}
	if open := s.unscannedAfter(won); len(open) > 0 {
		next := open[len(open)/2]
		if slices.Contains(open, g.at) {
			next = g.at // Often there is no need to go back at all.
		}
		s.further = (len(open)-1)*scanBudget + fullBudget
		return &offloop.Query{Position: g.after(next), Budget: scanBudget}
	}
	if won < g.at && !s.known.of(g.after(won+1)).settled(fullBudget) {
		s.further = 0
		return &offloop.Query{Position: g.after(won + 1), Budget: fullBudget}
	}
	s.takeBackTo(won)
	return nil
}

// unscannedAfter lists the later positions, by their number of moves, in which
// a scan might still find a win.
func (s *Session) unscannedAfter(won int) (open []int) {
	for moves := won + 1; moves <= s.game.at; moves++ {
		switch here := s.known.of(s.game.after(moves)); {
		case here.verdict == solve.Lost:
			return open
		case !here.settled(scanBudget):
			open = append(open, moves)
		}
	}
	return open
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
