package dialogs

import (
	"bytes"
	"errors"
	"strings"

	"milligan/internal/coach/advice"
	"milligan/internal/record/export"
	"milligan/internal/record/refusal"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui"
)

// chooseDeal asks for a deal number, for which a pasted link or game does as well.
func chooseDeal(e *Env) Dialog {
	return prompt{
		name: "choose", title: e.Say(words.ChooseDeal), field: "number", label: e.Say(words.DealNumber), numeric: true,
		about:  e.Say(words.ChooseDealAbout),
		button: ui.Action{Label: e.Say(words.PlayDeal)},
		submit: func(text string) error {
			if strings.TrimSpace(text) == "" {
				return words.Problem(words.TypeADealNumber)
			}
			err := OpenText(e, text)
			if err != nil && !strings.ContainsAny(text, ":={") {
				_, err = rules.ParseDealNumber(text)
			}
			return err
		},
	}.dialog(e)
}

// OpenText opens whatever was pasted or typed: a deal number, a game, a link or an exported player.
func OpenText(e *Env, text string) error {
	if export.Is([]byte(text)) {
		return importPlayer(e, []byte(text))
	}
	return openParsed(e, text, rules.ParseGame)
}

// OpenLink opens a link to a game, a puzzle or an ending.
func OpenLink(e *Env, link string) error { return openParsed(e, link, rules.ParseLink) }

func openParsed(e *Env, text string, parse func(string) (rules.Game, error)) error {
	puzzle, err := advice.ParsePuzzleLink(text)
	if err != nil {
		return err
	}
	if puzzle > 0 {
		Course{e}.Reopen(training.Task{Kind: training.Puzzle, Number: puzzle}, training.Series{Name: ofPuzzles})
		return nil
	}
	ending, err := advice.ParseEndingLink(text)
	if err != nil {
		return err
	}
	if ending > 0 {
		Course{e}.Reopen(training.Task{Kind: training.Ending, Number: ending}, training.Series{Name: ofEndings})
		return nil
	}
	game, err := parse(text)
	if err != nil {
		return err
	}
	return openGame(e, game)
}

// OpenFile opens a game file or an exported player. A file that Import asked
// for is read as a player unless it is a game.
func OpenFile(e *Env, data []byte) error {
	if export.Is(data) {
		return importPlayer(e, data)
	}
	game, err := rules.ReadGame(bytes.NewReader(data))
	switch {
	case err == nil:
		return openGame(e, game)
	case e.Stack.Top().Name == "import", e.Stack.Controls().Action("import") != nil:
		return importPlayer(e, data)
	}
	return err
}

// openGame puts a game on the table or, if someone has finished it, replays it.
func openGame(e *Env, game rules.Game) error {
	err := e.Games.OpenGame(game)
	finished := errors.Is(err, refusal.ErrFinished)
	if err != nil && !finished {
		return err
	}
	e.Stack.Close()
	if finished {
		e.Screens.ReviewShared(game)
		e.Feedback.Offer(e.Say(words.SomeonesGameAbout), ui.Action{ID: "play-deal", Label: e.Say(words.PlayThisDeal), Do: func() {
			e.Report(e.Games.OpenGame(rules.Game{Deal: game.Deal, Start: game.Start}))
		}})
	}
	return nil
}
