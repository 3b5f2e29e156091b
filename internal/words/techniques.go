package words

import "milligan/internal/coach/advice"

const (
	wayBackName    Message = "technique|Find the way back"
	wayBackRule    Message = "Waive what lies on a card that you need, dig for the way back, and undo the waive if there is none."
	keepBaseName   Message = "technique|Keep a base"
	keepBaseRule   Message = "Before you send a card home, check that no other card needs to build on it."
	whichCardName  Message = "technique|Pick the right card"
	whichCardRule  Message = "When two cards want the same place, give it to the one whose move leads to more moves."
	splitRunName   Message = "technique|Split a run"
	splitRunRule   Message = "Move or waive the end of a run, to send home or build on the card beneath it."
	makeSpaceName  Message = "technique|Use spaces well"
	makeSpaceRule  Message = "Empty a pile whenever you can, and give the space to the King that frees the most."
	digLowName     Message = "technique|Dig out low cards"
	digLowRule     Message = "Uncover low cards first, and do not bury the ones that the foundations need next."
	techniqueWorth Message = "{games, plural, one {Wins # more game in 100} other {Wins # more games in 100}}"
	studentRecord  Message = "The figures come from a simulated player who wins {wins} games in 100 with these techniques. It looks {ahead} moves ahead, weighs about {positions} positions for each choice, and tries about {trials} waives a game."
)

var techniqueTexts = map[advice.Technique]struct{ name, rule Message }{
	advice.WayBack:   {wayBackName, wayBackRule},
	advice.KeepBase:  {keepBaseName, keepBaseRule},
	advice.WhichCard: {whichCardName, whichCardRule},
	advice.SplitRun:  {splitRunName, splitRunRule},
	advice.MakeSpace: {makeSpaceName, makeSpaceRule},
	advice.DigLow:    {digLowName, digLowRule},
}

// Technique returns a technique's name, or "" for one that is not known.
func (l Language) Technique(t advice.Technique) string { return l.Name(techniqueTexts[t].name) }

// TechniqueRule returns a technique in one sentence.
func (l Language) TechniqueRule(t advice.Technique) string { return l.Name(techniqueTexts[t].rule) }

// TechniqueWorth says what a technique is worth in games won.
func (l Language) TechniqueWorth(t advice.Technique) string { return l.Say(techniqueWorth, t.Worth()) }

// StudentRecord says whose games the worths are counted in, and how hard that player thinks.
func (l Language) StudentRecord() string {
	return l.Say(studentRecord, advice.StudentWins, advice.StudentAhead, advice.StudentScores, advice.StudentTrials)
}
