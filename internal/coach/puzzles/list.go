// Package puzzles holds the numbered endings. The page asks for them through
// package offloop, and does not link them.
package puzzles

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// list has a line for each puzzle, in the form that Format writes. A puzzle's
// number is that of its line, so lines are only ever added, at the end.
//
//go:embed list.txt
var list string

// All returns the puzzles in order of number, from 1. It reads them anew each time:
// a variable that kept them would link the list into the page's first download.
func All() []advice.Puzzle {
	var all []advice.Puzzle
	for line := range strings.Lines(list) {
		puzzle, err := parse(line)
		if err != nil {
			panic(fmt.Sprintf("puzzles: line %d of the built-in list: %v", len(all)+1, err))
		}
		puzzle.Number = len(all) + 1
		all = append(all, puzzle)
	}
	return all
}

// Get returns the puzzle with a number, if there is one.
func Get(number int) (advice.Puzzle, bool) {
	if all := All(); 1 <= number && number <= len(all) {
		return all[number-1], true
	}
	return advice.Puzzle{}, false
}

// Catalog lists the puzzles.
func Catalog() (catalog advice.Catalog) {
	for _, p := range All() {
		catalog = append(catalog, advice.Listing{Number: p.Number, Rating: p.Rating, Technique: p.Techniques[0]})
	}
	return catalog
}

// cardLetters has a letter for each card, from the Ace of Clubs to the King of Spades.
const cardLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var firstCard = rules.NewCard(rules.Ace, rules.Clubs)

// Format returns a puzzle's line: its level, its rating, its techniques between
// commas, the piles and the reserve between slashes with a letter for each card,
// the trap, and the solution. The cards that are not on the table are home.
func Format(p advice.Puzzle) string {
	var places []string
	for _, place := range rules.Sources() {
		var letters []byte
		for _, card := range p.Start.Cards(place) {
			letters = append(letters, cardLetters[card-firstCard])
		}
		places = append(places, string(letters))
	}
	var techniques []string
	for _, t := range p.Techniques {
		techniques = append(techniques, string(t))
	}
	fields := []string{p.Level.String(), strconv.Itoa(p.Rating), strings.Join(techniques, ","), strings.Join(places, "/"), p.Trap.String()}
	for _, move := range p.Solution {
		fields = append(fields, move.String())
	}
	return strings.Join(fields, " ")
}

func parse(line string) (p advice.Puzzle, err error) {
	fields := strings.Fields(line)
	if len(fields) < 6 {
		return p, fmt.Errorf("%q lacks a level, a rating, techniques, cards, a trap or a solution", line)
	}
	if err := p.Level.UnmarshalText([]byte(fields[0])); err != nil {
		return p, err
	}
	p.Rating, err = strconv.Atoi(fields[1])
	if err != nil {
		return p, err
	}
	for t := range strings.SplitSeq(fields[2], ",") {
		p.Techniques = append(p.Techniques, advice.Technique(t))
	}
	p.Start, err = parseTable(fields[3])
	if err != nil {
		return p, err
	}
	moves := make([]rules.Move, len(fields)-4)
	for i := range moves {
		moves[i], err = rules.ParseMove(fields[i+4])
		if err != nil {
			return p, err
		}
	}
	p.Trap, p.Solution = moves[0], moves[1:]
	return p, nil
}

func parseTable(text string) (p rules.Position, err error) {
	var places [rules.SourceCount][]rules.Card
	parts := strings.Split(text, "/")
	if len(parts) != len(places) {
		return p, fmt.Errorf("%q is not eight piles and a reserve", text)
	}
	left := map[rules.Card]int{}
	for place, letters := range parts {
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
	return p, p.Validate()
}
