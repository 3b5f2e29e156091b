package explain

import (
	"cmp"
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
	return Need{m.move.before, func(s step) bool { return m.leavesStuck(s.card) }, m.move}
}

// leavesStuck reports whether the card that lay at a spot before the mistake is stuck after it.
func (m Mistake) leavesStuck(at spot) bool {
	if at = m.move.moved(at); at.place == rules.Reserve {
		return m.ReserveLocked && at.index == 0
	}
	return m.isStuck(at)
}

// Tell says why the mistake loses, and presents the win that starts with a remedy. If
// none was found, the remedy is nil and the rest is any win.
func (m Mistake) Tell(remedy, rest []rules.Move) (advice.Loss, advice.Line) {
	p, win := m.move.before, slices.Concat(remedy, rest)
	if remedy == nil {
		cost, better := Compare(rules.Game{Start: p, Moves: []rules.Move{m.move.Move}}, win, true)
		loss := m.loss()
		loss.Technique = cost.Technique
		return loss, better
	}
	win, shown, rival := m.arranged(win, len(remedy)-1)
	freed := m.freedIn(shown, rival)
	if _, back := trialAround(shown, max(rival, freed, 0)); back >= 0 { // One way back is enough to follow.
		shown = shown[:back+1]
	}
	if rival >= 0 {
		harm, plan, key := m.tellOfRival(shown, rival, freed)
		if freed == rival {
			harm = append(harm, m.onlyPlace(trace(p, win), rival)...)
		}
		return m.lossAfter(shown, freed, harm...), present(win, shown, plan, key...)
	}
	plan := planFromStart(shown, advice.WaiveInstead)
	plan[0].beside = m.move.card
	return m.lossAfter(shown, freed, m.harmWithNoRival(shown)...), present(win, shown, plan, 0)
}

// arranged puts a win in the order in which to show it. It returns the steps that take in
// the remedy's last move and any rival, with the rival's index or -1.
func (m Mistake) arranged(win []rules.Move, remedied int) (moves []rules.Move, shown []step, rival int) {
	p := m.move.before
	win, shown = withGain(p, win, remedied)
	if rival = m.move.rivalIn(shown); rival < 0 { // What the mistake took is missed only later.
		steps := trace(p, win)
		if rival = m.move.rivalIn(steps[:min(len(steps), len(shown)+2*longestPayoff)]); rival >= 0 {
			_, back := trialAround(steps, rival)
			shown = steps[:max(rival, back)+1]
		}
	}
	if rival >= 0 && !m.ReserveLocked && len(gainsOf(shown, rival)) == 0 {
		win, shown = asFarAsGain(p, win, shown, rival)
	}
	key := rival // The line starts with this if it can or, with no rival, with its waive.
	if rival < 0 {
		key = max(slices.IndexFunc(shown, step.waives), 0)
	}
	if sooner, at := broughtForward(p, win, key); key > 0 && at == 0 {
		return sooner, trace(p, sooner[:len(shown)]), min(rival, 0)
	}
	return win, shown, rival
}

// tellOfRival says what the mistake took from a line's rival, and how that frees the card
// to blame. It returns the indexes of the steps that show this too.
func (m Mistake) tellOfRival(line []step, rival, freed int) (harm, plan []claim, key []int) {
	harm = m.move.harmTo(line[rival])
	// Any other place for the rival is ruled out, unless the harm or the rival's own fate does that.
	if takers := harm[0].card.takersIn(m.Position); len(takers) > 0 && len(harm) == 1 && harm[0].kind != advice.Covered && freed != rival {
		harm = append(harm, claim{kind: advice.OtherPlaceLoses, card: harm[0].card, pile: takers[0]})
	}
	out := m.wayOutIn(line, freed)
	if out <= rival || line[out].card == line[rival].card || !needed(line[:out+1])[rival] {
		return harm, append(planFor(line, rival, outcome(line, rival)), m.move.fallsShort(line[rival:])...), []int{rival}
	}
	link, used := m.link(line[:out+1], rival)
	if m.ReserveLocked {
		return append(harm, link), planFor(line, rival, wayBack(line[:out+1])), []int{rival, used}
	} else if link.kind == advice.LedToWayOut && out-rival > nearGain { // Only the chain's two ends can be shown.
		return append(harm, link), planFor(line, rival, outcome(line, rival)), []int{rival, out}
	}
	return append(harm, link), planFor(line, rival, gainOf(line[out], line[rival])), []int{rival, out, used, freed}
}

