package dialogs

import (
	"milligan/internal/play"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
	"milligan/solve"
	"milligan/sprites"
)

// Menu opens the main menu.
func (s *Stack) Menu() {
	s.push(func() ui.Dialog {
		settings := s.session.Settings()
		winnable := ui.Switch("winnable", "Winnable", "Proved deals", settings.Winnable, func(on bool) {
			s.change(func(settings *play.Settings) { settings.Winnable = on })
		})
		tiles, compact := s.menuTiles(68), s.menuTiles(60)
		return ui.Dialog{Name: "menu", Wide: true, Focus: "new", Body: ui.Column(ui.Gap, ui.Problem(s.session.SaveProblem()), ui.ByWidth(500,
			ui.Column(12, ui.Trailing(ui.Row(s.newDeal().Button(), winnable), s.levels(), 210), ui.Grid(6, ui.Gap, tiles...)),
			ui.Column(ui.Gap, ui.Row(s.newDeal().Button(), winnable), s.levels(),
				ui.ByWidth(300, ui.Grid(3, ui.Gap, tiles...), ui.Grid(3, 6, compact...))),
		))}
	})
}

func (s *Stack) change(edit func(*play.Settings)) {
	settings := s.session.Settings()
	edit(&settings)
	s.session.SetSettings(settings)
}

func (s *Stack) levels() ui.Widget {
	settings := s.session.Settings()
	var options []ui.Option
	for level := solve.Easy; level <= solve.Hard; level++ {
		options = append(options, ui.Option{
			ID: "level:" + level.String(), Label: words.Level(level), Chosen: settings.Winnable && settings.Level == level,
			Choose: func() {
				s.change(func(settings *play.Settings) { settings.Winnable, settings.Level = true, level })
			},
		})
	}
	return ui.Choice(options...)
}

func (s *Stack) menuTiles(height float64) []ui.Widget {
	game, player := s.session.Game(), "Log in"
	if !s.session.Player().Guest() {
		player = s.session.Player().Name
	}
	var tiles []ui.Widget
	for _, a := range []ui.Action{
		{ID: "daily", Label: "Daily", Icon: sprites.IconCalendar, Direct: true, Do: s.daily},
		{ID: "choose", Label: "Choose deal", Icon: sprites.IconNumber, Direct: true, Do: s.choose},
		{ID: "shelf", Label: "Shelf", Icon: sprites.IconShelf, Do: s.shelf},
		s.restart(),
		{ID: "undo-deal", Label: "Undo deal", Icon: sprites.IconUndo, Disabled: !game.CanUndoDeal(), Do: s.then(func() { s.session.UndoDeal() })},
		s.takeMeBack(),
		{ID: "show-me", Label: "Show me", Icon: sprites.IconPlay, Disabled: game.Won(), Do: s.then(s.session.ShowMe)},
		s.shareAction(),
		s.statisticsAction(),
		{ID: "players", Label: player, Icon: sprites.IconPlayer, Do: func() { s.players(nil) }},
		{ID: "settings", Label: "Settings", Icon: sprites.IconSettings, Do: s.settings},
		{ID: "help", Label: "How to play", Icon: sprites.IconHelp, Do: s.help},
	} {
		tiles = append(tiles, a.Tile(height))
	}
	return tiles
}

// The actions that more than one dialog offers.

func (s *Stack) newDeal() ui.Action {
	return ui.Action{ID: "new", Label: "New deal", Icon: sprites.IconNew, Primary: true, Do: s.then(s.session.NewDeal)}
}

func (s *Stack) restart() ui.Action {
	return ui.Action{ID: "restart", Label: "Restart", Icon: sprites.IconRestart, Disabled: !s.session.Game().CanUndo(), Do: s.then(s.session.Restart)}
}

func (s *Stack) takeMeBack() ui.Action {
	game := s.session.Game()
	return ui.Action{
		ID: "back-to-winnable", Label: "Take me back", Icon: sprites.IconRewind,
		Disabled: !game.CanUndo() || game.Won(), Do: s.then(s.session.TakeMeBack),
	}
}

func (s *Stack) shareAction() ui.Action {
	return ui.Action{ID: "share", Label: "Share", Icon: sprites.IconShare, Do: s.share}
}

func (s *Stack) statisticsAction() ui.Action {
	return ui.Action{ID: "statistics", Label: "Statistics", Icon: sprites.IconChart, Do: s.statistics}
}
