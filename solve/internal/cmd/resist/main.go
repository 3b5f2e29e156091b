// Resist asks what makes a deal hard. It keeps some of the deal's thirteen rows
// in place, shuffles every other card, and counts the shuffles that the solver
// wins. One win shows that those rows alone cannot prove the deal lost.
//
//	resist [-tries N] [-positions N] DEAL...
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"reflect"
	"slices"

	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/batch"
)

// rows is a range of rows. Row 0 starts the piles, and row 12 is the last deal.
type rows struct{ first, last int }

func main() {
	log.SetFlags(0)
	tries := flag.Int("tries", 20, "shuffles for each range of rows")
	positions := flag.Int("positions", 50_000, "budget for each shuffle")
	flag.Parse()
	if flag.NArg() == 0 || *tries < 1 {
		log.Fatal("usage: resist [-tries N] [-positions N] DEAL...")
	}
	for _, arg := range flag.Args() {
		deal, err := rules.ParseDealNumber(arg)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("deal %s, wins in %d by rows kept:", deal, *tries)
		for _, kept := range []rows{{11, 12}, {9, 12}, {5, 12}, {0, 3}, {0, 7}, {0, 9}} {
			fmt.Printf("  %d-%d: %2d", kept.first, kept.last, wins(deal, kept, *tries, *positions))
		}
		fmt.Println()
	}
}

func wins(deal rules.DealNumber, kept rows, tries, positions int) (won int) {
	for _, r := range batch.Map(tries, func(s *solve.Solver, try int) solve.Result {
		return s.Solve(context.Background(), reshuffle(deal, kept, uint64(try)), solve.Options{Positions: positions})
	}) {
		if r.Verdict == solve.Winnable {
			won++
		}
	}
	return won
}

// reshuffle returns a start that has the deal's cards in the rows kept.
func reshuffle(deal rules.DealNumber, kept rows, seed uint64) rules.Position {
	p := deal.Position()
	cards := append(slices.Concat(p.Piles[:]...), p.Stock...)
	from, to := kept.first*rules.PileCount, (kept.last+1)*rules.PileCount
	rest := slices.Concat(cards[:from], cards[to:])
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(rest), reflect.Swapper(rest))
	cards = slices.Concat(rest[:from], cards[from:to], rest[from:])
	for i := range p.Piles {
		p.Piles[i] = []rules.Card{cards[i]}
	}
	p.Stock = cards[rules.PileCount:]
	return p
}
