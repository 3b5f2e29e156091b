package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/coach/lessons"
	"milligan/internal/coach/puzzles"
	"milligan/internal/record/store"
	"milligan/internal/record/training"
	"milligan/rules"
	"milligan/scene/internal/host/input"
)

// dragMove makes a move on the table by hand.
func (r *rig) dragMove(move rules.Move) {
	r.t.Helper()
	r.drag(fmt.Sprintf("%v:%d", move.From, r.table.Board().Position.FirstMoved(move)), move.To.String())
	r.settle()
}

func TestAPuzzleTellsALosingMoveAndIsFinishedOnlyWhenAsked(t *testing.T) {
	save, puzzle := store.Memory{}, puzzles.All()[0]
	r := device{save: save}.play(t, "617")
	r.press("stock", "menu", "today-list", "puzzles")
	r.press("all-puzzles", "hundred:0", "puzzle:1")
	r.wantDrawn("Puzzle 1 · Easy", "The obvious move loses")
	r.Speech()
	r.dragMove(puzzle.Trap)
	r.wantDrawn("That move loses")
	if said := r.Speech(); !strings.Contains(said, "That move loses") {
		t.Errorf("a screen reader hears %q", said)
	}
	r.press("take-back")
	for _, move := range puzzle.Solution {
		r.wantNotDrawn("Solved")
		r.dragMove(move)
	}
	r.wantDrawn("Solved!")
	if v := r.press("finish"); v.Status != "won" || v.Won != 0 || v.Dialog != "" {
		t.Errorf("it ends %s, with %d wins and dialog %q", v.Status, v.Won, v.Dialog)
	}
	r.press("next")
	r.wantDrawn("The obvious move loses")
	r.wantNotDrawn("Puzzle 1 ·")
	r.press("done", "close", "close")
	solved := fmt.Sprintf("1 of %d,%03d solved", len(puzzles.Catalog())/1000, len(puzzles.Catalog())%1000)
	r.wantDrawn(solved)
	r.press("close", "close")
	r.wantMoves("d")

	again := device{save: save}.open(t)
	again.press("menu", "today-list", "puzzles")
	again.wantDrawn(solved)
}

func TestALinkOpensAPuzzleOrSaysThatThereIsNone(t *testing.T) {
	r := newRig(t, "617")
	r.Handle(input.Link{Text: "#puzzle=121"})
	r.waitFor("done")
	r.wantDrawn("Puzzle 121 · Easy")
	r.Handle(input.Link{Text: "#puzzle=9999"})
	for r.wait(0); r.View().Message == ""; r.wait(0) {
		<-r.woken
	}
	r.wantMessage("no such puzzle")
	r.Handle(input.Link{Text: "#deal=2"})
	if v := r.settle(); v.Screen != "game" || v.Deal != "2" || v.Dialog != "" {
		t.Errorf("a deal's link leads to %q, deal %s, dialog %q", v.Screen, v.Deal, v.Dialog)
	}
}

func TestAProvedMistakeComesBackAsAPuzzle(t *testing.T) {
	r := newRig(t, oneWayOut)
	spoil(r)
	r.press("review", "done")
	r.keys("m")
	r.press("today-list", "set:3")
	r.wantDrawn("From one of your games")
	for range 12 {
		if !r.View().Solved {
			r.dragMove(must(rules.ParseMove(r.press("hint").Hint)))
		}
	}
	r.press("done")
	r.wantDrawn("1 to learn · None is due")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAFirstVisitLeadsThroughTheLessonsByTap(t *testing.T) {
	for _, display := range []Display{displayOf(390, 664, 1), displayOf(750, 342, 1)} {
		r := device{}.open(t)
		r.on, r.touch = display, true
		first := r.settle()
		if len(first.Legal) < 2 {
			t.Errorf("the first deal, %s, has only %v", first.Deal, first.Legal)
		}
		r.wantDrawn("Send all 104 cards")
		r.press("accept-tip")
		for _, lesson := range lessons.OnRules() {
			for _, step := range lesson.Steps {
				r.wantDrawn(step.Says.In(r.stage.Language)[:4])
				r.followStep(step)
			}
			if lesson.ID == lessons.Waiving {
				if v := r.press("f"); v.Status != "won" {
					t.Errorf("the lesson on waiving ends %s", v.Status)
				}
			}
			if !r.session.Training.Log().HasSolved(training.Task{Kind: training.Lesson, Name: string(lesson.ID)}) {
				t.Fatalf("%s is not done after %v", lesson.ID, r.View().Moves)
			}
			r.press("next")
		}
		if v := r.View(); v.Screen != "game" || v.Deal != first.Deal || len(v.Moves) > 0 {
			t.Errorf("the lessons end on %q, at %v of deal %s", v.Screen, v.Moves, v.Deal)
		}
		r.wantNotDrawn("Send all 104 cards")
	}
}

// followStep does what a step of a lesson asks.
func (r *rig) followStep(step lessons.Step) {
	switch {
	case step.Hold != 0:
		at := r.point(topOf(r.table.Board().Position, step.Hold))
		r.send(input.Down, at)
		r.wait(time.Second)
		r.send(input.Up, at)
		r.settle()
		r.press("got-it")
	case step.UndoWaive:
		r.press("before-waive")
	default:
		r.press(sourceOf(r.table.Board().Position, step.Move))
	}
}

// topOf names the point of a card that is on top of a pile.
func topOf(p rules.Position, card rules.Card) string {
	pile := slices.IndexFunc(p.Piles[:], func(cards []rules.Card) bool { return slices.Contains(cards, card) })
	return sourceOf(p, rules.Move{From: rules.Place(pile), To: rules.Foundation})
}

// sourceOf names the point to tap for a move.
func sourceOf(p rules.Position, move rules.Move) string {
	if move.IsDeal() {
		return "stock"
	}
	return fmt.Sprintf("%v:%d", move.From, p.FirstMoved(move))
}

func TestALessonTakesOnlyItsOwnMove(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "help", "lesson:0", "stock")
	r.wantMoves("")
	r.wantMessage("do what is marked")
	r.keys("1", "f")
	r.wantMoves("1-f")
	r.keys("u")
	r.wantMoves("")
	r.keys(input.Escape)
	if v := r.settle(); v.Dialog != "help" {
		t.Errorf("Escape leads to %q", v.Dialog)
	}
}

func TestALessonsCardGoesHomeByATapOnTheFoundations(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "help", "lesson:2", "3:3", "f")
	r.wantMoves("3-r 3-f")
}
