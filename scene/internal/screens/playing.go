package screens

import (
	"milligan/internal/coach/advisor"
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/ui"
	"milligan/solve"
)

// playing is what the parts of the game's screen share.
type playing struct {
	*Stage
	table   *session.Table
	coach   *advisor.Advisor
	dialogs *dialogs.Env
}

func (p *playing) game() game.Game { return p.table.Game() }

func (p *playing) settings() library.Settings { return p.dialogs.Profile.Settings() }

func (p *playing) badgeSaysLost() bool {
	verdict, _ := p.coach.Badge()
	return p.settings().Badge && verdict == solve.Lost
}

// seeWhy is the button that reviews the game, and so the way back from a lost one. It needs a move to review.
func (p *playing) seeWhy() ui.Action {
	g := p.game()
	if g.MoveCount() == 0 {
		return ui.Action{}
	}
	return ui.Action{ID: "review", Label: p.Say(words.SeeWhy), Do: func() { p.screens.Review(g) }}
}
