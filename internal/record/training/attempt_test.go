package training

import "testing"

func TestWhatPassesAndWhatFails(t *testing.T) {
	puzzle, ending := Task{Kind: Puzzle}, Task{Kind: Ending}
	for _, c := range []struct {
		Attempt
		over, passed, failed bool
	}{
		{Attempt{Task: puzzle, Solved: true}, true, true, false},
		{Attempt{Task: puzzle, Hints: 1}, false, false, true},
		{Attempt{Task: puzzle, Misses: 3}, false, false, true},
		{Attempt{Task: puzzle, GivenUp: true}, true, false, true},
		{Attempt{Task: ending, Misses: 2, Solved: true}, true, true, false},
		{Attempt{Task: ending, Misses: 3}, true, false, true},
		{Attempt{Task: ending, Hints: 1}, false, false, false},
		{Attempt{Task: ending, Hints: 1, Solved: true}, true, false, false},
	} {
		if c.Over() != c.over || c.Passed() != c.passed || c.Failed() != c.failed {
			t.Errorf("%+v: over %v, passed %v, failed %v", c.Attempt, c.Over(), c.Passed(), c.Failed())
		}
	}
}

func TestTheCopyOfAnAttemptThatEndedFirstStands(t *testing.T) {
	begun := Attempt{Task: Task{Kind: Puzzle, Number: 1}, Begun: stampOn(0), Changed: stampOn(0)}
	clean, missed := begun, begun
	clean.Changed, clean.Solved = stampOn(1), true
	missed.Changed, missed.Misses = stampOn(4), 1
	for _, missed.Solved = range []bool{false, true} {
		if got := missed.merge(clean); got != clean || clean.merge(missed) != clean {
			t.Errorf("a later miss makes it %+v", got)
		}
	}
}

func TestAFailedAttemptEndsWithItsDay(t *testing.T) {
	halfDone := Attempt{Task: Task{Kind: OwnMistake}, Changed: stampOn(0), Date: day(0)}
	missed := halfDone
	missed.Misses = 1
	if !halfDone.GoesOn(day(1)) || !missed.GoesOn(day(0)) || missed.GoesOn(day(1)) {
		t.Error("only the missed one should end, and only on the next day")
	}
}

func TestLookingIsNotTrying(t *testing.T) {
	var l Log
	halfDone := play(&l, 0, Attempt{Task: Task{Kind: Puzzle, Number: 1}, Changed: stampOn(0)})
	seen := play(&l, 0, Attempt{Task: Task{Kind: Puzzle, Number: 2}})
	if offered := l.NextPuzzle(aCatalog(9), Wish{}, day(0)); offered != halfDone.Number || l.marks()[seen.Number] != Untried {
		t.Errorf("%v is offered, and the marks are %v", offered, l.marks())
	}
}
