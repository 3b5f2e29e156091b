package screens

import (
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/offloop"
	"milligan/internal/record/game"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// showMeScreen waits for the solver's win from the player's position, and then
// gives way to a demonstration of it.
type showMeScreen struct {
	replay
	game   game.Game
	search *advisor.Job[offloop.Win]
}

type winFinder interface {
	Win(rules.Game) *advisor.Job[offloop.Win]
}

func newShowMe(stage *Stage, coach winFinder, g game.Game) *showMeScreen {
	return &showMeScreen{newReplay(stage, rules.Game{Start: g.Position()}), g, coach.Win(g.Played())}
}

func (s *showMeScreen) Enter() {}

func (s *showMeScreen) Leave() { s.search.Stop() }

func (s *showMeScreen) subject() subject { return subject{name: "show-me", title: s.Say(words.ShowMe)} }

func (s *showMeScreen) Update() {
	switch found := s.search.State(); {
	case !found.Done:
	case found.Err != nil:
		s.screens.pop()
		s.Report(found.Err)
	case found.Answer.Verdict != solve.Winnable:
		s.screens.pop()
		s.Feedback.Say(s.Say(noWinHere(found.Answer.Verdict, s.game.Level())))
	default:
		mine := ui.Action{ID: "my-game", Label: s.Say(words.ShowMeReturn), Icon: sprites.IconBack, Primary: true, Do: s.screens.pop}
		s.screens.swap(showWin(s.Stage, s.subject(), rules.Game{Start: s.position(), Moves: found.Answer.Moves}, found.Answer.Reasons, mine))
	}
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

func (s *showMeScreen) Look() Look {
	look := s.look(s.subject().name, s.subject().title)
	look.Searching, look.Progress = true, max(s.search.State().Progress, 0.05)
	look.Status.Counts, look.Note.Text = "", s.Say(words.LookingForAWin)
	look.Buttons[layout.MenuButton] = ui.Action{ID: "cancel", Kind: ui.Leave, Label: s.Say(words.Cancel), Icon: sprites.IconClose, Do: s.screens.pop}
	return look
}
