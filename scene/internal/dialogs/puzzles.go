package dialogs

import (
	"slices"
	"strconv"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/solve"
	"milligan/sprites"
)

// puzzleMenu offers the next rated puzzle, and the other ways to choose one.
func puzzleMenu(e *Env) Dialog {
	list := newFetch(e.Coach.Puzzles)
	return func(e *Env) ui.Dialog {
		d := ui.Dialog{Name: "puzzles", Title: e.Say(words.Puzzles), Focus: "next-puzzle", Width: ui.Broad, Fill: true}
		all, ok := list.answer(e, &d, words.PuzzlesLoading)
		if !ok {
			return d
		}
		marks := puzzleMarks(e.Training.Log().Marks(training.Puzzle))
		var techniques []ui.Widget
		for _, technique := range advice.Techniques() {
			practise := ui.Action{ID: "technique:" + string(technique), Label: e.Language.Technique(technique), Icon: sprites.IconLesson, Do: e.nextPuzzle(technique).Do}
			techniques = append(techniques, practise.Item(marks.tally(e, all, technique)))
		}
		browse := ui.Action{ID: "all-puzzles", Label: e.Say(words.AllPuzzles), Icon: sprites.IconNumber, Do: func() { e.Open(allPuzzles(all)) }}
		d.Body = ui.Column(ui.Gap,
			ui.Trailing(ui.Note(e.Say(words.RatingAbout)), ratingFigure(e), 104),
			inColumns(e.mistakesItem(), browse.Item(marks.tally(e, all, ""))),
			ui.Subheading(e.Say(words.PractiseTechnique)), inColumns(techniques...))
		d.Footer = ui.Action{ID: "next-puzzle", Label: e.Say(words.PuzzleNext), Icon: sprites.IconPlay, Primary: true, Do: e.nextPuzzle("").Do}.Button()
		return d
	}
}

// inColumns sets the rows of a list two abreast where there is room.
func inColumns(rows ...ui.Widget) ui.Widget {
	return ui.ByWidth(500, ui.Grid(2, 6, rows...), ui.Column(6, rows...))
}

func ratingFigure(e *Env) ui.Widget {
	switch rating, puzzles := e.Training.Log().Rating(); {
	case puzzles == 0:
		return ui.Figure("–", e.Say(words.Rating))
	case rating.Provisional():
		return ui.Figure(strconv.Itoa(rating.Points()), e.Say(words.RatingProvisional))
	default:
		return ui.Figure(strconv.Itoa(rating.Points()), e.Say(words.Rating))
	}
}

type puzzleMarks map[training.Task]training.Mark

func (m puzzleMarks) of(p advice.Puzzle) training.Mark {
	return m[training.Task{Kind: training.Puzzle, Number: p.Number}]
}

// tally says how many puzzles are solved: of one technique, unless that is none.
func (m puzzleMarks) tally(e *Env, puzzles []advice.Puzzle, technique advice.Technique) string {
	solved, all := 0, 0
	for _, p := range puzzles {
		if !practises(p, technique) {
			continue
		}
		all++
		if m.of(p) >= training.SolvedSlowly {
			solved++
		}
	}
	return e.Say(words.PuzzlesSolved, solved, all)
}

func practises(p advice.Puzzle, technique advice.Technique) bool {
	return technique == "" || slices.Contains(p.Techniques, technique)
}

var puzzleMarkIcons = map[training.Mark]sprites.Icon{
	training.Unsolved: sprites.IconClock, training.SolvedSlowly: sprites.IconCheck, training.SolvedAtOnce: sprites.IconStar,
}

// allPuzzles lists the puzzles by level and number.
func allPuzzles(all []advice.Puzzle) Dialog {
	tab := 0
	return func(e *Env) ui.Dialog {
		l, marks := e.Language, puzzleMarks(e.Training.Log().Marks(training.Puzzle))
		shown := slices.DeleteFunc(slices.Clone(all), func(p advice.Puzzle) bool { return p.Level != solve.Easy+solve.Level(tab) })
		var key []ui.Widget
		for mark := training.SolvedAtOnce; mark > training.Untried; mark-- {
			key = append(key, keyEntry(l.PuzzleMark(mark), func(c *paint.Canvas, at geom.Pt) { c.Icon(puzzleMarkIcons[mark], at, 13, c.Palette.Accent) }))
		}
		return ui.Dialog{
			Name: "all-puzzles", Title: e.Say(words.AllPuzzles), Focus: "set:0", Width: ui.Broad, Fill: true,
			Header: e.tabs("set", &tab, l.Level(solve.Easy), l.Level(solve.Medium), l.Level(solve.Hard)),
			Body:   ui.List(len(shown), ui.Target, ui.Target+10, func(i int) ui.Widget { return puzzleTile(e, shown[i], marks.of(shown[i])) }),
			Footer: ui.Grid(len(key), 2, key...),
		}
	}
}

func puzzleTile(e *Env, p advice.Puzzle, mark training.Mark) ui.Widget {
	return ui.Fixed(ui.Target, ui.Element{
		ID: numbered("puzzle", p.Number), Role: ui.RoleButton, Label: words.Facts(e.Say(words.PuzzleNumber, p.Number), e.Language.PuzzleMark(mark)),
		Do: func() { e.Screens.Exercise(exercise.OfPuzzle(p), e.nextPuzzle("")) },
		Draw: func(c *paint.Canvas, r geom.Rect, state ui.State) {
			ground, style := c.Palette.Raised, paint.Style{Size: 14, Strong: true, Colour: c.Palette.Text, Align: paint.Centre}
			if mark == training.SolvedAtOnce {
				ground, style.Colour = c.Palette.Accent, c.Palette.OnAccent
			}
			ui.Ground(c, r, ground, state)
			if mark != training.Untried {
				c.Icon(puzzleMarkIcons[mark], geom.XY(r.Centre().X, r.Bottom()-10), 12, style.Colour)
				r.Y -= 6
			}
			c.Text(e.Language.Number(p.Number), r, style)
		},
	})
}
