package lessons

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/internal/words"
	"milligan/rules"
)

var english words.Language

func TestEachStepIsAClickOnACardThatItNames(t *testing.T) {
	for _, lesson := range all() {
		if err := lesson.Start.Validate(); err != nil {
			t.Fatalf("%s: %v", lesson.ID, err)
		}
		for i, step := range lesson.Steps {
			p, text := after(lesson, i), step.Says.In(english)
			named := step.Hold.Name()
			switch {
			case step.UndoWaive, step.Move.IsDeal():
				if left := obvious.Moves(p); len(left) > 0 {
					t.Errorf("%s: %q, with %v left to play", lesson.ID, text, left)
				}
				continue
			case step.Hold == 0:
				index := p.FirstMoved(step.Move)
				if clicked, err := p.Click(step.Move.From, index); clicked != step.Move {
					t.Errorf("%s: a click gives %v, %v; want %v", lesson.ID, clicked, err, step.Move)
				}
				named = p.Cards(step.Move.From)[index].Name()
			}
			if !strings.Contains(text, named) {
				t.Errorf("%s: %q does not name the %s", lesson.ID, text, named)
			}
		}
	}
}

func TestEveryCardThatIsNamedIsOnTheTable(t *testing.T) {
	for _, lesson := range all() {
		named := slices.Concat(lesson.Alone.Cards, lesson.Found.Cards)
		for _, step := range lesson.Steps {
			named = append(named, step.Says.Cards...)
		}
		for _, card := range named {
			if !slices.Contains(slices.Concat(lesson.Start.Piles[:]...), card.(rules.Card)) {
				t.Errorf("%s names %v", lesson.ID, card)
			}
		}
	}
}

func TestALessonOnTheRulesEndsWithTheReserveEmpty(t *testing.T) {
	for _, lesson := range OnRules() {
		end := after(lesson, len(lesson.Steps))
		if len(end.Reserve) > 0 || lesson.Alone.Message != "" && !end.InOrder() || lesson.End.In(english) == "" || lesson.Title(english) == "" {
			t.Errorf("%s ends in\n%v", lesson.ID, end)
		}
	}
}

func all() []Lesson {
	all := OnRules()
	for _, technique := range advice.Techniques() {
		lesson, _ := For(technique)
		all = append(all, lesson)
	}
	return all
}

// after returns the position after that many of a lesson's steps.
func after(lesson Lesson, steps int) rules.Position {
	return must(rules.Game{Start: lesson.Start, Moves: lesson.Line(steps)}.Position())
}
