package session

import (
	"errors"

	"milligan/internal/record/game"
	"milligan/internal/record/refusal"
	"milligan/rules"
	"milligan/solve"
)

// A step turns the game into its next value, and says what has happened.
type step func(game.Game, game.Moment) (game.Game, Event, error)

var errNothingToDo = errors.New("nothing to do")

// Play makes a move, with those that the settings let follow it. An error is the
// rules' reason, [refusal.ErrTooManyMoves] or [refusal.ErrTableChanged].
func (t *Table) Play(move rules.Move) error { return t.move(playing(move, t.automation())) }

// SendHome sends every safe card home, as one turn, and reports whether there was any.
func (t *Table) SendHome() bool {
	auto := t.automation()
	auto.SendHome = true
	move, found := solve.SafeMove(t.game.Position())
	return found && t.move(playing(move, auto)) == nil
}

// Undo takes back a move with those that followed it by themselves. Like the
// commands below, it reports whether it did anything.
func (t *Table) Undo() bool { return t.seek(t.game.BeforeLastTurn()) }

// Redo plays again what Undo took back.
func (t *Table) Redo() bool { return t.seek(t.game.AfterNextTurn()) }

// UndoDeal goes back to just before the stock last dealt.
func (t *Table) UndoDeal() bool { return t.seek(t.game.BeforeLastDeal()) }

// Restart goes back to the start of the same game. Redo still has its moves.
func (t *Table) Restart() bool { return t.GoTo(0) }

// GoTo leaves that many moves played, up to all that Redo has.
func (t *Table) GoTo(moveCount int) bool { return t.seek(max(moveCount, t.game.BeforeFirstTurn())) }

func (t *Table) seek(moveCount int) bool {
	return t.move(func(before game.Game, now game.Moment) (game.Game, Event, error) {
		after := before.Seek(moveCount, now)
		switch ahead := after.MoveCount() - before.MoveCount(); {
		case ahead < 0:
			return after, Undone{-ahead}, nil
		case ahead > 0:
			return after, Redone{ahead}, nil
		}
		return before, nil, errNothingToDo
	}) == nil
}

func playing(move rules.Move, auto game.Automation) step {
	return func(g game.Game, now game.Moment) (game.Game, Event, error) {
		g, turn, err := g.Play(move, auto, now)
		return g, Moved{turn}, err
	}
}

func (t *Table) automation() game.Automation {
	settings := t.session.Profile.Settings()
	return game.Automation{SendHome: settings.SendHome, AutoComplete: settings.AutoComplete}
}

// automate makes the moves that a setting which has just been switched on would have made.
func (t *Table) automate(before game.Automation) {
	auto := t.automation()
	if finish := t.game.Position().Finish(); auto.AutoComplete && !before.AutoComplete && len(finish) > 0 {
		t.take(playing(finish[0], auto))
	}
	if auto.SendHome && !before.SendHome {
		t.take(func(g game.Game, now game.Moment) (game.Game, Event, error) {
			g, turn, err := g.SendSafeCardsHome(auto, now)
			return g, Moved{turn}, err
		})
	}
}

// move is the command for a step. It refuses one
// that was meant for a position which another window has changed.
func (t *Table) move(next step) error {
	seen := t.game
	t.session.catchUp()
	defer t.session.finish()
	if t.game.ID() != seen.ID() || !t.game.Position().Equal(seen.Position()) {
		return refusal.ErrTableChanged
	}
	return t.take(next)
}

func (t *Table) take(next step) error {
	s, before := t.session, t.game
	after, event, err := next(before, s.moment())
	if err != nil {
		return err
	}
	t.keep(after)
	_, wonBefore := before.Win()
	if !wonBefore && after.Begun() && after.MoveCount() > before.MoveCount() {
		s.account.GoOnTo(after.Record())
	}
	s.emit(event)
	if after.Record().FalseStart() && t.left.ID != "" {
		s.emit(FalseStart{t.left.ID})
	}
	if after.Won() && !before.Won() {
		s.emit(Won{First: !wonBefore})
	}
	return nil
}
