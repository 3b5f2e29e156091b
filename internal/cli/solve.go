package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/signal"

	"github.com/spf13/pflag"

	"milligan/rules"
	"milligan/solve"
)

// searchFlags are the flags of the commands that search.
type searchFlags struct {
	positions    count
	fair, asJSON bool
}

func defineSearchFlags(flags *pflag.FlagSet) *searchFlags {
	f := defineBudgetFlags(flags)
	flags.BoolVar(&f.fair, "fair", false, "play without seeing the order of the stock")
	return f
}

// defineBudgetFlags defines all but --fair.
func defineBudgetFlags(flags *pflag.FlagSet) *searchFlags {
	f := &searchFlags{positions: count{solve.DefaultPositions, min(math.MaxInt, 1_000_000_000_000)}}
	flags.Var(&f.positions, "positions", "give up on a game after scoring N positions")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	return f
}

func (f *searchFlags) search(ctx context.Context, solver *solve.Solver, p rules.Position) outcome {
	run := solver.Solve
	if f.fair {
		run = solver.PlayFair
	}
	result := run(ctx, p, solve.Options{Positions: f.positions.n})
	return outcome{Result: result.Verdict, Positions: result.Positions, Moves: append([]rules.Move{}, result.Moves...)}
}

// An outcome is one search's answer. Its JSON is a contract.
type outcome struct {
	Deal      rules.DealNumber `json:"deal,omitzero"` // only in a survey
	Result    solve.Verdict    `json:"result"`
	Positions int              `json:"positions"`
	Moves     []rules.Move     `json:"moves"`
}

func (o outcome) String() string {
	if len(o.Moves) == 0 {
		return fmt.Sprintf("%v, %s", o.Result, counted(o.Positions, "position"))
	}
	return fmt.Sprintf("%v, %s, %s", o.Result, counted(o.Positions, "position"), counted(len(o.Moves), "move"))
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

// untilInterrupt returns a context that Ctrl-C cancels. A second Ctrl-C ends
// the program as usual.
func untilInterrupt() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func defineSolve(flags *pflag.FlagSet) action {
	f := defineSearchFlags(flags)
	timeout := flags.Duration("timeout", 0, "give up after a time `D`, such as 30s or 2m")
	search := onGame(func(env *environment, game rules.Game, position rules.Position) error {
		ctx, stop := untilInterrupt()
		defer stop()
		if *timeout > 0 {
			ctx, stop = context.WithTimeout(ctx, *timeout)
			defer stop()
		}
		o := f.search(ctx, new(solve.Solver), position)
		if f.asJSON {
			return json.NewEncoder(env.stdout).Encode(o)
		}
		// The moves go on a line of their own, so that it all reads back as a game.
		fmt.Fprintf(env.stdout, "# %v\n%v", o, game)
		env.printFields("moves", spaced(o.Moves))
		return nil
	})
	return func(env *environment, args []string) error {
		if flags.Changed("timeout") && *timeout <= 0 {
			return badUsage("--timeout must be more than zero")
		}
		return search(env, args)
	}
}
