package play

import (
	"milligan/internal/offloop"
	"milligan/rules"
	"milligan/solve"
)

// A Hint is the answer to [Session.AskHint].
type Hint struct {
	Ready   bool
	Move    rules.Move
	HasMove bool
	Proved  bool   // the move is the next of a win
	Text    string // what the player should know of a hint that is not proved
}

// AskHint starts work on a hint, which is ready at once on a known line.
func (s *Session) AskHint() { s.ask(hintRequest) }

// Hint returns the hint that was asked for, until the position changes.
func (s *Session) Hint() Hint { return s.hint }

func (s *Session) pursueHint() *offloop.Query {
	p := s.game.position
	here := s.known.of(p)
	budget := fullBudget
	if here.verdict == solve.Lost {
		budget = quickBudget // There is only a best try to find.
	}
	switch {
	case p.Won():
		s.giveHint(Hint{Text: "This game is won."})
	case s.trouble != nil:
		s.giveHint(Hint{Text: troubleText(s.trouble)})
	case s.settings.NoPeeking && len(p.Stock) > 0:
		move, planned := s.fairPlan[keyOf(p)]
		if !planned {
			return &offloop.Query{Position: p, Budget: fullBudget, Fair: true}
		}
		s.giveHint(Hint{Move: move, HasMove: true, Text: "Chosen without peeking at the stock, so not a sure win."})
	case here.verdict == solve.Winnable:
		s.giveHint(Hint{Move: here.move, HasMove: true, Proved: true})
	case here.stuck:
		s.giveHint(Hint{Text: "No more cards can go home. " + s.noWinText()})
	case here.searched < budget:
		return &offloop.Query{Position: p, Budget: budget}
	case here.hasMove:
		s.giveHint(Hint{Move: here.move, HasMove: true, Text: s.noWinText() + " This move is only a best try."})
	default:
		s.giveHint(Hint{Text: s.noWinText()})
	}
	return nil
}

func (s *Session) giveHint(h Hint) {
	h.Ready = true
	if s.hint = h; h.HasMove {
		s.markAided()
	}
}

// noWinText says no more than is proved: a lost position is not a lost deal,
// and an unsolved one is not lost.
func (s *Session) noWinText() string {
	g := s.game
	start := s.known.of(g.line.Start).verdict
	switch {
	case s.known.of(g.position).verdict != solve.Lost:
		return "No win was found from this position, but there may be one."
	case g.Deal().IsZero():
	case start == solve.Lost:
		return "This deal cannot be won."
	case start == solve.Winnable || g.level != 0:
		return "This position cannot be won, but the deal can."
	}
	return "This position cannot be won."
}

// adoptFairPlan replaces the plan whole, so that two plans never make a circle.
// It ends at the deal, since what comes after was not the player's to know.
func (s *Session) adoptFairPlan(p rules.Position, moves []rules.Move) {
	s.fairPlan = map[positionKey]rules.Move{}
	for i, at := range follow(p, moves) {
		if len(at.Stock) < len(p.Stock) {
			break
		}
		move := rules.Deal()
		if i < len(moves) {
			move = moves[i]
		}
		s.fairPlan[keyOf(at)] = move
	}
}
