package session

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/record/export"
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/recordtest"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
)

// twoDevices returns one player on two devices.
func twoDevices(t *testing.T) (a, b *window) {
	a, b = newDevice(t).openAs("Ann"), newDevice(t).open()
	b.importFile(a.export())
	return a, b
}

func exchange(a, b *window) {
	fromA, fromB := a.export(), b.export()
	a.importFile(fromB)
	b.importFile(fromA)
}

func TestImportSaysWhatIsNewAndCountsNothingTwice(t *testing.T) {
	a, b := newDevice(t).openAs("Ann <&> Ю"), newDevice(t).open()
	a.win()
	a.begin(5)
	name, file, _ := a.Export()
	if name != "milligan-Ann-Ю-2026-03-10.json" {
		t.Errorf("the file is %q", name)
	}
	if got, want := b.importFile(file), (library.Imported{Changes: library.Changes{Games: 2, Wins: 1, NewPlayer: true}, Player: a.Current()}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
	b.wantTable(a.Game().ID(), 1)
	b.wantNothingNew(file)
	b.wantResults(1, 1)
}

func TestLookingAtAnOldCopyDoesNotMakeItStand(t *testing.T) {
	a, b := twoDevices(t)
	a.must(a.OpenDaily(today))
	a.play(winning().Moves[:10]...)
	a.wander(1, 1)
	id := a.Game().ID()
	b.importFile(a.export())
	b.Undo()
	b.play(winning().Moves[10:70]...)
	a.wait(time.Hour)
	a.NewDeal()
	a.must(a.OpenDaily(today))
	exchange(a, b)
	a.wantEvent(Followed{})
	a.wantTable(id, 70)
	b.wantTable(id, 70)
}

func TestAnOldExportTakesBackNeitherHelpNorTime(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[:20]...)
	file := w.export()
	w.Restart()
	w.markHelped(w.Game().Played())
	w.play(winning().Moves[:3]...)
	clock := w.Game().Elapsed()
	w.importFile(file)
	if g := w.open().Game(); g.Mark() != stats.Helped || g.Elapsed() != clock || !g.BeginsWith(winning().Moves[:20]) {
		t.Errorf("mark %v, clock %v of %v, game %v", g.Mark(), g.Elapsed(), clock, g.Played())
	}
}

func TestADailyBegunOnTwoDevicesAndWonOnOneIsWon(t *testing.T) {
	a, b := twoDevices(t)
	b.must(b.OpenDaily(today))
	b.playOn()
	a.wait(time.Hour)
	a.must(a.OpenDaily(today))
	a.wander(5, 1)
	if got := a.importFile(b.export()); got.Wins != 1 || got.Updated != 1 || !a.Game().Won() {
		t.Errorf("%+v, and the table has %v", got, a.Game().Played())
	}
	a.NewDeal()
	a.wantResults(1, 1)
	a.wantCounted(leftUnfinished)
}

func TestImportLeavesAGameInProgressOnTheTable(t *testing.T) {
	a, b := twoDevices(t)
	mine := a.begin(5)
	b.wait(time.Hour)
	theirs := b.begin(6)
	a.importFile(b.export())
	a.wantTable(mine, 1)
	a.wantGames(library.AllGames, theirs, mine)
	a.wantResults(0, 0)
}

func TestImportBringsTheGameThatThePlayerWentOnTo(t *testing.T) {
	for name, end := range map[string]func(*window){"won": (*window).playOn, "left": func(*window) {}} {
		t.Run(name, func(t *testing.T) {
			a, b := twoDevices(t)
			a.must(a.OpenGame(upTo(0)))
			a.play(winning().Moves[:10]...)
			b.importFile(a.export())
			end(b)
			next := b.begin(5)
			a.importFile(b.export())
			a.wantTable(next, 1)
			if a.tally() != b.tally() || a.tally().Played != 1 || a.tally().Unfinished != len(a.counted(leftUnfinished)) {
				t.Errorf("%+v here, and %+v there", a.tally(), b.tally())
			}
		})
	}
}

func TestImportTellsOfAllThatItBrings(t *testing.T) {
	attempt := training.Attempt{Task: training.Task{Kind: training.Puzzle, Number: 4}, Begun: 5}
	for want, do := range map[library.Changes]func(*window){
		{Training: true}: func(w *window) { w.account.AddTraining(training.Log{Attempts: []training.Attempt{attempt}}) },
		{Renamed: true}:  func(w *window) { w.takeName("Anne") },
		{Settings: true}: func(w *window) { w.ChangeSettings(func(s *library.Settings) { s.Muted = true }) },
		{Reset: true}:    (*window).ResetStatistics,
	} {
		a, b := twoDevices(t)
		b.wait(time.Minute)
		do(b)
		if got := a.importFile(b.export()); got.Changes != want {
			t.Errorf("%+v, want %+v", got.Changes, want)
		}
		a.open().wantNothingNew(b.export())
	}
}

func TestAResetInAFileCanBeDeclined(t *testing.T) {
	a, b := twoDevices(t)
	a.win()
	b.wait(time.Hour)
	b.ResetStatistics()
	file := a.read(b.export())
	if !a.Resets(file, a.Current()) || a.Resets(file.WithoutReset(), a.Current()) || b.Resets(b.read(a.export()), b.Current()) {
		t.Error("the reset is not foreseen, or one is that takes nothing away")
	}
	a.Import(file.WithoutReset(), "")
	a.wantResults(1, 1)
	a.Import(file, "")
	a.wantResults(0, 0)
}

func TestAFileWithNothingNewLeavesTheTable(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	w.begin(5)
	file := w.export()
	w.must(w.OpenDaily(today))
	w.TakeEvents()
	w.importFile(file)
	w.wantEvents()
}

