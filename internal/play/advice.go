package play

import (
	"context"
	"slices"
	"sync/atomic"

	"milligan/internal/offloop"
	"milligan/rules"
	"milligan/solve"
)

// Budgets, in positions.
const (
	fullBudget  = solve.DefaultPositions
	quickBudget = fullBudget / 20
	scanBudget  = fullBudget / 50 // for each of the positions that Take me back looks over
)

// advice is the Session's dealings with the solver.
//
// Hint, Show me, Take me back and the badge each look at what is known, and
// either conclude or name the one search that they need next; see think.
type advice struct {
	known    knowledge
	fairPlan map[positionKey]rules.Move // the fair player's moves, up to its next deal

	asked   request
	spent   int // the budgets of the searches finished since the request
	further int // the most that those after the running one may add
	shown   float64
	hint    Hint
	showing bool

	warm      bool  // the solver may be started
	trouble   error // why it failed; it is left alone until the player asks again
	query     offloop.Query
	search    *task[searchOutcome]
	percent   *atomic.Int32 // of the search's budget
	watched   atomic.Bool   // someone is waiting on the search, so progress is worth a frame
	stuckTest *task[bool]
}

// A request is what the player is waiting for.
type request int

const (
	noRequest request = iota
	hintRequest
	showMeRequest
	takeBackRequest
)

type searchOutcome struct {
	answer offloop.Answer
	err    error
}

// Warm lets the solver load. Call it once the first frame is drawn.
func (s *Session) Warm() {
	s.warm = true
	s.solver.Warm()
	s.think()
}

// Outlook returns whether the position can be won, for the badge, and whether
// that is still being worked out. It searches only with the Badge setting on.
func (s *Session) Outlook() (verdict solve.Verdict, pending bool) {
	here := s.known.of(s.game.position)
	return here.verdict, s.settings.Badge && s.trouble == nil && !here.settled(fullBudget)
}

// Stuck reports whether it is proved that no more cards can go home.
func (s *Session) Stuck() bool { return s.known.of(s.game.position).stuck }

// Busy reports whether Stuck is still being worked out.
func (s *Session) Busy() bool { return s.stuckTest != nil }

// Searching reports whether the player is waiting for the solver, and how far
// it has got, from 0 to 1.
func (s *Session) Searching() (progress float64, ok bool) {
	if s.asked == noRequest {
		return 0, false
	}
	done := s.spent + s.query.Budget*int(s.percent.Load())/100
	s.shown = max(s.shown, float64(done)/float64(s.spent+s.query.Budget+s.further)) // never backwards
	return s.shown, true
}

// CancelSearch gives up on what the player asked for.
func (s *Session) CancelSearch() {
	s.asked = noRequest
	s.think()
}

func (s *Session) ask(r request) {
	if s.asked != r {
		s.asked, s.spent, s.further, s.shown = r, 0, 0, 0
	}
	s.hint, s.showing, s.warm, s.trouble = Hint{}, false, true, nil
	s.think()
}

func (s *Session) markAided() {
	if !s.game.aided {
		s.tick()
		s.game.aided = true
		s.saveGame()
	}
}

func (s *Session) gameChanged() {
	s.known, s.fairPlan = knowledge{}, nil
	s.search.stop()
	s.search = nil
	s.positionChanged()
}

func (s *Session) positionChanged() {
	s.revision++
	s.asked, s.hint, s.showing = noRequest, Hint{}, false
	g := s.game
	if g.at > 0 && len(s.known) > 0 && s.known.of(g.after(g.at-1)).verdict == solve.Lost {
		s.known.update(g.position, func(f *finding) { f.verdict = solve.Lost })
	}
	s.testStuck()
	s.think()
}

func (s *Session) testStuck() {
	s.stuckTest.stop()
	s.stuckTest = nil
	p := s.game.position
	here := s.known.of(p)
	goesHome := func(m rules.Move) bool { return m.To == rules.Foundation }
	if len(p.Stock) > 0 || here.tested || here.verdict == solve.Winnable || slices.ContainsFunc(p.Legal(), goesHome) {
		return
	}
	solver := s.solver
	s.stuckTest = startTask(s.wake, func(ctx context.Context) bool { return solver.Stuck(ctx, p) })
}

func (s *Session) collectAnswers() {
	stuck, outcome := s.stuckTest.finished(), s.search.finished()
	if stuck != nil {
		s.stuckTest = nil
		s.known.update(s.game.position, func(f *finding) {
			if f.tested, f.stuck = true, *stuck; f.stuck {
				f.verdict = solve.Lost
			}
		})
	}
	if outcome != nil {
		s.search = nil
		s.spent += s.query.Budget
		switch {
		case outcome.err != nil:
			s.trouble = outcome.err
		case s.query.Fair:
			s.adoptFairPlan(s.query.Position, outcome.answer.Moves)
		default:
			s.known.learn(s.query, outcome.answer)
		}
	}
	if stuck != nil || outcome != nil {
		s.think()
	}
}

// think answers the player's request if enough is known, and sees that the
// search that is running is the one needed next, if any.
func (s *Session) think() {
	need := s.pursueRequest()
	if need == nil {
		s.asked = noRequest
		if _, pending := s.Outlook(); pending && s.warm {
			need = &offloop.Query{Position: s.game.position, Budget: fullBudget}
		}
	}
	s.watched.Store(s.asked != noRequest)
	if need != nil && s.search != nil && need.Equal(s.query) {
		return
	}
	s.search.stop()
	s.search = nil
	if need != nil {
		s.startSearch(*need)
	}
}

// pursueRequest returns the search that the request needs, or else answers it.
func (s *Session) pursueRequest() *offloop.Query {
	switch {
	case s.asked == noRequest:
		return nil
	case s.asked == hintRequest:
		return s.pursueHint()
	case s.trouble != nil:
		s.notify(NoticeSolver, troubleText(s.trouble))
		return nil
	case s.asked == showMeRequest:
		return s.pursueShowMe()
	}
	return s.pursueTakeBack()
}

func (s *Session) startSearch(q offloop.Query) {
	solver, wake, watched, percent := s.solver, s.wake, &s.watched, new(atomic.Int32)
	s.query, s.percent = q, percent
	s.search = startTask(wake, func(ctx context.Context) searchOutcome {
		answer, err := solver.Search(ctx, q, func(positions int) {
			now := int32(min(100, positions*100/q.Budget))
			if percent.Swap(now) != now && watched.Load() {
				wake()
			}
		})
		return searchOutcome{answer, err}
	})
}

func troubleText(err error) string { return "The solver could not run: " + err.Error() + "." }
