package session

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
	"milligan/rules"
	"milligan/solve"
)

const (
	// gamesAtOnce is few enough to replay within a frame, and for a hint to wait behind.
	gamesAtOnce = 8
	// Once the recent games are done, findings are saved this many at a time, as each saving has the plan worked out again.
	findingsAtOnce = 200
)

// study is the going over of the games that the player has not won, in the background.
type study struct {
	left    []string // the ids of the games still to do, newest first
	done    int
	records []game.Record // those that job is about
	played  []rules.Game
	job     *advisor.Job[[]advice.Defeat]
	unsaved training.Log

	catalog *advisor.Job[advice.Catalog] // for the plan
}

// Study starts going over the games that have not been yet. It shows the player
// no move of any, and so marks none as helped.
func (t *Training) Study() {
	if t.study.catalog.State().Err != nil {
		t.study.catalog = nil
	}
	t.study.job.Stop() // A game that has been lost since goes first.
	t.add(t.study.unsaved)
	s := t.session
	if onTable := s.Table.game.Record(); onTable.Stuck() {
		t.countAsLost(onTable)
	}
	studied := t.Log().Studied()
	t.study = study{catalog: t.study.catalog}
	for _, r := range slices.Backward(s.Games.Catalog().List(library.AllGames)) {
		if !r.StillToWin() || r.Practice || len(r.Lines) == 0 || studied[r.ID] == r.Changed {
			continue
		}
		if r.ID != s.Table.game.ID() || r.Stuck() { // A game that is being played is not to be given away.
			t.study.left = append(t.study.left, r.ID)
		}
	}
	t.studyNext()
}

// countAsLost has a game that is known to be lost count at once, without waiting for a move in another.
func (t *Training) countAsLost(r game.Record) { t.session.account.Keep(r.Leave(r.Changed)) }

// Studying returns how many games are still to be gone over, and why that has stopped, if it has.
func (t *Training) Studying() (left int, err error) {
	return len(t.study.left), t.study.job.State().Err
}

func (t *Training) studyNext() {
	s, catalog := &t.study, t.session.Games.Catalog()
	s.records, s.played, s.job = nil, nil, nil
	if len(s.left) == 0 {
		return
	}
	for _, id := range s.left[:min(len(s.left), gamesAtOnce)] {
		record, _ := catalog.Record(id)
		loaded, _ := catalog.Load(id) // One that cannot be loaded has no ending, and stays unsettled.
		s.records, s.played = append(s.records, record), append(s.played, loaded.Played())
	}
	s.job = t.session.Advisor.Defeats(s.played)
}

// updateStudy keeps what has been found, and goes on to the next games.
func (t *Training) updateStudy() {
	s := &t.study
	state := s.job.State()
	if !state.Answered {
		return
	}
	for i, defeat := range state.Answer {
		t.noteDefeat(s.records[i], s.played[i], defeat)
	}
	s.left = s.left[len(s.records):]
	if len(s.left) == 0 || s.done < stats.RecentGames || len(s.unsaved.Findings) >= findingsAtOnce {
		t.add(s.unsaved)
		s.unsaved = training.Log{}
	}
	s.done += len(s.records)
	t.studyNext()
}

func (t *Training) noteDefeat(r game.Record, played rules.Game, defeat advice.Defeat) {
	found := &t.study.unsaved
	finding := training.Finding{Game: r.ID, Changed: r.Changed, Date: t.dateOf(r.Changed), Outcome: training.Unsettled, Technique: string(defeat.Technique)}
	switch {
	case defeat.Ending == solve.Lost:
		finding.Outcome = training.LostEarlier
	case defeat.Ending == solve.Winnable && (defeat.Move > 0 || r.Stuck()):
		finding.Outcome = training.LostEnding
	}
	found.Findings = append(found.Findings, finding)
	if defeat.Move > 0 {
		// It dates from when the game counted, so that yesterday's mistake is due today.
		found.Mistakes = append(found.Mistakes, newMistake(r, played, defeat.Move, t.dateOf(max(r.Changed, r.Left))))
	}
	if now, _ := t.session.Games.Catalog().Record(r.ID); finding.Lost() && now.Changed == r.Changed {
		t.countAsLost(now)
	}
}

func (t *Training) dateOf(s game.Stamp) stats.Date {
	return stats.DateOf(s.Time().In(t.session.config.Now().Location()))
}
