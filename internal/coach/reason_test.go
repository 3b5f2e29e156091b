package coach

import (
	"context"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// A played move is what the rules show it to have done. The checks here work from
// that alone, and share nothing with package explain.
type played struct {
	rules.Move
	before, after rules.Position
	card, base    rules.Card // the lowest card that moved, and the one that it landed on
	uncovered     rules.Card
}

func play(p rules.Position, moves []rules.Move) []played {
	var all []played
	for _, m := range moves {
		next, err := p.Apply(m)
		if err != nil {
			return nil
		}
		move := played{Move: m, before: p, after: next}
		if !m.IsDeal() {
			move.card, move.base, move.uncovered = p.Cards(m.From)[len(next.Cards(m.From))], p.Top(m.To), next.Top(m.From)
		}
		all, p = append(all, move), next
	}
	return all
}

func (m played) isOrderedBy(r advice.Reason) bool {
	return m.card == r.Card && m.To == r.To && m.base == r.Onto
}

func (m played) sendsHome(card rules.Card) bool { return m.To == rules.Foundation && m.card == card }

func (m played) puts(card, base rules.Card) bool {
	return m.To.IsPile() && m.card == card && m.base == base
}

func (m played) empties(place rules.Place) bool { return m.From == place && m.uncovered == 0 }

// depths tells the move from one of a twin.
func (m played) depths() [2]int { return [2]int{len(m.after.Cards(m.From)), len(m.before.Cards(m.To))} }

// isTrue reports whether a reason says what its plan really does.
func isTrue(r advice.Reason, p rules.Position, moves []rules.Move) bool {
	plan := play(p, moves)
	if len(plan) == 0 || !plan[0].IsDeal() && !plan[0].isOrderedBy(r) {
		return false
	}
	if len(plan) == 1 {
		return isTrueOfMove(r, plan[0])
	}
	first, last := plan[0], plan[len(plan)-1]
	// The payoff must be out of reach without the first move.
	if without := play(p, moves[1:]); without != nil {
		if same := without[len(without)-1]; same.card == last.card && same.base == last.base && same.depths() == last.depths() {
			return false
		}
	}
	left := first.after.Cards(first.From)
	switch r.Kind {
	case advice.UncoversForHome:
		return (r.Twins.Target || r.Target != r.Card) && first.uncovered == r.Target && last.sendsHome(r.Target) && last.From == first.From
	case advice.DigsForHome:
		return slices.Contains(left, r.Target) && last.sendsHome(r.Target) && last.From == first.From
	case advice.PreparesForHome:
		return last.sendsHome(r.Target)
	case advice.LetsFollowHome:
		return first.sendsHome(r.Card) && last.sendsHome(r.Target) && !p.GoesHome(r.Target) && first.after.GoesHome(r.Target)
	case advice.EmptiesForKing:
		return first.empties(r.Pile) && last.puts(r.Target, 0) && last.To == r.Pile
	case advice.ClearsForKing:
		return first.From == r.Pile && len(left) > 0 && last.puts(r.Target, 0) && last.To == r.Pile
	case advice.ClearsForItself:
		return first.From == r.Pile && last.puts(r.Card, 0) && last.To == r.Pile
	case advice.FreesKing:
		return slices.Contains(left, r.Target) && last.puts(r.Target, 0)
	case advice.UncoversBase:
		return first.uncovered == r.Base && last.puts(r.Target, r.Base) && last.To == first.From
	case advice.LetsBuild:
		return (slices.Contains(left, r.Target) || first.From == rules.Reserve && slices.Contains(p.Reserve[len(left):], r.Base)) && last.puts(r.Target, r.Base)
	case advice.FreesReserveFor:
		return first.empties(rules.Reserve) && last.To == rules.Reserve && last.card == r.Target
	}
	return false
}

// isTrueOfMove is isTrue for a plan of one move.
func isTrueOfMove(r advice.Reason, m played) bool {
	p := m.before
	could := func(test func(played) bool) bool {
		return slices.ContainsFunc(p.Legal(), func(other rules.Move) bool { return test(play(p, []rules.Move{other})[0]) })
	}
	switch r.Kind {
	case advice.SafeHome:
		return m.sendsHome(r.Card) && solve.Safe(p, r.Card)
	case advice.HomeLeavesBase:
		return m.sendsHome(r.Card) && m.after.Top(r.Pile) == r.Base && r.Base.Rank() == r.Card.Rank() && r.Base.Red() == r.Card.Red()
	case advice.HomeUnwanted:
		for _, cards := range append(p.Piles[:], p.Reserve) {
			for i, card := range cards {
				if card.BuildsOn(r.Card) && !(i > 0 && card.BuildsOn(cards[i-1])) {
					return false
				}
			}
		}
		return m.sendsHome(r.Card)
	case advice.Uncovers:
		return m.uncovered == r.Target
	case advice.EmptiesPile:
		return m.empties(r.Pile) && r.Pile.IsPile() && !m.puts(r.Card, 0)
	case advice.FreesReserve:
		return m.empties(rules.Reserve)
	case advice.LightensPile:
		return slices.Contains(p.Piles[m.From][:p.RunStart(m.From)], r.Target)
	case advice.JustMoves:
		return !m.IsDeal()
	case advice.DealNothingLeft:
		return m.IsDeal() && !could(func(o played) bool {
			return o.To == rules.Foundation || o.To.IsPile() && !o.card.BuildsOn(o.uncovered) && (o.base != 0 || o.uncovered != 0)
		})
	case advice.DealKeepsBase:
		return m.IsDeal() && could(func(o played) bool { return o.sendsHome(r.Card) }) && !solve.Safe(p, r.Card)
	case advice.DealKeepsOpen:
		return m.IsDeal() && could(func(o played) bool { return o.card == r.Card && slices.Contains(p.Cards(o.To), r.Target) })
	case advice.DealKeepsSpace:
		return m.IsDeal() && could(func(o played) bool { return o.card.StartsPile() && o.To == r.Pile })
	case advice.JustDeals:
		return m.IsDeal()
	}
	return false
}

// untruth returns the first thing that a better line's plan or steps say which is not so, or nil.
func untruth(p rules.Position, line advice.Line) any {
	shown := play(p, line.Moves[:line.Payoff])
	if len(shown) == 0 || len(line.Plan) == 0 || len(line.Steps) > 3 || (len(line.Steps) == 0) != (line.Plan[0].Kind == advice.NoSimpleReason) {
		return "its shape"
	}
	for _, r := range line.Plan {
		if !isTrueOfLine(r, p, shown) {
			return r
		}
	}
	for i, s := range line.Steps {
		paysOff := false
		for end := s.Index + 1; end <= line.Payoff; end++ {
			paysOff = paysOff || isTrue(s.Reason, shown[s.Index].before, line.Moves[s.Index:end])
		}
		if !paysOff || i > 0 && s.Index <= line.Steps[i-1].Index {
			return s
		}
	}
	return nil
}

// isTrueOfLine reports whether the moves that are shown from p do what a sentence of their plan says.
func isTrueOfLine(r advice.Reason, p rules.Position, shown []played) bool {
	some := func(test func(played) bool) bool { return slices.ContainsFunc(shown, test) }
	liesThere := func(card rules.Card) bool { return liesIn(p, r.Pile, card) }
	comesBack := func(m played) bool { return m.empties(rules.Reserve) && m.card == r.Card }
	switch r.Kind {
	case advice.NoSimpleReason, advice.YoursIsIdle, advice.YoursDigsLess: // isTrueCost checks the last two
		return true
	case advice.KeepFor, advice.GiveSpace:
		return liesThere(r.Card) && some(func(m played) bool { return m.puts(r.Card, r.Base) })
	case advice.StillToCome:
		return slices.Contains(p.Stock, r.Card)
	case advice.HomeFirst:
		return liesThere(r.Card) && some(func(m played) bool { return m.sendsHome(r.Card) })
	case advice.MoveFirst, advice.MoveBeforeDeal:
		return shown[0].isOrderedBy(r)
	case advice.MoveInstead:
		return some(func(m played) bool { return m.isOrderedBy(r) })
	case advice.Waive, advice.WaiveInstead:
		return shown[0].card == r.Card && shown[0].From == r.Pile && shown[0].To == rules.Reserve
	case advice.ThenWaive:
		return liesThere(r.Card) && some(func(m played) bool { return m.card == r.Card && m.To == rules.Reserve })
	case advice.ThatUncovers:
		return r.Target != 0 && some(func(m played) bool { return m.uncovered == r.Target })
	case advice.ThatLetsMove, advice.ThatLetsBuild:
		return some(func(m played) bool { return m.puts(r.Target, r.Base) })
	case advice.TryIt:
		return r.Moves == len(shown)-1
	case advice.ThatSendsHome:
		return some(func(m played) bool { return m.sendsHome(r.Target) })
	case advice.ThatEmpties, advice.ThatMakesSpace:
		return some(func(m played) bool { return m.empties(r.Pile) })
	case advice.BackOnBase:
		return liesThere(r.Base) && some(func(m played) bool { return comesBack(m) && m.base == r.Base })
	case advice.BackInSpace:
		return some(func(m played) bool { return comesBack(m) && m.base == 0 && m.To == r.Pile })
	case advice.BackAfter, advice.BackHome:
		return some(func(m played) bool { return comesBack(m) && m.To == rules.Foundation }) &&
			(r.Target == 0 || some(func(m played) bool { return m.sendsHome(r.Target) }))
	}
	return false
}

// isTrueCost reports whether a move cost what is said, going by the better line that is shown.
// It is true of any reason that does not rest on the move or the line.
func isTrueCost(r advice.Reason, move played, better []played) bool {
	some := func(test func(played) bool) bool {
		return liesIn(move.after, r.Pile, r.Card) && slices.ContainsFunc(better, test)
	}
	builds := func(m played) bool { return m.puts(r.Card, r.Base) }
	goesHome := func(m played) bool { return m.sendsHome(r.Card) }
	switch r.Kind {
	case advice.SpaceTaken: // A King that has a pile of its own has no need of one.
		return move.puts(r.Target, 0) && some(func(m played) bool { return builds(m) && (m.uncovered != 0 || m.From == rules.Reserve) })
	case advice.BaseTaken:
		return move.To.IsPile() && move.base == r.Base && move.card == r.Target && some(builds)
	case advice.BaseSentHome:
		return move.sendsHome(r.Base) && some(builds)
	case advice.BaseWaived:
		return move.To == rules.Reserve && slices.Contains(move.after.Reserve, r.Base) && some(builds)
	case advice.MustSplit:
		return slices.ContainsFunc(better, func(m played) bool { return m.card == r.Card && m.uncovered == r.Base && r.Card.BuildsOn(r.Base) })
	case advice.OtherPlaceLoses:
		hasPlace := r.Pile == rules.Foundation && move.after.GoesHome(r.Card) || move.after.Takes(r.Pile, r.Card)
		return hasPlace && solve.Solve(context.Background(), move.after, solve.Options{}).Verdict == solve.Lost
	case advice.LedToWayOut:
		starts := slices.IndexFunc(better, func(m played) bool { return m.card == r.Target })
		return starts >= 0 && slices.ContainsFunc(better[starts+1:], func(m played) bool { return m.card == r.Card && m.To != rules.Reserve })
	case advice.WayOutBuried:
		out := slices.IndexFunc(better, func(m played) bool { return m.card == r.Card && m.To != rules.Reserve })
		return out >= 0 && liesUnder(move.after, r.Base, r.Target) && (r.Card.BuildsOn(r.Base) || r.Card == rules.NewCard(r.Base.Rank()+1, r.Base.Suit())) &&
			slices.ContainsFunc(better, func(m played) bool { return m.card == r.Base || m.base == r.Base })
	case advice.WaitsUnder: // Cards of one run would not be in each other's way.
		leaves := slices.IndexFunc(better, func(m played) bool { return m.card == r.Target })
		return leaves >= 0 && slices.ContainsFunc(better[leaves+1:], func(m played) bool { return m.card == r.Card }) &&
			slices.Contains(better[leaves].after.Cards(better[leaves].From), r.Card) && !r.Target.BuildsOn(better[leaves].uncovered)
	case advice.WaitsForSpace:
		return slices.Contains(move.after.Cards(r.Pile), r.Target) && slices.ContainsFunc(better, func(m played) bool { return m.puts(r.Card, 0) && m.To == r.Pile })
	case advice.BaseOnTop:
		pile := move.after.Cards(r.Pile)
		return move.To == r.Pile && slices.Contains(pile[slices.Index(pile, r.Card)+1:], r.Base) && some(builds)
	case advice.YoursIsIdle:
		touches := func(m rules.Move) bool { return m.From == move.From || m.To == move.From }
		return move.uncovered == r.Target && !slices.ContainsFunc(move.after.Legal(), touches)
	case advice.YoursDigsLess:
		isAsLow := func(card rules.Card) bool { return card.Rank() <= r.Target.Rank() }
		return liesUnder(move.before, r.Target, r.Card) && slices.ContainsFunc(better, func(m played) bool { return m.card == r.Card }) &&
			!slices.ContainsFunc(move.after.Cards(move.From), isAsLow)
	case advice.FoundationTaken:
		return move.sendsHome(r.Card) && !move.after.GoesHome(r.Card) && some(goesHome)
	case advice.Covered:
		return move.puts(r.Target, r.Card) && some(goesHome)
	case advice.DealtOver:
		return move.IsDeal() && some(func(m played) bool { return m.card == r.Card && m.From == r.Pile })
	case advice.BasesCovered, advice.PilesFull, advice.PlaceNoUse, advice.BackInVain: // The card that is blamed is one that the line frees.
		return slices.ContainsFunc(better, func(m played) bool { return m.card == r.Card })
	}
	return true
}

func liesIn(p rules.Position, place rules.Place, card rules.Card) bool {
	return slices.Contains(p.Cards(place), card) || place == rules.Stock && slices.Contains(p.Stock, card)
}

func liesUnder(p rules.Position, card, cover rules.Card) bool {
	return slices.ContainsFunc(append(p.Piles[:], p.Reserve), func(pile []rules.Card) bool {
		return slices.Contains(pile, card) && slices.Contains(pile[slices.Index(pile, card)+1:], cover)
	})
}

// couldWait reports whether a win treats the card that was played, or its rival, as a reason says. It is true of other reasons.
func couldWait(r advice.Reason, move played, win []played) bool {
	getsOut := map[advice.Kind]func(played) bool{
		advice.LaterOnBase:  func(m played) bool { return m.puts(r.Target, r.Base) },
		advice.LaterInSpace: func(m played) bool { return m.puts(r.Target, 0) },
	}[r.Kind]
	if r.Kind == advice.MustStay {
		built := slices.IndexFunc(win, func(m played) bool { return m.card == r.Card && m.To.IsPile() && m.before.GoesHome(r.Card) })
		return built >= 0 && slices.ContainsFunc(win[built:], func(m played) bool { return m.puts(r.Target, r.Card) })
	}
	return getsOut == nil || move.card == r.Target && move.To.IsPile() && win[len(win)-1].after.Won() && slices.ContainsFunc(win[1:], getsOut)
}

// checkTold checks all that is said of a move and of the better line, but for a cause.
func checkTold(t testing.TB, p rules.Position, move rules.Move, loss advice.Loss, better advice.Line) {
	t.Helper()
	isExcused := better.Plan[0].Kind == advice.PlayTheSame // momentHolds checks that it is
	if wrong := untruth(p, better); wrong != nil && !isExcused || better.Moves[0] == move {
		t.Errorf("%+v is not true of %v, in place of %v from\n%v", wrong, better.Moves[:better.Payoff], move, p)
	}
	if isExcused && !play(p, []rules.Move{move})[0].isOrderedBy(better.Plan[0]) {
		t.Errorf("%+v does not name %v from\n%v", better.Plan, move, p)
	}
	told := loss.Reasons
	for _, r := range told {
		if !couldWait(r, play(p, []rules.Move{move})[0], play(p, better.Moves)) {
			t.Errorf("%+v is not true of %v and %v from\n%v", r, move, better.Moves, p)
		}
	}
	if len(better.Steps) == 0 { // Any reasons are those of the game's ending.
		told = nil
	}
	for _, r := range slices.Concat(told, better.Plan) {
		if !isTrueCost(r, play(p, []rules.Move{move})[0], play(p, better.Moves[:better.Payoff])) {
			t.Errorf("%+v is not true of %v from\n%v", r, move, p)
		}
	}
}

func checkReasons(t testing.TB, hints []given) {
	t.Helper()
	for _, h := range hints {
		if !isTrue(h.Reason, h.position, h.Plan) {
			t.Errorf("%+v is not true of %v from\n%v", h.Reason, h.Plan, h.position)
		}
	}
}
