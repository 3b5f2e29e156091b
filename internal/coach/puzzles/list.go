// Package puzzles holds the numbered puzzles. The page asks for them through
// package offloop, so they are not in its first download.
//
// A puzzle is an ending with at most 72 cards on the table, in which a tempting move,
// the trap, is proved to lose. Its solution is a shortest line to a position that has
// an empty reserve and is won by obvious moves alone. Most of the first 397 are too
// long for that search, and have the shortest line that the solver found.
//
// A puzzle's first technique is the one that its trap illustrates, and the others are
// used in its solution. Each is proved to be needed. A few of the first 397 have none.
//
// A rating comes from simulated players, not from people, and the level follows it.
// The command internal/dev/cmd/puzzles makes, rates and proves the puzzles.
package puzzles

import (
	"cmp"
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// list has a line for each puzzle, in the form that Format writes. A puzzle's
// number is that of its line, so lines are only ever added, at the end. It is read
// anew each time: a variable that kept the puzzles would link it into the first download.
//
//go:embed list.txt
var list string

func lines() []string { return strings.Split(strings.TrimSpace(list), "\n") }

// Catalog lists the puzzles, without reading their cards.
func Catalog() (catalog advice.Catalog) {
	for i, line := range lines() {
		fields := strings.SplitN(line, " ", solutionField+2)
		rating, techniques := parseHead(fields[headField])
		first := must(rules.ParseMove(fields[solutionField]))
		catalog = append(catalog, advice.Listing{Number: i + 1, Rating: rating, Technique: cmp.Or(techniques...), First: first.From})
	}
	return catalog
}

// Get returns the puzzle with a number, if there is one.
func Get(number int) (advice.Puzzle, bool) {
	if all := lines(); 1 <= number && number <= len(all) {
		return parse(number, all[number-1]), true
	}
	return advice.Puzzle{}, false
}

// All returns the puzzles in order of number, from 1.
func All() (all []advice.Puzzle) {
	for i, line := range lines() {
		all = append(all, parse(i+1, line))
	}
	return all
}

// cardLetters has a letter for each card, from the Ace of Clubs to the King of Spades.
const cardLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var firstCard = rules.NewCard(rules.Ace, rules.Clubs)

// Format returns a puzzle's line: its rating and techniques between commas, the piles
// and the reserve between slashes with a letter for each card, the trap, and the
// solution. The cards that are not on the table are home.
func Format(p advice.Puzzle) string {
	head := strconv.Itoa(p.Rating)
	for _, t := range p.Techniques {
		head += "," + string(t)
	}
	var places []string
	for _, place := range rules.Sources() {
		var letters []byte
		for _, card := range p.Start.Cards(place) {
			letters = append(letters, cardLetters[card-firstCard])
		}
		places = append(places, string(letters))
	}
	fields := []string{head, strings.Join(places, "/"), p.Trap.String()}
	for _, move := range p.Solution {
		fields = append(fields, move.String())
	}
	return strings.Join(fields, " ")
}

// The fields of a line. The solution has one for each move.
const (
	headField = iota
	tableField
	trapField
	solutionField
)

func parse(number int, line string) advice.Puzzle {
	fields := strings.Fields(line)
	rating, techniques := parseHead(fields[headField])
	var moves []rules.Move
	for _, field := range fields[trapField:] {
		moves = append(moves, must(rules.ParseMove(field)))
	}
	return advice.Puzzle{
		Number: number, Rating: rating, Level: advice.PuzzleLevel(rating), Techniques: techniques,
		Start: parseTable(fields[tableField]), Trap: moves[0], Solution: moves[1:],
	}
}

func parseHead(head string) (rating int, techniques []advice.Technique) {
	fields := strings.Split(head, ",")
	techniques = []advice.Technique{} // a list in JSON, even if empty
	for _, t := range fields[1:] {
		techniques = append(techniques, advice.Technique(t))
	}
	return must(strconv.Atoi(fields[0])), techniques
}

func parseTable(text string) (p rules.Position) {
	var places [rules.SourceCount][]rules.Card
	left := map[rules.Card]int{}
	for place, letters := range strings.Split(text, "/") {
		for _, letter := range letters {
			card := firstCard + rules.Card(strings.IndexRune(cardLetters, letter))
			places[place] = append(places[place], card)
			left[card]++
		}
	}
	copy(p.Piles[:], places[:])
	p.Reserve = places[rules.Reserve]
	for suit := range p.Foundations {
		for rank := rules.Ace; rank <= rules.King; rank++ {
			for foundation := range 2 - left[rules.NewCard(rank, rules.Suit(suit))] {
				p.Foundations[suit][foundation] = rank
			}
		}
	}
	return p
}

// must is for the list, which is built in and which the tests read whole.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprint("puzzles: the built-in list: ", err))
	}
	return value
}
