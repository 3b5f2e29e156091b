package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"milligan/internal/cli/report"
	"milligan/internal/coach"
	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/solve"
)

// english is the command line's language, whatever the window's.
var english words.Language

// hintJSON is a contract.
type hintJSON struct {
	Result solve.Verdict `json:"result"`
	Move   string        `json:"move"`
	Why    string        `json:"why"`
	Plan   []string      `json:"plan"`
}

func defineHint(flags *pflag.FlagSet) action {
	f := defineSearchFlags(flags)
	return onGame(func(env *environment, game rules.Game, _ rules.Position) error {
		hint, err := new(coach.Coach).Hint(context.Background(), game, coach.Options{Positions: f.positions.n, Fair: f.fair})
		if err != nil {
			return err
		}
		answer := hintJSON{Result: hint.Verdict, Why: english.Why(hint.Reason), Plan: report.Texts(hint.Plan)}
		if move, ok := hint.Move(); ok {
			answer.Move = move.String()
		}
		if !f.asJSON {
			env.printFields("result", answer.Result.String(), "move", answer.Move, "why", answer.Why,
				"plan", strings.Join(answer.Plan, " "), "note", english.Caveat(hint), "cause", english.Loss(hint.Loss))
			return nil
		}
		if hint.Odd { // The one sentence must not pass an odd move off as a lesson.
			answer.Why = english.Caveat(hint)
		}
		return json.NewEncoder(env.stdout).Encode(answer)
	})
}

// printFields takes names and values in turn, and prints a line for each value that is not empty.
func (env *environment) printFields(fields ...string) {
	for field := range slices.Chunk(fields, 2) {
		if field[1] != "" {
			fmt.Fprintf(env.stdout, "%s: %s\n", field[0], field[1])
		}
	}
}

// reviewJSON is a contract.
type reviewJSON struct {
	Verdicts  []solve.Verdict `json:"verdicts"`
	Chances   []float64       `json:"chances"`
	Positions int             `json:"positions"`
	Turn      *turnJSON       `json:"turn"`
	Moments   []momentJSON    `json:"moments"`
}

type turnJSON struct {
	Index   int               `json:"index"`
	Kind    advice.MomentKind `json:"kind"`
	Better  []rules.Move      `json:"better"`
	Why     string            `json:"why"`
	Cause   advice.Cause      `json:"cause"`
	DeadEnd []string          `json:"deadEnd"`
	Payoff  int               `json:"payoff"`
	Steps   []stepJSON        `json:"steps"`
}

type stepJSON struct {
	Index int    `json:"index"`
	Why   string `json:"why"`
}

func stepsAsJSON(line advice.Line) []stepJSON {
	steps := []stepJSON{}
	for _, s := range line.Steps {
		steps = append(steps, stepJSON{s.Index, english.Why(s.Reason)})
	}
	return steps
}

type momentJSON struct {
	Index     int               `json:"index"`
	Kind      advice.MomentKind `json:"kind"`
	Why       string            `json:"why"`
	Technique advice.Technique  `json:"technique"`
}

func reviewAsJSON(review advice.Review) reviewJSON {
	answer := reviewJSON{review.Verdicts, review.Chances, review.Positions, nil, []momentJSON{}}
	for _, m := range review.Moments {
		why := english.Explanation(m)
		answer.Moments = append(answer.Moments, momentJSON{m.Index, m.Kind, why, m.Technique})
		if m.IsTurningPoint() {
			answer.Turn = &turnJSON{m.Index, m.Kind, m.Better.Moves, why, m.Loss.Cause, report.Texts(m.Loss.DeadEnd), m.Better.Payoff, stepsAsJSON(m.Better)}
		}
	}
	return answer
}

func defineReview(flags *pflag.FlagSet) action {
	f := defineBudgetFlags(flags)
	return onGame(func(env *environment, game rules.Game, _ rules.Position) error {
		ctx, stop := untilInterrupt()
		defer stop()
		review, err := new(coach.Coach).Review(ctx, game, coach.Options{Positions: f.positions.n}, nil)
		if len(review.Verdicts) == 0 { // After Ctrl-C there may be an answer so far.
			return err
		}
		if !f.asJSON {
			env.printReview(game, review)
			return nil
		}
		return json.NewEncoder(env.stdout).Encode(reviewAsJSON(review))
	})
}

// printReview prints a line for each position, and then what the coach says.
func (env *environment) printReview(game rules.Game, review advice.Review) {
	moves := append([]string{"start"}, report.Texts(game.Moves)...)
	for i, verdict := range review.Verdicts {
		fmt.Fprintf(env.stdout, "%4d %-5s %4s %v\n", i, moves[i], english.Percent(review.ChanceAt(i)), verdict)
	}
	env.printFields("positions", grouped(review.Positions))
	for _, m := range review.Moments {
		env.printMoment(m, game.Moves[m.Index])
	}
}

// printMoment prints what a move did, and what was better.
func (env *environment) printMoment(m advice.Moment, played rules.Move) {
	name, win := string(m.Kind), ""
	if m.IsTurningPoint() {
		name, win = "turn", spaced(m.Better.Moves)
	}
	env.printFields(
		name, english.Moment(m),
		"played", explained([]rules.Move{played}, english.Loss(m.Loss)),
		"dead end", spaced(m.Loss.DeadEnd),
		"better", explained(m.Better.Moves[:m.Better.Payoff], english.Better(m.Better)),
	)
	for _, s := range m.Better.Steps {
		env.printFields("step", explained(m.Better.Moves[s.Index:s.Index+1], english.Why(s.Reason)))
	}
	env.printFields("win", win, "rule", english.RuleFor(m, played.To == rules.Reserve))
}

func spaced(moves []rules.Move) string { return strings.Join(report.Texts(moves), " ") }

// explained returns some moves, with a sentence about them if there is one.
func explained(moves []rules.Move, sentence string) string {
	if sentence == "" {
		return spaced(moves)
	}
	return strings.TrimSpace(fmt.Sprintf("%s (%s)", spaced(moves), sentence))
}
