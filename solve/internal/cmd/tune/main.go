// Tune learns the evaluation's weights by self-play, and writes them.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"milligan/rules"
	"milligan/solve/internal/eval"
)

const firstDeal = 5_000_000_000

func main() {
	sighted := flag.Int("sighted", 2000, "deals to learn from with the stock in view")
	blind := flag.Int("blind", 2000, "deals to learn from with the stock hidden")
	rate := flag.Float64("rate", 0.02, "learning rate")
	in := flag.String("from", "", "weights to start from")
	out := flag.String("o", "solve/internal/eval/weights.bin", "file to write")
	seed := flag.Uint64("seed", 0, "")
	flag.Float64Var(&discount, "discount", discount, "")
	flag.Float64Var(&lambda, "lambda", lambda, "")
	flag.IntVar(&horizon, "horizon", horizon, "")
	flag.IntVar(&width, "width", width, "")
	flag.IntVar(&endWidth, "endwidth", endWidth, "")
	flag.Parse()
	data, _ := os.ReadFile(*in)
	model := eval.Decode(string(data))
	if *in == "" {
		model = eval.Untuned()
	}
	t := newTeacher(model, *seed)
	train := func(deals int, l *learner, lesson func(rules.Position, *learner)) {
		for i := range deals {
			l.rate = float32(*rate) * min(1, 2.05-2*float32(i)/float32(deals))
			lesson(rules.NewDealNumber(firstDeal+*seed*10_000_000+uint64(i)).Position(), l)
			if i%16 == 0 || i == deals-1 {
				l.publish()
			}
			if (i+1)%(deals/5) == 0 {
				fmt.Printf("%d deals: error %.4f, %d positions\n", i+1, l.report(), t.game.Meter.Positions)
			}
		}
	}
	train(*sighted, newLearner(&model.Sighted), t.sighted)
	train(*blind, newLearner(&model.Blind), t.blind)
	if err := os.WriteFile(*out, model.Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}
