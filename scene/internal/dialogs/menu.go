package dialogs

import (
	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// Menu is the main menu, in groups by what a player has come to do: play, train, or look at their record.
func Menu(e *Env) ui.Dialog {
	const gap = 5
	opens := func(id string, label words.Message, icon sprites.Icon, open func()) ui.Action {
		return ui.Action{ID: id, Label: e.Say(label), Icon: icon, Do: open}
	}
	choose := opens("choose", words.ChooseDeal, sprites.IconNumber, func() { e.Open(chooseDeal(e)) })
	choose.Direct = true
	today := opens("today-list", words.Today, sprites.IconCalendar, e.OpenToday)
	today.Dot = e.DailyWaiting()

	deal := ui.Row(e.newDealAction().Button(), winnableSwitch(e))
	play := tiles(choose,
		opens("this-game", words.MenuThisGame, sprites.IconRestart, func() { e.Open(thisGame) }),
		opens("help", words.HowToPlay, sprites.IconLesson, func() { e.Open(HowToPlay) }))
	train := ui.Column(2, ui.Subheading(e.Say(words.MenuTrain)), tiles(today,
		opens("puzzles", words.Puzzles, sprites.IconPuzzle, func() { e.Open(puzzleMenu(e)) }),
		opens("endings", words.Endings, sprites.IconFlag, func() { e.Open(endings) })))
	record := ui.Column(2, ui.Subheading(e.Say(words.MenuRecord)), tiles(
		opens("shelf", words.MyGames, sprites.IconGames, func() { e.Open(myGames()) }), e.progressAction(), e.statisticsAction()))

	// Players leads on to what can be done about a record that may be erased.
	players := opens("players", words.Players, sprites.IconPlayer, func() { e.Open(players(nil)) })
	players.Dot = e.recordExpires()
	return ui.Dialog{
		Name: "menu", Title: e.Say(words.Menu), Wordmark: true, Width: ui.Wide, Focus: "new",
		Corner: []ui.Action{players, opens("settings", words.Settings, sprites.IconSettings, func() { e.Open(settings()) })},
		Body: ui.Column(ui.Gap, saveProblem(e), ui.ByWidth(500,
			ui.Column(6, ui.Grid(2, 2*gap, deal, play), ui.Grid(2, 2*gap, train, record)),
			ui.Column(6, deal, play, train, record),
		)),
	}
}

func tiles(actions ...ui.Action) ui.Widget {
	const height, gap = 58, 5
	var tiles []ui.Widget
	for _, action := range actions {
		tiles = append(tiles, action.Tile(height))
	}
	return ui.Grid(len(tiles), gap, tiles...)
}

// thisGame is what can be done with the game on the table.
func thisGame(e *Env) ui.Dialog {
	game := e.Table.Game()
	review := e.reviewAction()
	review.Do = e.then(review.Do)
	undoDeal := ui.Action{ID: "undo-deal", Label: e.Say(words.UndoDeal), Icon: sprites.IconUndo, Disabled: !game.CanUndoDeal(), Do: e.then(func() { e.Table.UndoDeal() })}
	return ui.Dialog{Name: "this-game", Title: e.Say(words.MenuThisGame), Focus: "close", Body: ui.Column(ui.Gap,
		ui.Caption(e.Language.GradedGame(game.Record())),
		tiles(review, e.restartAction(), undoDeal, e.shareAction()),
	)}
}

func saveProblem(e *Env) ui.Widget {
	if err := e.Device.SaveProblem(); err != nil {
		return ui.Problem(e.Language.NotSaving(err))
	}
	return nil
}

func winnableSwitch(e *Env) ui.Widget {
	settings, detail := e.Profile.Settings(), e.Say(words.WinnableDetail)
	if settings.Winnable {
		detail = e.Language.Level(settings.Level)
	}
	return ui.Switch("winnable", e.Say(words.WinnableDeals), detail, settings.Winnable, func(on bool) {
		e.Profile.ChangeSettings(func(s *library.Settings) { s.Winnable = on })
	})
}

// levels offers a winnable deal of a chosen level.
func levels(e *Env) ui.Widget {
	settings := e.Profile.Settings()
	var options []ui.Option
	for level := solve.Easy; level <= solve.Hard; level++ {
		options = append(options, ui.Option{
			ID: "level:" + level.String(), Label: e.Language.Level(level), Chosen: settings.Winnable && settings.Level == level,
			Choose: func() {
				e.Profile.ChangeSettings(func(s *library.Settings) { s.Winnable, s.Level = true, level })
			},
		})
	}
	deal := e.newDealAction()
	deal.Primary = false
	return ui.Column(4, ui.Captioned(e.Say(words.WinnableLevel), ui.Choice(options...)), deal.Button())
}

// The actions that more than one dialog offers.

func (e *Env) newDealAction() ui.Action {
	return ui.Action{ID: "new", Label: e.Say(words.NewDeal), Icon: sprites.IconNew, Primary: true, Do: e.then(e.Games.NewDeal)}
}

func (e *Env) dailyAction() ui.Action {
	return ui.Action{ID: "daily", Label: e.Say(words.Daily), Icon: sprites.IconCalendar, Dot: e.DailyWaiting(), Direct: true, Do: e.OpenDaily}
}

func (e *Env) restartAction() ui.Action {
	return ui.Action{
		ID: "restart", Label: e.Say(words.Restart), Icon: sprites.IconRestart,
		Disabled: !e.Table.Game().CanUndo(), Do: e.then(func() { e.Table.Restart() }),
	}
}

func (e *Env) reviewAction() ui.Action {
	game := e.Table.Game()
	return ui.Action{ID: "review", Label: e.Say(words.Review), Icon: sprites.IconReview, Disabled: !game.CanUndo() && !game.CanRedo(), Do: func() {
		e.Screens.Review(game.WholeLine(), e.Language.GradedGame(game.Record()), game.ID())
	}}
}

func (e *Env) shareAction() ui.Action {
	return ui.Action{ID: "share", Label: e.Say(words.Share), Icon: sprites.IconShare, Do: func() { e.Open(share) }}
}

func (e *Env) statisticsAction() ui.Action {
	return ui.Action{ID: "statistics", Label: e.Say(words.Statistics), Icon: sprites.IconChart, Do: func() { e.Open(statistics()) }}
}
