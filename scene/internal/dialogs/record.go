package dialogs

import (
	"slices"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// goal is the share of games that the course sets out to have the player win.
const goal = 0.5

func recordAction(e *Env) ui.Action {
	return ui.Action{ID: "shelf", Label: e.Say(words.Record), Icon: sprites.IconChart, Do: func() {
		e.Training.Study()
		e.Open(record())
	}}
}

// record shows how near the player is to the goal, what stands in the way, and their games.
func record() Dialog {
	filter := library.AllGames
	return func(e *Env) ui.Dialog {
		left, err := e.Training.Studying()
		return ui.Dialog{
			Name: "shelf", Title: e.Say(words.Record), Focus: "close", Wide: true, Waiting: left > 0 && err == nil,
			Corner: []ui.Action{e.opens("what-counts", words.WhatCounts, sprites.IconHelp, whatCounts)},
			Body: ui.Column(20,
				ui.Columns(form(e), losses(e)),
				ui.Columns(ratingOverTime(e), totals(e)),
				gameList(e, &filter)),
		}
	}
}

// recentGames sums up the games that the player's form is judged by.
func recentGames(e *Env) stats.Tally { return stats.Sum(stats.Recent(e.Games.Catalog().Results())) }

// form leads the record: the recent wins, and how they have gone over time.
func form(e *Env) ui.Widget {
	l, results := e.Language, e.Games.Catalog().Results()
	g := graph{values: stats.Form(results), high: 0.75, guides: []guide{{goal, e.Say(words.Goal), ui.Good}}, spoken: e.Say(words.Goal)}
	if len(results) == 0 {
		return ui.Column(ui.Gap, ui.Heading(e.Say(words.NoGamesYet)), ui.Note(e.Say(words.NoGamesYetAbout)), g.widget(150))
	}
	dateOf := func(result stats.Result) time.Time {
		game, _ := e.Games.Catalog().Record(result.Game)
		return max(game.Counted(), game.Begun).Time().In(e.Host.Clock().Location())
	}
	recent := recentGames(e)
	// A share of only a few games swings wildly, so those give way as others come.
	early := min(len(results)-recent.Played, recent.Played-1)
	g.values, results = g.values[early:], results[early:]
	g.high = max(g.high, slices.Max(thinned(g.values)))
	g.from, g.to = shortDate(e, dateOf(results[0])), shortDate(e, dateOf(results[len(results)-1]))
	g.spoken = e.Say(words.FormReading, l.Percent(g.values[0]), l.Percent(slices.Max(g.values)), l.Percent(g.values[len(results)-1]))
	return ui.Column(2, ui.Headline(e.Say(words.SomeOfAll, recent.Unaided, recent.Played), 36), ui.Note(e.Say(words.RecentWinsAbout, recent.Played)), ui.Space(2), g.widget(160))
}

// shortDate leaves out the year, if it is this one.
func shortDate(e *Env, date time.Time) string {
	if date.Year() == e.Today().Year {
		return e.Language.ShortDay(date)
	}
	return e.Language.Month(date)
}

// losses accounts for the recent games that were not won without help, and offers the cure for most.
func losses(e *Env) ui.Widget {
	recent := recentGames(e)
	if recent.Unaided == recent.Played {
		return nil
	}
	lost := e.Training.Losses()
	line := func(name words.Message, count int, tone ui.Tone) ui.Widget {
		return ui.When(count > 0, ui.Column(3, ui.Text(e.Say(words.NamedCount, e.Language.Name(name), count)), bar(count, recent.Played, tone)))
	}
	return ui.Column(ui.Gap, ui.Subheading(e.Say(words.WhereLost)),
		line(words.LostInEnding, lost.InEnding, ui.Bad),
		line(words.LostEarlier, lost.Earlier, ui.Bad),
		line(words.LostUnexplained, lost.Unexplained, ui.Bad),
		line(words.LeftUnfinished, lost.Unfinished, ui.Muted),
		line(words.WonWithHelp, recent.Won-recent.Unaided, ui.Muted),
		studying(e),
		ui.When(lost.Saved > 0, ui.Column(ui.Gap, ui.Space(0), techniqueAction(e, lost.Cause).Item(e.Say(words.CauseOfLoss, lost.Saved)), practiseAction(e, lost.Cause).Lead(""))),
		ui.When(lost.Saved == 0 && lost.InEnding+lost.Earlier+lost.Unexplained > 0, ui.Rows(techniquesAction(e).Item(""))))
}

// studying says how many games are still to be gone over, or why they cannot be.
func studying(e *Env) ui.Widget {
	left, err := e.Training.Studying()
	if err != nil {
		return solverProblem(e, e.Language.Reason(err), e.Training.Study)
	}
	return ui.When(left > 0, ui.Note(e.Say(words.Studying, left)))
}

func totals(e *Env) ui.Widget {
	l, all := e.Language, e.Games.Catalog().Statistics()
	if len(e.Games.Catalog().List(library.AllGames)) == 0 {
		return nil
	}
	heading := e.Say(words.AllTime)
	if reset := e.Profile.Progress().Reset; reset != 0 {
		heading = e.Say(words.CountedSince, reset.Time().In(e.Host.Clock().Location()))
	}
	figures := []ui.Widget{ui.Figure(l.Number(all.Played), e.Say(words.GamesPlayed)), ui.Figure(l.Number(all.Won), e.Say(words.GamesWon))}
	if all.BestStreak > 1 {
		figures = append(figures, ui.Figure(l.Number(all.BestStreak), e.Say(words.BestStreak)))
	}
	if all.BestTimeGame != "" {
		figures = append(figures, ui.Figure(l.Clock(all.BestTime), e.Say(words.BestTime)))
	}
	return ui.Column(4, ui.Subheading(heading), ui.Row(figures...), saveResults(e))
}

// saveResults offers the games as CSV. Where Excel splits cells at semicolons, it offers those first.
func saveResults(e *Env) ui.Widget {
	save := func(id string, label words.Message, separator rune) ui.Widget {
		return ui.Action{ID: id, Label: e.Say(label), Icon: sprites.IconExport, Direct: true, Do: func() {
			e.Host.SaveFile(e.Players.Results(separator))
		}}.Item("")
	}
	if separator := e.Language.ListSeparator(); separator != ',' {
		return ui.Rows(save("excel", words.SaveForExcel, separator), save("csv", words.SaveWithCommas, ','))
	}
	return save("csv", words.SaveResults, ',')
}

func whatCounts(e *Env) ui.Dialog {
	reset := ui.Action{ID: "reset", Label: e.Say(words.ResetStatistics), Icon: sprites.IconRestart, Bad: true, Do: e.Profile.ResetStatistics}
	ask := reset
	ask.Disabled = len(e.Games.Catalog().Results()) == 0
	ask.Do = func() {
		e.Open(confirm(reset.Label, e.Say(words.ResetStatisticsAbout, e.Language.Player(e.Players.Current())), reset))
	}
	return ui.Dialog{Name: "what-counts", Title: e.Say(words.WhatCounts), Focus: "close", Body: ui.Column(ui.Gap,
		ui.Text(e.Say(words.CountsWhen)), ui.Text(e.Say(words.CountsAs)), ui.Text(e.Say(words.CountsAsHelp)), ask.Item(""),
	)}
}
