package dialogs

import (
	"image/color"
	"time"

	"milligan/internal/record/stats"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/solve"
	"milligan/sprites"
)

func (e *Env) calendar() stats.Calendar { return e.Games.Catalog().Calendar(e.Device.Today()) }

// DailyWaiting reports whether today's deal is neither played nor on the table.
func (e *Env) DailyWaiting() bool {
	if e.Device.Loading() {
		return false // It is not worth holding the table up for.
	}
	days := e.calendar()
	onTable, _ := e.Table.Game().Daily()
	return days.Day(days.Today) == stats.Day{} && onTable != days.Today && !days.Today.Before(days.First)
}

// OpenDaily opens the calendar, once somebody is logged in.
func (e *Env) OpenDaily() {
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
	monthsBack, levels := 0, map[stats.Date]solve.Level{}
	return func(e *Env) ui.Dialog {
		days, l := e.calendar(), e.Language
		month := stats.DateOf(time.Date(days.Today.Year, days.Today.Month-time.Month(monthsBack), 1, 0, 0, 0, 0, time.UTC))
		turn := func(id string, label words.Message, icon sprites.Icon, back int, possible bool) ui.Widget {
			return ui.Action{ID: id, Label: e.Say(label), Icon: icon, Disabled: !possible, Do: func() { monthsBack += back }}.IconOnly(ui.Target)
		}
		header := ui.Trailing(ui.Label(l.Month(month.Time())), ui.Grid(2, 0,
			turn("earlier", words.EarlierMonth, sprites.IconBack, 1, days.First.Before(month)),
			turn("later", words.LaterMonth, sprites.IconNext, -1, monthsBack > 0),
		), 2*ui.Target)
		figures := ui.Grid(3, 4,
			ui.Figure(l.Number(days.Streak), e.Say(words.DayStreak)),
			ui.Figure(l.Number(days.BestStreak), e.Say(words.BestStreak)),
			ui.Figure(l.Number(days.DaysWon), e.Say(words.DaysWon)))
		today := ui.Action{ID: "today", Label: e.Say(words.PlayToday), Icon: sprites.IconPlay, Primary: true, Do: playDay(e, days.Today)}
		if days.Day(days.Today).Begun {
			today.Label = e.Say(words.ResumeToday)
		} else if days.Day(days.Today).Won() {
			today.Label = e.Say(words.ReplayToday)
		}
		grid := monthGrid(e, month, days, levels)
		return ui.Dialog{Name: "daily", Title: e.Say(words.Daily), Focus: "today", Width: ui.Wide, Body: ui.ByWidth(510,
			ui.Trailing(ui.Column(ui.Gap, header, figures, today.Button(), calendarKey(e)), grid, 7*ui.Target+4),
			ui.Column(ui.Gap, figures, today.Button(), ui.Column(0, header, grid), calendarKey(e)),
		)}
	}
}

func playDay(e *Env, day stats.Date) func() {
	return e.then(func() { e.Report(e.Games.OpenDaily(day)) })
}

// monthGrid lays a month out in weeks. It notes each day's level in levels, as finding one is slow.
func monthGrid(e *Env, first stats.Date, days stats.Calendar, levels map[stats.Date]solve.Level) ui.Widget {
	const week = 7
	var cells []ui.Widget
	for i := range time.Weekday(week) {
		cells = append(cells, ui.Caption(e.Language.ShortWeekday((e.Language.FirstWeekday()+i)%week)))
	}
	for range (first.Time().Weekday() - e.Language.FirstWeekday() + week) % week {
		cells = append(cells, ui.Space(0))
	}
	for date := first; date.Month == first.Month; date = date.AddDays(1) {
		closed := days.Today.Before(date) || date.Before(days.First)
		if !closed && levels[date] == 0 {
			levels[date] = days.Level(date)
		}
		cell := dayCell{days.Day(date), e.Language.Number(date.Day), levels[date], closed, date == days.Today}
		cells = append(cells, ui.Fixed(ui.Target, ui.Element{
			ID: "day:" + date.String(), Role: ui.RoleButton, Disabled: closed, Do: playDay(e, date), Draw: cell.draw,
			Label: words.Facts(e.Language.Day(date.Time()), e.Language.Level(cell.level), e.Language.DayResult(cell.Day)),
		}))
	}
	return ui.AtLeast(week*30, ui.Grid(week, 0, cells...))
}

