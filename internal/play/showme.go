package play

import (
	"milligan/internal/offloop"
	"milligan/solve"
)

// ShowMe looks for a win and, once it has one, makes Showing true.
func (s *Session) ShowMe() { s.ask(showMeRequest) }

// Showing reports whether StepShowMe has a move to play. Any other change of
// position ends the showing.
func (s *Session) Showing() bool { return s.showing }

// StepShowMe plays the next move of the win, and reports whether there was one.
func (s *Session) StepShowMe() bool {
	if !s.showing {
		return false
	}
	s.markAided()
	err := s.Play(s.known.of(s.game.position).move)
	s.showing = err == nil && !s.game.Won()
	return err == nil
}

// StopShowMe ends the showing, or the search for it.
func (s *Session) StopShowMe() {
	if s.showing = false; s.asked == showMeRequest {
		s.CancelSearch()
	}
}

func (s *Session) pursueShowMe() *offloop.Query {
	p := s.game.position
	switch here := s.known.of(p); {
	case !here.settled(fullBudget):
		return &offloop.Query{Position: p, Budget: fullBudget}
	case here.verdict == solve.Winnable:
		s.showing = !p.Won()
	default:
		s.notify(NoticeSolver, s.noWinText())
	}
	return nil
}
