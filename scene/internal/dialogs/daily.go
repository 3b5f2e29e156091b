package dialogs

import (
	"fmt"
	"strconv"

	"milligan/internal/play"
	"milligan/internal/stats"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
	"milligan/sprites"
)

// daily opens the calendar, once somebody is logged in.
func (s *Stack) daily() {
	switch {
	case !s.session.Player().Guest():
		s.calendar()
	case len(s.session.Players()) == 0:
		s.createPlayer(s.calendar)
	default:
		s.say(play.ErrNeedsPlayer.Error())
		s.players(s.calendar)
	}
}

func (s *Stack) calendar() {
	month := s.session.Today()
	month.Day = 1
	s.push(func() ui.Dialog {
		days := s.session.Calendar()
		turn := func(id, label string, icon sprites.Icon, months int, possible bool) ui.Widget {
			return ui.Action{ID: id, Label: label, Icon: icon, Disabled: !possible, Do: func() {
				month = stats.DateOf(month.Time().AddDate(0, months, 0))
			}}.IconOnly(ui.Target)
		}
		title := fmt.Sprintf("%v %d", month.Month, month.Year)
		header := ui.Trailing(ui.Label(title), ui.Grid(2, 0,
			turn("earlier", "Earlier month", sprites.IconBack, -1, days.First.Before(month)),
			turn("later", "Later month", sprites.IconNext, 1, month.Year < days.Today.Year || month.Month < days.Today.Month),
		), 2*ui.Target)
		figures := ui.Row(
			ui.Figure(strconv.Itoa(days.Streak), "Day streak"),
			ui.Figure(strconv.Itoa(days.BestStreak), "Best streak"),
			ui.Figure(strconv.Itoa(days.DaysWon), "Days won"))
		today := ui.Action{ID: "today", Label: "Play today's deal", Icon: sprites.IconPlay, Primary: true, Do: s.playDay(days.Today)}
		if days.Begun(days.Today) {
			today.Label = "Go on with today's deal"
		} else if days.Won(days.Today) {
			today.Label = "Play today's deal again"
		}
		grid := s.monthGrid(month, days)
		return ui.Dialog{Name: "daily", Title: "Daily", Focus: "today", Wide: true, Body: ui.ByWidth(510,
			ui.Trailing(ui.Column(12, header, figures, today.Button()), grid, 7*ui.Target+4),
			ui.Column(ui.Gap, figures, today.Button(), header, grid),
		)}
	})
}

func (s *Stack) playDay(day play.Date) func() {
	return s.then(func() {
		if err := s.session.OpenDaily(day); err != nil {
			s.say(err.Error())
		}
	})
}

// monthGrid lays a month out in weeks that start on Monday.
func (s *Stack) monthGrid(first play.Date, days play.Calendar) ui.Widget {
	var cells []ui.Widget
	for _, name := range [...]string{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"} {
		cells = append(cells, ui.Caption(name))
	}
	for range (first.Time().Weekday() + 6) % 7 {
		cells = append(cells, ui.Space(0))
	}
	for day := first; day.Month == first.Month; day = day.AddDays(1) {
		cells = append(cells, s.dayCell(day, days))
	}
	return ui.Grid(7, 0, cells...)
}

func (s *Stack) dayCell(day play.Date, days play.Calendar) ui.Widget {
	won, begun := days.Won(day), days.Begun(day)
	closed := days.Today.Before(day) || day.Before(days.First)
	label := words.Day(day)
	if won {
		label += ", won"
	} else if begun {
		label += ", begun"
	}
	return ui.Fixed(ui.Target, ui.Element{
		ID: "day:" + day.String(), Label: label, Role: ui.RoleButton, Disabled: closed, Do: s.playDay(day),
		Draw: func(c *paint.Canvas, r geom.Rect, state ui.State) {
			r = r.Inset(2, 2)
			style := paint.Style{Size: 15, Strong: !closed, Colour: c.Palette.Text, Align: paint.Centre}
			switch {
			case closed:
				style.Colour = paint.Fade(c.Palette.Muted, 0.55)
			case won:
				style.Colour = c.Palette.OnAccent
				ui.Ground(c, r, c.Palette.Accent, state)
				c.Icon(sprites.IconStar, geom.XY(r.Centre().X, r.Bottom()-8), 10, style.Colour)
			default:
				ui.Ground(c, r, c.Palette.Raised, state)
			}
			if begun && !won {
				c.Box(geom.Around(geom.XY(r.Centre().X, r.Bottom()-7), geom.XY(5, 5)), 3, c.Palette.Accent)
			}
			if day == days.Today {
				c.Outline(r, ui.Radius, 1.5, c.Palette.Text)
			}
			if won {
				r.Y -= 4
			}
			c.Text(strconv.Itoa(day.Day), r, style)
		},
	})
}
