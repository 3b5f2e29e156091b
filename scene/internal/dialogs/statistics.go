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
	"milligan/solve"
)

func (s *Stack) statistics() {
	chosen := 0
	s.push(func() ui.Dialog {
		record := s.session.Statistics()
		groups := []struct {
			name  string
			tally play.Tally
		}{
			{"All", record.Overall},
			{"Easy", record.ByLevel[solve.Easy]},
			{"Medium", record.ByLevel[solve.Medium]},
			{"Hard", record.ByLevel[solve.Hard]},
			{"Daily", record.Daily},
			{"Other", record.ByLevel[0]},
		}
		var options []ui.Option
		for i, group := range groups {
			options = append(options, ui.Option{ID: "group:" + strconv.Itoa(i), Label: group.name, Chosen: i == chosen, Choose: func() { chosen = i }})
		}
		tally := groups[chosen].tally
		figures := tallyFigures(tally)
		return ui.Dialog{Name: "statistics", Title: "Statistics", Focus: "group:0", Wide: true, Body: ui.Column(ui.Gap,
			ui.ByWidth(336, ui.Choice(options...), ui.Column(4, ui.Choice(options[:3]...), ui.Choice(options[3:]...))),
			ui.ByWidth(660, ui.Grid(8, 2, figures...), ui.ByWidth(340, ui.Grid(4, 4, figures...), ui.Grid(3, 4, figures...))),
			chart(tally.Recent),
			ui.Note("Best time and fewest moves count only wins without Hint, Take me back or Show me."),
		)}
	})
}

func tallyFigures(t play.Tally) []ui.Widget {
	rate, best, fewest := "–", "–", "–"
	if t.Played > 0 {
		rate = strconv.Itoa(100*t.Won/t.Played) + "%"
	}
	if t.Unaided > 0 {
		best, fewest = words.Clock(t.BestTime), strconv.Itoa(t.FewestMoves)
	}
	return []ui.Widget{
		ui.Figure(strconv.Itoa(t.Played), "Played"),
		ui.Figure(strconv.Itoa(t.Won), "Won"),
		ui.Figure(strconv.Itoa(t.Unaided), "Unaided"),
		ui.Figure(rate, "Win rate"),
		ui.Figure(strconv.Itoa(t.Streak), "Streak"),
		ui.Figure(strconv.Itoa(t.BestStreak), "Best streak"),
		ui.Figure(best, "Best time"),
		ui.Figure(fewest, "Fewest moves"),
	}
}

// chart shows the latest games as bars, each as tall as the game was long.
func chart(recent []play.Result) ui.Widget {
	longest, won := int64(1), 0
	for _, result := range recent {
		if longest = max(longest, result.Millis); result.Won {
			won++
		}
	}
	label := fmt.Sprintf("Won %d of the last %s", won, words.Count(len(recent), "game"))
	return ui.Fixed(112, ui.Element{Label: label, Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		c.Outline(r, ui.Radius, 1, c.Palette.Line)
		small := paint.Style{Size: 12, Colour: c.Palette.Muted}
		if len(recent) == 0 {
			small.Align = paint.Centre
			c.Text("Your latest games will show here", r, small)
			return
		}
		c.Text("Time taken, last "+words.Count(len(recent), "game"), geom.XYWH(r.X+12, r.Y+6, r.W-24, 18), small)
		plot := geom.XYWH(r.X+12, r.Y+28, r.W-24, r.H-56)
		pitch := plot.W / float64(max(len(recent), stats.RecentResults/2))
		for i, result := range recent {
			height := max(plot.H*float64(result.Millis)/float64(longest), 5)
			drawBar(c, geom.XYWH(plot.X+float64(i)*pitch, plot.Bottom()-height, pitch*0.72, height), result)
		}
		x := plot.X
		for i, key := range [...]play.Result{{Won: true}, {Won: true, Aided: true}, {}} {
			name := [...]string{"Unaided", "With help", "Lost"}[i]
			drawBar(c, geom.XYWH(x, r.Bottom()-19, 10, 10), key)
			c.Text(name, geom.XYWH(x+15, r.Bottom()-14, 80, 0), small)
			x += c.Width(name, small) + 30
		}
	}})
}

// drawBar tells results apart by fill as well as by colour.
func drawBar(c *paint.Canvas, r geom.Rect, result play.Result) {
	switch {
	case !result.Won:
		c.Box(r, 2, paint.Fade(c.Palette.Muted, 0.45))
	case result.Aided:
		c.Outline(r, 2, 1.5, c.Palette.Accent)
	default:
		c.Box(r, 2, c.Palette.Accent)
	}
}
