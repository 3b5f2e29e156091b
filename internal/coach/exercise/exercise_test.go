package exercise

import (
	"strings"
	"testing"

	"milligan/internal/coach"
	"milligan/internal/coach/advice"
	"milligan/internal/coach/lessons"
	"milligan/internal/coach/puzzles"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
)

// Waiving the 10 of Hearts runs out of moves, and waiving the Queen wins.
const twoWaives = "foundations: KC KC KD KD KH 7H KS 8S\n3: KS QS 8H QH\n4: 9H JS KH JH\n5: TS 9S TH"

// Sending the King of Diamonds home loses, as the Queen of Spades needs it.
const lastBase = "foundations: KC KC KD QD KH KH KS 8S\nreserve: TS\n2: JS\n3: KS\n4: KD\n5: 9S QS"

var english words.Language

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ending(position string) Exercise {
	return Exercise{Task: OfEnding(1, must(rules.ParseGame(position)).Start)}
}

func puzzle(position string) Exercise {
	return Exercise{Task: OfPuzzle(advice.Puzzle{Number: 1, Start: must(rules.ParseGame(position)).Start})}
}

func lesson(technique advice.Technique) Exercise {
	l, _ := lessons.For(technique)
	return Exercise{Task: OfLesson(l)}
}

// hurry makes moves, and does not wait for the judge.
func hurry(x Exercise, moves string) Exercise {
	for text := range strings.FieldsSeq(moves) {
		x = must(x.Play(must(rules.ParseMove(text))))
	}
	return x
}

func judge(t *testing.T, x Exercise) Exercise {
	for x.NeedsJudging() {
		x = x.Judged(must(new(coach.Coach).Judge(t.Context(), x.Puzzle, x.Moves, coach.Options{})))
	}
	return x
}

func play(t *testing.T, x Exercise, moves string) Exercise {
	for move := range strings.FieldsSeq(moves) {
		x = judge(t, hurry(x, move))
	}
	return x
}

func wantSaid(t *testing.T, x Exercise, want string) {
	t.Helper()
	if said := words.Sentences(x.Remark(english)); !strings.Contains(said, want) {
		t.Errorf("after %v it says %q, want %q", x.Moves, said, want)
	}
}

func reloaded(x Exercise) Exercise { return Resume(x.Task, x.Noted(training.Attempt{})) }

func TestATrialIsSilentAndFreeInAnEndingAndAMistake(t *testing.T) {
	mistake := Exercise{Task: must(OfMistake(training.Mistake{Position: twoWaives, Move: must(rules.ParseMove("5-r"))}, rules.Game{}))}
	for _, x := range []Exercise{ending(twoWaives), mistake} {
		for _, waive := range []string{"5-r", "3-r"} {
			wantSaid(t, play(t, x, waive), "This waive is a trial")
		}
		x = play(t, x, "5-r 5-f 5-f")
		wantSaid(t, x, "Out of moves")
		wantSaid(t, judge(t, reloaded(x)), "10 of Hearts")
		if x = play(t, x.BackTo(0), "3-r 3-f 4-3 3-4"); x.Done() {
			t.Errorf("%s is solved with the reserve full", x.Kind)
		}
		if x = play(t, x, "r-3"); !x.Solved() || !x.Noted(training.Attempt{Task: x.Saved()}).Passed() {
			t.Errorf("%s ends %v, with %d misses", x.Kind, x.Judgement.Outcome, x.Misses)
		}
	}
}

func TestAPuzzleJudgesAWaiveAtOnce(t *testing.T) {
	x := play(t, puzzle(twoWaives), "5-r")
	if wantSaid(t, x, "That move loses"); x.Misses != 1 || x.OnTrial() || x.Lives() != nil {
		t.Errorf("it has %d misses", x.Misses)
	}
}

