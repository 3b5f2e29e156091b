package dialogs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"milligan/internal/coach/advice"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
)

// rating is the rating and how to read it, or else that it is still to come.
func rating(e *Env) ui.Widget {
	ratings, heading := e.Training.Ratings(), ui.Subheading(e.Say(words.PuzzleRating))
	if !ratings.HasSettled() {
		return ui.Column(4, heading, ui.Note(e.Say(words.RatingUnsettled, ratings.Puzzles)))
	}
	points := ratings.Now.Points()
	return ui.Column(2, heading, ui.Headline(strconv.Itoa(points), 26), ui.Note(e.Say(words.RatingScale, e.Language.Level(advice.PuzzleLevel(points)))))
}

// ratingOverTime adds its graph, against the levels of the puzzles.
func ratingOverTime(e *Env) ui.Widget {
	ratings := e.Training.Ratings()
	switch {
	case e.Profile.Settings().HideRating:
		return nil
	case !ratings.HasSettled():
		return rating(e)
	}
	first, last := ratings.Settled[0], ratings.Settled[len(ratings.Settled)-1]
	g := graph{from: shortDate(e, first.Date.Time()), to: shortDate(e, last.Date.Time())}
	for _, rated := range ratings.Settled {
		g.values = append(g.values, float64(rated.Points))
	}
	const step = 400 // between guides
	best := int(slices.Max(g.values))
	lowest := int(slices.Min(g.values)) / step * step
	for level := lowest; level <= best; level += step {
		name := words.Facts(strconv.Itoa(level), e.Language.Level(advice.PuzzleLevel(level)))
		g.guides, g.high = append(g.guides, guide{float64(level), name, ui.Muted}), float64(level+step)
	}
	g.low, g.spoken = float64(lowest), e.Say(words.RatingGraphReading, strconv.Itoa(first.Points), strconv.Itoa(best), strconv.Itoa(last.Points))
	return ui.Column(ui.Gap, rating(e), g.widget(130))
}

// ratingChange says what an attempt did to the rating, if that is on show.
func ratingChange(e *Env, a training.Attempt) string {
	ratings := e.Training.Ratings()
	change, rated := ratings.Change(a)
	if !rated || e.Profile.Settings().HideRating {
		return ""
	}
	return e.Say(words.RatingAfter, strconv.Itoa(ratings.Now.Points()), strings.Replace(fmt.Sprintf("%+d", change), "-", "−", 1))
}
