//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/endings"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/offloop"
	"milligan/internal/dev/drive"
	"milligan/internal/measure/casual"
	"milligan/rules"
)

func TestAnEndingIsMadeOfflineAndItsTrialOutlastsAReload(t *testing.T) {
	tab, s := newTab(t, phone)
	tab.Open(s.url + "#deal=617")
	tab.WaitFor(offlineReady)
	s.stop()

	ending := rules.Game{Start: endings.Make(1).Start, Moves: []rules.Move{{To: rules.Reserve, Count: 1}}}
	after, _ := ending.Position()
	tab.Run(fmt.Sprintf("location.hash = %q", advice.EndingLink(1)))
	tab.Wait("the ending", func(v drive.View) bool { return v.Screen == "ending" && v.Idle && v.Position().Equal(ending.Start) })
	tab.Play(drive.ByDrag, ending.Moves...)
	tab.Reload()
	tab.Wait("the ending to resume", func(v drive.View) bool { return v.Screen == "ending" && v.Position().Equal(after) && v.Idle })
	tab.Press("before-waive")
	tab.Wait("the waive to be undone", func(v drive.View) bool { return v.Position().Equal(ending.Start) })
	if lives := drive.Eval[int](tab, "milligan.view().lives"); lives != 3 {
		t.Errorf("the trial leaves %d lives", lives)
	}
}

// followToEnding gives the milliseconds from following a link to the ending being on the table.
const followToEnding = `new Promise((resolve) => {
	const start = performance.now();
	location.hash = %q;
	const look = () => window.milligan.view().screen === "ending" ? resolve(performance.now() - start) : requestAnimationFrame(look);
	look();
})`

// BenchmarkEndingsInChromium opens endings by their links, and has the casual player's
// moves in them judged, up to the first that loses. The targets are to open one in a
// median of 300 ms, and to judge a move within 100 ms nine times in ten.
func BenchmarkEndingsInChromium(b *testing.B) {
	const count = 45
	tab := open(b, phone, advice.EndingLink(advice.LastEnding))
	tab.Wait("the worker to load", func(v drive.View) bool { return v.Screen == "ending" })
	tab.Run(askWorker)
	timeQuestion(b, tab, offloop.Ending, 1)
	times := map[string][]float64{}
	for b.Loop() {
		for number := 1; number <= count; number++ {
			tab.Press("done")
			tab.Settle()
			times["open"] = append(times["open"], drive.Eval[float64](tab, fmt.Sprintf(followToEnding, advice.EndingLink(number))))
			tab.Settle()
			times["make"] = append(times["make"], timeQuestion(b, tab, offloop.Ending, number).Done)

			puzzle := exercise.OfEnding(number, endings.Make(number).Start).Puzzle
			moves := casual.PlayFrom(puzzle.Start, 1).Moves
			for played := range moves {
				judged := timeQuestion(b, tab, offloop.Judge, offloop.JudgeQuery{Puzzle: puzzle, Moves: moves[:played+1]})
				if times["judge"] = append(times["judge"], judged.Done); judged.Answer.Outcome != advice.StillWins {
					break
				}
			}
		}
	}
	for name, list := range times {
		slices.Sort(list)
		b.ReportMetric(list[len(list)/2], name+"-median-ms")
		b.ReportMetric(list[len(list)*9/10], name+"-p90-ms")
	}
	b.ReportMetric(0, "ns/op")
}
