package rules_test

import (
	"fmt"

	"milligan/rules"
)

func Example() {
	p := rules.NewDealNumber(1).Position()
	p, _ = p.Apply(rules.Deal())
	fmt.Println(p.Legal())

	_, err := p.Apply(rules.Move{From: 0, To: 1})
	fmt.Println(err)
	// Output:
	// [3-f 7-2 d]
	// Only a black 10 builds on the Jack of Diamonds
}

func ExampleParseGame() {
	game, _ := rules.ParseGame("Deal: #1\nMoves: d, 3-F")
	p, _ := game.Position()
	fmt.Println(game.Link(), p.FoundationTops())
	// Output: #deal=1&moves=d,3-f [AS]
}
