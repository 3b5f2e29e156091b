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
	if steps := trace(p, win); rival < 0 && !m.move.waives() { // What the mistake took is missed only later.
		if rival = m.move.rivalIn(steps); rival >= 0 {
			_, back := trialAround(steps, rival)
			shown = steps[:max(rival, back)+1]
		}
	}
	freed := m.freedIn(shown, rival)
	if _, back := trialAround(shown, max(rival, freed, 0)); back >= 0 { // One way back is enough to follow.
		shown = shown[:back+1]
	}
	loss := m.lossBy(shown, rival, freed)
	loss.Technique = m.move.illustrated(shown)
	if !m.move.waives() && rival >= 0 {
		plan := planFor(shown, rival, outcome(shown, rival))
		for i, c := range plan {
			if c.kind == advice.WaiveToReach && freed >= 0 && c.card == shown[freed].card {
				plan[i].kind = advice.WaiveFreed
			}
		}
		return loss, present(win, shown, rival, plan...)
	}
	if borrowsSpace(shown) {
		loss.Technique = advice.MakeSpace
	}
	plan := planFromStart(shown, advice.WaiveInstead)
	if m.move.waives() && !slices.ContainsFunc(shown, step.waives) {
		plan = slices.Insert(plan, 0, claim{kind: advice.NotYet})
	}
	return loss, present(win, shown, max(rival, 0), plan...)
}

// freedIn returns the index of the step that moves the card to blame, of those which the
// mistake leaves stuck in a pile: the rival if it can, and one with no place in sight if it
// can. It is -1 if there is none, or the reserve is locked.
func (m Mistake) freedIn(line []step, rival int) int {
	stays := func(s step) bool { return !m.ReserveLocked && m.stays(s.card) }
	cornered := func(s step) bool { return stays(s) && m.hasNoPlace(s.card) }
	if rival >= 0 && cornered(line[rival]) {
		return rival
	}
	if i := slices.IndexFunc(line, cornered); i >= 0 {
		return i
	}
	return slices.IndexFunc(line, stays)
}

// lossBy tells the loss by what the mistake took from a line's rival, and by the card
// that the line frees. Either index may be -1.
func (m Mistake) lossBy(line []step, rival, freed int) advice.Loss {
	var harm []claim
	if rival >= 0 {
		harm = []claim{m.move.harm(line[rival])}
	}
	switch {
	case m.ReserveLocked:
		return m.lockedLoss(harm)
	case freed >= 0:
		return m.stuckLoss(harm, line[freed].card)
	}
	return m.loss()
}
