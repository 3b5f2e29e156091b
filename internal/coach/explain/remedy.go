package explain

import (
	"slices"

	"milligan/rules"
)

// A Need is what a better line has to do in an ending. A remedy is a short line that
// does it, and leaves the reserve empty.
type Need struct {
	start  rules.Position
	metBy  func(step) bool
	played step // that the remedy replaces, if any
}

// Progress returns the need for any move that cannot be taken back, or frees the reserve.
func Progress(p rules.Position) Need {
	return Need{start: p, metBy: func(s step) bool { return s.before.Irreversible(s.Move) || s.emptiesReserve() }}
}

// Remedy returns the moves of a line that it takes to meet the need, and to have an
// empty reserve. It is nil if the line never does.
func (n Need) Remedy(line []rules.Move) []rules.Move {
	end := n.end(line)
	if end < 0 {
		return nil
	}
	if fewer := Essentials(n.start, line[:end+1]); n.end(fewer) == len(fewer)-1 {
		return fewer
	}
	return line[:end+1]
}

// WithoutDetours leaves out each move of a remedy that can as well come after it, or not at all, such as
// a waive of a run that could go straight to its base or home. The search does not tell such lines apart.
func (n Need) WithoutDetours(remedy []rules.Move) []rules.Move {
	steps, end := trace(n.start, remedy), after(n.start, remedy)
	for i, detour := range steps {
		// The detour is put off, or the last step takes its place. That step cannot be made twice, so the line is then one move shorter.
		for _, rest := range [][]step{slices.Concat(steps[i+1:], []step{detour}), slices.Concat([]step{last(steps)}, steps[i+1:])} {
			moves := remade(n.start, slices.Concat(steps[:i], rest))
			others := moves[:min(len(moves), len(steps)-1)]
			if (after(n.start, others).Equal(end) || after(n.start, moves).Equal(end)) && n.end(others) >= 0 {
				return n.WithoutDetours(others[:n.end(others)+1])
			}
		}
	}
	return remedy
}

// end returns the index of the move that completes a remedy, or -1.
func (n Need) end(line []rules.Move) int {
	met := false
	for i, s := range trace(n.start, line) {
		met = met || n.metBy(s)
		if met && (s.emptiesReserve() || len(s.before.Reserve) == 0 && !s.waives()) {
			return i
		}
	}
	return -1
}

// Effort rates how hard a remedy is to follow and to learn from. Cards home are easily
// seen, and split runs and waives are not. One that does not show what the played move
// used up, or shows it late, teaches less.
func (n Need) Effort(remedy []rules.Move) (effort int) {
	steps := trace(n.start, remedy)
	for _, s := range steps {
		switch {
		case s.goesHome():
			effort += 2
		case s.splitsRun(), s.waives():
			effort += 5
		default:
			effort += 3
		}
	}
	if n.played.card.Card == 0 || n.played.waives() {
		return effort
	}
	if rival := n.played.rivalIn(steps); rival >= 0 {
		return effort + rival
	}
	return effort + 20
}

// trialAround returns the indexes of the waive and of the return between which one of a
// line's steps lies or, if it is made with an empty reserve, of the next such pair. Each
// is -1 if the line does not have it.
func trialAround(line []step, at int) (waive, back int) {
	waive, back = -1, slices.IndexFunc(line[at:], step.emptiesReserve)
	if back < 0 {
		return waive, back
	}
	for i, s := range line[:at+back] {
		if s.waives() {
			waive = i
		}
	}
	return waive, at + back
}
