// Puzzles makes, rates and proves the numbered puzzles. Package puzzles says what one must be.
//
//	puzzles verify     prove every listed puzzle again
//	puzzles fill N     add puzzles until each technique avoids the trap of N, and
//	                   each 200 points of rating from 800 to 2,000 have half as many
//	puzzles rate       tag and rate them all afresh
//
// Fill adds each puzzle to the list as it is made, so it can be stopped and run again.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/puzzles"
	"milligan/internal/coach/shortest"
	"milligan/internal/dev/project"
)

const listFile = "internal/coach/puzzles/list.txt"

func main() {
	project.Enter()
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("puzzles: ", err)
	}
}

func run(args []string) error {
	listed := puzzles.All()
	switch {
	case len(args) == 1 && args[0] == "verify":
		return verify(listed)
	case len(args) == 1 && args[0] == "rate":
		var lines strings.Builder
		for _, p := range listed {
			p.Techniques, p.Rating = techniquesOf(p), rate(p)
			fmt.Fprintln(&lines, puzzles.Format(p))
		}
		return os.WriteFile(listFile, []byte(lines.String()), 0o666)
	case len(args) == 2 && args[0] == "fill":
		each, err := strconv.Atoi(args[1])
		if err != nil || each < 1 {
			return fmt.Errorf("%q is not a number of puzzles", args[1])
		}
		list, err := os.OpenFile(listFile, os.O_APPEND|os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(fill(list, listed, each), list.Close())
	}
	return errors.New("use verify, rate or fill N")
}

const (
	bandWidth = 200
	hardFrom  = 1400 // Few puzzles are rated this high by chance.
)

// bands are those that fill sees to, by their lowest ratings.
var bands = []int{800, 1000, 1200, 1400, 1600, 1800}

func bandOf(p advice.Puzzle) int { return p.Rating - p.Rating%bandWidth }

// fill writes the lines of new puzzles to follow those listed, until each technique
// has that many, and each band half as many.
func fill(list io.Writer, listed []advice.Puzzle, each int) error {
	ofTechnique, inBand := map[advice.Technique]int{}, map[int]int{}
	count := func(p advice.Puzzle) {
		ofTechnique[cmp.Or(p.Techniques...)]++
		inBand[bandOf(p)]++
	}
	for _, p := range listed {
		count(p)
	}
	lacksTechnique := func(t advice.Technique) bool { return t != "" && ofTechnique[t] < each }
	lacksBand := func(band int) bool { return slices.Contains(bands, band) && inBand[band] < each/2 }
	var m maker
	for deal := firstDeal + dealsPerPuzzle*uint64(len(listed)); ; deal++ {
		wanted := lacksTechnique
		if !slices.ContainsFunc(advice.Techniques(), lacksTechnique) {
			lowest := slices.IndexFunc(bands, lacksBand)
			if lowest < 0 {
				return nil
			}
			wanted, m.hard = func(t advice.Technique) bool { return t != "" }, bands[lowest] >= hardFrom
		}
		p, ok := m.make(deal, wanted)
		if !ok {
			continue
		}
		if p.Rating = rate(p); lacksTechnique(p.Techniques[0]) || lacksBand(bandOf(p)) {
			count(p)
			if _, err := fmt.Fprintln(list, puzzles.Format(p)); err != nil {
				return err
			}
		}
	}
}

func verify(all []advice.Puzzle) error {
	var m maker
	for _, p := range all {
		err := m.prove(p)
		if shorter := shortest.Solution(p.Start, solutionBudget); shorter != nil && len(shorter) < len(p.Solution) {
			err = errors.Join(err, fmt.Errorf("%v is a shorter solution", shorter))
		}
		if tags := techniquesOf(p); !slices.Equal(tags, p.Techniques) {
			err = errors.Join(err, fmt.Errorf("its techniques are %v, not %v", tags, p.Techniques))
		}
		if err != nil {
			return fmt.Errorf("puzzle %d: %w", p.Number, err)
		}
	}
	fmt.Printf("Proved all %d puzzles.\n", len(all))
	return nil
}
