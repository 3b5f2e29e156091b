package techniques

import (
	"math"
	"math/rand/v2"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// A planner looks ahead as a person does. It follows one idea at a time: each move
// of a line must have been opened by an earlier one.
type planner struct {
	ahead      int
	splitsRuns bool
	triesFirst bool // a waive that uncovers a move, as it can be undone
	habits     []func(*rules.Position, rules.Move) bool
	points     []func(*rules.Position) int
	blur       int // the most by which it misjudges a position
	random     *rand.Rand

	// The search in hand.
	failed     []rules.Move // waives that no line may start with
	scored     int          // positions
	line, best []rules.Move
	positions  []rules.Position // before the line, and after each of its moves
	seen       map[uint64]bool  // the lines tried, by a key that ignores the order of their moves
	bestScore  int
	ties       int
}

func newPlanner(player Player, random *rand.Rand) *planner {
	pl := &planner{ahead: max(player.Ahead, 1), splitsRuns: slices.Contains(player.Knows, advice.SplitRun), triesFirst: player.makesTrials(), random: random}
	pl.positions, pl.seen = make([]rules.Position, pl.ahead+1), map[uint64]bool{}
	pl.blur = int(player.Careless * 8 * large)
	pl.points = append(pl.points, progress)
	for _, id := range advice.Techniques() {
		switch t, known := meaningOf(id), slices.Contains(player.Knows, id); {
		case known && t.points != nil:
			pl.points = append(pl.points, t.points)
		case !known && t.habit != nil:
			pl.habits = append(pl.habits, t.habit)
		}
	}
	return pl
}

func (pl *planner) score(p *rules.Position) (score int) {
	pl.scored++
	if pl.blur > 0 {
		score = pl.random.IntN(pl.blur + 1)
	}
	for _, points := range pl.points {
		score += points(p)
	}
	return score
}

// bestLine returns the line that ends with the best score, or none if the player sees no move.
func (pl *planner) bestLine(p *rules.Position) []rules.Move {
	pl.positions[0], pl.best, pl.bestScore, pl.ties = *p, nil, math.MinInt, 0
	clear(pl.seen)
	pl.extend(p, 0, false)
	return pl.best
}

// extend tries each move that could follow the line. If opened is true, the line's
// last move only set cards aside, and the next must use what that uncovered.
func (pl *planner) extend(p *rules.Position, key uint64, opened bool) {
	var buffer [48]rules.Move
	moves := pl.moves(p, buffer[:0])
	if habit, ok := pl.habit(p, moves); ok && !opened {
		pl.try(p, key, habit)
		return
	}
	for _, m := range moves {
		if pl.follows(p, m, opened) {
			pl.try(p, key, m)
		}
	}
}

func (pl *planner) try(p *rules.Position, key uint64, m rules.Move) {
	if len(pl.line) == 0 && slices.Contains(pl.failed, m) {
		return
	}
	first := p.FirstMoved(m)
	split := m.To.IsSource() && first > p.RunStart(m.From)
	opened := split || m.To == rules.Reserve
	key += moveKey(m, p.Cards(m.From)[first])
	if !opened {
		if pl.seen[key] {
			return
		}
		pl.seen[key] = true
	}
	pl.line = append(pl.line, m)
	next := &pl.positions[len(pl.line)]
	*next = play(p, m)
	if !split {
		pl.consider(pl.score(next))
	}
	if len(pl.line) < pl.ahead {
		pl.extend(next, key, opened)
	}
	pl.line = pl.line[:len(pl.line)-1]
}

// moveKey scatters a card's move over 64 bits, so that sums of keys seldom agree.
func moveKey(m rules.Move, card rules.Card) uint64 {
	return rand.NewPCG(uint64(card), uint64(m.From)<<8|uint64(m.To)).Uint64()
}

// consider keeps the line if it is the best so far. Equal lines are equally likely to be kept.
func (pl *planner) consider(score int) {
	if pl.triesFirst && pl.line[0].To == rules.Reserve && len(pl.line) > 1 {
		score += beforeAllElse
	}
	if score > pl.bestScore {
		pl.bestScore, pl.ties = score, 0
	}
	if score == pl.bestScore {
		if pl.ties++; pl.random.IntN(pl.ties) == 0 {
			pl.best = append(pl.best[:0], pl.line...)
		}
	}
}

// habit returns one of the moves that the player would make at once, by the first habit that has any.
func (pl *planner) habit(p *rules.Position, moves []rules.Move) (move rules.Move, ok bool) {
	for _, habit := range pl.habits {
		found := 0
		for _, m := range moves {
			if habit(p, m) {
				if found++; pl.random.IntN(found) == 0 {
					move = m
				}
			}
		}
		if found > 0 {
			return move, true
		}
	}
	return move, false
}

// follows reports whether a move carries on the line's idea.
func (pl *planner) follows(p *rules.Position, m rules.Move, opened bool) bool {
	if len(pl.line) == 0 {
		return true
	}
	if opened {
		uncovered := pl.line[len(pl.line)-1].From
		return m.To != rules.Reserve && (m.From == uncovered || m.To == uncovered && m.From.IsPile() && !splits(p, m))
	}
	if m.To == rules.Reserve && len(pl.line)+3 > pl.ahead {
		return false // too late to use what it uncovers, and to see it come back
	}
	for _, earlier := range pl.line {
		if m.From == earlier.From || m.From == earlier.To || m.To.IsPile() && (m.To == earlier.From || m.To == earlier.To) {
			return true
		}
	}
	// Or else it sends home, or uncovers, a card whose turn the line has brought.
	at := p.FirstMoved(m)
	if splits(p, m) {
		at--
	} else if m.To != rules.Foundation {
		return false
	}
	return !pl.positions[0].GoesHome(p.Cards(m.From)[at])
}

// moves appends the moves that the player thinks of: a card home, and a whole run to a
// pile or the reserve. With SplitRun it also waives the end of any run, or builds
// one that covers a card that can go home.
func (pl *planner) moves(p *rules.Position, moves []rules.Move) []rules.Move {
	var tops [rules.PileCount]rules.Card
	for pile, cards := range &p.Piles {
		if len(cards) > 0 {
			tops[pile] = cards[len(cards)-1]
		}
	}
	awaited, canWaive := awaitedCards(p), p.ReserveOpen() && len(p.Reserve) == 0
	for _, from := range rules.Sources() {
		cards := p.Cards(from)
		if len(cards) > 0 && awaited.has(cards[len(cards)-1]) {
			moves = append(moves, rules.Move{From: from, To: rules.Foundation})
		}
		start := p.RunStart(from)
		for at := start; at < len(cards); at++ {
			card := cards[at]
			if at == 0 && p.Settled(from) || at > start && !pl.splitsRuns {
				continue
			}
			if at == start || awaited.has(cards[at-1]) {
				for to, top := range tops {
					if card.GoesOn(top) {
						moves = append(moves, rules.Move{From: from, To: rules.Place(to)})
					}
				}
			}
			if canWaive {
				moves = append(moves, rules.Move{From: from, To: rules.Reserve, Count: uint8(len(cards) - at)})
			}
		}
	}
	return moves
}

// A cardSet has a bit for each card.
type cardSet uint64

func (s cardSet) has(card rules.Card) bool { return s>>card&1 != 0 }

// awaitedCards returns the cards that the foundations are waiting for. It is
// several times as quick as asking of each card.
func awaitedCards(p *rules.Position) (awaited cardSet) {
	for suit, tops := range &p.Foundations {
		for _, top := range tops {
			awaited |= 1 << rules.NewCard(top+1, rules.Suit(suit))
		}
	}
	return awaited
}
