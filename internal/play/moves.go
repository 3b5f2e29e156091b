package play

import "milligan/rules"

// Play makes a move, or returns why it cannot be made. If auto complete is on
// and the move puts everything in order, the rest of the game is played too.
func (s *Session) Play(move rules.Move) error {
	s.tick()
	if err := s.game.play(move, s.settings.AutoComplete); err != nil {
		return err
	}
	s.moved()
	return nil
}

// Undo takes back a move, with any auto complete that followed it.
func (s *Session) Undo() bool { return s.seek(s.game.undoStop()) }

// Redo plays again what Undo took back.
func (s *Session) Redo() bool { return s.seek(s.game.redoStop()) }

// UndoDeal goes back to just before the stock last dealt.
func (s *Session) UndoDeal() bool { return s.seek(s.game.undoDealStop()) }

// Restart goes back to the start of the same game. Redo still has its moves.
func (s *Session) Restart() { s.seek(0) }

func (s *Session) seek(moves int) bool {
	if moves == s.game.at {
		return false
	}
	s.tick()
	s.game.seek(moves)
	s.moved()
	return true
}

func (s *Session) moved() {
	// The result goes first: a kill between the two then costs a move, not a win.
	if s.game.Won() && s.game.played {
		s.recordResult(s.game)
	}
	s.saveGame()
	s.positionChanged()
}

// saveGame saves the game on the table as the latest, even if the device's
// clock has gone back.
func (s *Session) saveGame() {
	latest := s.game.touched
	if len(s.others) > 0 {
		latest = max(latest, s.others[0].touched)
	}
	s.game.touched = max(s.now().UnixMilli(), latest+1)
	s.folder.putGame(s.game)
}

// recordResult ends a game as a win or a loss. The record ignores a repeat.
func (s *Session) recordResult(g *Game) {
	if g.Won() && !s.folder.record.HasWin() {
		s.store.Persist()
	}
	ended := s.folder.nextEnding(s.now())
	if !g.Won() {
		ended = min(ended, g.touched) // A loss from the shelf breaks no streak that came after it.
	}
	s.folder.addResults(Result{
		Game: g.id, Ended: ended, Won: g.Won(), Aided: g.aided,
		Level: g.level, Daily: g.daily, Millis: g.elapsed.Milliseconds(), Moves: g.at,
	})
}
