package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"

	"milligan/internal/record/game"
	"milligan/internal/record/refusal"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 128 << 20

const (
	maxGames = 1_000_000

	maxEntries = 1000 // of a list that longerLimits does not name
	maxFields  = 200  // of an object, such as the settings
)

// longerLimits are the lists that a player can make long, by their names in a file.
// But for a game's own lists, each is checked as a [list] before it is built.
var longerLimits = map[string]int{
	"games": maxGames, "results": maxGames, "hints": maxGames, "lines": 10_000, "dealt": 100_000, "puzzles": 100_000,
	"attempts": maxGames, "findings": maxGames, "mistakes": maxGames, "hinted": 2 * game.MaxHinted,
}

// checkLimits counts the entries of every list and object in valid JSON, and builds none of them.
func checkLimits(data []byte) error {
	type container struct {
		name          []byte
		entries, most int
	}
	var open []container
	for i, name := range punctuation(data) {
		switch data[i] {
		case '{':
			open = append(open, container{name, 1, maxFields})
		case '[':
			open = append(open, container{name, 1, max(maxEntries, longerLimits[string(name)])})
		case ']', '}':
			open = open[:len(open)-1]
		case ',':
			c := &open[len(open)-1]
			c.entries++
			if c.entries > c.most {
				return &refusal.FileError{Problem: refusal.FileTooMany, Field: string(c.name[:min(len(c.name), 32)]), Number: c.most}
			}
		}
	}
	return nil
}

// punctuation yields the index of each bracket, brace and comma in valid JSON, with the last string before it.
func punctuation(data []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		var text []byte
		for i := 0; i < len(data); i++ {
			switch data[i] {
			case '"':
				start := i + 1
				for i = start; data[i] != '"'; i++ {
					if data[i] == '\\' {
						i++
					}
				}
				text = data[start:i]
			case '[', ']', '{', '}', ',':
				if !yield(i, text) {
					return
				}
			}
		}
	}
}

// A list stands in for a long list while a file is checked. It reads one entry at a
// time and keeps none, so a file that is refused costs little more memory than its own.
type list[T any] struct {
	field   string
	problem refusal.FileProblem
	check   func(T) error
	read    bool
}

func listOfGames[T any](field string, check func(T) error) list[T] {
	return list[T]{field: field, problem: refusal.FileBadGame, check: check}
}

func listOf[T any](field string, check func(T) error) list[T] {
	return list[T]{field: field, problem: refusal.FileBadValue, check: check}
}

func anyValue[T any](T) error { return nil }

var errGivenTwice = errors.New("it is given twice")

func (l *list[T]) UnmarshalJSON(data []byte) error {
	switch {
	case l.read:
		return &refusal.FileError{Problem: refusal.FileBadValue, Field: l.field, Cause: errGivenTwice}
	case data[0] != '[' && string(data) != "null":
		return &refusal.FileError{Problem: refusal.FileBadValue, Field: l.field}
	}
	l.read = true
	number := 0
	for text := range entries(data) {
		number++
		var entry T
		err := json.Unmarshal(text, &entry)
		if err == nil {
			err = l.check(entry)
		}
		if err != nil {
			return &refusal.FileError{Problem: l.problem, Field: l.field, Number: number, Cause: err}
		}
	}
	return nil
}

// entries yields the entries of a valid JSON list, without the copies that a [json.Decoder] makes.
func entries(data []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		depth, start := 0, 1
		for i := range punctuation(data) {
			switch data[i] {
			case '[', '{':
				depth++
			case ']', '}':
				depth--
			}
			if depth == 0 || depth == 1 && data[i] == ',' {
				if entry := bytes.TrimSpace(data[start:i]); len(entry) > 0 && !yield(entry) {
					return
				}
				start = i + 1
			}
		}
	}
}
