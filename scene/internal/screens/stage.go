package screens

import (
	"strings"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/sprites"
)

// Stage is what every screen of a window shares.
type Stage struct {
	*feedback.Voice
	Table *table.Table
	Frame layout.Frame
	Now   time.Duration
	Pace  float64 // how slowly cards move: 1 is normal, and 0 is not at all
	// HandsOn says that a press is under way, which nothing should appear beneath.
	HandsOn bool
	Covered bool // by a dialog

	arrival arrival
	said    string // of the panel, to a screen reader
	session *session.Session
	dialogs *dialogs.Env
	screens *Navigator // by which a screen opens another, or closes
}

// arrival is how the cards get to the next position that is shown.
type arrival uint8

const (
	flying arrival = iota
	jumping
	dealing
)

// Show sends the cards to where a Look has them, and reads out what is new in it.
func (s *Stage) Show(look Look) {
	switch {
	case s.arrival == dealing:
		s.Table.Deal(layout.NewBoard(s.Frame, look.Position), s.Now)
	case s.arrival == jumping:
		s.Table.Jump(layout.NewBoard(s.Frame, look.Position))
	case !s.Table.Board().Position.Equal(look.Position):
		s.Table.Move(layout.NewBoard(s.Frame, look.Position), s.Now)
	}
	s.arrival = flying
	s.Table.Advise(look.Advice, s.Now)
	if playingOn := look.Steps && look.Moving; !playingOn && !s.HandsOn && !s.Covered {
		s.readOut(look)
	}
}

// readOut gives a screen reader the panel's words and what is marked on the cards, once.
func (s *Stage) readOut(look Look) {
	said := words.Sentences(look.Panel.Heading, look.Panel.Text)
	if look.Panel.Tip {
		said = s.Say(words.TipReading, said)
	} else if look.Steps {
		said = words.Sentences(look.Status.Counts, said)
	}
	switch {
	case said == s.said:
	case look.Panel.Text != "" && !look.Steps && strings.HasSuffix(s.said, look.Panel.Text): // only the heading is news
		s.Feedback.Announce(look.Panel.Heading)
	default:
		s.Feedback.Announce(words.Sentences(said, look.Advice.Reading(s.Language, look.Position)))
	}
	s.said = said
}

// atRest reports whether the cards have reached a position, and lie still.
func (s *Stage) atRest(p rules.Position) bool {
	return s.arrival != dealing && s.Table.Board().Position.Equal(p) && !s.Table.Moving(s.Now)
}

// tellMove sounds and announces a move that has been made from a position.
func (s *Stage) tellMove(before rules.Position, move rules.Move) {
	s.Feedback.Dismiss()
	s.Feedback.Announce(s.Language.Played(before, move))
	switch {
	case move.IsDeal():
		s.Feedback.Sound(sound.Deal)
	case move.To != rules.Foundation:
		s.Feedback.Sound(sound.Place)
	case s.Pace == 0: // otherwise it sounds as it lands
		s.Feedback.Sound(sound.Home)
	}
}

// tellChange sounds and announces a change of position that is not one move.
func (s *Stage) tellChange(effect sound.Effect, said string) {
	s.Feedback.Dismiss()
	s.Feedback.Sound(effect)
	s.Feedback.Announce(said)
}

// tellHint announces a hint's move, if it has one, and returns the advice that marks it.
func (s *Stage) tellHint(p rules.Position, hint advice.Hint) table.Advice {
	move, ok := hint.Move()
	if !ok {
		return table.Advice{}
	}
	s.Feedback.Sound(sound.Hint)
	s.Feedback.Announce(s.Say(words.HintReading, s.Language.Move(p, move)))
	return table.Advice{Plan: hint.Plan[:1], Since: s.Now}
}

// tellPlan announces all of a hint's moves, and returns the advice that numbers them.
func (s *Stage) tellPlan(p rules.Position, hint advice.Hint) table.Advice {
	positions := rules.Game{Start: p, Moves: hint.Plan}.Positions()
	for i, move := range hint.Plan {
		s.Feedback.Announce(s.Language.Move(positions[i], move))
		if move.IsDeal() {
			break // what follows would give the stock away
		}
	}
	return table.Advice{Plan: hint.Plan, Since: s.Now}
}

// done is the button that leaves a screen.
func (s *Stage) done() ui.Action {
	return ui.Action{ID: "done", Label: s.Say(words.Done), Icon: sprites.IconClose, Do: s.screens.pop}
}

// comeBack is the way on from an exercise that another screen has opened.
func (s *Stage) comeBack() ui.Action {
	return ui.Action{Label: s.Say(words.ReviewGoOn), Do: s.screens.pop}
}

// close is the button that puts a panel away.
func (s *Stage) close(do func()) ui.Action {
	return ui.Action{ID: "close", Label: s.Say(words.Close), Do: do}
}

// undoWaive is the button that goes back to before a waive that is on trial. With none, it is the zero Action.
func (s *Stage) undoWaive(game rules.Game, goTo func(moves int)) ui.Action {
	before, open := game.Trial()
	if !open {
		return ui.Action{}
	}
	return ui.Action{ID: "before-waive", Label: s.Say(words.UndoWaive), Icon: sprites.IconRewind, Do: func() { goTo(before) }}
}
