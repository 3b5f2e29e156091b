// Package screens has the uses that the table is put to: the player's game, and
// beside it a review, Show me, a puzzle and a lesson, none of which moves or leaves
// that game. A [Switcher] gives the table to one at a time.
//
// A screen owns its state, and describes what surrounds the cards afresh for
// each frame, as a [Look].
package screens

import (
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/feedback"
	"milligan/scene/internal/input"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// A Screen is one use of the table.
type Screen interface {
	// Enter puts the screen's position on the table.
	Enter()
	// Update lets time pass, and takes in the solver's answers.
	Update()
	// Leave stops whatever the screen has asked of the solver.
	Leave()
	Look() Look
	// Play carries out a move, or the sending home of cards, or says why not.
	Play(table.Intent) error
	// Shortcut returns what a key does here, apart from pressing a button, or nil.
	Shortcut(input.Key) func()
}

// Look is what a screen shows around the cards.
type Look struct {
	Name     string       // for view()
	Moves    []rules.Move // that led to the position on the table
	ReadOnly bool         // the cards cannot be moved
	Status   Status
	// Buttons are in the order of layout's: the way out or the menu, help, back and forward.
	Buttons [4]ui.Action
	Note    feedback.Message // stays in the place for messages, under any passing one
	Dock    ui.Widget        // at the foot of the piles

	Hint      rules.Move // the zero Move for none
	Searching bool       // the player is waiting for the solver
	Progress  float64    // of that search, from 0 to 1, once it is worth showing
	Moving    bool       // the screen needs frames, with no input
}

// Env is what screens show and act on: what dialogs do, and the table.
type Env struct {
	*dialogs.Env
	Table *table.Table
	Frame layout.Frame
	Now   time.Duration
	Pace  float64 // how slowly cards move: 1 is normal, and 0 is not at all
	// HandsOn says that a press is under way, which nothing should appear beneath.
	HandsOn bool
	// Return goes back to the player's game.
	Return func()
}

func (e *Env) board(p rules.Position) layout.Board { return layout.NewBoard(e.Frame, p) }

// showMove moves the cards, and sounds and announces the move that led there from before.
func (e *Env) showMove(before rules.Position, move rules.Move, after rules.Position) {
	e.Table.Move(e.board(after), e.Now)
	e.Feedback.Dismiss()
	e.Feedback.Announce(e.Language.Played(before, move))
	switch {
	case move.IsDeal():
		e.Feedback.Sound(sound.Deal)
	case move.To != rules.Foundation:
		e.Feedback.Sound(sound.Place)
	case e.Pace == 0: // otherwise it sounds as it lands
		e.Feedback.Sound(sound.Home)
	}
}

// showHint marks a hint's move, if it has one, and announces it.
func (e *Env) showHint(hint advice.Hint) {
	if move, ok := hint.Move(); ok {
		e.Table.ShowHint(move, e.Now)
		e.Feedback.Sound(sound.Hint)
		e.Feedback.Announce(e.Say(words.HintReading, e.Language.Move(e.Table.Board().Position, move)))
	}
}

// showPlan numbers a hint's moves on the table, and announces them.
func (e *Env) showPlan(hint advice.Hint) {
	e.Table.ShowPlan(hint.Plan, e.Now)
	plan := newLine(rules.Game{Start: e.Table.Board().Position, Moves: hint.Plan})
	for i, move := range plan.game.Moves {
		e.Feedback.Announce(e.Language.Move(plan.positions[i], move))
		if move.IsDeal() {
			break // what follows would give the stock away
		}
	}
}

// describeArrows names a played move and a better one, for whoever cannot see their arrows.
func (e *Env) describeArrows(p rules.Position, played, better rules.Move) string {
	if better == (rules.Move{}) {
		return ""
	}
	return e.Say(words.ArrowsReading, e.Language.Move(p, played), e.Language.Move(p, better))
}

// done is the button that leaves a screen.
func (e *Env) done() ui.Action {
	return ui.Action{ID: "done", Label: e.Say(words.Done), Icon: sprites.IconClose, Do: e.Return}
}
