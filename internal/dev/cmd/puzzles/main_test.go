package main

import (
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/puzzles"
	"milligan/rules"
)

// "make verify" proves them all.
func TestASampleOfTheListIsProvedAndRatedAsListed(t *testing.T) {
	all := puzzles.All()
	for i := 0; i < len(all); i += 150 {
		if err := verify(all[i : i+1]); err != nil {
			t.Error(err)
		}
		if got := rate(all[i]); got != all[i].Rating {
			t.Errorf("puzzle %d is rated %d, and listed at %d: run make ratings", i+1, got, all[i].Rating)
		}
	}
}

func TestASpoiledPuzzleIsNotProved(t *testing.T) {
	for want, spoil := range map[string]func(*advice.Puzzle){
		"not a tempting move": func(p *advice.Puzzle) { p.Trap = p.Solution[0] },
		"the reserve full":    func(p *advice.Puzzle) { p.Solution = p.Solution[:2] },
		"a shorter solution":  func(p *advice.Puzzle) { p.Solution = append(p.Solution, p.Trap) },
		"its techniques are":  func(p *advice.Puzzle) { p.Techniques = advice.Techniques() },
	} {
		p, _ := puzzles.Get(1)
		spoil(&p)
		if err := verify([]advice.Puzzle{p}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAWaiveIsNeededOnlyIfNoWinDoesWithout(t *testing.T) {
	const home = "#foundations=KC,KC,KD,KD,KS,TS,KH,"
	for table, want := range map[string]bool{"KH&1=KS,JS,QS": true, "QH&1=KS,JS,QS&2=KH": false} {
		game, err := rules.ParseGame(home + table)
		if err != nil || needs(game.Start, advice.WayBack) != want {
			t.Errorf("%s: want %v, %v", table, want, err)
		}
	}
}

func TestFillMakesOnlyWhatIsLacking(t *testing.T) {
	var listed []advice.Puzzle
	for _, technique := range advice.Techniques() {
		if technique != advice.KeepBase {
			listed = append(listed, advice.Puzzle{Techniques: []advice.Technique{technique}})
		}
	}
	var added strings.Builder
	err := fill(&added, listed, 1)
	if _, techniques, _ := strings.Cut(added.String(), ","); err != nil || strings.Count(techniques, "\n") != 1 || !strings.HasPrefix(techniques, "keep-base") {
		t.Errorf("got %q, %v", &added, err)
	}
}
