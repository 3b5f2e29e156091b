package screens

import (
	"cmp"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/record/game"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/solve"
	"milligan/sprites"
)

// briefSearch is how long a search runs before it shows and Hint turns into
// Cancel, so that nothing flickers, nor a double click cancels its own hint.
const briefSearch = 350 * time.Millisecond

// longestLookBack is how long Take me back waits for a better answer than it has.
const longestLookBack = 1500 * time.Millisecond

// coaching is Hint and Take me back, in the player's own game.
type coaching struct {
	*playing
	question
}

// question is what has been asked about one position, and what is shown of the answer.
type question struct {
	about   game.Game
	fair    bool // No peeking was on
	askedAt time.Duration
	long    bool // the search has gone on long enough to show

	hint     *advisor.Job[advice.Hint]
	takeBack *advisor.Job[advice.TakeBack]

	said   string
	advice table.Advice
	offer  ui.Action // beside what is said
}

// forget stops any search, and takes away any answer.
func (c *coaching) forget() {
	c.hint.Stop()
	c.takeBack.Stop()
	c.question = question{about: c.game(), fair: c.settings().NoPeeking, askedAt: c.Now}
}

// cancel gives up a search, and leaves an answer that has come.
func (c *coaching) cancel() {
	if c.searching() {
		c.forget()
	}
}

func (c *coaching) searching() bool { return c.hint.Running() || c.lookingBack() }

func (c *coaching) lookingBack() bool { return c.takeBack.Running() }

// outdated reports whether the question was about another position, or asked with other settings.
func (c *coaching) outdated() bool {
	now := c.game()
	return now.ID() != c.about.ID() || now.MoveCount() != c.about.MoveCount() || !now.Position().Equal(c.about.Position()) ||
		c.fair != c.settings().NoPeeking
}

// askHint is the Hint button: it asks, and then shows the move and its plan by turns.
func (c *coaching) askHint() {
	switch hint := c.hint.State(); {
	case c.offersPlan():
		c.advice, c.offer = c.tellPlan(c.about.Position(), hint.Answer), c.beyond(hint.Answer)
	case hint.Answered:
		c.showHint(hint.Answer)
	case !c.hint.Running():
		c.forget()
		c.hint = c.coach.Hint(c.about.Played(), c.fair)
	}
}

func (c *coaching) offersPlan() bool {
	return len(c.advice.Plan) == 1 && len(c.hint.State().Answer.Plan) > 1
}

func (c *coaching) askTakeBack() {
	c.forget()
	c.takeBack = c.coach.TakeBack(c.about.Played())
}

// takeAnswer shows a hint that has come, and counts it.
func (c *coaching) takeAnswer() {
	if hint := c.hint.State(); hint.Answered && c.said == "" && !c.outdated() && !c.Table.Dragging() {
		c.showHint(hint.Answer)
	}
}

func (c *coaching) update() {
	if c.outdated() {
		c.forget()
	}
	switch hint, turn := c.hint.State(), c.takeBack.State(); {
	case hint.Err != nil, turn.Err != nil:
		c.Report(cmp.Or(hint.Err, turn.Err))
		c.forget()
	case turn.Done, turn.Answered && turn.Answer.Index >= 0 && c.Now >= c.askedAt+longestLookBack:
		c.goBack(turn.Answer)
	case c.searching() && !c.long && c.Now >= c.askedAt+briefSearch:
		c.long = true
		c.Feedback.Announce(c.Say(words.LookingForAWin))
	}
}

func (c *coaching) showHint(hint advice.Hint) {
	p := c.about.Position()
	c.Feedback.Dismiss()
	if len(hint.Plan) > 0 {
		c.table.CountHint()
	}
	c.advice, c.said, c.offer = c.tellHint(p, hint), c.describe(hint), ui.Action{}
	c.advice.Cards = marked(hint.Loss.Marks).Cards
	if hint.Verdict != solve.Winnable || !c.offersPlan() {
		c.offer = c.beyond(hint)
	}
	c.Feedback.Announce(words.Sentences(c.said, c.describeAdvice(p, c.advice)))
}

func (c *coaching) describe(hint advice.Hint) string {
	l := c.Language
	switch why := l.Loss(hint.Loss); {
	case why != "":
		return words.Sentences(l.Caveat(hint), why)
	case len(hint.Plan) == 0 && hint.Verdict == solve.Lost:
		return words.Sentences(l.Why(hint.Reason), l.Say(noWinHere(hint.Verdict, c.about.Level())))
	}
	return words.Sentences(l.Why(hint.Reason), l.Caveat(hint))
}

// beyond returns the help that goes further than a hint: the whole win or, with none in sight, the way back to one.
func (c *coaching) beyond(hint advice.Hint) ui.Action {
	switch {
	case hint.Fair: // Both would peek.
	case hint.Verdict == solve.Winnable:
		return ui.Action{ID: "show-me", Label: c.Say(words.ShowMe), Icon: sprites.IconPlay, Do: c.screens.showMe}
	case c.about.CanUndo():
		return ui.Action{ID: "back-to-winnable", Label: c.Say(words.TakeMeBack), Icon: sprites.IconRewind, Do: c.askTakeBack}
	}
	return ui.Action{}
}

// goBack goes to the last position that is known to be winnable, and marks the move that left it.
func (c *coaching) goBack(found advice.TakeBack) {
	played := c.about.Played()
	wentBack := found.Index >= 0 && c.table.GoTo(found.Index)
	c.forget()
	if !wentBack {
		c.Feedback.Say(c.Say(nowhereToGoBack(played, found.Verdicts)))
		return
	}
	p, undone := c.about.Position(), played.Moves[found.Index:]
	c.advice, c.said = markedBefore(p, undone[0], found.Loss.Marks), c.Say(words.BackToWinnable, len(undone))
	c.advice.Played, c.advice.Better = undone[0], found.Better
	if found.Proved {
		lost, _ := p.Apply(undone[0])
		c.said = words.Sentences(c.Say(words.BackToLosingMove, len(undone)), c.Language.Loss(found.Loss))
		c.offer = showWhy(c.Stage, found.Loss, func() {
			c.playLoss(subject{"review", c.Say(words.ShowWhy), played.Moves[:found.Index+1]}, lost, found.Loss)
		})
		ownGame{id: c.about.ID(), mistakes: c.mistakes}.keepMistake(played, found.Index)
	}
	c.Feedback.Announce(words.Sentences(c.said, c.describeAdvice(p, c.advice)))
}

func nowhereToGoBack(game rules.Game, verdicts []solve.Verdict) words.Message {
	if len(verdicts) > 0 && verdicts[len(verdicts)-1] == solve.Winnable {
		return words.StillWinnable
	}
	return noWinAnywhere(game, verdicts)
}

func (c *coaching) addTo(look *Look) {
	button := &look.Buttons[layout.HintButton]
	look.Advice, look.Searching = c.advice, c.searching()
	look.Moving = look.Moving || c.searching() && !c.long
	switch {
	case c.searching() && c.long:
		look.Note = feedback.Message{Text: c.Say(words.LookingForAWin)}
		look.Progress = max(c.hint.State().Progress, c.takeBack.State().Progress, 0.05)
		*button = ui.Action{ID: "cancel", Label: c.Say(words.Cancel), Icon: sprites.IconClose, Do: c.cancel}
	case c.said != "":
		look.Note = feedback.Message{Text: c.said, Button: c.offer}
	}
	if c.offersPlan() {
		button.Label = c.Say(words.HintPlan)
	}
}
