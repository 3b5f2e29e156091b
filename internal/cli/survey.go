package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"strings"

	"github.com/spf13/pflag"

	"milligan/internal/measure/wilson"
	"milligan/rules"
	"milligan/solve"
)

const (
	maxDeals = 1_000_000_000
	maxJobs  = 1024
	// lookAhead is how many deals each job may finish while an earlier one holds up the output.
	lookAhead = 512
)

func defineSurvey(flags *pflag.FlagSet) action {
	from := flags.String("from", "", "start at deal `N`")
	deals, jobs := count{0, maxDeals}, count{runtime.GOMAXPROCS(0), maxJobs}
	flags.Var(&deals, "count", "solve N deals")
	flags.Var(&jobs, "jobs", "solve N deals at a time")
	f := defineSearchFlags(flags)
	return func(env *environment, _ []string) error {
		if !flags.Changed("from") || !flags.Changed("count") {
			return badUsage("survey needs --from and --count")
		}
		first, err := rules.ParseDealNumber(*from)
		if err != nil {
			return fmt.Errorf("--from: %w", err)
		}
		if first.Add(uint64(deals.n - 1)).IsZero() {
			return fmt.Errorf("%s from %v run past the last deal number", counted(deals.n, "deal"), first)
		}
		if leavesMSDeals(*from, first.Add(uint64(deals.n-1))) {
			return errors.New("ms numbers are the plain deals only up to 31999: survey those from ms32000 separately")
		}
		ctx, stop := untilInterrupt()
		defer stop()
		return survey{f, first, deals.n, min(jobs.n, deals.n)}.run(ctx, env)
	}
}

// leavesMSDeals reports whether a range that was asked for by a low ms number,
// which is a plain deal, runs on into plain deals that have no ms number.
func leavesMSDeals(from string, last rules.DealNumber) bool {
	number := strings.TrimPrefix(last.String(), "ms")
	asMS, _ := rules.ParseDealNumber("ms" + number)
	return strings.Contains(strings.ToLower(from), "ms") && asMS != last
}

type survey struct {
	*searchFlags
	first       rules.DealNumber
	deals, jobs int
}

// run prints a line for each deal and then the rate, of as many deals as are
// done if ctx is cancelled.
func (s survey) run(ctx context.Context, env *environment) error {
	t := tally{}
	bar := newProgressBar(env.stderr, s.deals)
	defer bar.clear()
	bar.draw(t)
	for o := range s.outcomes(ctx) {
		t[o.Result]++
		bar.clear()
		if s.asJSON {
			json.NewEncoder(env.stdout).Encode(o)
		} else {
			fmt.Fprintln(env.stdout, o.Deal, o)
		}
		if err := env.stdout.Flush(); err != nil {
			return err
		}
		bar.draw(t)
	}
	bar.clear()

	var summary io.Writer = env.stdout
	if s.asJSON {
		summary = env.stderr // Every line of the output stays a deal.
	}
	if t.deals() < s.deals {
		fmt.Fprintf(summary, "Stopped after %s of %s.\n", grouped(t.deals()), counted(s.deals, "deal"))
	}
	if t.deals() > 0 {
		fmt.Fprintln(summary, t.summary(s.fair))
	}
	return nil
}

// outcomes yields the deals in order. Once ctx is cancelled it yields no more,
// as the quick deals after an unfinished one would flatter the rate.
func (s survey) outcomes(ctx context.Context) iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		inOrder := make(chan chan outcome, s.jobs*lookAhead)
		go s.start(ctx, inOrder)
		for result := range inOrder {
			if o := <-result; ctx.Err() != nil || !yield(o) {
				cancel() // The rest end at once, and are waited for but not yielded.
			}
		}
	}
}

// start starts each deal as soon as a solver is free, and sends where its outcome will come.
func (s survey) start(ctx context.Context, inOrder chan<- chan outcome) {
	defer close(inOrder)
	free := make(chan *solve.Solver, s.jobs)
	for range s.jobs {
		free <- new(solve.Solver)
	}
	for i := 0; i < s.deals && ctx.Err() == nil; i++ {
		deal, solver, result := s.first.Add(uint64(i)), <-free, make(chan outcome, 1)
		go func() {
			o := s.search(ctx, solver, deal.Position())
			o.Deal = deal
			result <- o
			free <- solver
		}()
		inOrder <- result
	}
}

// A tally counts the deals by their verdicts.
type tally map[solve.Verdict]int

func (t tally) deals() int { return t[solve.Winnable] + t[solve.Lost] + t[solve.Unknown] }

func (t tally) summary(fair bool) string {
	won := "proved winnable"
	if fair {
		won = "won without peeking"
	}
	low, high := wilson.Interval(t[solve.Winnable], t.deals())
	return fmt.Sprintf("%s: %s winnable, %s lost, %s unknown.\n%.2f%% %s (95%% interval %.2f%% to %.2f%%).",
		counted(t.deals(), "deal"), grouped(t[solve.Winnable]), grouped(t[solve.Lost]), grouped(t[solve.Unknown]),
		100*float64(t[solve.Winnable])/float64(t.deals()), won, 100*low, 100*high)
}