type dayCell struct {
	stats.Day
	number        string
	level         solve.Level
	closed, today bool
}

func (d dayCell) draw(c *paint.Canvas, r geom.Rect, state ui.State) {
	r = r.Inset(2, 2)
	style := paint.Style{Size: 14, Strong: !d.closed, Colour: c.Palette.Text, Align: paint.Centre}
	if d.closed {
		style.Colour = paint.Fade(c.Palette.Muted, 0.55)
		c.Text(d.number, r, style)
		return
	}
	if d.WonOnTheDay {
		style.Colour = c.Palette.OnAccent
		ui.Ground(c, r, c.Palette.Accent, state)
	} else {
		ui.Ground(c, r, c.Palette.Raised, state)
	}
	if d.Won() && !d.WonOnTheDay {
		style.Colour = c.Palette.Accent
		c.Outline(r, ui.Radius, 1.2, c.Palette.Accent)
	}
	if d.today {
		c.Outline(r.Inset(-2, -2), ui.Radius+2, 1.5, c.Palette.Text)
	}
	c.Text(d.number, r.Add(geom.XY(0, -7)), style)
	foot := geom.XY(r.Centre().X, r.Bottom()-10)
	if d.Won() || d.Begun {
		c.Icon(markIcon(d.Mark), foot.Add(geom.XY(6, 0)), 13, style.Colour)
		foot.X -= 7
	}
	drawLevel(c, foot, d.level, paint.Fade(style.Colour, 0.7))
}

// drawLevel draws a bar for each step of a level, around a point.
func drawLevel(c *paint.Canvas, centre geom.Pt, level solve.Level, colour color.RGBA) {
	for step := 0.0; step < float64(level); step++ {
		height := 4 + 3*step
		c.Box(geom.XYWH(centre.X-2*float64(level)+4*step, centre.Y+4-height, 3, height), 1, colour)
	}
}

// calendarKey says what the signs in a day mean.
func calendarKey(e *Env) ui.Widget {
	var entries []ui.Widget
	for mark := stats.Clean; mark <= stats.Helped; mark++ {
		entries = append(entries, keyEntry(e.Say(words.MarkName, mark.String()), func(c *paint.Canvas, at geom.Pt) {
			c.Icon(markIcon(mark), at, 13, c.Palette.Accent)
		}))
	}
	entries = append(entries, keyEntry(e.Say(words.WonOnTheDay), func(c *paint.Canvas, at geom.Pt) {
		c.Box(geom.Around(at, geom.XY(12, 12)), 3, c.Palette.Accent)
	}))
	entries = append(entries, keyEntry(e.Language.DayResult(stats.Day{Begun: true}), func(c *paint.Canvas, at geom.Pt) {
		c.Icon(markIcon(0), at, 13, c.Palette.Text)
	}), ui.Space(0))
	for level := solve.Easy; level <= solve.Medium; level++ {
		entries = append(entries, keyEntry(e.Language.Level(level), func(c *paint.Canvas, at geom.Pt) { drawLevel(c, at, level, c.Palette.Text) }))
	}
	return ui.ByWidth(270, ui.Grid(3, 2, entries...), ui.Grid(2, 2, entries...))
}

// keyEntry is a sign, and what it means.
func keyEntry(text string, sign func(*paint.Canvas, geom.Pt)) ui.Widget {
	draw := func(c *paint.Canvas, r geom.Rect) { sign(c, geom.XY(r.X+8, r.Centre().Y)) }
	return ui.Signed(draw, 20, text, 11, ui.Muted, 20)
}
