package session

import (
	"milligan/internal/record/game"
	"milligan/internal/record/refusal"
	"milligan/rules"
	"milligan/solve"
)

// Play makes a move, with those that the settings let follow it. An error is the
// rules' reason, [refusal.ErrTooManyMoves] or [refusal.ErrTableChanged].
func (t *Table) Play(move rules.Move) error { return t.play(move, t.automation()) }

// SendHome sends every safe card home, as one turn.
func (t *Table) SendHome() {
	if move, found := solve.SafeMove(t.game.Position()); found {
		t.play(move, game.Automation{SendHome: true, AutoComplete: t.automation().AutoComplete})
	}
}

// Undo takes back a move with those that followed it by themselves.
func (t *Table) Undo() { t.seek(t.game.BeforeLastTurn()) }

// Redo plays again what Undo took back.
func (t *Table) Redo() { t.seek(t.game.AfterNextTurn()) }

// UndoDeal goes back to just before the stock last dealt.
func (t *Table) UndoDeal() { t.seek(t.game.BeforeLastDeal()) }

// Restart goes back to the start of the same game. Redo still has its moves.
func (t *Table) Restart() { t.GoTo(0) }

// GoTo leaves that many moves played, up to all that Redo has.
func (t *Table) GoTo(moveCount int) { t.seek(max(moveCount, t.game.BeforeFirstTurn())) }

func (t *Table) seek(moveCount int) {
	defer t.session.finish()
	if t.changedElsewhere() {
		return
	}
	after := t.game.Seek(moveCount, t.session.moment())
	switch ahead := after.MoveCount() - t.game.MoveCount(); {
	case ahead < 0:
		t.advance(after, Undone{-ahead})
	case ahead > 0:
		t.advance(after, Redone{ahead})
	}
}

func (t *Table) play(move rules.Move, auto game.Automation) error {
	defer t.session.finish()
	if t.changedElsewhere() {
		return refusal.ErrTableChanged
	}
	return t.takeTurn(t.game.Play(move, auto, t.session.moment()))
}

// changedElsewhere catches up with other windows, and reports whether the game is no longer as the player saw it.
func (t *Table) changedElsewhere() bool {
	seen := t.game
	t.session.catchUp()
	return !t.game.SamePlace(seen)
}

func (t *Table) automation() game.Automation {
	settings := t.session.Profile.Settings()
	return game.Automation{SendHome: settings.SendHome, AutoComplete: settings.AutoComplete}
}

// automate makes the moves that a setting which has just been switched on would have made.
func (t *Table) automate(before game.Automation) {
	auto := t.automation()
	if finish := t.game.Position().Finish(); auto.AutoComplete && !before.AutoComplete && len(finish) > 0 {
		t.takeTurn(t.game.Play(finish[0], auto, t.session.moment()))
	}
	if auto.SendHome && !before.SendHome {
		t.takeTurn(t.game.SendSafeCardsHome(auto, t.session.moment()))
	}
}

// takeTurn goes on to the game after a turn, unless that was refused.
func (t *Table) takeTurn(after game.Game, turn game.Turn, err error) error {
	if err == nil {
		t.advance(after, Moved{turn})
	}
	return err
}

// advance keeps the game's next value, and says what has happened.
func (t *Table) advance(after game.Game, event Event) {
	s, before := t.session, t.game
	t.keep(after)
	if _, wonBefore := before.Win(); !wonBefore && after.Begun() && after.MoveCount() > before.MoveCount() {
		s.account.GoOnTo(after.Record())
	}
	s.emit(event)
	if after.Record().FalseStart() && t.left.ID != "" {
		s.emit(FalseStart{t.left.ID})
	}
	if after.Won() && !before.Won() {
		s.emit(Won{})
	}
}
