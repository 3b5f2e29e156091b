// Package cli is the command line: it opens the window, or runs a sub-command
// that needs no display. The page does not link it.
package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// Exit codes.
const (
	exitAnswer   = 0
	exitBadInput = 1
	exitBadUsage = 2
)

// Window is what the command line asks of the game's window.
type Window struct {
	Game    *rules.Game // checked whole; nil to resume
	Puzzle  int         // the number of a listed puzzle to open instead, or 0
	Ending  int         // or of an ending
	DataDir string      // empty for the user's configuration folder
}

// A command is the window or one sub-command.
type command struct {
	name      string
	arguments string // for the usage line
	summary   string
	// define declares the flags, and returns what to run once they are parsed.
	define           func(*pflag.FlagSet) action
	minArgs, maxArgs int
}

type action func(env *environment, args []string) error

var subCommands = []command{
	{"show", "GAME [--json]", "Print the position, its status and its legal moves.", defineShow, 1, 1},
	{"solve", "GAME [--positions N] [--timeout D] [--fair] [--json]", "Look for a win.", defineSolve, 1, 1},
	{"hint", "GAME [--fair] [--positions N] [--json]", "Give a move, and say what it is for.", defineHint, 1, 1},
	{"review", "GAME [--positions N] [--json]", "Go over a game, and find the move that turned it.", defineReview, 1, 1},
	{"survey", "--from N --count N [--positions N] [--jobs N] [--fair] [--json]", "Solve a range of deals, and give the rate.", defineSurvey, 0, 0},
	{"winnable", "", "List the Winnable deals with their levels.", defineWinnable, 0, 0},
	{"puzzles", "[--json]", "List the puzzles with their levels and links.", definePuzzles, 0, 0},
	{"daily", "[YYYY-MM-DD]", "Print that date's deal number, or today's.", defineDaily, 0, 1},
}

var windowCommand = command{"", "[GAME] [--data-dir DIR]", "Open the window; without GAME, resume.", defineWindow, 0, 1}

// environment is all that a command may touch.
type environment struct {
	stdin      io.Reader
	stdout     *bufio.Writer // keeps its first error, which Run reports
	stderr     io.Writer
	version    string
	openWindow func(Window) error
}

// A usageError is a mistake in the command itself, not in what it was given to read.
type usageError string

func (e usageError) Error() string { return string(e) }

func badUsage(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// Run carries out the arguments that follow the program's name, and returns the
// exit code. It calls openWindow, if at all, only once they are known to be good.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, version string, openWindow func(Window) error) int {
	cmd, args := pick(args)
	env := &environment{stdin, bufio.NewWriter(stdout), stderr, version, openWindow}
	err := cmp.Or(cmd.run(env, args), env.stdout.Flush())
	if err == nil {
		return exitAnswer
	}
	fmt.Fprintf(stderr, "milligan: %v\n", err)
	if !errors.As(err, new(usageError)) {
		return exitBadInput
	}
	fmt.Fprintf(stderr, "Usage: %s\nFor more: milligan --help\n", cmd.usage())
	return exitBadUsage
}

// pick finds the sub-command wherever it stands, unless the word names a folder
// or follows "--".
func pick(args []string) (command, []string) {
	for i, arg := range args {
		if arg == "help" && i == 0 {
			return pick(append(slices.Clone(args[1:]), "--help"))
		}
		named := slices.IndexFunc(subCommands, func(c command) bool { return c.name == arg })
		if named >= 0 && (i == 0 || args[i-1] != "--data-dir") {
			return subCommands[named], slices.Concat(args[:i], args[i+1:])
		}
		if arg == "--" {
			break
		}
	}
	return windowCommand, args
}

func (c command) run(env *environment, args []string) error {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	act := c.define(flags)
	help := flags.BoolP("help", "h", false, "print this help")
	if err := flags.Parse(args); err != nil {
		return usageError(err.Error())
	}
	args = flags.Args()
	switch {
	case *help:
		c.printHelp(env.stdout, flags)
		return nil
	case len(args) < c.minArgs:
		return badUsage("%s needs a GAME: a deal number, a file, a link, or - for standard input", c.name)
	case len(args) > c.maxArgs && c.name == "":
		return badUsage("%.40q is not a command, and only one GAME can be opened", args[0])
	case len(args) > c.maxArgs:
		return badUsage("%s was not expecting %.40q", c.name, args[c.maxArgs])
	}
	return act(env, args)
}

func (c command) usage() string {
	return strings.Join(strings.Fields("milligan "+c.name+" "+c.arguments), " ")
}

func (c command) printHelp(w io.Writer, flags *pflag.FlagSet) {
	listed := []command{c}
	if c.name == "" {
		fmt.Fprint(w, "Milligan is the solitaire Miss Milligan, with a solver.\n\n")
		listed = append(listed, subCommands...)
	}
	fmt.Fprintln(w, "Usage:")
	for _, c := range listed {
		fmt.Fprintf(w, "  %s\n      %s\n", c.usage(), c.summary)
	}
	if strings.Contains(c.arguments, "GAME") {
		fmt.Fprintln(w, "\nGAME is a deal number, a game file, a link, or - for standard input.")
	}
	fmt.Fprintf(w, "\nFlags:\n%s", flags.FlagUsages())
}

func defineWindow(flags *pflag.FlagSet) action {
	dataDir := flags.String("data-dir", "", "keep the save in `DIR`, not in the user's configuration folder")
	version := flags.Bool("version", false, "print the version")
	return func(env *environment, args []string) error {
		if *version {
			fmt.Fprintln(env.stdout, "milligan", cmp.Or(env.version, moduleVersion()))
			return nil
		}
		if flags.Changed("data-dir") && *dataDir == "" {
			return badUsage("--data-dir needs a folder") // An unset variable must not open the real save.
		}
		window := Window{DataDir: *dataDir}
		if len(args) > 0 {
			game, err := env.readGame(args[0])
			if err != nil {
				return err
			}
			window.Puzzle, _ = advice.ParsePuzzleLink(args[0])
			window.Ending, _ = advice.ParseEndingLink(args[0])
			if window.Puzzle == 0 && window.Ending == 0 {
				window.Game = &game
			}
		}
		return env.openWindow(window)
	}
}

// moduleVersion is what the go command knows of a build that is not a release.
func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