// link says how a line's rival stands in the way of its last step, by which the card to blame gets out.
// It returns the index of the step that shows this.
func (m Mistake) link(line []step, rivalAt int) (link claim, shownAt int) {
	rival, out := line[rivalAt], last(line)
	link = claim{card: m.move.moved(out.card), target: m.move.moved(rival.card)}
	switch under, usedAt := usedUnder(line, rival.card); {
	case out.card.liesUnder(rival.card) && rival.From == rival.card.place && rival.index == rival.before.RunStart(rival.From):
		link.kind = advice.WaitsUnder
	case out.takesSpace() && out.To == rival.card.place:
		link.kind, link.pile = advice.WaitsForSpace, out.To
	case !out.card.liesUnder(rival.card) && (under == out.base && under.Card != 0 || out.goesHome() && out.card.follows(under)):
		link.kind, link.base = advice.WayOutBuried, m.move.moved(under)
		return link, usedAt
	default:
		link.kind = advice.LedToWayOut
	}
	return link, rivalAt
}

// usedUnder returns the last card from under a cover that a line moves or builds on for the sake of its last step,
// and the index at which it does. There may be no such card.
func usedUnder(line []step, cover spot) (spot, int) {
	isNeeded := needed(line)
	for i, s := range slices.Backward(line) {
		for _, card := range []spot{s.card, s.base} {
			if isNeeded[i] && card.liesUnder(cover) {
				return card, i
			}
		}
	}
	return spot{}, -1
}

// onlyPlace says why nothing but the mistake's place will do for a rival that it leaves stuck, going by a win: that it
// is wanted as a base, if it could go home instead. Or else it says what other place the card that took this one gets.
func (m Mistake) onlyPlace(win []step, rivalAt int) []claim {
	rival, wait := win[rivalAt], claim{kind: advice.LaterOnBase, target: m.move.moved(m.move.card)}
	builder := slices.IndexFunc(win[rivalAt:], func(s step) bool { return s.base == rival.card })
	switch out := win[slices.IndexFunc(win, func(s step) bool { return s.card == m.move.card && !s.waives() })]; {
	case builder >= 0 && slices.Contains(rival.takers(), rules.Foundation):
		return []claim{{kind: advice.MustStay, card: m.move.moved(rival.card), target: m.move.moved(win[rivalAt+builder].card)}}
	case m.move.goesHome(), out.goesHome(), out.base == m.move.base && !out.takesSpace(), out.base.liesUnder(out.card): // To say so would only puzzle.
		return nil
	case out.takesSpace():
		wait.kind = advice.LaterInSpace
	default:
		wait.base = m.move.moved(out.base)
	}
	return []claim{wait}
}

// harmWithNoRival says that the mistake carried off a card which a line builds on: to the reserve, or onto
// the card that needs it. A reserve that it locks is cause enough, unless the line's first move shows more.
func (m Mistake) harmWithNoRival(line []step) []claim {
	for i, s := range line {
		if m.ReserveLocked && i > 0 || s.card == m.move.card {
			break
		}
		switch base := m.move.moved(s.base); {
		case base == s.base || s.card.place == m.move.From || s.hasChoice():
		case m.move.waives():
			return []claim{{kind: advice.BaseWaived, card: s.card, pile: s.card.place, base: base}}
		case base.place == s.card.place:
			return []claim{{kind: advice.BaseOnTop, card: s.card, pile: s.card.place, base: base}}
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
	switch loss.Technique = m.move.illustrated(line); {
	case m.ReserveLocked: // Whatever the move took, the way back needed it.
		loss.Technique = advice.WayBack
	case m.move.waives(): // It does come back, so only what the line does in its place can be learnt.
		loss.Technique = usedBy(line)
	case loss.Technique == advice.DigLow && m.move.rivalIn(line) > nearGain: // The foundations did not need it soon.
		loss.Technique = ""
	case loss.Technique == "" && m.move.rivalIn(line) >= 0: // The rival frees nothing, but had no other way out.
		loss.Technique = advice.WhichCard
	}
	return loss
}

// WayOn presents a win from an ending, which starts with a remedy for its Progress. The
// technique is the first that can be seen at one of its steps, or else at its end.
func WayOn(p rules.Position, remedy, rest []rules.Move) (advice.Line, advice.Technique) {
	moves, shown := withGain(p, slices.Concat(remedy, rest), max(len(remedy)-1, 0))
	line := present(moves, shown, planFromStart(shown, advice.Waive), 0)
	return line, cmp.Or(seenAt(line.Steps, shown), usedBy(shown[len(shown)-1:]))
}
