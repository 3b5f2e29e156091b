package main

import (
	"io"
	"log"
	"os"
	"strings"

	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/cmd/bench/record"
)

// casualGame is a game, with its start and the position after each move.
type casualGame struct {
	rules.Game
	positions []rules.Position
}

func readGames(count int) (games []casualGame) {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" || len(games) == count {
			continue
		}
		game, err := rules.ParseLink("#deal=" + fields[0] + "&moves=" + strings.Join(fields[1:], ","))
		if err != nil {
			log.Fatalf("casual game %d: %v", len(games)+1, err)
		}
		positions := []rules.Position{game.Start}
		for i, m := range game.Moves {
			next, _ := positions[i].Apply(m) // parsing has checked it
			positions = append(positions, next)
		}
		games = append(games, casualGame{game, positions})
	}
	return games
}

// positions solves seven positions of each game: after deals 8 to 12, halfway
// from there to the end, and the end.
func positions(count int) (cases []record.Case) {
	for _, g := range readGames(count) {
		var chosen []int
		lastDeal, end := 0, len(g.Moves)
		for i, m := range g.Moves {
			if m.IsDeal() && g.positions[i+1].DealsLeft() <= 4 {
				chosen, lastDeal = append(chosen, i+1), i+1
			}
		}
		for _, at := range append(chosen, (lastDeal+end)/2, end) {
			cases = append(cases, caseOf(g.positions[at], solver.Solve(ctx, g.positions[at], solve.Options{})))
		}
	}
	return cases
}

// analyses returns the job of finding each game's turning point. A case is Lost
// if that is proved on both sides, and Winnable if the game's end still is.
func analyses(analyse func(casualGame) record.Case) func(int) []record.Case {
	return func(count int) (cases []record.Case) {
		for _, g := range readGames(count) {
			cases = append(cases, analyse(g))
		}
		return cases
	}
}

// bisect stands in for the analysis in the first release, which had only Solve.
func bisect(g casualGame) (c record.Case) {
	won, notWon := -1, len(g.positions)
	for at := len(g.Moves); won+1 < notWon; at = (won + notWon) / 2 {
		r := solver.Solve(ctx, g.positions[at], solve.Options{})
		c.Positions += r.Positions
		if r.Verdict == solve.Winnable {
			won = at
		} else {
			notWon, c.Verdict = at, r.Verdict
		}
	}
	switch won {
	case len(g.Moves):
		c.Verdict = solve.Winnable
	case -1:
		c.Verdict = solve.Unknown
	}
	return c
}
