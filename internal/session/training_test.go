package session

import (
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/puzzles"
	"milligan/internal/measure/casual"
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/training"
	"milligan/rules"
)

// leaveCasualGame gives the player the casual game of a deal, played two hours after the last and then left.
func (w *window) leaveCasualGame(deal uint64, stuck bool) string {
	w.now = w.now.Add(2 * time.Hour)
	played, now := casual.Play(deal), game.StampAt(w.now.UnixMilli())
	end, _ := played.Position()
	line := game.Line{Writer: "00000000", Changed: now, Moves: game.Pack(game.Steps(played.Moves, 0)), Played: len(played.Moves), CardsHome: end.CardsHome(), Stuck: stuck}
	record := game.Record{ID: game.NewID(), Deal: played.Deal, Begun: now, Changed: now, Left: now + 1, Lines: []game.Line{line}}
	w.account.Keep(record)
	return record.ID
}

// updateUntilStudied calls each after every Update that took in some games.
func (w *window) updateUntilStudied(each func(took time.Duration)) {
	for left, err := w.Training.Studying(); left > 0; time.Sleep(time.Millisecond) {
		w.must(err)
		before, start := left, time.Now()
		w.Update()
		if left, err = w.Training.Studying(); left < before {
			w.Training.Progress()
			each(time.Since(start))
		}
	}
}

func TestProgressMatchesACountByHand(t *testing.T) {
	w := newDevice(t).open()
	// After the last deal, 4, 8 and 11 were lost already and the other six could be won.
	var lost []string
	for _, deal := range []uint64{1, 2, 3, 4, 5, 6, 8, 9, 11} {
		lost = append(lost, w.leaveCasualGame(deal, true))
	}
	unfinished := w.leaveCasualGame(7, false)
	w.win()

	w.Training.Study()
	var oldestKnown []bool
	w.updateUntilStudied(func(time.Duration) {
		_, known := w.Training.Log().Finding(lost[0])
		oldestKnown = append(oldestKnown, known)
	})
	if !slices.Equal(oldestKnown, []bool{false, true}) {
		t.Errorf("the oldest game is known after each step: %v", oldestKnown)
	}
	got, causes := w.Training.Progress(), 0
	for count := range maps.Values(got.Causes) {
		causes += count
	}
	if got.Games != 10 || got.Reached != 7 || got.Won != 1 || causes != 6 || len(got.Weeks) != 1 || len(w.Training.Log().Mistakes) != 6 {
		t.Errorf("got %+v, and %d mistakes", got, len(w.Training.Log().Mistakes))
	}
	if m := w.Training.Log().Mistakes[0]; m.Game != lost[0] || m.Number != 77 || m.Move != casual.Play(1).Moves[76] {
		t.Errorf("the first mistake is %+v", m)
	}
	if _, known := w.Training.Log().Finding(unfinished); known {
		t.Error("an unfinished game was gone over")
	}
	for _, id := range w.listed(library.AllGames) {
		if w.summary(id).Helped {
			t.Errorf("game %s is marked as helped", id)
		}
	}

	w = w.open()
	w.Training.Study()
	if left, _ := w.Training.Studying(); left > 0 || !reflect.DeepEqual(w.Training.Progress(), got) {
		t.Errorf("after a reload %d games are left, and it is %+v", left, w.Training.Progress())
	}
	w.must(w.Resume(lost[0]))
	w.Undo()
	if got := w.Training.Progress(); got.Games != 9 || got.Reached != 6 {
		t.Errorf("a game that is being played again still counts: %+v", got)
	}
}

func ratedPuzzle(number int) exercise.Task {
	puzzle := puzzles.All()[number-1]
	puzzle.Rating = 1000 + 100*number
	return exercise.OfPuzzle(puzzle)
}

func (w *window) attempt(task exercise.Task, moves int, outcome advice.Outcome) {
	w.now = w.now.Add(time.Minute)
	x := w.Training.Begin(task)
	for _, move := range task.Puzzle.Solution[len(x.Moves):moves] {
		var err error
		x, err = x.Play(move)
		w.must(err)
	}
	w.Training.Keep(x.Judged(advice.Judgement{Outcome: outcome, Index: moves - 1}))
}

func TestTrainingIsTheSameOnTwoDevices(t *testing.T) {
	a := newDevice(t).openAs("Ann")
	a.attempt(ratedPuzzle(1), 1, advice.Solved)
	b := a.copy().open()
	a.attempt(ratedPuzzle(2), 1, advice.Loses)
	b.attempt(ratedPuzzle(3), 1, advice.Solved)
	b.attempt(ratedPuzzle(4), 1, advice.StillWins)
	fromA := a.export()
	a.importFile(b.export())
	b.importFile(fromA)

	if _, rated := a.Training.Log().Rating(); rated != 3 || !reflect.DeepEqual(a.Training.Log(), b.Training.Log()) {
		t.Errorf("%d are rated; the logs are\n%+v\n%+v", rated, a.Training.Log(), b.Training.Log())
	}
	if x := a.Training.Begin(ratedPuzzle(4)); len(x.Moves) != 1 {
		t.Errorf("the other device's puzzle resumes with %v", x.Moves)
	}
	if x := b.Training.Begin(ratedPuzzle(2)); len(x.Moves) != 0 || x.Misses != 1 {
		t.Errorf("a missed puzzle resumes with %v, and %d misses", x.Moves, x.Misses)
	}
}

func TestAnExercisesMoveWritesLittleHoweverManyCameBefore(t *testing.T) {
	w := newDevice(t).open()
	var past training.Log
	for n := range 3000 {
		begun := game.StampAt(w.now.Add(time.Duration(-4*n) * time.Hour).UnixMilli())
		past.Attempts = append(past.Attempts, training.Attempt{Task: training.Task{Kind: training.Ending, Number: n + 1}, Begun: begun, Solved: true})
	}
	w.account.AddTraining(past)
	w.Update()
	before := w.disk.written
	w.attempt(ratedPuzzle(1), 1, advice.StillWins)
	if written := w.disk.written - before; written > 10_000 {
		t.Errorf("%d bytes are written", written)
	}
}

// BenchmarkStudy goes over 2,000 lost games, and times the frames that take them in.
func BenchmarkStudy(b *testing.B) {
	var frames []time.Duration
	for b.Loop() {
		b.StopTimer()
		w := newDevice(b).open()
		for deal := range uint64(2000) {
			w.leaveCasualGame(deal+1, true)
		}
		b.StartTimer()
		w.Training.Study()
		w.updateUntilStudied(func(took time.Duration) { frames = append(frames, took) })
	}
	slices.Sort(frames)
	b.ReportMetric(frames[len(frames)/2].Seconds()*1000, "median-frame-ms")
	b.ReportMetric(frames[len(frames)-1].Seconds()*1000, "longest-frame-ms")
}

func TestAGameThatCannotBeReplayedIsLeftOutOfProgress(t *testing.T) {
	w := newDevice(t).open()
	record, _ := w.Catalog().Record(w.leaveCasualGame(1, true))
	record.ID, record.Deal = game.NewID(), rules.NewDealNumber(2)
	w.account.Keep(record)
	w.Training.Study()
	w.updateUntilStudied(func(time.Duration) {})
	if got := w.Training.Progress(); got.Games != 1 {
		t.Errorf("got %+v", got)
	}
}