func TestATrialThatFreesTheReserveAndLosesCostsALife(t *testing.T) {
	x := hurry(ending(twoWaives), "3-r 3-f 4-3 3-4 r-3").Judged(advice.Judgement{Outcome: advice.Loses, Index: 1})
	if wantSaid(t, x, "An earlier move loses · 2 lives. 8 of Hearts"); *x.Lives() != 2 || len(x.Undo().Moves) != 1 {
		t.Errorf("%d lives are left, after %v", *x.Lives(), x.Moves)
	}
}

func TestGoingBackBeforeTheJudgeAnswersSavesNoLife(t *testing.T) {
	if x := judge(t, hurry(ending(lastBase), "4-f").Undo()); *x.Lives() != 2 || !x.Lost() {
		t.Errorf("a losing move leaves %d lives", *x.Lives())
	}
	if x := judge(t, hurry(ending(lastBase), "5-4 5-f").Undo().Undo()); *x.Lives() != 3 || len(x.Moves) > 0 {
		t.Errorf("two good moves, both undone, leave %v and %d lives", x.Moves, *x.Lives())
	}
	if x := hurry(ending(twoWaives), "5-r 5-f").BackTo(0); len(x.Moves) > 0 {
		t.Error("undoing a trial waits for the judge")
	}
}

func TestAMissIsCountedOnceAndTheThirdEndsAnEnding(t *testing.T) {
	x := ending(lastBase)
	for lives := 2; lives >= 0; lives-- {
		if x = play(t, judge(t, reloaded(x)), "4-f"); *x.Lives() != lives || x.Over() != (lives == 0) || x.CanUndo() == x.Over() {
			t.Fatalf("%d lives are left, want %d", *x.Lives(), lives)
		}
	}
	wantSaid(t, x, "No life left")
}

func TestAMoveIsPraisedOnceAndOnlyForProgress(t *testing.T) {
	praised := func(x Exercise) bool { heading, _ := x.Remark(english); return heading != "" }
	x := play(t, ending(lastBase), "5-4")
	if !praised(x) || praised(play(t, x, "3-1")) || praised(judge(t, play(t, x, "3-1").Undo())) {
		t.Error("only the first move should be praised, and only when it is made")
	}
}

func TestASolvedExerciseCanBeFinishedByHand(t *testing.T) {
	x := play(t, puzzle(lastBase), "5-4 5-f r-f")
	if wantSaid(t, x, "The rest is plain"); x.CanUndo() {
		t.Error("the solution can be undone")
	}
	if x = hurry(x, "2-f 4-f"); !x.Solved() || x.NeedsJudging() || len(x.Undo().Moves) != 4 || !x.Undo().Solved() {
		t.Errorf("playing on makes it %v", x.Judgement.Outcome)
	}
}

func TestAnEndingThatIsWonWithAHintSaysThatItDoesNotCount(t *testing.T) {
	x := ending(lastBase)
	x.Hints++
	wantSaid(t, play(t, x, "5-4 5-f r-f"), "does not count")
}

func TestTheClosingWordsNameTheTechniqueThatIsPractised(t *testing.T) {
	x := puzzle(lastBase)
	x.Puzzle.Techniques = []advice.Technique{advice.KeepBase}
	wantSaid(t, play(t, x, "5-4 5-f r-f"), english.Technique(advice.KeepBase))
	x.Series.Theme = string(advice.DigLow)
	wantSaid(t, play(t, x, "5-4 5-f r-f"), english.Technique(advice.DigLow))
}

// A move that only puts off a choice may be a fine one, so it is not called worse.
func TestAnAnswerThatMissesASlipIsOnlyToldThatThereIsBetter(t *testing.T) {
	question := Exercise{Task: OfDecision(rules.NewGame(rules.NewDealNumber(617)), advice.Puzzle{Right: []rules.Move{{From: 1, To: 2}}})}
	wantSaid(t, play(t, question, "d"), "There is a better move than that")
}

// The 7 of Diamonds in pile 2 is lower, but is still buried when the puzzle is solved.
func TestAPuzzlesGoalIsWhatItsSolutionFrees(t *testing.T) {
	p, _ := puzzles.Get(2475)
	wantSaid(t, Exercise{Task: OfPuzzle(p)}, "Free the 10 of Spades in pile 7")
}

