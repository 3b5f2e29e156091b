package dialogs

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/record/stats"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/solve"
	"milligan/sprites"
)

// Win returns the win screen, which shows the win that is on record.
func Win(e *Env) Dialog {
	solverWin := e.Coach.Par(e.Table.Game().Played())
	onlyMoves := e.Coach.OnlyMoves(e.Table.Game().WholeLine())
	return func(e *Env) ui.Dialog {
		game, l := e.Table.Game(), e.Language
		win, _ := game.Win()
		solverMoves := "–"
		if found := solverWin.State().Answer; found.Verdict == solve.Winnable {
			solverMoves = l.Number(len(found.Moves))
		}
		streak := ui.Figure(l.Number(e.Games.Catalog().Statistics()[stats.All].Streak), e.Say(words.InARow))
		if _, daily := game.Daily(); daily {
			streak = ui.Figure(l.Number(e.calendar().Streak), e.Say(words.DayStreak))
		}
		fresh := e.newDealAction()
		others := []ui.Action{e.reviewAction(), e.shareResultAction(words.Share), e.statisticsAction()}
		others[1].ID = "share"
		var tiles []ui.Widget
		for _, action := range others {
			tiles = append(tiles, action.Tile(ui.Target+4))
		}
		// New deal keeps to the other end from the toolbar's Undo, which a thumb may be reaching for.
		across := append([]ui.Widget{fresh.Button()}, tiles...)
		if e.Profile.Settings().LeftHanded {
			slices.Reverse(across)
		}
		return ui.Dialog{
			Name: "win", Title: e.Say(words.YouWon), Focus: "new", Width: ui.Wide, Outcome: true,
			Body: ui.Column(10,
				ui.ByWidth(420, ui.Space(0), ui.AtLeast(ui.LeastWidth, ui.Fixed(44, ui.Element{Draw: drawLaurel}))),
				ui.Column(0, ui.Caption(l.GradedGame(game.Record())), ui.Caption(praise(e)), ui.Caption(wellFound(e, onlyMoves.State().Answer)), ui.Caption(winCaveat(e))),
				ui.Grid(4, 4,
					ui.Figure(l.Clock(win.Time()), e.Say(words.WinTime)),
					ui.Figure(l.Number(win.Moves), e.Say(words.WinMoves)),
					ui.Figure(solverMoves, e.Say(words.WinSolverMoves)),
					streak)),
			Footer: ui.ByWidth(420, ui.Row(across...), ui.Column(ui.Gap, fresh.Button(), ui.Row(tiles...))),
		}
	}
}

func praise(e *Env) string {
	game := e.Table.Game()
	bests := e.Games.Catalog().Bests(game.ID())
	// The first unaided win of its kind beats nothing.
	rivals := e.Games.Catalog().Statistics()[stats.GroupOf(game.Level(), game.Record().Daily)].Unaided > 1
	switch mark := game.Mark().String(); {
	case bests.Time && rivals:
		return e.Say(words.WonInBestTime, mark)
	case bests.Moves && rivals:
		return e.Say(words.WonInFewestMoves, mark)
	default:
		return e.Say(words.WonWithMark, mark)
	}
}

// wellFound praises the first of the moves that alone won, unless a hint may have found it.
func wellFound(e *Env, onlyMoves []advice.Moment) string {
	if len(onlyMoves) == 0 || e.Table.Game().Mark() == stats.Helped {
		return ""
	}
	return e.Language.Moment(onlyMoves[0])
}

// winCaveat says why the win is not counted as it was just played, if it is not.
func winCaveat(e *Env) string {
	switch game := e.Table.Game(); {
	case game.Practice():
		return e.Say(words.WinIsPractice)
	case !game.OnWinningLine() || game.Elapsed().Milliseconds() != game.Record().Win.Millis:
		return e.Say(words.WinIsTheFirst)
	case e.Games.Catalog().Repeat(game.ID()):
		return e.Say(words.WinIsARepeat)
	}
	return ""
}

func drawLaurel(c *paint.Canvas, r geom.Rect, _ ui.State) {
	c.Icon(sprites.IconStar, r.Centre(), 46, c.Palette.Accent)
	for i, across := range [...]float64{-74, -46, 46, 74} {
		c.Icon(sprites.IconClub+sprites.Icon(i), r.Centre().Add(geom.XY(across, 2)), 20, c.Palette.Text)
	}
	for _, across := range [...]float64{-116, 116} {
		c.Box(geom.Around(r.Centre().Add(geom.XY(across, 2)), geom.XY(40, 1)), 0, paint.Fade(c.Palette.Accent, 0.6))
	}
}
