package screens

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/solve"
)

// At a move that mattered, a review asks for a better one. The answer, found or
// asked for, is a walk: why the move lost, and what to do in its place.

// moment returns the move that mattered, if the review has stopped just before one.
// The end of a game that could go on to a win is such a place too.
func (r *reviewScreen) moment() (advice.Moment, bool) {
	i := slices.IndexFunc(r.found.Moments, func(m advice.Moment) bool { return m.Index == r.at })
	switch {
	case r.playing:
		return advice.Moment{}, false
	case i >= 0:
		return r.found.Moments[i], true
	}
	return r.found.WayOn, r.atEnd() && len(r.found.WayOn.Better.Moves) > 0
}

// atKeyMove reports whether the panel is about the move that comes next, and not about the position shown.
func (r *reviewScreen) atKeyMove() bool {
	_, ok := r.moment()
	return ok && !r.atEnd()
}

// question returns the moment, if the player is still to find a better move there.
func (r *reviewScreen) question() (advice.Moment, bool) {
	m, ok := r.moment()
	return m, ok && m.CouldHaveKnown() && r.hasToExplain(m)
}

func (r *reviewScreen) explained() bool { return r.answered != nil && *r.answered == r.at }

// hasToExplain reports whether a moment has a walk that is still to be shown. One that points to a later slip has none.
func (r *reviewScreen) hasToExplain(m advice.Moment) bool {
	return len(m.Better.Moves) > 0 && m.LaterSlip == 0 && !r.explained()
}

func (r *reviewScreen) commentOn(m advice.Moment) (ui.Panel, table.Advice) {
	l := r.Language
	said, arrows := ui.Panel{Text: l.Moment(m), Secondary: r.playFromHere()}, table.Advice{Lost: r.blamed(m)}
	if arrows.Lost != r.next() {
		arrows.Move = r.next()
	}
	switch {
	case r.atEnd():
		said.Tone, said.Text = ui.Good, l.Say(words.StillWinnable)
	case m.Kind == advice.Unproved && !r.found.Done:
		said.Text = l.Say(words.ReviewWinnableUntil, m.Index+1)
	case m.Kind == advice.OnlyMove:
		said.Tone = ui.Good
	case m.CouldHaveKnown() && r.hasToExplain(m):
		said.Tone, said.Text = ui.Bad, words.Sentences(said.Text, r.whenLost(m), l.Say(words.FindBetterMove))
	}
	if r.explained() && len(m.Better.Moves) > 0 && !m.Excused {
		said.Prompt, arrows = true, table.Advice{Lost: r.blamed(m), Move: m.Better.Moves[0]}
	}
	switch {
	case r.hasToExplain(m):
		said.Primary = r.showMe(func() { r.screens.push(r.explanation(m)) })
	case r.nextMoment() < len(r.found.Moments):
		said.Primary = r.keyMove()
	default:
		said.Primary, said.Secondary = said.Secondary, ui.Action{}
	}
	return said, arrows
}

// blamed returns a moment's move if the player is shown a better one. Otherwise it is the zero Move.
func (r *reviewScreen) blamed(m advice.Moment) rules.Move {
	if m.CouldHaveKnown() || len(m.Better.Moves) > 0 && !m.Excused {
		return r.next()
	}
	return rules.Move{}
}

// whenLost says what a slip's figures do not: that no win was left after it, as the graph shows, or, at the first moment, that a later move lost.
func (r *reviewScreen) whenLost(m advice.Moment) string {
	switch turn, _ := r.found.TurningPoint(); {
	case m.Kind == advice.Slip && r.found.Verdicts[m.Index+1] == solve.Lost:
		return r.Say(words.LostBySlip)
	case m.Index == r.found.Moments[0].Index && turn.Index > m.Index && turn.Kind != advice.Unproved:
		return r.Say(words.LostLater)
	}
	return ""
}

func (r *reviewScreen) showMe(show func()) ui.Action {
	return ui.Action{ID: "reveal", Label: r.Say(words.ReviewShowMe), Primary: true, Do: show}
}

// answer takes the player's try at a better move, as the first move of an exercise.
func (r *reviewScreen) answer(m advice.Moment, intent table.Intent) error {
	puzzle := advice.Puzzle{Start: r.position(), Goal: advice.FindBetter, Trap: r.next(), Right: m.Right}
	explain := func() { r.screens.swap(r.explanation(m)) }
	r.playerMoved = true
	x := r.screens.pushAfresh(exercise.OfDecision(r.line.UpTo(m.Index), puzzle), ui.Action{Label: r.Say(words.ReviewGoOn), Do: explain})
	x.reveal = r.showMe(explain)
	return x.Play(intent)
}

// explanation returns the walk through a moment. It starts with why the move lost, if anything is known of that.
func (r *reviewScreen) explanation(m advice.Moment) *walk {
	r.answered, r.playerMoved = new(r.at), true
	better := r.betterWalk(r.subjectAt(r.at), r.position(), r.next(), m)
	if !m.Loss.Known() {
		return better
	}
	line := rules.Game{Start: r.positions[r.at+1], Moves: r.line.Moves[r.at+1:][:m.Loss.Parts[len(m.Loss.Parts)-1].Later]}
	return r.whyWalk(r.subjectAt(r.at+1), line, m.Loss.Parts, better)
}

func (r *reviewScreen) subjectAt(moves int) subject {
	return subject{"review", r.title, r.line.Moves[:moves]}
}
