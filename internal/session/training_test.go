package session

import (
	"reflect"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/puzzles"
	"milligan/internal/record/game"
	"milligan/internal/record/training"
)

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

	if rated := a.Training.Ratings().Puzzles; rated != 3 || !reflect.DeepEqual(a.Training.Log(), b.Training.Log()) {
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
