package advice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"milligan/rules"
	"milligan/solve"
)

// A Listing is what it takes to choose a numbered puzzle.
type Listing struct {
	Number, Rating int
	// Technique is the one that avoids its trap. A few puzzles have none.
	Technique Technique
	// First is where its solution starts.
	First rules.Place
}

// PuzzleLevel returns the level of a puzzle with that rating.
func PuzzleLevel(rating int) solve.Level {
	switch {
	case rating < 1200:
		return solve.Easy
	case rating < 1600:
		return solve.Medium
	}
	return solve.Hard
}

// A Catalog lists the puzzles in order of number, from 1. Its text form is one
// string, which a phone reads far sooner than thousands of JSON objects.
type Catalog []Listing

// MarshalText writes a word for each puzzle: "a" for no technique, or a later
// letter for one of [Techniques], a digit for the first place, and then the rating.
func (c Catalog) MarshalText() (text []byte, err error) {
	for _, listing := range c {
		text = fmt.Appendf(text, "%c%d%d ", 'b'+slices.Index(Techniques(), listing.Technique), listing.First, listing.Rating)
	}
	return text, nil
}

// UnmarshalText reads what MarshalText writes.
func (c *Catalog) UnmarshalText(text []byte) error {
	lettered := append([]Technique{""}, Techniques()...)
	*c = nil
	for word := range strings.FieldsSeq(string(text)) {
		rating, err := strconv.Atoi(word[min(2, len(word)):])
		index := int(word[0] - 'a')
		if err != nil || index >= len(lettered) {
			return fmt.Errorf("%.40q is not a puzzle's listing", word)
		}
		*c = append(*c, Listing{len(*c) + 1, rating, lettered[index], rules.Place(word[1] - '0')})
	}
	return nil
}
