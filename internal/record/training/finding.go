package training

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/record/game"
	"milligan/internal/record/merge"
	"milligan/internal/record/stats"
)

// An Outcome says what became of a game's ending.
type Outcome string

// The outcomes.
const (
	Won         Outcome = "won"          // only in saves of format 2, as a game's record says so itself
	LostEnding  Outcome = "lost-ending"  // it could be won after the last deal, and was not
	LostEarlier Outcome = "lost-earlier" // it was lost by the last deal
	Unsettled   Outcome = "unsettled"    // neither is proved
)

// A Finding is what the solver made of a game that was not won.
type Finding struct {
	Game      string     `json:"game"`    // its id
	Changed   game.Stamp `json:"changed"` // the game's, to tell whether it has been played since
	Date      stats.Date `json:"date"`    // when it ended
	Outcome   Outcome    `json:"outcome"`
	Technique string     `json:"technique,omitzero"` // that would have saved a lost ending, if one is known
}

func compareGames(a, b Finding) int { return cmp.Compare(a.Game, b.Game) }

func compareFindings(a, b Finding) int {
	return cmp.Or(cmp.Compare(a.Changed, b.Changed), compareGames(a, b), a.Date.Compare(b.Date),
		cmp.Compare(b.Outcome, a.Outcome), cmp.Compare(a.Technique, b.Technique))
}

func (f Finding) merge(other Finding) Finding { return merge.Greater(f, other, compareFindings) }

// FindingOf returns what has been found in a game as it now stands, or the zero Finding.
func (l Log) FindingOf(r game.Record) Finding {
	i, found := slices.BinarySearchFunc(l.Findings, Finding{Game: r.ID}, compareGames)
	if !found || l.Findings[i].Changed != r.Changed {
		return Finding{}
	}
	return l.Findings[i]
}

// Studied returns, by id, the Changed of each lost or unfinished game when it was gone over. It
// leaves out one whose mistake is missing, as a save of format 2 kept only the latest.
func (l Log) Studied() map[string]game.Stamp {
	hasMistake := make(map[string]bool, len(l.Mistakes))
	for _, m := range l.Mistakes {
		hasMistake[m.Game] = true
	}
	studied := make(map[string]game.Stamp, len(l.Findings))
	for _, f := range l.Findings {
		if f.Outcome != Won && (f.Technique == "" || hasMistake[f.Game]) {
			studied[f.Game] = f.Changed
		}
	}
	return studied
}

// Lost reports whether the game is proved to have been lost where it was left.
func (f Finding) Lost() bool { return f.Outcome == LostEnding || f.Outcome == LostEarlier }

// Lost reports whether a game is known to be lost: it is stuck, or has been proved so.
func (l Log) Lost(r game.Record) bool { return r.Stuck() || l.FindingOf(r).Lost() }

// Losses says what became of some games that were not won. Each is in one of the four counts.
type Losses struct {
	InEnding    int // could be won after the last deal
	Earlier     int
	Unexplained int // stuck, with no telling since when
	Unfinished  int // left, and not known to have been lost

	// Cause is the technique that would have saved the most endings, if any would. Saved is how many.
	Cause advice.Technique
	Saved int
}

// Losses sums up games that were not won.
func (l Log) Losses(games []game.Record) (sum Losses) {
	saved := map[advice.Technique]int{}
	for _, r := range games {
		switch f := l.FindingOf(r); {
		case f.Outcome == LostEnding:
			sum.InEnding++
			saved[advice.Technique(f.Technique)]++
		case f.Outcome == LostEarlier:
			sum.Earlier++
		case r.Stuck():
			sum.Unexplained++
		default:
			sum.Unfinished++
		}
	}
	for _, technique := range advice.Techniques() {
		if saved[technique] > sum.Saved {
			sum.Cause, sum.Saved = technique, saved[technique]
		}
	}
	return sum
}
