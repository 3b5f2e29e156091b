package puzzles

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"milligan/internal/coach"
	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// Players' progress and links go by number. Add puzzles after these, and change none.
func TestNumbersAreFrozen(t *testing.T) {
	for released, want := range map[int]string{360: "6a43942412ee73dd", 397: "c0f078dbfb3173d7"} {
		hash := sha256.New()
		for _, p := range All()[:released] {
			fmt.Fprintln(hash, p.Number, rules.Game{Start: p.Start}.Link())
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != want {
			t.Errorf("the first %d puzzles have changed: their hash is %s", released, got)
		}
	}
}

func TestListIsWrittenAsItIsReadAndHasNoPuzzleTwice(t *testing.T) {
	var written strings.Builder
	starts, levels := map[string]bool{}, map[solve.Level]int{}
	for _, p := range All() {
		fmt.Fprintln(&written, Format(p))
		if err := p.Start.Validate(); err != nil {
			t.Fatalf("puzzle %d: %v", p.Number, err)
		}
		starts[p.Start.String()] = true
		levels[p.Level]++
	}
	if written.String() != list || len(starts) != len(All()) || min(levels[solve.Easy], levels[solve.Medium], levels[solve.Hard]) < 100 {
		t.Errorf("%d puzzles have %d starts, and the levels %v", len(All()), len(starts), levels)
	}
}

func TestTheCatalogAndGetAgreeWithTheList(t *testing.T) {
	all, catalog := All(), Catalog()
	for i, p := range all {
		if want := (advice.Listing{Number: i + 1, Rating: p.Rating, Technique: cmp.Or(p.Techniques...), First: p.Solution[0].From}); catalog[i] != want {
			t.Fatalf("got %v, want %v", catalog[i], want)
		}
	}
	for number, want := range map[int]bool{0: false, 1: true, len(all): true, len(all) + 1: false} {
		if p, ok := Get(number); ok != want || ok && !reflect.DeepEqual(p, all[number-1]) {
			t.Errorf("puzzle %d is %v, %v", number, p, ok)
		}
	}
}

func TestTheJudgeAgreesWithASampleOfTrapsAndSolutions(t *testing.T) {
	var c coach.Coach
	for all, i := All(), 0; i < len(all); i += 25 {
		p := all[i]
		for want, moves := range map[advice.Outcome][]rules.Move{
			advice.Loses: {p.Trap}, advice.StillWins: p.Solution[:len(p.Solution)-1], advice.Solved: p.Solution,
		} {
			if got, err := c.Judge(t.Context(), p, moves, coach.Options{}); got.Outcome != want {
				t.Errorf("puzzle %d: %v is %v, %v", p.Number, moves, got.Outcome, err)
			}
		}
	}
}

func BenchmarkCatalogAsThePageGetsIt(b *testing.B) {
	for b.Loop() {
		text, _ := json.Marshal(Catalog())
		if err := json.Unmarshal(text, new(advice.Catalog)); err != nil {
			b.Fatal(err)
		}
	}
}
