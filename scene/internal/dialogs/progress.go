package dialogs

import (
	"slices"
	"strconv"

	"milligan/internal/coach/advice"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

const weekRowHeight = 34

func (e *Env) progressAction() ui.Action {
	return ui.Action{ID: "progress", Label: e.Say(words.Progress), Icon: sprites.IconStar, Do: func() {
		e.Training.Study()
		e.Open(progress)
	}}
}

// progress shows where the player's games are won and lost, in all and week by week.
func progress(e *Env) ui.Dialog {
	p := e.Training.Progress()
	percent := func(some, all int, name words.Message) ui.Widget {
		if all == 0 {
			return ui.Figure("–", e.Say(name))
		}
		return ui.Figure(e.Language.Percent(float64(some)/float64(all)), e.Say(name))
	}
	left, err := e.Training.Studying()
	weeks := ui.List(len(p.Weeks), weekRowHeight, 1000, func(i int) ui.Widget { return weekRow(e, p.Weeks[i]) })
	return ui.Dialog{
		Name: "progress", Title: e.Say(words.Progress), Focus: "close", Width: ui.Wide, Fill: len(p.Weeks) > 0 || left > 0,
		Body: ui.Column(ui.Gap,
			ui.Grid(3, 4, percent(p.Reached, p.Games, words.ProgressReached), percent(p.Won, p.Reached, words.ProgressWon), ratingFigure(e)),
			ui.When(p.Games+left == 0, ui.Text(e.Say(words.ProgressNone))),
			commonestCause(e, p.Tally),
			ui.When(len(p.Weeks) > 0, ui.Column(0, ui.ByWidth(ui.LeastWidth, weekHeadings(e), ui.Space(0)), weeks))),
		Footer: studying(e), Waiting: left > 0 && err == nil,
	}
}

// studying says how many games are still to be gone over, or why they cannot be.
func studying(e *Env) ui.Widget {
	left, err := e.Training.Studying()
	if err != nil {
		return solverProblem(e, e.Language.Reason(err), e.Training.Study)
	}
	return ui.When(left > 0, ui.Caption(e.Say(words.ProgressWorking, left)))
}

func commonestCause(e *Env, t training.Tally) ui.Widget {
	name, count := t.CommonestCause()
	technique := advice.Technique(name)
	if !slices.Contains(advice.Techniques(), technique) {
		return nil
	}
	practise := ui.Action{ID: "practise", Label: e.Say(words.ProgressPractise), Icon: sprites.IconPuzzle, Primary: true, Do: e.nextPuzzle(technique).Do}
	return ui.Column(4, ui.Subheading(e.Say(words.ProgressCause, count)), ui.Text(e.Language.TechniqueRule(technique)), practise.Button())
}

// weekColumns splits a row into its date, its two shares and its rating.
func weekColumns(r geom.Rect) (columns [4]geom.Rect) {
	const outer, gap = 56, 6
	share := (r.W - 2*outer - 3*gap) / 2
	for i, width := range [...]float64{outer, share, share, outer} {
		columns[i] = geom.XYWH(r.X, r.Y, width, r.H)
		r.X += width + gap
	}
	return columns
}

func weekHeadings(e *Env) ui.Widget {
	return ui.Fixed(weekRowHeight, ui.Element{Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		for i, heading := range [...]words.Message{words.ProgressWeek, words.ProgressReachedShort, words.ProgressWon, words.Rating} {
			ui.FitText(c, e.Language.Name(heading), weekColumns(r)[i], paint.Style{Size: 11, Colour: c.Palette.Muted, Align: paint.Centre})
		}
	}})
}

func weekRow(e *Env, w training.Week) ui.Widget {
	label, rating := e.Say(words.ProgressReading, w.Monday.Time(), w.Reached, w.Games, w.Won), "–"
	if w.Rating != 0 {
		rating = strconv.Itoa(w.Rating)
		label = words.Facts(label, e.Say(words.Rating)+" "+rating)
	}
	return ui.Fixed(weekRowHeight, ui.Element{Label: label, Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		columns, style := weekColumns(r), paint.Style{Size: 13, Colour: c.Palette.Text, Align: paint.Centre}
		share := func(some, all int, box geom.Rect) {
			if all == 0 {
				c.Text("–", box, style)
				return
			}
			bar := geom.XYWH(box.X, box.Bottom()-8, box.W, 5)
			c.Box(bar, 2, c.Palette.Raised)
			bar.W *= float64(some) / float64(all)
			c.Box(bar, 2, c.Palette.Accent)
			ui.FitText(c, e.Say(words.ProgressShare, some, all), geom.XYWH(box.X, box.Y, box.W, box.H-8), style)
		}
		ui.FitText(c, e.Language.ShortDay(w.Monday.Time()), columns[0], style)
		share(w.Reached, w.Games, columns[1])
		share(w.Won, w.Reached, columns[2])
		c.Text(rating, columns[3], style)
	}})
}
