//go:build !js

package session

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"milligan/internal/record/legacy"
	"milligan/internal/record/library"
	"milligan/internal/record/recordtest"
	"milligan/internal/record/store"
	"milligan/rules"
)

// With one of these set to a save's folder, the test program plays there instead.
const (
	victimDirVariable  = "MILLIGAN_TEST_VICTIM_DIR"
	changerDirVariable = "MILLIGAN_TEST_CHANGER_DIR"
	racerDirVariable   = "MILLIGAN_TEST_RACER_DIR"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDirVariable); dir != "" {
		playUntilKilled(Open(Config{Store: store.Open(dir, func() {})}))
	}
	if dir := os.Getenv(racerDirVariable); dir != "" {
		race(Open(Config{Store: store.Open(dir, func() {})}))
		return
	}
	if dir := os.Getenv(changerDirVariable); dir != "" {
		changeUntilKilled(Open(Config{Store: store.Open(dir, func() {}), OldSave: legacy.Find(dir)}))
	}
	m.Run()
}

// The victim wins the last moves of one game over and over, so that many wins are at risk.
const headStart = 120

// headway is how far the victim's save has got.
type headway struct{ wins, moves int }

func headwayOf(s *Session) headway {
	h, games := headway{moves: s.Table.Game().MoveCount()}, s.Games.Catalog().List(library.AllGames)
	for _, r := range games {
		if !r.Win.IsZero() {
			h.wins++
		}
	}
	return h
}

// advance takes the victim's next step.
func advance(s *Session) error {
	if g := s.Table.Game(); !g.Won() && g.Practice() {
		return s.Table.Play(winning().Moves[g.MoveCount()])
	}
	return s.Games.OpenGame(upTo(headStart))
}

// playUntilKilled prints its headway after each step that it has saved.
func playUntilKilled(s *Session) {
	for {
		s.config.Store.Flush()
		h := headwayOf(s)
		fmt.Println(h.wins, h.moves)
		err := advance(s)
		if err != nil {
			panic(err)
		}
	}
}

// killAtRandom runs a victim for a few steps, and returns the last that it finished.
func killAtRandom(t *testing.T, dir string, r *rand.Rand) (last headway) {
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), victimDirVariable+"="+dir)
	victim.Stderr = os.Stderr
	out, _ := victim.StdoutPipe()
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	defer victim.Wait()
	lines, steps := bufio.NewScanner(out), 1+r.IntN(8)
	for lines.Scan() {
		fmt.Sscan(lines.Text(), &last.wins, &last.moves)
		steps--
		if steps == 0 {
			// The delay only picks the moment, somewhere inside a save.
			time.Sleep(time.Duration(r.IntN(1000)) * time.Microsecond)
			victim.Process.Kill()
		}
	}
	if steps > 0 {
		t.Fatal("the victim stopped by itself")
	}
	return last
}

func TestKillsLoseAtMostTheMoveBeingMade(t *testing.T) {
	dir, r := t.TempDir(), rand.New(rand.NewPCG(6, 6))
	var got headway
	for kill := range 200 {
		saved := killAtRandom(t, dir, r)
		w := newDevice(t).openOn(store.Open(dir, func() {}))
		got = headwayOf(w.Session)
		// The step under way may be saved too.
		nextMove := got == headway{saved.wins, saved.moves + 1}
		nextGame := got == headway{saved.wins, headStart} && saved.moves%len(winning().Moves) == 0
		won := got == headway{saved.wins + 1, len(winning().Moves)}
		if got != saved && !nextMove && !nextGame && !won {
			t.Fatalf("kill %d: had saved %+v, came back with %+v", kill, saved, got)
		}
		w.wantEvents()
		w.Close()
	}
	if got.wins < 35 {
		t.Errorf("only %d wins were put at risk", got.wins)
	}
}

