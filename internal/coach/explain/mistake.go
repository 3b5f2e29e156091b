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
	win, shown := focused(p, win, len(remedy)-1)
	rival := m.move.rivalIn(shown)
	loss := m.lossBy(shown, rival)
	if _, back := trialAround(shown, max(rival, 0)); back >= 0 { // One way back is enough to follow.
		shown = shown[:back+1]
	}
	loss.Technique = m.move.illustrated(shown)
	if !m.move.waives() && rival >= 0 {
		return loss, present(win, shown, rival, m.move.planFor(shown, rival)...)
	}
	plan := planFromStart(shown, advice.WaiveInstead)
	if m.move.waives() && !slices.ContainsFunc(shown, step.waives) {
		plan = slices.Insert(plan, 0, claim{kind: advice.NotYet})
	}
	return loss, present(win, shown, max(rival, 0), plan...)
}

// lossBy tells the loss by what the mistake took from a remedy's rival, and by a card
// that the remedy frees: the rival itself, if that is stuck with no place in sight.
func (m Mistake) lossBy(remedy []step, rival int) advice.Loss {
	var harm []claim
	var freed []spot
	if rival >= 0 {
		harm, freed = []claim{m.move.harm(remedy[rival])}, []spot{remedy[rival].card}
	}
	for _, s := range remedy {
		freed = append(freed, s.card)
	}
	freed = slices.DeleteFunc(freed, func(at spot) bool { return !m.stays(at) })
	if m.ReserveLocked {
		return m.lockedLoss(harm)
	}
	if len(freed) == 0 {
		return m.loss()
	}
	return m.stuckLoss(harm, freed[max(slices.IndexFunc(freed, m.hasNoPlace), 0)])
}
