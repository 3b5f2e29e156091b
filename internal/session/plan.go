package session

import (
	"sync"

	"milligan/internal/coach/advisor"
	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
)

// worked keeps what is too slow to work out from the log on every frame.
type worked struct {
	date    stats.Date
	plan    *training.Plan
	streak  func() training.Streak
	ratings func() training.Ratings
}

func (t *Training) workedToday() *worked {
	if today := t.session.Today(); t.worked.date != today {
		t.worked = worked{
			date:    today,
			streak:  sync.OnceValue(func() training.Streak { return t.Log().Streak(today) }),
			ratings: sync.OnceValue(func() training.Ratings { return t.Log().Ratings() }),
		}
	}
	return &t.worked
}

// Plan returns the player's plan for today. It needs the list of puzzles, which the first
// call sends for. If that fails, Study has it sent for again.
func (t *Training) Plan() advisor.State[training.Plan] {
	if t.study.catalog == nil {
		t.study.catalog = t.session.Advisor.Catalog()
	}
	catalog, worked := t.study.catalog.State(), t.workedToday()
	if !catalog.Answered {
		return advisor.State[training.Plan]{Err: catalog.Err}
	}
	if worked.plan == nil {
		worked.plan = new(t.Log().Plan(worked.date, catalog.Answer, t.Losses().Cause))
	}
	return advisor.State[training.Plan]{Answer: *worked.plan, Answered: true}
}

// Streak returns the player's days of practice, and none while the session is loading.
func (t *Training) Streak() training.Streak {
	if t.session.Loading() {
		return training.Streak{}
	}
	return t.workedToday().streak()
}

// Ratings returns how the player's rating has gone.
func (t *Training) Ratings() training.Ratings { return t.workedToday().ratings() }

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
