package session

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
)

// digest stands for a long list: how many entries it has, and a hash of them all.
func digest(entries []string) string {
	return fmt.Sprintf("%d, hash %.8x", len(entries), sha256.Sum256([]byte(strings.Join(entries, "\n"))))
}

func each[T any](list []T, describe func(T) []any) (entries []string) {
	for _, entry := range list {
		entries = append(entries, fmt.Sprintln(describe(entry)...))
	}
	return entries
}

// figures lists all that the players see of their records, a figure to a line.
func (w *window) figures() string {
	var text strings.Builder
	fmt.Fprintln(&text, "playing:", w.Current().ID)
	for _, player := range w.All() {
		w.must(w.LogIn(player.ID))
		say := func(figure string, values ...any) {
			fmt.Fprint(&text, player.ID, " ", figure, ": ", fmt.Sprintln(values...))
		}
		s, g, progress := w.Settings(), w.Game(), w.Progress()
		say("name", player.Name, player.Number)
		say("settings", s.Autoplay, s.AutoComplete, s.SendHome, s.Winnable, s.Level, s.Muted, s.LeftHanded, s.Theme, s.Language, s.Speed, s.TextSize, s.TipsSeen)
		say("table", g.ID(), g.Deal(), g.MoveCount(), g.CanRedo(), g.Elapsed(), g.Mark())
		say("exported and reset", progress.Exported, progress.Reset)
		w.gameFigures(say)
		w.trainingFigures(say)
	}
	return text.String()
}

// resultsByGroup returns all the results, and then those of each level, of the dailies and of the other deals.
func (w *window) resultsByGroup() (groups [6][]stats.Result) {
	const daily, other = 4, 5
	groups[0] = w.Catalog().Results()
	for _, result := range groups[0] {
		r, _ := w.Catalog().Record(result.Game)
		group := cmp.Or(int(r.Level), other)
		if !r.Daily.IsZero() {
			group = daily
		}
		groups[group] = append(groups[group], result)
	}
	return groups
}

func (w *window) gameFigures(say func(string, ...any)) {
	for group, results := range w.resultsByGroup() {
		t := w.tallyOf(results)
		say(fmt.Sprint("statistics ", group), t.Played, t.Won, t.Lost, t.Unfinished, t.Unaided, t.Streak, t.BestStreak, t.Hints, t.WinTime/time.Duration(max(t.Won, 1)), t.BestTime, t.FewestMoves)
	}
	calendar, wonOnTheDay := w.Catalog().Calendar(w.Today()), map[stats.Date]bool{}
	for _, r := range w.Catalog().List(library.Dailies) {
		wonOnTheDay[r.Daily] = wonOnTheDay[r.Daily] || r.Win.Date == r.Daily
	}
	var days []string
	var won, bestStreak int
	for date := stats.FirstDaily; !w.Today().Before(date); date = date.AddDays(1) {
		day := calendar.Day(date)
		days = append(days, fmt.Sprint(day.Begun, day.Mark, wonOnTheDay[date]))
		if day.Won() {
			won, bestStreak = won+1, max(bestStreak, w.Catalog().Calendar(date).Streak())
		}
	}
	say("calendar", won, calendar.Streak(), bestStreak, digest(days))
	for i, ids := range [][]string{w.listed(library.AllGames), w.counted(leftUnfinished), w.listed(library.Won), w.listed(library.Dailies), w.counted(leftStuck)} {
		say(fmt.Sprint("list ", i), digest(ids))
	}
	say("moves", digest(each(w.listed(library.AllGames), func(id string) []any {
		g, err := w.Catalog().Load(id)
		return []any{err == nil, g.MoveCount(), g.WholeLine().Moves, w.summary(id).OtherLines}
	})))
	_, results := w.Results(',')
	say("results", digest(strings.Split(string(results), "\n")))
}

func (w *window) trainingFigures(say func(string, ...any)) {
	log := w.Training.Log()
	say("open", log.Open.Kind, log.Open.Number, log.Open.Name)
	say("attempts", digest(each(log.Attempts, func(a training.Attempt) []any {
		return []any{a.Kind, a.Number, a.Name, a.Begun, a.Changed, a.Date, a.Rating, a.Level, a.Moves, a.Misses, a.Hints, a.Solved, a.GivenUp}
	})))
	say("findings", digest(each(log.Findings, func(f training.Finding) []any { return []any{f.Game, f.Changed, f.Date, f.Outcome, f.Technique} })))
	say("mistakes", digest(each(log.Repetitions(), func(r training.Repetition) []any {
		return []any{r.Position, r.Game, r.At, r.Found, r.Move, r.Number, r.Tried, r.Right, r.Due}
	})))
	say("rating", log.Ratings().Now.Points(), log.Ratings().Puzzles)
	won, played := log.RecentEndings()
	say("endings", won, played, log.EndingLevel())
}
