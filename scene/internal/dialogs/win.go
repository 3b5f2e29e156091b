package dialogs

import (
	"slices"

	"milligan/internal/record/stats"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// Win is the win screen, which shows the win that is on record.
func Win(e *Env) ui.Dialog {
	game, l := e.Table.Game(), e.Language
	win, _ := game.Win()
	figures := []ui.Widget{ui.Figure(l.Clock(win.Time()), e.Say(words.WinTime)), ui.Figure(l.Number(win.Moves), e.Say(words.WinMoves))}
	if _, daily := game.Daily(); daily {
		figures = append(figures, ui.Figure(l.Number(calendar(e).Streak()), e.Say(words.DayStreak)))
	}
	share := shareResultAction(e, words.Share)
	share.ID = "share"
	// New deal keeps to the other end from the toolbar's Undo, which a thumb may be reaching for.
	buttons := []ui.Widget{newDealAction(e).Button(), reviewAction(e).Button()}
	if e.Profile.Settings().LeftHanded {
		slices.Reverse(buttons)
	}
	title := words.YouWon
	if win.Mark == stats.Helped {
		title = words.YouWonWithHelp
	}
	return ui.Dialog{
		Name: "win", Title: e.Say(title), Focus: "new", Outcome: true, Corner: []ui.Action{share},
		Body: ui.Column(10,
			medal(e, win.Mark),
			ui.Grid(len(figures), 4, figures...),
			ui.Column(0, ui.Caption(GameName(l, game.Record())), ui.Caption(winNote(e)))),
		Footer: ui.Row(buttons...),
	}
}

// winNote says why the win is not counted as it was just played, or else what record it has set, if any.
func winNote(e *Env) string {
	game, games := e.Table.Game(), e.Games.Catalog()
	all := games.Statistics()
	rivals := all.Unaided > 1 // The first win without help beats nothing.
	switch {
	case game.Practice():
		return e.Say(words.WinIsPractice)
	case !game.OnWinningLine() || game.Elapsed().Milliseconds() != game.Record().Win.Millis:
		return e.Say(words.WinIsTheFirst)
	case games.Repeat(game.ID()):
		return e.Say(words.WinIsARepeat)
	case all.BestTimeGame == game.ID() && rivals:
		return e.Say(words.WonInBestTime)
	case all.FewestMovesGame == game.ID() && rivals:
		return e.Say(words.WonInFewestMoves)
	}
	return ""
}

// medal is the mark that the calendar and the record give a win.
func medal(e *Env, mark stats.Mark) ui.Widget {
	draw := func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		c.Icon(markIcon(mark), r.Centre(), r.H, c.Palette.Accent)
	}
	return ui.Column(2, ui.Fixed(40, ui.Element{Draw: draw}), ui.When(mark == stats.Clean, ui.Caption(e.Say(words.WonWithNoUndo))))
}
