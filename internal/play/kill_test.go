//go:build !js

package play

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"

	"milligan/internal/store"
	"milligan/rules"
)

const (
	victimDirVariable  = "MILLIGAN_TEST_VICTIM_DIR"
	victimGameVariable = "MILLIGAN_TEST_VICTIM_GAME"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDirVariable); dir != "" {
		game, _ := rules.ParseGame(os.Getenv(victimGameVariable))
		playUntilKilled(Open(Config{Store: store.Open(dir)}), game)
	}
	m.Run()
}

// headway is how far a save has got, in winning the same deal over and over.
type headway struct{ wins, moves int }

func headwayOf(s *Session) headway { return headway{s.Statistics().Overall.Won, len(s.Game().Moves())} }

// playUntilKilled prints its headway after each step that it has saved.
func playUntilKilled(s *Session, game rules.Game) {
	for {
		h := headwayOf(s)
		fmt.Println(h.wins, h.moves)
		if s.Game().Won() || s.Game().Deal() != game.Deal {
			s.OpenGame(rules.NewGame(game.Deal))
		} else if err := s.Play(game.Moves[h.moves]); err != nil {
			panic(err)
		}
	}
}

// killAtRandom runs a victim for a few steps, and returns the last that it finished.
func killAtRandom(t *testing.T, dir string, r *rand.Rand) (last headway) {
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), victimDirVariable+"="+dir, victimGameVariable+"="+easyWin().String())
	victim.Stderr = os.Stderr
	out, _ := victim.StdoutPipe()
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	defer victim.Wait()
	lines, steps := bufio.NewScanner(out), 1+r.IntN(30)
	for lines.Scan() {
		fmt.Sscan(lines.Text(), &last.wins, &last.moves)
		if steps--; steps == 0 {
			// The delay only picks the moment, somewhere inside a save.
			time.Sleep(time.Duration(r.IntN(500)) * time.Microsecond)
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
	c := newComputer(t)
	winningMove := slices.IndexFunc(follow(easyWin().Start, easyWin().Moves), rules.Position.InOrder)
	for kill := range 200 {
		saved := killAtRandom(t, dir, r)
		w := c.openOn(store.Open(dir))
		got := headwayOf(w.Session)
		// The step under way may be saved too: a move, a new game, or a win with or without its move.
		nextMove := got == headway{saved.wins, saved.moves + 1}
		nextGame := got == headway{saved.wins, 0} && (saved.moves == 0 || saved.moves >= winningMove)
		won := got.wins == saved.wins+1 && got.moves >= saved.moves && saved.moves == winningMove-1
		wonAgain := got.wins == saved.wins && w.Game().Won() && saved.moves == winningMove-1
		if got != saved && !nextMove && !nextGame && !won && !wonAgain {
			t.Fatalf("kill %d: had saved %+v, came back with %+v", kill, saved, got)
		}
		w.wantResults(got.wins, got.wins)
		w.wantNoNotice()
		if len(w.Shelved()) > 0 {
			t.Fatalf("kill %d: the game in progress left the table", kill)
		}
		w.Close()
	}
	if wins := c.openOn(store.Open(dir)).Statistics().Overall.Won; wins < 5 {
		t.Errorf("only %d wins were put at risk", wins)
	}
}

func TestWindowsRacingOnOneFolder(t *testing.T) {
	const windows, rounds, winsEach = 3, 5, 10 // enough for them to pack each other's results
	dir, game, move := t.TempDir(), oneFromOrder(t), moves(t, "3-r")[0]
	var all sync.WaitGroup
	for range windows {
		all.Go(func() {
			for range rounds {
				w := newComputer(t).openOn(store.Open(dir))
				for range winsEach {
					w.OpenGame(game)
					w.Play(move)
				}
				w.wantNoNotice()
				w.Close()
			}
		})
	}
	all.Wait()
	newComputer(t).openOn(store.Open(dir)).wantResults(windows*rounds*winsEach, windows*rounds*winsEach)
}
