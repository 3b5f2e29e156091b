package dialogs

import (
	"time"

	"milligan/internal/record/stats"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

func calendar(e *Env) stats.Calendar { return e.Games.Catalog().Calendar(e.Today()) }

// OpenDaily opens the calendar, once somebody is logged in.
func OpenDaily(e *Env) {
	openCalendar := func() { e.Open(daily()) }
	switch {
	case !e.Players.Current().Guest():
		openCalendar()
	case len(e.Players.All()) == 1:
		e.Open(newPlayer(e, openCalendar))
	default:
		e.Open(players(openCalendar))
	}
}

func daily() Dialog {
	monthsBack := 0
	return func(e *Env) ui.Dialog {
		days, l := calendar(e), e.Language
		month := stats.DateOf(time.Date(days.Today.Year, days.Today.Month-time.Month(monthsBack), 1, 0, 0, 0, 0, time.UTC))
		turn := func(id string, label words.Message, icon sprites.Icon, back int, possible bool) ui.Widget {
			return ui.Action{ID: id, Label: e.Say(label), Icon: icon, Disabled: !possible, Do: func() { monthsBack += back }}.IconOnly(ui.Target)
		}
		header := ui.Trailing(ui.Label(l.Month(month.Time())), ui.Grid(2, 0,
			turn("earlier", words.EarlierMonth, sprites.IconBack, 1, stats.FirstDaily.Before(month)),
			turn("later", words.LaterMonth, sprites.IconNext, -1, monthsBack > 0),
		), 2*ui.Target)
		today := ui.Action{ID: "today", Label: e.Say(words.PlayToday), Icon: sprites.IconPlay, Do: playDay(e, days.Today)}
		grade := l.Level(days.Level(days.Today))
		if day := days.Day(days.Today); day.Won() {
			today.Label, grade = e.Say(words.ReplayToday), e.Say(words.PracticeGame)
		} else if day.Begun {
			today.Label = e.Say(words.ResumeToday)
		}
		return ui.Dialog{Name: "daily", Title: e.Say(words.Daily), Focus: "today", Body: ui.Column(ui.Gap,
			today.Lead(words.Facts(l.Day(days.Today.Time()), grade)), streak(e, words.DailyStreak, days.Streak()), ui.Column(0, header, monthGrid(e, month, days)),
		)}
	}
}

func playDay(e *Env, day stats.Date) func() {
	return e.then(func() { e.Report(e.Games.OpenDaily(day)) })
}

// monthGrid lays a month out in weeks.
func monthGrid(e *Env, first stats.Date, days stats.Calendar) ui.Widget {
	const week = 7
	var cells []ui.Widget
	for i := range time.Weekday(week) {
		cells = append(cells, ui.Caption(e.Language.ShortWeekday((e.Language.FirstWeekday()+i)%week)))
	}
	for range (first.Time().Weekday() - e.Language.FirstWeekday() + week) % week {
		cells = append(cells, ui.Space(0))
	}
	for date := first; date.Month == first.Month; date = date.AddDays(1) {
		day := days.Day(date)
		play := ui.Action{
			ID: "day:" + date.String(), Label: words.Facts(e.Language.Day(date.Time()), dayResult(e, day)), Icon: markIcon(day.Mark),
			Primary: day.Won(), Disabled: days.Today.Before(date) || date.Before(stats.FirstDaily), Do: playDay(e, date),
		}
		cells = append(cells, play.Tile(date.Day, day.Won() || day.Begun, date == days.Today))
	}
	for len(cells)%week > 0 {
		cells = append(cells, ui.Space(0))
	}
	return ui.AtLeast(week*30, ui.Grid(week, 0, cells...))
}

// dayResult says how a date's daily has gone, and is empty if it has not been played.
func dayResult(e *Env, day stats.Day) string {
	switch {
	case day.Won():
		return e.Say(words.MarkName, day.Mark.String())
	case day.Begun:
		return e.Say(words.DayBegun)
	}
	return ""
}
