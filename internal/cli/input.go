package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/endings"
	"milligan/internal/coach/puzzles"
	"milligan/rules"
)

// onGame returns the action of a command that works on its GAME, and the position that this has reached.
func onGame(act func(*environment, rules.Game, rules.Position) error) action {
	return func(env *environment, args []string) error {
		game, err := env.readGame(args[0])
		if err != nil {
			return err
		}
		position, _ := game.Position() // It was replayed as it was read.
		return act(env, game, position)
	}
}

// readGame reads a GAME argument, and checks it whole.
func (env *environment) readGame(arg string) (rules.Game, error) {
	if arg == "-" {
		game, err := rules.ReadGame(env.stdin)
		return game, inFile("standard input", err)
	}
	// A plain number is a deal even if a file has that name, which ./617 still reaches.
	deal, notDeal := rules.ParseDealNumber(arg)
	if notDeal == nil && !hasLetters(arg) {
		return rules.NewGame(deal), nil
	}
	switch number, err := advice.ParsePuzzleLink(arg); {
	case err != nil:
		return rules.Game{}, err
	case number != 0:
		return puzzleGame(number)
	}
	switch number, err := advice.ParseEndingLink(arg); {
	case err != nil:
		return rules.Game{}, err
	case number != 0:
		return endings.Make(number).UpTo(0), nil
	}
	file, err := os.Open(arg)
	switch {
	case err == nil:
		defer file.Close()
		game, err := rules.ReadGame(file)
		return game, inFile(arg, err)
	case notDeal == nil:
		return rules.NewGame(deal), nil
	case strings.Contains(arg, "="):
		return rules.ParseLink(arg)
	case strings.Trim(strings.Replace(arg, "ms", "", 1), "0123456789#-,._' ") == "":
		return rules.Game{}, notDeal
	case !errors.Is(err, fs.ErrNotExist):
		return rules.Game{}, inFile(arg, err)
	}
	return rules.Game{}, fmt.Errorf("%.200q is not a deal number, and there is no such file", arg)
}

// hasLetters tells PySolFC's forms of a deal number from a plain one.
func hasLetters(number string) bool { return strings.ContainsFunc(number, unicode.IsLetter) }

func puzzleGame(number int) (rules.Game, error) {
	puzzle, ok := puzzles.Get(number)
	if !ok {
		return rules.Game{}, fmt.Errorf("there is no puzzle %d: they go up to %d", number, len(puzzles.Catalog()))
	}
	return rules.Game{Start: puzzle.Start}, nil
}

func inFile(name string, err error) error {
	if pathError := new(fs.PathError); errors.As(err, &pathError) {
		err = pathError.Err // It would name the file a second time.
	}
	if err != nil {
		return fmt.Errorf("%.200s: %w", name, err)
	}
	return nil
}

// A count is a flag's whole number from 1 to a limit. It is spelled as a deal
// number is, so 1,000,000 is a million and 010 is ten.
type count struct{ n, most int }

func (c *count) Set(text string) error {
	number, err := rules.ParseDealNumber(text)
	if err == nil {
		c.n, err = strconv.Atoi(number.String())
	}
	if err != nil || c.n > c.most || hasLetters(text) {
		return fmt.Errorf("use a whole number from 1 to %s", grouped(c.most))
	}
	return nil
}

func (c *count) String() string { return strconv.Itoa(c.n) }

func (c *count) Type() string { return "N" }

// grouped writes a number with commas between its thousands.
func grouped(n int) string { return english.Name(n) }
