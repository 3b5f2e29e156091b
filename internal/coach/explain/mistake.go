package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// A Mistake is a move that loses an ending, with the obstacles that it leaves.
//
// It is told by way of a remedy: a line in its place that does what it has made
// impossible. That shows which obstacle is new, and what the move used up.
type Mistake struct {
	move step
	lostEnding
}

// NewMistake returns the mistake of a legal move from a position whose stock is empty.
func NewMistake(before rules.Position, move rules.Move, o solve.Obstacles) Mistake {
	s := stepOf(before, move)
	return Mistake{s, lostEnding{s.after(), o}}
}

// Need returns the need to move a card which the mistake leaves stuck.
func (m Mistake) Need() Need {
	return Need{m.move.before, func(s step) bool { return m.isStuck(s.card) }, m.move}
}

// isStuck reports whether the card that lay at a spot before the mistake is stuck after it.
func (m Mistake) isStuck(at spot) bool {
	if at = m.move.moved(at); at.place == rules.Reserve {
		return m.ReserveLocked && at.index == 0
	}
	return m.stays(at) && at.index == m.Stuck[at.place]-1
}

// Tell says why the mistake loses, and presents the win that starts with a remedy. If
// none was found, the remedy is nil and the rest is any win.
func (m Mistake) Tell(remedy, rest []rules.Move) (advice.Loss, advice.Line) {
	p, win := m.move.before, slices.Concat(remedy, rest)
	if remedy == nil {
		cost, better := Compare(p, m.move.Move, win)
		loss := m.loss()
		loss.Technique = cost.Technique
		return loss, better
	}
	win, shown := withGain(p, win, len(remedy)-1)
	rival := m.move.rivalIn(shown)
	if rival < 0 { // What the mistake took is missed only later.
		steps := trace(p, win)
		if rival = m.move.rivalIn(steps[:min(len(steps), len(shown)+2*longestPayoff)]); rival >= 0 {
			_, back := trialAround(steps, rival)
			shown = steps[:max(rival, back)+1]
		}
	}
	freed := m.freedIn(shown, rival)
	if _, back := trialAround(shown, max(rival, freed, 0)); back >= 0 { // One way back is enough to follow.
		shown = shown[:back+1]
	}
	if rival < 0 {
		plan := planFromStart(shown, advice.WaiveInstead)
		plan[0].beside = m.move.card
		if m.move.waives() && !m.ReserveLocked { // The mistake would pass a trial too.
			plan = slices.DeleteFunc(plan, func(c claim) bool { return c.kind == advice.TryIt })
		}
		return m.lossAfter(shown, freed, m.hindrance(shown)...), present(win, shown, plan, 0)
	}
	harm, gain, key := m.move.harmIn(shown, rival), outcome(shown, rival), []int{rival}
	if out := m.wayOutIn(shown, freed); out > rival && shown[out].card != shown[rival].card && needed(shown[:out+1])[rival] {
		link := claim{kind: advice.LedToWayOut, card: m.move.moved(shown[out].card), base: harm[0].card, pile: harm[0].pile}
		harm, gain = append(harm, link), gainOf(shown[out], shown[rival])
		if m.ReserveLocked {
			gain = wayBack(shown[:out+1])
		} else {
			key = append(key, freed, out)
		}
	}
	return m.lossAfter(shown, freed, harm...), present(win, shown, m.move.planFor(shown, rival, gain), key...)
}

// hindrance says how the mistake gets in the way of a line that has no rival, if that can be seen.
// A reserve that it locks is cause enough, unless the line's first move shows more.
func (m Mistake) hindrance(line []step) []claim {
	played := m.move
	for i, s := range line {
		switch {
		case m.ReserveLocked && i > 0, s.card == played.card:
			return nil
		case s.waives() && s.card == played.base:
			return []claim{{kind: advice.BuiltOnWaive, card: s.card, pile: s.card.place, target: played.moved(played.card)}}
		case played.waives() && played.moved(s.base).place == rules.Reserve && s.card.place != played.From:
			return []claim{{kind: advice.BaseWaived, card: s.card, pile: s.card.place, base: played.moved(s.base)}}
		}
	}
	return nil
}

// wayOutIn returns the index of the step by which the card to blame gets out, or -1.
func (m Mistake) wayOutIn(line []step, freed int) int {
	if freed >= 0 && !line[freed].waives() {
		return freed
	}
	if freed < 0 && !m.ReserveLocked {
		return -1
	}
	_, back := trialAround(line, max(freed, 0))
	return back
}

// freedIn returns the index of the step that moves the card to blame, of those which the
// mistake leaves stuck in a pile: the rival if it can. It is -1 if there is none, or the
// reserve is locked.
func (m Mistake) freedIn(line []step, rival int) int {
	stays := func(s step) bool { return !m.ReserveLocked && m.stays(s.card) }
	if rival >= 0 && stays(line[rival]) {
		return rival
	}
	return slices.IndexFunc(line, stays)
}

// lossAfter tells the harm that the mistake did, and then of the card that a line frees, if any.
func (m Mistake) lossAfter(line []step, freed int, harm ...claim) (loss advice.Loss) {
	switch {
	case m.ReserveLocked:
		loss = m.lockedLoss(harm)
	case freed >= 0:
		loss = m.stuckLoss(harm, line[freed].card)
	default:
		loss = m.loss()
	}
	loss.Technique = m.move.illustrated(line)
	return loss
}
