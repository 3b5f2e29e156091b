package screens

import (
	"cmp"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/offloop"
	"milligan/internal/record/game"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// briefSearch is how long a search runs before it shows and Hint turns into
// Cancel, so that nothing flickers, nor a double click cancels its own hint.
const briefSearch = 350 * time.Millisecond

// coaching is Hint and Show me a win, in the player's own game.
type coaching struct {
	*Stage
	question
}

// question is what has been asked about one position, and what is shown of the
// answer. It keeps no sentence, as the language may change.
type question struct {
	about   game.Game
	fair    bool // No peeking was on
	askedAt time.Duration

	hint *advisor.Job[advice.Hint]
	win  *advisor.Job[offloop.Win]

	shown  bool // the hint
	advice table.Advice
}

// forget stops any search, and takes away any answer.
func (c *coaching) forget() {
	c.hint.Stop()
	c.win.Stop()
	c.question = question{about: c.game(), fair: c.settings().NoPeeking, askedAt: c.Now}
}

// cancel gives up a search, and leaves an answer that has come.
func (c *coaching) cancel() {
	if c.searching() {
		c.forget()
	}
}

func (c *coaching) searching() bool { return c.hint.Running() || c.win.Running() }

// outdated reports whether the question was about another position, or asked with other settings.
func (c *coaching) outdated() bool {
	return !c.game().SamePlace(c.about) || c.fair != c.settings().NoPeeking
}

// askHint is the Hint button: it asks, and then shows the move and its plan by turns.
func (c *coaching) askHint() {
	switch {
	case c.offersPlan():
		c.advice = c.tellPlan(c.about.Position(), c.hint.State().Answer)
	case c.shown:
		c.showHint()
	case !c.searching():
		c.forget()
		c.hint = c.session.Advisor.Hint(c.about.Played(), c.fair)
	}
}

func (c *coaching) offersPlan() bool {
	return len(c.advice.Plan) == 1 && len(c.hint.State().Answer.Plan) > 1
}

func (c *coaching) askWin() {
	c.forget()
	c.win = c.session.Advisor.Win(c.about.Played())
}

// takeAnswer acts on an answer that has come. It counts a hint, and so belongs to a frame's input.
func (c *coaching) takeAnswer() {
	switch hint, win := c.hint.State(), c.win.State(); {
	case c.outdated(), c.Table.Dragging():
	case hint.Err != nil, win.Err != nil:
		c.Report(cmp.Or(hint.Err, win.Err))
		c.forget()
	case hint.Done && !c.shown:
		c.showHint()
	case win.Done && win.Answer.Verdict != solve.Winnable:
		c.Feedback.Say(c.Say(noWinHere(win.Answer.Verdict, c.about.Level())))
		c.forget()
	case win.Done:
		c.forget()
		c.showWin(rules.Game{Start: c.about.Position(), Moves: win.Answer.Moves}, win.Answer.Reasons)
	}
}

func (c *coaching) update() {
	if c.outdated() {
		c.forget()
	}
}

func (c *coaching) showHint() {
	hint := c.hint.State().Answer
	c.Feedback.Dismiss()
	if len(hint.Plan) > 0 {
		c.session.Table.CountHint()
	}
	c.shown, c.advice = true, c.tellHint(c.about.Position(), hint)
	c.advice.Marks = hint.Loss.GistMarks
}

func (c *coaching) describe(hint advice.Hint) string {
	l := c.Language
	switch why := l.Why(hint.Loss.Gist); {
	case why != "":
		return words.Sentences(l.Caveat(hint), why)
	case len(hint.Plan) == 0 && hint.Verdict == solve.Lost:
		return words.Sentences(l.Why(hint.Reason), l.Say(noWinHere(hint.Verdict, c.about.Level())))
	}
	return words.Sentences(l.Why(hint.Reason), l.Caveat(hint))
}

// noWinHere says no more than is proved: a lost position is not a lost deal,
// and an unsolved one is not lost. A deal with a level has been won.
func noWinHere(verdict solve.Verdict, level solve.Level) words.Message {
	switch {
	case verdict != solve.Lost:
		return words.NoWinFoundHere
	case level != 0:
		return words.LostButDealWinnable
	}
	return words.PositionCannotBeWon
}

// beyond returns the help that goes further than a hint: the whole win or, with none in sight, the review.
func (c *coaching) beyond(hint advice.Hint) ui.Action {
	switch {
	case hint.Fair && !c.badgeSaysLost(): // Both would peek.
	case hint.Verdict != solve.Winnable:
		return c.seeWhy()
	case !c.offersPlan():
		return ui.Action{ID: "show-me", Label: c.Say(words.ShowMe), Do: c.askWin}
	}
	return ui.Action{}
}

func (c *coaching) addTo(look *Look) {
	button := &look.Buttons[layout.HintButton]
	look.Searching = look.Searching || c.searching()
	brief := c.Now < c.askedAt+briefSearch
	look.Moving = look.Moving || c.searching() && brief
	switch hint := c.hint.State(); {
	case c.searching() && !brief:
		look.Panel, look.Stuck = ui.Panel{Text: c.Say(words.LookingForAWin)}, false
		look.Progress = max(hint.Progress, c.win.State().Progress, 0.05)
		*button = ui.Action{ID: "cancel", Label: c.Say(words.Cancel), Icon: sprites.IconClose, Do: c.cancel}
	case c.shown:
		look.Panel = ui.Panel{Tone: ui.Accent, Text: c.describe(hint.Answer), Secondary: c.beyond(hint.Answer), Close: c.close(c.forget)}
		look.Advice, look.Stuck = c.advice, false
	}
	if c.offersPlan() {
		button.Label = c.Say(words.HintPlan)
	}
}