func TestAPuzzlesGoalIsACardThatCannotMoveYet(t *testing.T) {
	for number := 1; number <= len(puzzles.Catalog()); number += 29 {
		p, _ := puzzles.Get(number)
		_, goal := Exercise{Task: OfPuzzle(p)}.Remark(english)
		buried := false
		for _, pile := range rules.Piles() {
			for _, card := range p.Start.Piles[pile][:p.Start.RunStart(pile)] {
				buried = buried || strings.Contains(goal, card.Name()+" in "+words.Language{}.Name(pile))
			}
		}
		if !buried {
			t.Errorf("puzzle %d asks: %s", p.Number, goal)
		}
	}
}

func TestTheLessonOnTrialsGoesBackAndThenLetsTheLearnerSearch(t *testing.T) {
	x := lesson(advice.WayBack)
	if _, err := x.Play(must(rules.ParseMove("3-r"))); err == nil {
		t.Error("a step takes another move")
	}
	x = reloaded(play(t, x, "5-r 5-f 5-f"))
	wantSaid(t, x, "undo the waive")
	x = judge(t, x.Undo())
	if wantSaid(t, x, "Find the one"); len(x.Moves) > 0 {
		t.Errorf("going back leaves %v", x.Moves)
	}
	x = judge(t, reloaded(play(t, x, "3-r")))
	wantSaid(t, play(t, x, "3-f 4-3 3-4 r-3"), english.TechniqueRule(advice.WayBack))
}

func TestATechniquesLessonExplainsItsKeyMoveOnlyOnceItIsFound(t *testing.T) {
	for _, technique := range advice.Techniques() {
		x := lesson(technique)
		x.steps = len(x.Lesson.Steps)
		wantSaid(t, judge(t, x), x.Lesson.Alone.In(english))
		for i, move := range x.Lesson.Solution {
			if x.Done() {
				t.Errorf("%s is done after %v", technique, x.Moves)
			}
			if x = play(t, x, move.String()); i == 0 {
				wantSaid(t, x, x.Lesson.Found.In(english))
			}
		}
		wantSaid(t, x, "Lesson done")
	}
}

func TestTheLessonOnHoldingWaitsForEachCard(t *testing.T) {
	x := Exercise{Task: OfLesson(lessons.OnRules()[3])}
	for _, c := range []struct {
		card    string
		awaited bool
	}{{"9H", false}, {"TH", true}, {"9H", true}, {"9H", false}} {
		var awaited bool
		if x, awaited = x.Held(must(rules.ParseCard(c.card))); awaited != c.awaited {
			t.Fatalf("holding the %s at step %d: %v", c.card, x.steps, awaited)
		}
	}
	wantSaid(t, play(t, x, "4-r 4-f r-f"), "Hold any card")
}

func TestAMistakeIsHelpWithItsGameWhereverThatNowStands(t *testing.T) {
	game := rules.NewGame(rules.NewDealNumber(617))
	game.Moves = []rules.Move{rules.Deal(), rules.Deal()}
	m := training.Mistake{Position: must(game.UpTo(1).Position()).String()}
	whole, restarted := must(OfMistake(m, game)), must(OfMistake(m, game.UpTo(0)))
	if whole.Title(english) != "Deal 617 · Move 2" || restarted.About.Deal != game.Deal || whole.Saved() != m.Task() || restarted.Saved() != m.Task() {
		t.Errorf("got %q, saved as %v and %v", whole.Title(english), whole.Saved(), restarted.Saved())
	}
}

func TestAMistakeWhoseMoveWasNotKeptIsSolvedOnlyOnceTheRestIsPlain(t *testing.T) {
	if task := must(OfMistake(training.Mistake{Position: twoWaives}, rules.Game{})); task.Puzzle.Goal != advice.MakePlain {
		t.Errorf("its goal is %q", task.Puzzle.Goal)
	}
}
