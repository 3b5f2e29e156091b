package coach

import (
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

// Each of the 7 and the 9 has to be dug out through the reserve, and the 6 is safe
// from the start. Waiving the 10 loses.
const twoDigs = "foundations: KC KC KD KD KH 5H KS KS\n1: 7H 8H\n2: 9H JH\n3: KH QH TH\n4: 6H\n"

func movesOf(t testing.TB, text string) (moves []rules.Move) {
	for word := range strings.FieldsSeq(text) {
		move, err := rules.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	return moves
}

func judged(t *testing.T, puzzle advice.Puzzle, moves ...rules.Move) advice.Judgement {
	t.Helper()
	got, err := new(Coach).Judge(t.Context(), puzzle, moves, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got.Outcome == advice.Solved && len(puzzle.Right) == 0 && len(after(puzzle.Start, moves...).Reserve) > 0 {
		t.Errorf("%v solves it with the reserve full", moves)
	}
	return got
}

func TestEachGoalIsReachedInItsOwnTime(t *testing.T) {
	start, trap := parse(t, twoDigs).Start, movesOf(t, "3-r")[0]
	own := advice.Puzzle{Start: start, Trap: trap, Goal: advice.PassTrap}
	plain := advice.Puzzle{Start: start}
	trials := advice.Puzzle{Start: start, Trials: true}
	better := advice.Puzzle{Start: start, Trap: trap, Goal: advice.FindBetter}
	listed := advice.Puzzle{Start: start, Goal: advice.FindBetter, Right: movesOf(t, "1-r")}
	for _, test := range []struct {
		puzzle advice.Puzzle
		moves  string
		want   advice.Outcome
	}{
		{own, "", advice.StillWins},
		{own, "3-r", advice.Loses},
		{own, "4-f", advice.StillWins},
		{own, "4-f 1-r 1-f", advice.StillWins},
		{own, "4-f 1-r 1-f r-f", advice.StillWins}, // The 10 can still be waived too soon.
		{own, "4-f 1-r 1-f r-f 2-r 2-f 3-f r-f", advice.Solved},
		{better, "3-r", advice.Loses},
		{better, "4-f", advice.Solved},
		{better, "1-r", advice.Answered},
		{plain, "4-f 1-r 1-f r-f 2-r", advice.StillWins}, // The rest is plain, but the reserve is full.
		{plain, "4-f 1-r 1-f r-f 2-r 2-f 3-f r-f", advice.Solved},
		{trials, "3-r", advice.OnTrial}, // It loses, but the 6 can still go home.
		{trials, "3-r 4-f", advice.DeadEnd},
		{trials, "4-f 1-r 1-f", advice.OnTrial},
		{trials, "4-f 1-r 1-f r-f", advice.StillWins},
		{listed, "1-r", advice.Solved},
		{listed, "4-f", advice.NoBetter},
	} {
		if got := judged(t, test.puzzle, movesOf(t, test.moves)...); got.Outcome != test.want {
			t.Errorf("with the goal %q, after %q: got %+v, want %v", test.puzzle.Goal, test.moves, got, test.want)
		}
	}
}

func TestOnlyWhatLastsIsProgress(t *testing.T) {
	start := parse(t, "foundations: KC KC KD KD KH 5H KS QS\n1: 7H 8H\n2: 9H JH\n3: KH TH\n4: 6H\n5: KS QH\n").Start
	for moves, want := range map[string]bool{
		"4-f": true, "5-r": false, "5-r r-5": false, "5-6": false, "4-f 1-r": false, "4-f 1-r 1-f r-f": true,
	} {
		if got := judged(t, advice.Puzzle{Start: start}, movesOf(t, moves)...); got.Outcome != advice.StillWins || got.Progress != want {
			t.Errorf("after %q: got %+v", moves, got)
		}
	}
}

func TestMoveToAndFroIsNoAnswer(t *testing.T) {
	p := reached(casual.Play(32).UpTo(losingMove(t, casual.Play(32))))
	puzzle := advice.Puzzle{Start: p, Trap: movesOf(t, "4-f")[0], Goal: advice.FindBetter}
	for moves, want := range map[string]advice.Outcome{"6-r": advice.StillWins, "6-r r-6 8-4": advice.Solved, "4-f": advice.Loses} {
		if got := judged(t, puzzle, movesOf(t, moves)...); got.Outcome != want {
			t.Errorf("after %q: got %+v, want %v", moves, got, want)
		}
	}
}

// losingMove returns the index of the move that lost a game, or -1 if that was not made in its ending.
func losingMove(t testing.TB, game rules.Game) int {
	index, proved := new(solve.Solver).Analyse(t.Context(), game, solve.Analysis{}, solve.Options{Positions: 20_000}, nil).TurningPoint()
	if !proved || len(reached(game.UpTo(index)).Stock) > 0 {
		return -1
	}
	return index
}

func TestFirstLosingMoveIsBlamed(t *testing.T) {
	got := judged(t, advice.Puzzle{Start: parse(t, twoDigs).Start}, movesOf(t, "4-f 3-r")...)
	later := judged(t, advice.Puzzle{Start: parse(t, twoDigs).Start}, movesOf(t, "3-r 4-f")...)
	if got.Index != 1 || later.Outcome != advice.Loses || later.Index != 0 || later.Loss.Gist.Card != card("TH") || len(later.Better.Moves) == 0 {
		t.Errorf("got %+v and %+v", got, later)
	}
}

func TestOwnMistakeIsNotSolvedWhileItStillLoses(t *testing.T) {
	tried := 0
	for deal := range uint64(30) {
		game := casual.Play(deal + 700_020)
		index := losingMove(t, game)
		if index < 0 {
			continue
		}
		start, trap := reached(game.UpTo(index)), game.Moves[index]
		for _, m := range start.Legal() {
			p := after(start, m)
			sprung, err := p.Apply(trap)
			if err != nil || m.From == trap.From || m.To == trap.From || solve.Solve(t.Context(), sprung, solve.Options{Positions: 5000}).Verdict != solve.Lost {
				continue
			}
			if tried++; judged(t, advice.Puzzle{Start: start, Trap: trap, Goal: advice.PassTrap}, m).Outcome == advice.Solved {
				t.Errorf("deal %v is solved by %v, after which %v still loses", game.Deal, m, trap)
			}
		}
	}
	if tried < 10 {
		t.Errorf("only %d moves left a trap", tried)
	}
}

func TestJudgeSaysWhenItIsNotSure(t *testing.T) {
	game := casual.Play(1)
	index := losingMove(t, game)
	got, err := new(Coach).Judge(t.Context(), advice.Puzzle{Start: reached(game.UpTo(index))}, game.Moves[index:][:1], Options{Positions: 2})
	if got.Outcome != advice.NotSure || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMoveThatIsNotLegalCannotBeJudged(t *testing.T) {
	if _, err := new(Coach).Judge(t.Context(), advice.Puzzle{Start: parse(t, twoDigs).Start}, movesOf(t, "d"), Options{}); err == nil {
		t.Error("a deal from an empty stock was judged")
	}
}
