package dialogs

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/count"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

func techniquesAction(e *Env) ui.Action {
	return e.opens("path", words.Techniques, sprites.IconLesson, path)
}

// techniqueAction names a technique, and opens its unit.
func techniqueAction(e *Env, t advice.Technique) ui.Action {
	return ui.Action{ID: "technique:" + string(t), Label: e.Language.Technique(t), Icon: sprites.IconLesson, Do: func() { Course{e}.OpenTechnique(t) }}
}

// unitAction is its technique's action, with a tick once it is learned.
func unitAction(e *Env, unit training.Unit) ui.Action {
	open := techniqueAction(e, unit.Technique)
	if unit.AllDone() {
		open.Icon = sprites.IconCheck
	}
	return open
}

// practiseAction serves one puzzle after another whose trap is a technique.
func practiseAction(e *Env, t advice.Technique) ui.Action {
	return ui.Action{ID: "practise", Label: e.Say(words.PractiseIt), Icon: sprites.IconPuzzle, Do: Course{e}.goOn(training.Series{Name: ofPuzzles, Theme: string(t)})}
}

func unitsLearned(plan training.Plan) int { return count.Where(plan.Units, training.Unit.AllDone) }

// path lists the units. The first that is not learned leads.
func path(e *Env) ui.Dialog {
	units := e.Training.Plan().Answer.Units
	current := slices.IndexFunc(units, func(u training.Unit) bool { return !u.AllDone() })
	d := ui.Dialog{Name: "path", Title: e.Say(words.Techniques), Focus: techniqueAction(e, advice.Techniques()[max(current, 0)]).ID}
	return planned(e, d, func(plan training.Plan) ui.Widget {
		var rows []ui.Widget
		for i, unit := range units {
			state := e.Say(words.StepsDone, unit.Done(), len(unit.Steps))
			switch unit.Done() {
			case 0:
				state = e.Say(words.NotBegun)
			case len(unit.Steps):
				state = e.Say(words.UnitLearned)
			}
			rows = append(rows, choice(unitAction(e, unit), state, i == current))
		}
		learned := unitsLearned(plan)
		return ui.Column(ui.Gap, ui.Note(e.Say(words.UnitsLearned, learned, len(units))), bar(learned, len(units), ui.Accent), ui.Space(0), ui.Rows(rows...))
	})
}

// choice is a row of a list, in which one leads.
func choice(a ui.Action, detail string, leads bool) ui.Widget {
	a.Primary = leads
	return a.Item(detail)
}

// OpenTechnique opens a technique's unit: its rule, its lesson, its puzzles and its ending.
func (c Course) OpenTechnique(t advice.Technique) {
	c.Open(func(e *Env) ui.Dialog {
		unit := e.Training.Plan().Answer.Unit(t)
		leading := training.Puzzle // of a unit that is learned
		if next := unit.Next(); next >= 0 {
			leading = unit.Steps[next].Kind
		}
		d := ui.Dialog{Name: "technique", Title: e.Language.Technique(t), Focus: "unit:" + string(leading)}
		return planned(e, d, func(training.Plan) ui.Widget {
			row := func(kind training.Kind, name words.Message, detail string) ui.Widget {
				return choice(c.unitPart(unit, kind, name), detail, kind == leading)
			}
			puzzles := unit.Of(training.Puzzle)
			return ui.Column(ui.Gap, ui.Text(e.Language.TechniqueRule(t)), track(unit.Steps, e.Say(words.StepsDone, unit.Done(), len(unit.Steps))), ui.Rows(
				row(training.Lesson, words.ALesson, e.Say(words.UnitLesson)),
				row(training.Puzzle, words.Puzzles, e.Say(words.PuzzlesSolved, puzzles.Done(), len(puzzles))),
				row(training.Ending, words.AnEnding, e.Say(words.UnitEnding))))
		})
	})
}

// unitPart opens a unit's next step of a kind. One that is done can be done again, and puzzles never run out.
func (c Course) unitPart(unit training.Unit, kind training.Kind, name words.Message) ui.Action {
	part := unit.Of(kind)
	index := slices.IndexFunc(unit.Steps, func(s training.Step) bool { return s.Kind == kind }) + max(part.Next(), 0)
	a := ui.Action{ID: "unit:" + string(kind), Label: c.Language.Name(name), Icon: kinds[kind].icon, Do: func() { c.openStep(ofUnit, unit.Steps, index) }}
	if part.AllDone() && kind == training.Puzzle {
		a.Do = practiseAction(c.Env, unit.Technique).Do
	}
	return a
}
