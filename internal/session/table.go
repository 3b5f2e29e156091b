package session

import (
	"milligan/internal/record/game"
	"milligan/rules"
)

// Table is the game on the table. The account keeps it, and the Table holds it
// open for play, with its clock running. Nothing else has a copy.
type Table struct {
	session   *Session
	game      game.Game
	stopwatch game.Stopwatch
	paused    bool
	advised   game.Game // as the advisor was last told of it

	chosen bool        // the player may have asked for this game: this window did not just deal it
	left   game.Record // the last game that was replaced and that they may want back
}

// Game returns the game, with its clock as of the last Update.
func (t *Table) Game() game.Game { return t.game }

// ClockRunning reports whether the game's clock is running.
func (t *Table) ClockRunning() bool { return !t.paused && t.game.Timed() }

// SetPaused stops the clock while the game is hidden or a menu is open. Like any
// command, it brings what a menu shows up to date.
func (t *Table) SetPaused(paused bool) {
	if paused != t.paused {
		t.session.change(func() { t.paused = paused })
	}
}

func (t *Table) runClock() {
	lap := t.stopwatch.Lap(t.session.config.Now())
	if !t.paused {
		t.game = t.game.Spend(lap)
	}
}

// keep makes a changed game the one on the table, and saves it.
func (t *Table) keep(g game.Game) {
	t.game = g
	t.session.account.Keep(g.Record())
}

// load opens the account's game, having dealt one if it has none that can be played.
func (t *Table) load() {
	account := t.session.account
	g, err := game.Load(account.Table())
	if err != nil {
		g = dealGame(account.FirstDeal())
		account.SetFirstTable(g.Record())
	}
	t.game, t.chosen = g, err == nil
}

func dealGame(deal rules.DealNumber) game.Game {
	g, _ := game.New(rules.NewGame(deal)) // A deal without moves is always sound.
	return g
}

// follow takes up whatever the account now has on its table.
func (t *Table) follow(why Why) {
	s := t.session
	record := s.account.Table()
	if record.ID == t.game.ID() {
		followed, moved := t.game.Follow(record)
		t.game = followed
		if moved {
			s.emit(Followed{})
		}
		return
	}
	replaced := Replaced{Why: why, Left: t.leaveFor(record.ID)}
	t.load()
	s.emit(replaced)
}

// put opens a game. It emits Replaced even if that game is there already, to say that it is resumed.
func (t *Table) put(next game.Game, event Replaced) {
	s := t.session
	event.Left = t.leaveFor(next.ID())
	t.chosen = event.Why != NewDeal
	s.emit(event)
	if auto := t.automation(); auto.SendHome && !next.CanRedo() && !next.Practice() {
		next, _, _ = next.SendSafeCardsHome(auto, s.moment())
	}
	s.account.PutOnTable(next.Record())
	t.keep(next)
}

// leaveFor notes that the game is giving way to another, and returns the id of the one to offer
// back, if any. After two new deals in a row, that is still the game before both.
func (t *Table) leaveFor(nextID string) string {
	if t.game.Begun() && !t.game.Record().FalseStart() || t.chosen {
		t.left = t.game.Record()
	}
	if left, _ := t.session.Games.record(t.left.ID); left.ID == nextID || !left.Win.IsZero() {
		t.left = game.Record{}
	}
	return t.left.ID
}

// CountHint notes that a hint is being shown. Another in the same position is the same hint.
func (t *Table) CountHint() { t.keep(t.game.MarkHinted()) }
