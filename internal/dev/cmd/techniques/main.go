// Techniques measures what each technique is worth. A simulated player who knows
// them all plays a range of deals, and plays them again without each in turn.
//
//	techniques [-from DEAL] [-count N]
//
// On the usual deals, it fails if a worth is not the one that the game states.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"os"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/techniques"
	"milligan/internal/measure/casual"
	"milligan/rules"
)

// deals is a range of deal numbers.
type deals struct{ from, count uint64 }

// usual are the deals that the game's figures come from. The player was tuned on
// others, from 8,000,000,001.
var usual = deals{1, 2000}

func main() {
	var d deals
	flag.Uint64Var(&d.from, "from", usual.from, "the first deal")
	flag.Uint64Var(&d.count, "count", usual.count, "how many deals")
	flag.Parse()
	if d.from == 0 || d.count == 0 || flag.NArg() > 0 {
		log.Fatal("techniques: use -from and -count, each at least 1")
	}
	worths := d.measure(os.Stdout)
	if err := checkStated(worths); err != nil && d == usual {
		log.Fatal("techniques: mend advice.Technique.Worth and docs/coach.md:\n", err)
	}
}

// measure writes a table of games won, and returns each technique's worth in games of 100.
func (d deals) measure(w io.Writer) map[advice.Technique]float64 {
	fmt.Fprintf(w, "%-22s %5.1f%%\n", "casual", percent(d.results(casualWins)))
	all := d.results(wins(techniques.Student()))
	fmt.Fprintf(w, "%-22s %5.1f%%\n", "every technique", percent(all))
	worths := map[advice.Technique]float64{}
	for _, t := range advice.Techniques() {
		without := d.results(wins(techniques.Student().Without(t)))
		worths[t] = percent(all) - percent(without)
		fmt.Fprintf(w, "%-22s %5.1f%%  worth %4.1f ± %.1f\n", "without "+t, percent(without), worths[t], margin(all, without))
	}
	return worths
}

func checkStated(worths map[advice.Technique]float64) (err error) {
	for _, t := range advice.Techniques() {
		if int(math.Round(worths[t])) != t.Worth() {
			err = errors.Join(err, fmt.Errorf("%s is worth %.1f, not %d", t, worths[t], t.Worth()))
		}
	}
	return err
}

func casualWins(deal uint64) bool {
	end, err := casual.Play(deal).Position()
	return err == nil && end.Won()
}

func wins(player techniques.Player) func(deal uint64) bool {
	return func(deal uint64) bool {
		_, won := player.Play(rules.NewDealNumber(deal).Position(), deal)
		return won
	}
}

func (d deals) results(wins func(deal uint64) bool) (won []bool) {
	for i := range d.count {
		won = append(won, wins(d.from+i))
	}
	return won
}

func percent(won []bool) float64 {
	count := 0
	for _, win := range won {
		if win {
			count++
		}
	}
	return 100 * float64(count) / float64(len(won))
}

// margin returns half the 95% interval, in points, of the gap between two players on the same deals.
func margin(a, b []bool) float64 {
	differ := make([]bool, len(a))
	for i := range a {
		differ[i] = a[i] != b[i]
	}
	gap := (percent(a) - percent(b)) / 100
	return 100 * 1.96 * math.Sqrt((percent(differ)/100-gap*gap)/float64(len(a)))
}
