package words

import "milligan/internal/coach/advice"

const (
	techniqueWorth    Message = "{games, plural, one {Wins # more game in 100} other {Wins # more games in 100}}"
	lookBeforeWaiving Message = "Before you waive a card, look for its way back: a base, a space or home. If you cannot tell, try each waive that uncovers a move, and undo it if you get stuck."
	digForReserve     Message = "While the reserve is full, work out what its card needs, and choose the moves that dig for that."
	studentRecord     Message = "The figures come from a simulated player who wins {wins} games in 100 with these techniques. It looks {ahead} moves ahead, weighs about {positions} positions for each choice, and tries about {trials} waives a game."
)

var techniqueNames = map[advice.Technique]Message{
	advice.WayBack:   "technique|Find the way back",
	advice.KeepBase:  "technique|Keep a base",
	advice.WhichCard: "technique|Pick the right card",
	advice.SplitRun:  "technique|Split a run",
	advice.MakeSpace: "technique|Use spaces well",
	advice.DigLow:    "technique|Dig out low cards",
}

var techniqueRules = map[advice.Technique]Message{
	advice.WayBack:   "Try a waive as soon as it uncovers a move: dig for its way back before anything else, and if you run out of moves, undo it and try another.",
	advice.KeepBase:  "Before you send a card home, check that no other card, even a buried one, needs to build on it.",
	advice.WhichCard: "Before you use a place, look for other cards that want it, buried ones too, and give it to the one that has no other way out or frees the most.",
	advice.SplitRun:  "Move or waive the end of a run, to send home or build on the card beneath it.",
	advice.MakeSpace: "Empty a pile whenever you can, and give the space to the King that frees the most.",
	advice.DigLow:    "Uncover low cards first, and do not bury the ones that the foundations will soon need.",
}

// Technique returns a technique's name, or "" for one that is not known.
func (l Language) Technique(t advice.Technique) string { return l.Name(techniqueNames[t]) }

// TechniqueRule returns a technique in one sentence.
func (l Language) TechniqueRule(t advice.Technique) string { return l.Name(techniqueRules[t]) }

// RuleFor returns the rule to remember from a moment. For a move that locks the reserve,
// that is the part of the way back which it went against: by waiving, or with the reserve full.
func (l Language) RuleFor(m advice.Moment, waived bool) string {
	switch {
	case m.Loss.Cause != advice.LockedReserve:
		return l.TechniqueRule(m.Technique)
	case waived:
		return l.Say(lookBeforeWaiving)
	}
	return l.Say(digForReserve)
}

// TechniqueWorth says what a technique is worth in games won.
func (l Language) TechniqueWorth(t advice.Technique) string { return l.Say(techniqueWorth, t.Worth()) }

// StudentRecord says whose games the worths are counted in, and how hard that player thinks.
func (l Language) StudentRecord() string {
	return l.Say(studentRecord, advice.StudentWins, advice.StudentAhead, advice.StudentScores, advice.StudentTrials)
}
