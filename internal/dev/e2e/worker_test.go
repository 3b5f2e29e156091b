//go:build !js

package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/endings"
	"milligan/internal/coach/offloop"
	"milligan/internal/coach/puzzles"
	"milligan/internal/dev/drive"
	"milligan/internal/measure/cases"
	"milligan/internal/measure/casual"
	"milligan/rules"
)

func TestOnlyTheWorkerCarriesTheCoachAndThePuzzles(t *testing.T) {
	if testing.Short() {
		t.Skip("end-to-end tests are not short")
	}
	programs := 0
	for name, packed := range builtSite(t) {
		if !strings.Contains(name, ".wasm") {
			continue
		}
		programs++
		reader, err := gzip.NewReader(bytes.NewReader(packed))
		drive.Check(t, err)
		wasm, err := io.ReadAll(reader)
		drive.Check(t, err)
		for _, part := range []string{puzzles.Format(puzzles.All()[0]), "milligan/internal/coach/explain.", "milligan/solve/internal/eval.(*"} {
			if has := bytes.Contains(wasm, []byte(part)); has != strings.HasPrefix(name, "worker.") {
				t.Errorf("%s has %q: %v", name, part, has)
			}
		}
	}
	if programs != 2 {
		t.Errorf("the site has %d programs", programs)
	}
}

// askWorker puts a question to a worker of the benchmark's own, as package offloop
// does. It gives the milliseconds until the first answer, until the first that names
// a move of the game (or the last), and until the last.
const askWorker = `
	const worker = milliganHost.startWorker();
	window.ask = (question) => new Promise((resolve) => {
		const start = performance.now();
		let first, turn;
		worker.onmessage = ({data}) => {
			const {Answer, Done, Error} = JSON.parse(data), ms = performance.now() - start;
			if (Answer) first ??= ms;
			if (Answer?.Moments || Answer?.Index >= 0 || Done) turn ??= ms;
			if (Done) resolve({First: first, Turn: turn, Done: ms, Answer, Error});
		};
		worker.postMessage(JSON.stringify(question));
	});`

// A timed answer is what askWorker gives.
type timed[A any] struct {
	First, Turn, Done float64
	Answer            A
	Error             string
}

func timeQuestion[Q, A any](b *testing.B, tab *drive.Tab, topic offloop.Question[Q, A], query Q) timed[A] {
	question, err := json.Marshal(map[string]any{"Topic": topic, "Query": query})
	drive.Check(b, err)
	tab.Run("window.timed = undefined; void ask(" + string(question) + ").then((t) => { window.timed = JSON.stringify(t); })")
	tab.WaitFor("window.timed")
	var t timed[A]
	drive.Check(b, json.Unmarshal([]byte(drive.Eval[string](tab, "timed")), &t))
	if t.Error != "" {
		b.Fatal(t.Error)
	}
	return t
}

// BenchmarkCoachInChromium times the coach on the reference casual games, and on whole
// endings. The targets are a median hint of 200 ms; an explanation in a median of 100 ms,
// and a second nine times in ten; a turning point so far within 2 s in every game; and a
// move judged within 100 ms nine times in ten.
func BenchmarkCoachInChromium(b *testing.B) {
	// A larger budget would only make a few games' last answers later.
	const budget = 200_000
	var games []rules.Game
	for _, fields := range cases.Lines(b, "casual.txt") {
		game, err := rules.ParseGame("deal: " + fields[0] + "\nmoves: " + strings.Join(fields[1:], " "))
		drive.Check(b, err)
		games = append(games, game)
	}
	tab := open(b, laptop, "#deal=617")
	tab.Run(askWorker)
	timeQuestion(b, tab, offloop.Hint, offloop.Query{Game: games[0].UpTo(0)}) // loads the worker
	times := map[string][]float64{}
	note := func(name string, ms float64) { times[name] = append(times[name], ms) }
	for b.Loop() {
		for _, game := range games[:30] {
			for played := 0; played < len(game.Moves); played += 20 {
				note("hint", timeQuestion(b, tab, offloop.Hint, offloop.Query{Game: game.UpTo(played)}).Done)
			}
		}
		for _, game := range games {
			review := timeQuestion(b, tab, offloop.Review, offloop.Query{Game: game, Budget: budget})
			note("review-chances", review.First)
			note("review-turn", review.Turn)
			note("review-done", review.Done)
			if turn, _ := review.Answer.TurningPoint(); turn.Loss.Cause != "" {
				note("explain", timeQuestion(b, tab, offloop.Explain, game.Positions()[turn.Index+1]).Done)
			}
		}
		for number := range 20 {
			puzzle := advice.Puzzle{Start: endings.Make(number + 1).Start}
			moves := casual.PlayFrom(puzzle.Start, 1).Moves
			for played := range moves {
				judged := timeQuestion(b, tab, offloop.Judge, offloop.JudgeQuery{Puzzle: puzzle, Moves: moves[:played+1]})
				if note("judge", judged.Done); judged.Answer.Outcome != advice.StillWins {
					break
				}
			}
		}
	}
	for name, list := range times {
		slices.Sort(list)
		b.ReportMetric(list[len(list)/2], name+"-median-ms")
		b.ReportMetric(list[len(list)*9/10], name+"-p90-ms")
		b.ReportMetric(list[len(list)-1], name+"-worst-ms")
	}
	b.ReportMetric(0, "ns/op")
}
