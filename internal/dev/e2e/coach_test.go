//go:build !js

package e2e

import (
	"testing"

	"milligan/internal/coach/puzzles"
	"milligan/internal/dev/drive"
	"milligan/rules"
)

func waitScreen(p *drive.Player, name string) drive.View {
	return p.Wait("the "+name+" screen", func(v drive.View) bool { return v.Screen == name && v.Idle && !v.Searching })
}

// review opens the review that is on offer, sees that the solver has answered, steps through it, and leaves.
func review(t *testing.T, p *drive.Player) {
	t.Helper()
	p.Press("review")
	v := waitScreen(p, "review")
	if v.Has("retry") {
		t.Fatalf("the solver did not review the game: %v", v)
	}
	step, to := "step-back", len(v.Moves)-1
	if to < 0 {
		step, to = "step", 1
	}
	p.Press(step)
	p.WaitMoves(to)
	p.Press("done")
	waitScreen(p, "game")
}

func TestAReviewAndAPuzzleWorkByTouchOffline(t *testing.T) {
	const played = "#deal=617&moves=d,d"
	tab, s := newTab(t, phone)
	tab.Open(s.url + played)
	tab.WaitFor(offlineReady)
	s.stop()
	tab.Reload()

	tab.Press("menu", "this-game")
	review(t, &tab.Player)
	wantGame(t, tab.View(), game(t, played))

	puzzle := puzzles.All()[0]
	tab.Visit(s.url + "#puzzle=1")
	if v := waitScreen(&tab.Player, "puzzle"); !v.Position().Equal(puzzle.Start) {
		t.Fatalf("the puzzle is %v", v)
	}
	for i := range puzzle.Solution {
		v := waitScreen(&tab.Player, "puzzle")
		drive.ByDrag(&tab.Player, v, puzzle.Solution[i])
		tab.Wait("the move", func(v drive.View) bool { return len(v.Moves) > i })
	}
	tab.Wait("the puzzle to be solved", func(v drive.View) bool { return v.Has("next") })

	tab.Run("history.back()")
	wantGame(t, waitScreen(&tab.Player, "game"), game(t, played))
	tab.Play(drive.ByPointer, rules.Deal())
}
