package dialogs

import (
	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// Menu is the main menu. New deal leads it, and all of training is behind Today.
func Menu(e *Env) ui.Dialog {
	choose := e.opens("choose", words.ChooseDeal, sprites.IconNumber, chooseDeal(e))
	choose.Direct = true
	practice := e.Say(words.TodayAbout)
	if days := e.Training.Streak().Days; days > 0 {
		practice = e.Say(words.PracticeStreak, days)
	}
	// Players leads on to what can be done about a record that may be erased.
	players := e.opens("players", words.Players, sprites.IconPlayer, players(nil))
	if recordExpires(e) {
		players.Icon, players.Bad = sprites.IconWarning, true
	}
	return ui.Dialog{
		Name: "menu", Title: e.Say(words.Menu), Wordmark: true, Wide: true, Focus: "new",
		Corner: []ui.Action{players, e.opens("settings", words.Settings, sprites.IconSettings, settings)},
		Body: ui.Column(ui.Gap, saveProblem(e), ui.Columns(
			ui.Column(ui.Gap, newDealAction(e).Button(), winnableRow(e), ui.Rows(
				e.opens("this-game", words.MenuThisGame, sprites.IconRestart, thisGame).Item(""), choose.Item(""))),
			ui.Rows(todayAction(e).Item(practice), recordAction(e).Item(""), e.opens("help", words.HowToPlay, sprites.IconHelp, howToPlay).Item("")),
		)),
	}
}

// winnableRow is the switch that makes new deals winnable, and their level.
func winnableRow(e *Env) ui.Widget {
	settings := e.Profile.Settings()
	winnable := toggle(e, "winnable", words.WinnableDeals, "", func(s *library.Settings) *bool { return &s.Winnable })
	name := e.Language.Level(settings.Level)
	level := ui.Action{ID: "level", Label: name, Disabled: !settings.Winnable, Do: func() { e.Open(levels) }}
	return ui.Row(winnable, ui.Spoken(e.Say(words.LevelOfDeals)+": "+name, level.Button()))
}

// levels asks for the level of winnable deals.
func levels(e *Env) ui.Dialog {
	var options []ui.Option
	for level := solve.Easy; level <= solve.Hard; level++ {
		options = append(options, option(e, "level:"+level.String(), e.Language.Level(level), level, func(s *library.Settings) *solve.Level { return &s.Level }))
	}
	return ui.Dialog{
		Name: "level", Title: e.Say(words.LevelOfDeals), Focus: "level:" + e.Profile.Settings().Level.String(),
		Body: ui.Choice(options...), Footer: newDealAction(e).Button(),
	}
}

// thisGame is what can be done with the game on the table.
func thisGame(e *Env) ui.Dialog {
	game := e.Table.Game()
	review := reviewAction(e)
	review.Do = e.then(review.Do)
	undoDeal := ui.Action{ID: "undo-deal", Label: e.Say(words.UndoDeal), Icon: sprites.IconUndo, Disabled: !game.CanUndoDeal(), Do: e.then(e.Table.UndoDeal)}
	restart := ui.Action{ID: "restart", Label: e.Say(words.Restart), Icon: sprites.IconRestart, Disabled: !game.CanUndo(), Do: e.then(e.Table.Restart)}
	return ui.Dialog{Name: "this-game", Title: e.Say(words.MenuThisGame), Focus: "close", Body: ui.Column(ui.Gap,
		ui.Caption(GameName(e.Language, game.Record())),
		ui.Rows(review.Item(""), undoDeal.Item(""), restart.Item(""), e.opens("share", words.Share, sprites.IconShare, share).Item("")),
	)}
}

func saveProblem(e *Env) ui.Widget {
	if err := e.SaveProblem(); err != nil {
		return ui.Problem(e.Language.NotSaving(err))
	}
	return nil
}

// The actions that more than one dialog offers.

func newDealAction(e *Env) ui.Action {
	return ui.Action{ID: "new", Label: e.Say(words.NewDeal), Primary: true, Do: e.then(e.Games.NewDeal)}
}

func reviewAction(e *Env) ui.Action {
	game := e.Table.Game()
	return ui.Action{ID: "review", Label: e.Say(words.Review), Icon: sprites.IconReview, Disabled: !game.CanUndo() && !game.CanRedo(), Do: func() {
		e.Screens.Review(game)
	}}
}
