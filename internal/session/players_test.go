package session

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/training"
	"milligan/rules"
)

func TestPlayersKeepTheirOwn(t *testing.T) {
	w := newDevice(t).openAs("Bob")
	bob, bobsGame := w.Current(), w.begin(5)
	w.ChangeSettings(func(s *library.Settings) { s.Muted = true })
	w.must(w.Create("Ann"))
	ann := w.Current()
	w.win()
	if w.Settings().Muted || !slices.Equal(w.All(), []library.Player{ann, bob}) {
		t.Errorf("%v has %+v, among %v", ann, w.Settings(), w.All())
	}
	w.must(w.LogIn(bob.ID))
	w.TakeEvents()
	w.wantError(w.Rename(bob.ID, "ann"), refusal.ErrNameTaken)
	w.must(w.Rename(bob.ID, "Rob"))
	w.wantEvents(PlayerChanged{bob})
	w.must(w.Delete(ann.ID))
	w.wantError(w.LogIn(ann.ID), refusal.ErrNoSuchPlayer)

	w = w.open()
	w.wantTable(bobsGame, 1)
	w.wantResults(0, 0)
	w.wantNoTraceOf(ann.ID)
}

func (d *device) wantNoTraceOf(player string) {
	d.t.Helper()
	for name := range recordsOf(d.disk) {
		if strings.Contains(name, player) {
			d.t.Errorf("%s is left", name)
		}
	}
}

func TestAGuestWhoTakesANameKeepsAllThatIsTheirs(t *testing.T) {
	w := newDevice(t).open()
	w.win()
	id := w.begin(5)
	w.must(w.Create("Bob"))
	w.wantPlayers("Bob", "")
	w.LogOut()
	w.TakeEvents()
	w.takeName("Ann")
	w.wantEvents(PlayerChanged{library.Player{ID: library.FirstPlayerID}})
	w = w.open()
	w.wantTable(id, 1)
	w.wantResults(1, 1)
	w.wantPlayers("Ann", "Bob")

	w.LogOut()
	w.wantPlayers("Ann", "Bob", "")
	w.wantGames(library.AllGames)
	w.must(w.LogIn(library.FirstPlayerID))
	w.wantPlayers("Ann", "Bob")
	w.must(w.Delete(library.FirstPlayerID))
	w.wantPlayers("Bob", "")
	w.wantNoTraceOf("players/" + library.FirstPlayerID)
}

func TestJoiningPlayersCountsNeitherOfTheirGamesInProgress(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	ann, annsGame := w.Current(), w.begin(5)
	w.LogOut()
	guestsGame := w.begin(6)
	w.CountHint()
	w.must(w.Join(w.Current().ID, ann.ID))
	w.wantPlayers("Ann")
	w.wantTable(guestsGame, 1)
	w.wantResults(0, 0)
	w.must(w.Resume(annsGame))
	w.play(rules.Deal())
	w.wantCounted(leftUnfinished, guestsGame)
	if w.tally().Hints != 1 {
		t.Errorf("%+v", w.tally())
	}
}

func TestTrainingIsFollowedByOtherWindowsAndWrittenInSmallParts(t *testing.T) {
	w := newDevice(t).open()
	other := w.open()
	attempt := func(day int) training.Attempt {
		return training.Attempt{Task: training.Task{Kind: training.Puzzle, Number: day}, Begun: game.StampAt(w.now.AddDate(0, 0, -day).UnixMilli())}
	}
	var past training.Log
	for day := range 400 {
		past.Attempts = append(past.Attempts, attempt(10+day))
	}
	w.account.AddTraining(past)
	w.Update()
	other.Refresh()
	w.disk.written = 0
	other.account.AddTraining(training.Log{Attempts: []training.Attempt{attempt(0)}})
	other.Update()
	w.Refresh()
	if a, b := len(w.account.Training().Attempts), len(other.account.Training().Attempts); a != 401 || b != 401 || w.disk.written > 500 {
		t.Errorf("the windows have %d and %d attempts, and the last wrote %d bytes", a, b, w.disk.written)
	}
}
