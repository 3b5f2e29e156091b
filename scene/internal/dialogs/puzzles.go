package dialogs

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/count"
	"milligan/internal/record/library"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// puzzleMenu offers the next rated puzzle, and the other ways to choose one.
func puzzleMenu(e *Env) ui.Dialog {
	return planned(e, ui.Dialog{Name: "puzzles", Title: e.Say(words.Puzzles), Focus: "next-puzzle", Wide: true}, func(plan training.Plan) ui.Widget {
		course, hidden := Course{e}, e.Profile.Settings().HideRating
		next := ui.Action{ID: "next-puzzle", Label: e.Say(words.PuzzleNext), Icon: sprites.IconPlay, Do: course.goOn(training.Series{Name: ofPuzzles})}
		missed := ui.Action{ID: "missed", Label: e.Say(words.RetryMissed), Icon: sprites.IconRestart, Do: course.goOn(training.Series{Name: ofMissed})}
		browse := e.opens("all-puzzles", words.AllPuzzles, sprites.IconNumber, allPuzzles)
		rated := ui.Switch("show-rating", e.Say(words.ShowRating), "", !hidden, func(on bool) {
			e.Profile.ChangeSettings(func(s *library.Settings) { s.HideRating = !on })
		})
		about := e.Say(words.RatingAbout)
		if len(plan.Marks) >= len(plan.Catalog) {
			about = e.Say(words.PuzzlesAllTried)
		} else if hidden {
			about = ""
		}
		return ui.Columns(
			ui.Column(ui.Gap, ui.When(!hidden, rating(e)), next.Lead(about), efforts(e)),
			ui.Rows(ui.When(len(plan.Missed) > 0, missed.Item(e.Say(words.PuzzlesMissed, len(plan.Missed)))), browse.Item(solvedOf(e, plan, plan.Catalog)), rated))
	})
}

func efforts(e *Env) ui.Widget {
	effort := func(s *library.Settings) *int { return &s.PuzzleEffort }
	return ui.Choice(
		option(e, "easier", e.Say(words.Easier), -1, effort),
		option(e, "usual", e.Say(words.UsualEffort), 0, effort),
		option(e, "harder", e.Say(words.Harder), 1, effort))
}

func solvedOf(e *Env, plan training.Plan, puzzles advice.Catalog) string {
	solved := count.Where(puzzles, func(p advice.Listing) bool { return plan.Marks[p.Number] >= training.SolvedSlowly })
	return e.Say(words.PuzzlesSolved, solved, len(puzzles))
}

// allPuzzles lists the puzzles by number, a hundred at a time.
func allPuzzles(e *Env) ui.Dialog {
	return planned(e, ui.Dialog{Name: "hundreds", Title: e.Say(words.AllPuzzles), Focus: "hundred:0"}, func(plan training.Plan) ui.Widget {
		var rows []ui.Widget
		for page := range slices.Chunk(plan.Catalog, 100) {
			name := e.Say(words.PuzzleRange, page[0].Number, page[len(page)-1].Number)
			open := ui.Action{ID: numbered("hundred", len(rows)), Label: name, Icon: sprites.IconNumber, Do: func() { e.Open(somePuzzles(name, page)) }}
			rows = append(rows, open.Item(solvedOf(e, plan, page)))
		}
		return ui.Rows(rows...)
	})
}

func somePuzzles(title string, page advice.Catalog) Dialog {
	return func(e *Env) ui.Dialog {
		return planned(e, ui.Dialog{Name: "all-puzzles", Title: title, Focus: numbered("puzzle", page[0].Number), Wide: true}, func(plan training.Plan) ui.Widget {
			return ui.List(len(page), ui.Target+14, ui.Space(ui.Target), func(i int) ui.Widget { return puzzleTile(e, page[i], plan.Marks[page[i].Number]) })
		})
	}
}

var puzzleMarks = map[training.Mark]struct {
	name words.Message
	icon sprites.Icon
}{
	training.Unsolved:     {words.Unsolved, sprites.IconClock},
	training.SolvedSlowly: {words.SolvedSlowly, sprites.IconCheck},
	training.SolvedAtOnce: {words.SolvedAtOnce, sprites.IconStar},
}

func puzzleTile(e *Env, p advice.Listing, mark training.Mark) ui.Widget {
	l := e.Language
	return ui.Action{
		ID: numbered("puzzle", p.Number), Icon: puzzleMarks[mark].icon, Primary: mark == training.SolvedAtOnce,
		Label: words.Facts(e.Say(words.PuzzleNumber, p.Number), l.Level(advice.PuzzleLevel(p.Rating)), l.Name(puzzleMarks[mark].name)),
		Do: func() {
			Course{e}.open(training.Task{Kind: training.Puzzle, Number: p.Number}, training.Series{Name: ofPuzzles})
		},
	}.Tile(p.Number, mark != training.Untried, false)
}
