package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/puzzles"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

func defineWinnable(*pflag.FlagSet) action {
	return func(env *environment, _ []string) error {
		for level := solve.Easy; level <= solve.Hard; level++ {
			for _, deal := range solve.Deals(level) {
				fmt.Fprintln(env.stdout, deal, level)
			}
		}
		return nil
	}
}

func defineDaily(*pflag.FlagSet) action {
	return func(env *environment, args []string) (err error) {
		day := stats.DateOf(time.Now())
		if len(args) > 0 {
			day, err = stats.ParseDate(strings.TrimSpace(args[0]))
			if err != nil {
				return err
			}
		}
		deal, _, err := solve.Daily(day.Year, day.Month, day.Day)
		if err != nil {
			return err
		}
		fmt.Fprintln(env.stdout, deal)
		return nil
	}
}

// listedPuzzle is a line of "puzzles --json".
type listedPuzzle struct {
	Number     int                `json:"number"`
	Level      solve.Level        `json:"level"`
	Rating     int                `json:"rating"`
	Techniques []advice.Technique `json:"techniques"`
	Link       string             `json:"link"`
}

func definePuzzles(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "print a JSON object on each line, with the rating and techniques")
	return func(env *environment, _ []string) error {
		encoder := json.NewEncoder(env.stdout)
		encoder.SetEscapeHTML(false) // for the & in a link
		for _, p := range puzzles.All() {
			link := rules.Game{Start: p.Start}.Link()
			if !*asJSON {
				fmt.Fprintln(env.stdout, p.Number, p.Level, link)
			} else if err := encoder.Encode(listedPuzzle{p.Number, p.Level, p.Rating, p.Techniques, link}); err != nil {
				return err
			}
		}
		return nil
	}
}
