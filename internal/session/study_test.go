package session

import (
	"slices"
	"testing"
	"time"

	"milligan/internal/measure/casual"
	"milligan/internal/record/game"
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
			w.Training.Plan()
			each(time.Since(start))
		}
	}
}

func (w *window) study() {
	w.Training.Study()
	w.updateUntilStudied(func(time.Duration) {})
}

func TestLossesMatchACountByHand(t *testing.T) {
	w := newDevice(t).open()
	// After the last deal, 4, 8 and 11 were lost already and the other six could be won.
	var lost []string
	for _, deal := range []uint64{1, 2, 3, 4, 5, 6, 8, 9, 11} {
		lost = append(lost, w.leaveCasualGame(deal, deal%2 == 0))
	}
	w.win()

	w.Training.Study()
	var oldestKnown []bool
	w.updateUntilStudied(func(time.Duration) {
		_, known := w.Training.Log().Studied()[lost[0]]
		oldestKnown = append(oldestKnown, known)
	})
	if !slices.Equal(oldestKnown, []bool{false, true}) {
		t.Errorf("the oldest game is known after each step: %v", oldestKnown)
	}
	got := w.Training.Losses()
	if got.InEnding != 6 || got.Earlier != 3 || got.Unexplained+got.Unfinished > 0 || len(w.Training.Log().Mistakes) != 6 {
		t.Errorf("got %+v, and %d mistakes", got, len(w.Training.Log().Mistakes))
	}
	if m := w.Training.Log().Mistakes[0]; m.Game != lost[0] || m.Number != 77 || m.Move != casual.Play(1).Moves[76] {
		t.Errorf("the first mistake is %+v", m)
	}
	for _, id := range lost {
		if w.summary(id).Helped {
			t.Errorf("game %s is marked as helped", id)
		}
	}

	w = w.open()
	w.Training.Study()
	if left, _ := w.Training.Studying(); left > 0 || w.Training.Losses() != got {
		t.Errorf("after a reload %d games are left, and it is %+v", left, w.Training.Losses())
	}
	w.must(w.Resume(lost[0]))
	w.Undo()
	if w.study(); w.Training.Losses().InEnding != 5 || w.Training.Losses().Unfinished != 1 {
		t.Errorf("a game that is being played again is given away: %+v", w.Training.Losses())
	}
}

func TestEveryMistakeIsFoundEvenIfItsGameWasGoneOverWithoutKeepingIt(t *testing.T) {
	const games = 44
	w := newDevice(t).open()
	oldest, _ := w.Catalog().Record(w.leaveCasualGame(1, true))
	w.Training.add(training.Log{Findings: []training.Finding{
		{Game: oldest.ID, Changed: oldest.Changed, Date: w.Today(), Outcome: training.LostEnding, Technique: "way-back"},
	}})
	for range games - 1 {
		w.leaveCasualGame(5, true)
	}
	if w.study(); len(w.Training.Log().Mistakes) != games {
		t.Errorf("%d of %d are kept", len(w.Training.Log().Mistakes), games)
	}
}

func TestANewLossDoesNotWaitForOldOnesToBeGoneOver(t *testing.T) {
	w := newDevice(t).open()
	for range 3 * gamesAtOnce {
		w.leaveCasualGame(5, true)
	}
	w.Training.Study()
	newest := w.leaveCasualGame(1, true)
	w.Training.Study()
	w.updateUntilStudied(func(time.Duration) {
		if _, known := w.Training.Log().Studied()[newest]; !known {
			t.Fatal("it is not among the first")
		}
	})
}

func TestAGameThatCannotBeReplayedIsLostWithNoCause(t *testing.T) {
	w := newDevice(t).open()
	record, _ := w.Catalog().Record(w.leaveCasualGame(1, true))
	record.ID, record.Deal = game.NewID(), rules.NewDealNumber(2)
	w.account.Keep(record)
	if w.study(); w.Training.Losses().InEnding != 1 || w.Training.Losses().Unexplained != 1 {
		t.Errorf("got %+v", w.Training.Losses())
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
