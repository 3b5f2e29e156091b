// Techniques measures the simulated student, and what each technique is worth to it.
// The student plays a range of deals, and plays them again without each in turn.
//
//	techniques [-from DEAL] [-count N]
//
// On the usual deals, it fails if a figure is not the one that the game states.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/techniques"
	"milligan/internal/count"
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
	if err := check(d.measure(os.Stdout)); err != nil && d == usual {
		log.Fatal("techniques: mend advice/technique.go and the docs:\n", err)
	}
}

// A figure is one that the game states.
type figure struct {
	name     string
	stated   int
	measured float64
}

func check(figures []figure) (err error) {
	for _, f := range figures {
		if math.Abs(f.measured-float64(f.stated)) > 0.5+1e-9 {
			err = errors.Join(err, fmt.Errorf("%s is %.1f, not %d", f.name, f.measured, f.stated))
		}
	}
	return err
}

// measure writes a table with a line for each player.
func (d deals) measure(w io.Writer) []figure {
	fmt.Fprintln(w, "player             ahead  scores  trials   wins  worth")
	row := func(name string, player techniques.Player) record {
		r := d.play(player)
		fmt.Fprintf(w, "%-18s %5d %7.1f %7d %5.1f%%", name, max(player.Ahead, 1), r.scores, r.trials, percent(r.won))
		return r
	}
	row("habits", techniques.Player{})
	for ahead := 1; ahead <= 3; ahead++ {
		fmt.Fprintln(w)
		row("no trials", techniques.Player{Knows: advice.Techniques(), Ahead: ahead})
	}
	fmt.Fprintln(w)
	student := row("student", techniques.Student())
	fmt.Fprintln(w)
	figures := []figure{
		{"StudentWins", advice.StudentWins, percent(student.won)},
		{"StudentScores", advice.StudentScores, student.scores},
		{"StudentTrials", advice.StudentTrials, float64(student.trials)},
	}
	for _, t := range advice.Techniques() {
		without := row("without "+string(t), techniques.Student().Without(t))
		worth := percent(student.won) - percent(without.won)
		fmt.Fprintf(w, "  %4.1f ± %.1f\n", worth, margin(student.won, without.won))
		figures = append(figures, figure{"the worth of " + string(t), t.Worth(), worth})
	}
	return figures
}

// A record is how a player did.
type record struct {
	won    []bool
	scores float64 // positions, for an average decision
	trials int     // in a median game
}

func (d deals) play(player techniques.Player) (r record) {
	var trials []int
	var scored, decisions int
	for deal := d.from; deal < d.from+d.count; deal++ {
		game := player.Play(rules.NewDealNumber(deal).Position(), deal)
		r.won, trials = append(r.won, game.Won), append(trials, game.Trials)
		scored, decisions = scored+game.Scored, decisions+game.Decisions
	}
	slices.Sort(trials)
	r.scores, r.trials = float64(scored)/float64(decisions), trials[len(trials)/2]
	return r
}

func percent(won []bool) float64 {
	wins := count.Where(won, func(win bool) bool { return win })
	return 100 * float64(wins) / float64(len(won))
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
