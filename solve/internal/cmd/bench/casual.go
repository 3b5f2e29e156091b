package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/deallist"
)

// measureCasualGames solves late positions of casual games, and analyses each game.
// They are the reference games if MILLIGAN_CASES names their folder.
func measureCasualGames(count int) error {
	games, source := simulatedGames(count), "simulated"
	if dir := os.Getenv("MILLIGAN_CASES"); dir != "" {
		var err error
		source = "casual.txt"
		games, err = readGames(filepath.Join(dir, source), count)
		if err != nil {
			return err
		}
	}
	fmt.Printf("%d casual games (%s)\n", len(games), source)
	measureLatePositions(games)
	measureAnalyses(games)
	return nil
}

// simulatedGames returns that many casual games that were not won.
func simulatedGames(count int) (games []rules.Game) {
	for deal := uint64(deallist.FirstChecking); len(games) < count; deal++ {
		game := casual.Play(deal)
		if end, _ := game.Position(); !end.Won() {
			games = append(games, game)
		}
	}
	return games
}

// readGames reads up to that many games, each a line with a deal and its moves.
func readGames(path string, count int) (games []rules.Game, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" || len(games) == count {
			continue
		}
		game, err := rules.ParseLink("#deal=" + fields[0] + "&moves=" + strings.Join(fields[1:], ","))
		if err != nil {
			return nil, fmt.Errorf("%s, game %d: %w", path, len(games)+1, err)
		}
		games = append(games, game)
	}
	return games, nil
}

// latePositions returns the positions after deals 8 to 12, the one halfway from
// there to the end, and the end.
func latePositions(g rules.Game) (late []rules.Position) {
	positions, lastDeal, end := g.Positions(), 0, len(g.Moves)
	for i, m := range g.Moves {
		if m.IsDeal() && positions[i+1].DealsLeft() <= 4 {
			late, lastDeal = append(late, positions[i+1]), i+1
		}
	}
	return append(late, positions[(lastDeal+end)/2], positions[end])
}

func measureLatePositions(games []rules.Game) {
	var solver solve.Solver
	var all, unknown, endings, unknownEndings int
	for _, g := range games {
		for _, p := range latePositions(g) {
			r := solver.Solve(context.Background(), p, solve.Options{})
			all++
			if p.DealsLeft() == 0 {
				endings++
			}
			if r.Verdict == solve.Unknown {
				unknown++
				if p.DealsLeft() == 0 {
					unknownEndings++
				}
			}
		}
	}
	printRow("late positions left unknown", rate(unknown, all))
	printRow("of those with the stock empty", rate(unknownEndings, endings))
}

// measureAnalyses leaves out the games that can still be won, which have no turning point.
func measureAnalyses(games []rules.Game) {
	var solver solve.Solver
	var positions []int
	proofs := 0
	for _, g := range games {
		a := solver.Analyse(context.Background(), g, solve.Analysis{}, solve.Options{}, nil)
		if a.Verdicts[len(g.Moves)] == solve.Winnable {
			continue
		}
		positions = append(positions, a.Positions)
		if _, proved := a.TurningPoint(); proved {
			proofs++
		}
	}
	printRow("turning point proved on both sides", rate(proofs, len(positions)))
	if len(positions) > 0 {
		printRow("positions to find it: median, most", fmt.Sprint(median(positions), " and ", slices.Max(positions)))
	}
}
