package dialogs

import (
	"slices"

	"milligan/internal/coach/advice"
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
		browse := ui.Action{ID: "all-puzzles", Label: e.Say(words.AllPuzzles), Icon: sprites.IconNumber, Do: func() { e.Open(allPuzzles()) }}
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
	solved := 0
	for _, p := range puzzles {
		if plan.Marks[p.Number] >= training.SolvedSlowly {
			solved++
		}
	}
	return e.Say(words.PuzzlesSolved, solved, len(puzzles))
}

// allPuzzles lists the puzzles by number, a hundred at a time.
func allPuzzles() Dialog {
	const hundred = 100
	shown := 0
	row := func(e *Env, plan training.Plan, id string, page advice.Catalog, do func()) ui.Widget {
		name := e.Say(words.PuzzleRange, page[0].Number, page[len(page)-1].Number)
		return ui.Action{ID: id, Label: name, Icon: sprites.IconNumber, Do: do}.Item(solvedOf(e, plan, page))
	}
	choose := func(e *Env) ui.Dialog {
		return planned(e, ui.Dialog{Name: "hundreds", Title: e.Say(words.AllPuzzles), Focus: numbered("hundred", shown)}, func(plan training.Plan) ui.Widget {
			var rows []ui.Widget
			for i, page := range slices.Collect(slices.Chunk(plan.Catalog, hundred)) {
				rows = append(rows, row(e, plan, numbered("hundred", i), page, func() {
					shown = i
					e.Stack.Pop()
				}))
			}
			return ui.Rows(rows...)
		})
	}
	return func(e *Env) ui.Dialog {
		return planned(e, ui.Dialog{Name: "all-puzzles", Title: e.Say(words.AllPuzzles), Focus: "hundreds", Wide: true}, func(plan training.Plan) ui.Widget {
			page := plan.Catalog[shown*hundred : min((shown+1)*hundred, len(plan.Catalog))]
			return ui.Column(ui.Gap, ui.Rows(row(e, plan, "hundreds", page, func() { e.Open(choose) })),
				ui.List(len(page), ui.Target, ui.Target+14, func(i int) ui.Widget { return puzzleTile(e, page[i], plan.Marks[page[i].Number]) }))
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
	return tile{
		Action: ui.Action{
			ID: numbered("puzzle", p.Number), Icon: puzzleMarks[mark].icon,
			Label: words.Facts(e.Say(words.PuzzleNumber, p.Number), l.Level(advice.PuzzleLevel(p.Rating)), l.Name(puzzleMarks[mark].name)),
			Do: func() {
				Course{e}.open(training.Task{Kind: training.Puzzle, Number: p.Number}, training.Series{Name: ofPuzzles})
			},
		},
		number: p.Number, marked: mark != training.Untried, gold: mark == training.SolvedAtOnce,
	}.widget()
}
