package screens

import (
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/solve"
)

// What the parts of the game's screen ask about the player and their game.

func (s *Stage) game() game.Game { return s.session.Table.Game() }

func (s *Stage) settings() library.Settings { return s.session.Profile.Settings() }

func (s *Stage) badgeSaysLost() bool {
	verdict, _ := s.session.Advisor.Badge()
	return s.settings().Badge && verdict == solve.Lost
}

// seeWhy is the button that reviews the game, and so the way back from a lost one. It needs a move to review.
func (s *Stage) seeWhy() ui.Action {
	g := s.game()
	if g.MoveCount() == 0 {
		return ui.Action{}
	}
	return ui.Action{ID: "review", Label: s.Say(words.SeeWhy), Do: func() { s.screens.Review(g) }}
}
