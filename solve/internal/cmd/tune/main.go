// Tune learns the evaluation's weights by self-play, starting from
// eval.Untuned, and writes them where package eval embeds them. It uses deals
// that no list and no benchmark does.
//
// It picks positions from its games, values each with a short search, and moves the
// weights towards that value. Before the last deal, the value is the best score found
// after the next deals. In the ending it comes from real wins and dead ends. With the
// stock hidden, the positions that are compared are all given the same few random deals,
// and endings are valued by the ending search.
//
// It takes about 20 minutes, and on amd64 writes the same file each time. New weights
// change every search: pin the numbers of TestSignature again, and run "make calibrate"
// and "make verify".
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"milligan/rules"
	"milligan/solve/internal/deallist"
	"milligan/solve/internal/eval"
)

func main() {
	log.SetFlags(0)
	knownStock := flag.Int("known", 18_000, "deals to learn from with the stock in view")
	hiddenStock := flag.Int("hidden", 100_000, "deals to learn from with the stock hidden")
	out := flag.String("o", filepath.Join("solve", "internal", "eval", "weights.bin"), "file to write")
	flag.Parse()
	model := eval.Untuned()
	tune(model, *knownStock, *hiddenStock)
	if err := os.WriteFile(*out, model.Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// tune learns each half of the model from that many deals. A hidden stock makes
// lessons noisy, so those are replayed less and learned from more slowly.
func tune(model *eval.Model, knownDeals, hiddenDeals int) {
	train("known", knownDeals, 0.014, newTeacher(model, &model.KnownStock, 3), (*teacher).knownStock)
	train("hidden", hiddenDeals, 0.006, newTeacher(model, &model.HiddenStock, 1), (*teacher).hiddenStock)
}

// train plays that many deals. The learning rate falls to almost nothing over
// the second half.
func train(name string, deals int, rate float32, t *teacher, play func(*teacher, rules.Position)) {
	const publishEvery, reportEvery = 16, 2000
	for i := range deals {
		t.learner.rate = rate * min(1, 2.05-2*float32(i)/float32(deals))
		play(t, rules.NewDealNumber(deallist.FirstTuning+uint64(i)).Position())
		if i%publishEvery == 0 || i == deals-1 {
			t.learner.publish()
		}
		if (i+1)%reportEvery == 0 {
			fmt.Printf("%s, %d deals: its narrow games won %.1f%%\n", name, i+1, 100*float64(t.wins)/reportEvery)
			t.wins = 0
		}
	}
}
