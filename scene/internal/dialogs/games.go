package dialogs

import (
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// GameName returns what a game is called, with its level or that it is practice.
func GameName(l words.Language, r game.Record) string {
	name, grade := l.Say(words.EarlierGame), l.Level(r.Level)
	switch {
	case !r.Daily.IsZero():
		name = l.Say(words.DailyName, r.Daily.Time())
	case !r.Deal.IsZero():
		name = l.Say(words.DealName, r.Deal)
	case r.Position != "":
		return l.Say(words.OwnPosition)
	}
	if r.Practice {
		grade = l.Say(words.PracticeGame)
	}
	return words.Facts(name, grade)
}

// gameList lists all the games or only the wins, the last played first.
func gameList(e *Env, filter *library.Filter) ui.Widget {
	catalog := e.Games.Catalog()
	if len(catalog.List(library.AllGames)) == 0 {
		return nil
	}
	option := func(id string, label words.Message, f library.Filter) ui.Option {
		return ui.Option{ID: id, Label: e.Language.Name(label), Chosen: *filter == f, Choose: func() { *filter = f }}
	}
	anyWon, games := len(catalog.List(library.Won)) > 0, catalog.List(*filter)
	filters := ui.Group(e.Say(words.Games), ui.Choice(option("filter:0", words.FilterAll, library.AllGames), option("filter:2", words.FilterWon, library.Won)))
	return ui.Column(6, ui.Subheading(e.Say(words.Games)), ui.When(anyWon, filters),
		ui.List(len(games), 345, wordiestRow(e), func(i int) ui.Widget { return gameRow(e, i, games[len(games)-1-i].ID) }))
}

func gameRow(e *Env, index int, id string) ui.Widget {
	r, _ := e.Games.Catalog().Record(id)
	state, icon := standing(e, r)
	open := ui.Action{ID: numbered("game", index), Label: GameName(e.Language, r), Icon: icon, Bad: icon == sprites.IconCross, Do: func() { e.Open(gameDetails(id)) }}
	return open.Item(words.Facts(state, lastPlayed(e, r)))
}

// wordiestRow is that of a daily which was won, in the month with the longest name.
func wordiestRow(e *Env) ui.Widget {
	l, day := e.Language, stats.Date{Year: 2026, Month: time.September, Day: 30}
	name := GameName(l, game.Record{Daily: day, Level: solve.Medium})
	return ui.Action{Label: name}.Item(words.Facts(e.Say(words.MarkName, stats.Clean.String()), l.Date(day.Time())))
}

// standing says how a game has gone.
func standing(e *Env, r game.Record) (string, sprites.Icon) {
	switch {
	case !r.Win.IsZero():
		return e.Say(words.MarkName, r.Win.Mark.String()), markIcon(r.Win.Mark)
	case e.Training.Log().Lost(r):
		return e.Say(words.GameLost), sprites.IconCross
	case r.Counted() != 0:
		return e.Say(words.GameUnfinished), sprites.IconClock
	}
	return e.Say(words.GameInProgress), sprites.IconClock
}

func markIcon(mark stats.Mark) sprites.Icon {
	return [...]sprites.Icon{0: sprites.IconClock, stats.Clean: sprites.IconStar, stats.Unaided: sprites.IconCheck, stats.Helped: sprites.IconHint}[mark]
}

func lastPlayed(e *Env, r game.Record) string {
	now := e.Host.Clock()
	switch played := r.Changed.Time().In(now.Location()); {
	case r.ID == e.Table.Game().ID():
		return e.Say(words.OnTheTable)
	case played.Year() == now.Year():
		return e.Language.Day(played)
	default:
		return e.Language.Date(played)
	}
}

// gameDetails shows one game, and what can be done with it.
func gameDetails(id string) Dialog {
	return func(e *Env) ui.Dialog {
		record, _ := e.Games.Catalog().Record(id)
		g, name := record.Summary(), GameName(e.Language, record)
		state, _ := standing(e, record)
		opens := func(control, label string, icon sprites.Icon, possible bool, open func() error) ui.Action {
			return ui.Action{ID: control, Label: label, Icon: icon, Disabled: !possible, Do: e.then(func() { e.Report(open()) })}
		}
		resume := opens("resume", e.Say(words.Resume), sprites.IconPlay, g.MovesKept, func() error { return e.Games.Resume(id) })
		again := opens("replay", e.Say(words.PlayAgain), sprites.IconRestart, g.StartKept || !g.Daily.IsZero(), func() error { return e.Games.Replay(id) })
		review := ui.Action{ID: "review", Label: e.Say(words.Review), Icon: sprites.IconReview, Disabled: !g.MovesKept, Do: func() {
			if loaded, err := e.Games.Catalog().Load(id); err != nil {
				e.Report(err)
			} else {
				e.Screens.Review(loaded)
			}
		}}
		goesOn := !g.Won() && !e.Training.Log().Lost(record)
		actions := []ui.Widget{ui.When(!g.Won(), choice(resume, "", goesOn)), choice(review, "", !goesOn), again.Item("")}
		for line := 1; line <= g.OtherLines; line++ {
			other := opens(numbered("line", line), e.Say(words.OtherLine, line), sprites.IconArrow, true, func() error { return e.Games.ResumeLine(id, line) })
			actions = append(actions, other.Item(e.Say(words.OtherLineDetail)))
		}
		return ui.Dialog{Name: "game", Title: name, Focus: "close", Body: ui.Column(ui.Gap,
			ui.Caption(words.Facts(state, lastPlayed(e, record), e.Say(words.MoveCount, g.Moves), e.Language.Clock(g.Time()))),
			ui.When(!g.MovesKept, ui.Caption(e.Say(words.MovesNotKept))), ui.Rows(actions...))}
	}
}
