package session

import (
	"milligan/internal/coach/advisor"
	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
)

// worked keeps what is too slow to work out from the log on every frame.
type worked struct {
	plan    *training.Plan
	date    stats.Date // of the plan
	ratings *training.Ratings
}

// Plan returns the player's plan for today. It needs the list of puzzles, which the first
// call sends for. If that fails, Study has it sent for again.
func (t *Training) Plan() advisor.State[training.Plan] {
	if t.study.catalog == nil {
		t.study.catalog = t.session.Advisor.Catalog()
	}
	catalog, today := t.study.catalog.State(), t.session.Today()
	if !catalog.Answered {
		return advisor.State[training.Plan]{Err: catalog.Err}
	}
	if t.worked.plan == nil || t.worked.date != today {
		t.worked.plan, t.worked.date = new(t.Log().Plan(today, catalog.Answer, t.Losses().Cause)), today
	}
	return advisor.State[training.Plan]{Answer: *t.worked.plan, Answered: true}
}

// Ratings returns how the player's rating has gone.
func (t *Training) Ratings() training.Ratings {
	if t.worked.ratings == nil {
		t.worked.ratings = new(t.Log().Ratings())
	}
	return *t.worked.ratings
}

// Losses says what became of the recent games that were not won.
func (t *Training) Losses() training.Losses {
	var notWon []game.Record
	games := t.session.Games.Catalog()
	for _, result := range stats.Recent(games.Results()) {
		if record, _ := games.Record(result.Game); !result.Won() {
			notWon = append(notWon, record)
		}
	}
	return t.Log().Losses(notWon)
}