// race plays at full speed, and prints each game's id and length after a move that is accepted.
func race(s *Session) {
	defer s.Close()
	for range 40 {
		s.Games.NewDeal()
		for range 4 {
			if err := s.Table.Play(rules.Deal()); err == nil {
				fmt.Println(s.Table.Game().ID(), s.Table.Game().MoveCount())
			}
			s.config.Store.Flush()
			s.Refresh()
		}
	}
}

func TestProcessesRacingOnOneFolderLoseNoMove(t *testing.T) {
	dir := t.TempDir()
	var printed [3]strings.Builder
	var all sync.WaitGroup
	for i := range printed {
		racer := exec.Command(os.Args[0])
		racer.Env = append(os.Environ(), racerDirVariable+"="+dir)
		racer.Stdout, racer.Stderr = &printed[i], os.Stderr
		all.Go(func() {
			if err := racer.Run(); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	accepted := map[string]int{}
	for i := range printed {
		for line := range strings.Lines(printed[i].String()) {
			var id string
			var moves int
			fmt.Sscan(line, &id, &moves)
			accepted[id] = max(accepted[id], moves)
		}
	}
	if len(accepted) < 30 {
		t.Errorf("moves were accepted in only %d games", len(accepted))
	}
	w := newDevice(t).openOn(store.Open(dir, func() {}))
	defer w.Close()
	for id, want := range accepted {
		if kept := w.summary(id).Moves; kept != want {
			t.Errorf("game %s has %d moves, and %d were accepted", id, kept, want)
		}
	}
	w.wantNoTrouble()
}

// changeUntilKilled has migrated a sample. It imports a player, joins them to the sample's and
// deletes that one, and prints a line after each.
func changeUntilKilled(s *Session) {
	fmt.Println()
	first := s.Players.Current().ID
	imported, _ := s.Players.Import(recordtest.Heavy("Max", 10), "")
	fmt.Println()
	s.Players.Join(first, imported.Player.ID)
	fmt.Println()
	s.Players.Delete(first)
	fmt.Println()
	io.Copy(io.Discard, os.Stdin)
}

// holdings lists each player's name, games and attempts.
func (w *window) holdings() (text string) {
	for _, p := range w.All() {
		w.must(w.LogIn(p.ID))
		text += fmt.Sprint(p.Name, " ", len(w.listed(library.AllGames)), " ", len(w.Training.Log().Attempts), ";")
	}
	return text
}

func TestAKilledMigrationImportJoinOrDeletionIsWholeOrNotBegun(t *testing.T) {
	stages := []string{"Zoë 32 84;", "Max 100 58;Zoë 32 84;", "Zoë 132 142;", " 0 0;"}
	r, took := rand.New(rand.NewPCG(7, 7)), make([]time.Duration, len(stages))
	for kill := range 24 {
		dir, d := t.TempDir(), newDevice(t).load("save-v2-training")
		for name, data := range d.old {
			legacy.Find(dir).Put(name, string(data))
		}
		victim := exec.Command(os.Args[0])
		victim.Env, victim.Stderr = append(os.Environ(), changerDirVariable+"="+dir), os.Stderr
		victim.StdinPipe()
		out, _ := victim.StdoutPipe()
		if err := victim.Start(); err != nil {
			t.Fatal(err)
		}
		// The first victim is left to finish, and shows how long each stage takes.
		lines, done := bufio.NewScanner(out), (kill+len(stages))%(len(stages)+1)
		for stage := range done {
			took[stage] = timed(func() { lines.Scan() })
		}
		if done < len(stages) {
			time.Sleep(time.Duration(r.Int64N(int64(took[done]) + 1))) // The delay only picks the moment.
		}
		victim.Process.Kill()
		for lines.Scan() {
			done++
		}
		victim.Wait()
		w := d.windowOf(Open(Config{Store: store.Open(dir, func() {}), OldSave: legacy.Find(dir)}))
		if got := w.holdings(); got != stages[max(done-1, 0)] && got != stages[min(done, len(stages)-1)] {
			t.Errorf("killed after %d stages, the save has %s", done, got)
		}
		w.wantNoTrouble()
		w.Close()
	}
}