func TestAGuestsFileBringsTheirSettingsAndTable(t *testing.T) {
	a := newDevice(t).open()
	a.ChangeSettings(func(s *library.Settings) { s.LeftHanded = true })
	id := a.begin(5)
	b := newDevice(t).open()
	b.wait(time.Hour)
	b.NewDeal()
	b.importFile(a.export())
	b.wantPlayers("")
	b = b.open()
	b.wantTable(id, 1)
	if b.Settings() != a.Settings() {
		t.Errorf("%+v", b.Settings())
	}
}

func TestAGuestWhoTakesANameOnAnotherDeviceHasOneRecord(t *testing.T) {
	a, b := newDevice(t).open(), newDevice(t).open()
	a.win()
	b.importFile(a.export())
	b.takeName("Ann")
	a.begin(5)
	b.begin(6)
	exchange(a, b)
	for _, w := range []*window{a.open(), b.open()} {
		w.wantPlayers("Ann")
		if games := len(w.listed(library.AllGames)); games != 3 || w.Current().Name != "Ann" {
			t.Errorf("%v has %d games", w.Current(), games)
		}
	}
}

func TestAnUnknownFileIsAskedAboutOnce(t *testing.T) {
	there := newDevice(t).openAs("Gran")
	there.win()
	for _, players := range [][]string{{"gran", "Kim"}, {"gran", "Gran", "Kim"}} {
		w := newDevice(t).openAs("gran")
		namesake := w.Current()
		w.must(w.Create("Kim"))
		if p := w.Preview(w.read(there.export())); p.Likely != namesake || p.Owners != nil {
			t.Errorf("%+v", p)
		}
		want := namesake
		if len(players) == 2 {
			w.importFile(there.export())
		} else {
			w.importApart(there.export())
			want = library.Player{ID: there.Current().ID, Name: "Gran", Number: 2}
		}
		w = w.open()
		w.wantNothingNew(there.export())
		w.wantPlayers(players...)
		if w.Current() != want || w.tally().Won != 1 {
			t.Errorf("%v has %+v", w.Current(), w.tally())
		}
	}
}

func TestTwoGuestsAreToldApart(t *testing.T) {
	a, b := newDevice(t).open(), newDevice(t).open()
	a.begin(5)
	b.begin(6)
	if p := a.Preview(a.read(b.export())); p.Likely != a.Current() {
		t.Errorf("%+v", p)
	}
	if got := a.importApart(b.export()).Player; !got.Guest() || got.Number != 2 {
		t.Errorf("%+v", got)
	}
	a.wantNothingNew(b.export())
}

func TestAJoinGoesToOtherDevicesWithTheFile(t *testing.T) {
	a, b := newDevice(t).openAs("Ann"), newDevice(t).openAs("Annie")
	a.win()
	b.begin(5)
	annies := b.export()
	b.importApart(a.export())
	a.wait(time.Minute)
	a.importFile(annies)
	if p := b.Preview(b.read(a.export())); len(p.Owners) != 2 {
		t.Errorf("%+v", p)
	}
	if got := b.importFile(a.export()); !got.Joined {
		t.Errorf("%+v", got)
	}
	b.wantPlayers("Ann")
	b.wantGames(library.AllGames, a.listed(library.AllGames)...)
}

func TestAFileIsNotOfferedToSomeoneWhoHasLoggedOut(t *testing.T) {
	w, bea := newDevice(t).openAs("Bob"), newDevice(t).openAs("Bea")
	w.win()
	w.LogOut()
	bea.begin(5)
	w.importFile(bea.export())
	w.wantPlayers("Bea", "Bob")
	w.wantResults(0, 0)
}

func TestAHeavyPlayersRecordIsKeptWhole(t *testing.T) {
	want := recordtest.Heavy("Max", 210)
	data, err := export.Write(want)
	w := newDevice(t).open()
	w.must(err)
	w.importFile(data)
	w.NewDeal()
	got := w.read(w.open().export())
	if len(got.Games) != 2100 || !slices.EqualFunc(got.Games, want.Games.Merge(nil), game.Record.Equal) {
		t.Errorf("%d games are kept, or not as they were", len(got.Games))
	}
	if len(got.Training.Mistakes) != 420 || !reflect.DeepEqual(got.Training, want.Training) {
		t.Errorf("%d mistakes are kept, or the training is not as it was", len(got.Training.Mistakes))
	}
}

func TestTheFirstTryToEndStandsAfterAnImport(t *testing.T) {
	for movesBeforeTheCopy := range 2 {
		a, b := twoDevices(t)
		a.attempt(ratedPuzzle(2), movesBeforeTheCopy, advice.StillWins)
		b.importFile(a.export())
		a.attempt(ratedPuzzle(2), 2, advice.Solved)
		want := a.Training.Log().Ratings()
		b.now = b.now.AddDate(0, 0, 3)
		b.attempt(ratedPuzzle(2), 2, advice.Loses)
		exchange(a, b)
		for _, w := range []*window{a, b} {
			if got := w.Training.Log().Ratings(); got.Now != want.Now || got.Puzzles != 1 {
				t.Errorf("the rating has gone from %+v to %+v", want, got)
			}
		}
	}
}

func TestAWarningAboutOneDeviceDoesNotStandForAnothers(t *testing.T) {
	laptop, phone := newDevice(t).openAs("Ann"), newDevice(t).open()
	laptop.ChangeSettings(func(s *library.Settings) { s.StorageWarned, s.LanguageWarned, s.Welcomed = true, true, true })
	phone.importFile(laptop.export())
	if s := phone.Settings(); s.StorageWarned || s.LanguageWarned || !s.Welcomed {
		t.Errorf("the phone has %+v", s)
	}
}
