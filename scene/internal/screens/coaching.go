package screens

import (
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/scene/internal/feedback"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// briefSearch is how long a search runs before it shows and Hint turns into
// Cancel, so that nothing flickers, nor a double click cancels its own hint.
const briefSearch = 350 * time.Millisecond

// coaching is how much of the advisor's answers is on the table, for one
// position. The hint itself stays with the advisor.
type coaching struct {
	hint      hintStage
	takenBack *session.TakenBack
	marksDue  bool // the table lacks the marks for takenBack

	longAt time.Duration // when the search will be worth showing; zero with none
	long   bool
}

// hintStage is how much of the hint is marked.
type hintStage uint8

const (
	noHint hintStage = iota
	moveShown
	planShown
)

// ask is the Hint button: it asks, and then shows the move and its plan by turns.
func (c *coaching) ask(e *Env) {
	hint, given := e.Session.Advisor().Hint()
	switch {
	case !given:
		e.Session.Advisor().AskHint()
	case c.hint == moveShown && len(hint.Plan) > 1:
		c.hint = planShown
		e.showPlan(hint)
	default:
		c.hint = noHint // to be shown afresh
	}
}

func (c *coaching) hear(e *Env, event session.Event) {
	switch event := event.(type) {
	case session.Hinted:
		*c = coaching{}
	case session.TakenBack:
		if event.Count == 0 {
			e.Feedback.Say(e.Say(nowhereToGoBack(e, event.Verdicts)))
			return
		}
		*c = coaching{takenBack: &event, marksDue: true}
		e.Feedback.Announce(c.describeTakeBack(e))
		e.Feedback.Announce(e.describeArrows(e.Session.Game().Position(), event.Played, event.Better))
	case session.SolverFailed:
		e.Report(event.Reason)
	}
}

func nowhereToGoBack(e *Env, verdicts []solve.Verdict) words.Message {
	if len(verdicts) > 0 && verdicts[len(verdicts)-1] == solve.Winnable {
		return words.StillWinnable
	}
	return noWinAnywhere(e.Session.Game().Played(), verdicts)
}

// restore has the marks put back, after another screen has had the table.
func (c *coaching) restore() { c.hint, c.marksDue = noHint, c.takenBack != nil }

func (c *coaching) update(e *Env) {
	hint, given := e.Session.Advisor().Hint()
	switch {
	case c.hint != noHint && !given:
		c.hint = noHint
		e.Table.ClearHint()
	case given && c.hint == noHint && !e.Table.Dragging():
		c.hint = moveShown
		e.Feedback.Dismiss()
		e.showHint(hint)
		e.Feedback.Announce(describeHint(e, hint))
	case c.marksDue:
		c.marksDue = false
		e.Table.ShowMoves(c.takenBack.Played, c.takenBack.Better)
	}

	switch {
	case !e.Session.Advisor().Waiting():
		c.longAt, c.long = 0, false
	case c.longAt == 0:
		c.longAt = e.Now + briefSearch
	case e.Now >= c.longAt && !c.long:
		c.long = true
		e.Feedback.Announce(e.Say(words.LookingForAWin))
	}
}

func describeHint(e *Env, hint advice.Hint) string {
	caveat := e.Language.Caveat(hint)
	if len(hint.Plan) == 0 && hint.Verdict == solve.Lost {
		caveat = e.Say(noWinHere(hint.Verdict, e.Session.Game().Level()))
	}
	return feedback.Sentences(e.Language.Why(hint.Reason), caveat)
}

func (c *coaching) describeTakeBack(e *Env) string {
	if c.takenBack.Proved {
		return e.Say(words.BackToLosingMove, c.takenBack.Count, e.Language.Move(e.Session.Game().Position(), c.takenBack.Played))
	}
	return e.Say(words.BackToWinnable, c.takenBack.Count)
}

func (c *coaching) addTo(e *Env, look *Look) {
	advisor, button := e.Session.Advisor(), &look.Buttons[layout.HintButton]
	hint, given := advisor.Hint()
	look.Searching = advisor.Waiting()
	look.Moving = look.Moving || e.Now < c.longAt
	switch {
	case c.long:
		look.Note, look.Progress = feedback.Message{Text: e.Say(words.LookingForAWin)}, max(advisor.Progress(), 0.05)
		*button = ui.Action{ID: "cancel", Label: e.Say(words.Cancel), Icon: sprites.IconClose, Do: advisor.Cancel}
	case given:
		look.Note = feedback.Message{Text: describeHint(e, hint)}
		look.Hint, _ = hint.Move()
		if c.hint == moveShown && len(hint.Plan) > 1 {
			button.Label = e.Say(words.HintPlan)
		}
	case c.takenBack != nil:
		look.Note = feedback.Message{Text: c.describeTakeBack(e)}
	}
}
