package techniques

import (
	"math/rand/v2"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/shortest"
	"milligan/rules"
	"milligan/solve"
)

// A Player is a simulated player. The zero Player has only a casual player's
// habits: cards go home at once, whole runs move wherever they build, and a run is
// waived when nothing else is left.
type Player struct {
	Knows []advice.Technique
	// Ahead is how many moves the player looks ahead, safe cards included.
	Ahead int
	// Trials lets a player who knows WayBack try each waive that uncovers a move before it makes
	// any other, and undo one that does not come back.
	Trials bool
	// Careless is the share of turns, from 0 to 1, that are played by those habits alone.
	// In the other turns, the player misjudges positions in proportion to it.
	Careless float64
}

// Student returns the player whose figures the game states. It knows every technique, and makes trials.
func Student() Player {
	return Player{Knows: advice.Techniques(), Ahead: advice.StudentAhead, Trials: true}
}

// Without returns the same player, who has not learned that technique.
func (pl Player) Without(t advice.Technique) Player {
	pl.Knows = slices.DeleteFunc(slices.Clone(pl.Knows), func(known advice.Technique) bool { return known == t })
	return pl
}

func (pl Player) makesTrials() bool { return pl.Trials && slices.Contains(pl.Knows, advice.WayBack) }

// A Result is how a player's game went, and how much thought it took.
type Result struct {
	Moves []rules.Move // without the trials that were undone
	Won   bool
	// Trials counts every waive of a player who makes trials, whether it was kept or undone.
	Trials int
	// Decisions is how often the player looked ahead, and Scored how many positions it then scored in all.
	Decisions, Scored int
}

// Play plays a valid position out, until it is won or the player sees nothing more
// to do. The seed settles ties and careless turns.
func (pl Player) Play(p rules.Position, seed uint64) Result {
	result, end := pl.playUntil(rules.Position.InOrder, p, seed)
	result.Moves = append(result.Moves, end.Finish()...)
	return result
}

// Solves reports whether the player solves a puzzle.
func (pl Player) Solves(puzzle advice.Puzzle, seed uint64) bool {
	result, _ := pl.playUntil(shortest.Solved, puzzle.Start, seed)
	return result.Won
}

// A trial is a waive, with what it takes to go back to before it.
type trial struct {
	waive  rules.Move
	before rules.Position
	played int          // moves
	failed []rules.Move // the waives that were tried there already
}

func (pl Player) playUntil(won func(rules.Position) bool, p rules.Position, seed uint64) (r Result, end rules.Position) {
	random := rand.New(rand.NewPCG(seed, 0))
	careful, careless := newPlanner(pl, random), newPlanner(Player{}, random)
	var open *trial
	var failed []rules.Move
	for !won(p) {
		planner := careful
		if random.Float64() < pl.Careless {
			planner = careless
		}
		plan, scored := planner.plan(viewOf(p), failed)
		r.Decisions, r.Scored = r.Decisions+min(scored, 1), r.Scored+scored
		if len(plan) == 0 {
			if open == nil {
				return r, p
			}
			p, r.Moves, failed, open = open.before, r.Moves[:open.played], append(open.failed, open.waive), nil
		}
		for _, m := range plan {
			if m.To == rules.Reserve && pl.makesTrials() {
				open = &trial{m, p, len(r.Moves), failed}
				r.Trials++
			}
			p, r.Moves, failed = play(&p, m), append(r.Moves, m), nil
			if len(p.Reserve) == 0 {
				open = nil
			}
		}
	}
	r.Won = true
	return r, p
}

// A view is all that a planner is given. It has nowhere to keep the stock's cards.
type view struct {
	piles       [rules.PileCount][]rules.Card
	reserve     []rules.Card
	foundations [4][2]rules.Rank
	stockSize   int
}

func viewOf(p rules.Position) view { return view{p.Piles, p.Reserve, p.Foundations, len(p.Stock)} }

// position returns the table, with a stock of blank cards.
func (v view) position() rules.Position {
	return rules.Position{Piles: v.piles, Reserve: v.reserve, Foundations: v.foundations, Stock: make([]rules.Card, v.stockSize)}
}

// plan returns the moves to play next, and how many positions it scored: a safe card,
// a habit, the best line in sight that starts with no failed waive, or a deal. Each plan
// holds a move that cannot be taken back or empties the reserve, so a game never circles.
func (pl *planner) plan(v view, failed []rules.Move) (moves []rules.Move, scored int) {
	p := v.position()
	if safe, ok := solve.SafeMove(p); ok {
		return []rules.Move{safe}, 0
	}
	pl.failed, pl.scored = failed, 0
	if best := pl.bestLine(&p); len(best) > 0 || p.DealsLeft() == 0 {
		return best, pl.scored
	}
	return []rules.Move{rules.Deal()}, 0
}

// play returns the position after a move that is known to be legal.
func play(p *rules.Position, m rules.Move) rules.Position {
	next, err := p.Apply(m)
	if err != nil {
		panic(err)
	}
	return next
}
