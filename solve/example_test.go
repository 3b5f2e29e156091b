package solve_test

import (
	"context"
	"fmt"
	"time"

	"milligan/rules"
	"milligan/solve"
)

func ExampleSolve() {
	p := rules.NewDealNumber(617).Position()
	result := solve.Solve(context.Background(), p, solve.Options{})
	for _, move := range result.Moves {
		p, _ = p.Apply(move)
	}
	fmt.Println(result.Verdict, p.Won())
	// Output: winnable true
}

func ExamplePlan() {
	view := solve.ViewOf(rules.NewDealNumber(12).Position())
	plan := solve.Plan(context.Background(), view, solve.Options{})
	fmt.Println("first", plan.Moves[0], "and last", plan.Moves[len(plan.Moves)-1])
	// Output: first 4-f and last d
}

func ExampleStuck() {
	fmt.Println(solve.Stuck(context.Background(), rules.NewDealNumber(617).Position(), solve.Options{}))
	// Output: false
}

func ExampleDaily() {
	deal, level, err := solve.Daily(2026, time.January, 1)
	fmt.Println(deal, level, err)
	// Output: 1000002 medium <nil>
}
