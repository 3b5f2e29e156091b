package app

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/offloop"
	"milligan/internal/measure/casual"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
	"milligan/solve"
)

// An ending in which 2-r wins, and 1-r leaves no card able to go home.
const oneWayOut = "foundations: KC KC KD KD 8H 8H KS KS\n1: QH JH TH KH TH\n2: 9H KH QH 9H JH"

// spoil plays the losing move of oneWayOut, and one more.
func spoil(r *rig) {
	r.keys("1", "r", "1", "3")
	r.wantMoves("1-r 1-3")
	r.settle()
}

func easyDeal() (rules.DealNumber, []rules.Move) {
	deal := solve.Deals(solve.Easy)[0]
	return deal, solve.Solve(context.Background(), deal.Position(), solve.Options{}).Moves
}

func (r *rig) playMoves(moves []rules.Move) {
	for _, move := range moves {
		if !r.session.Table.Game().Won() { // auto complete may be quicker
			r.session.Table.Play(move)
		}
	}
	r.settle()
}

// marksOn returns how many quads have a corner on a pile's top card, as an arrow that starts there has.
func (r *rig) marksOn(pile rules.Place) (marks int) {
	board := r.table.Board()
	near := board.Rect(board.Top(pile)).Inset(1, 1)
	for _, batch := range r.Paint().Batches {
		for _, q := range batch.Quads {
			if slices.ContainsFunc(q.Corners[:], near.Has) {
				marks++
			}
		}
	}
	return marks
}

func TestAReviewAsksForABetterMoveAndTakesItByTap(t *testing.T) {
	r := newRig(t, oneWayOut)
	played, better := r.marksOn(0), r.marksOn(1)
	spoil(r)
	r.wantDrawn("can never leave the reserve")
	r.Speech()
	if v := r.press("review"); v.Screen != "review" || len(v.Moves) != 0 || v.Cursor != "" {
		t.Fatalf("it opens %q after %v, with the cursor on %q", v.Screen, v.Moves, v.Cursor)
	}
	r.wantDrawn("Move 1 lost the game. Find a better move.", "Move 1 of 2", "Chance before this move: 100%")
	if r.marksOn(0) <= played || r.marksOn(1) != better {
		t.Errorf("the played move has %d marks, from %d, and the better one %d, from %d", r.marksOn(0), played, r.marksOn(1), better)
	}
	if said := r.Speech(); !strings.Contains(said, "Find a better move") || !strings.Contains(said, "The move played: 10 of Hearts from pile 1") {
		t.Errorf("a screen reader hears %q", said)
	}
	r.press("2:4")
	r.wantDrawn("Well found")
	r.press("next", "better", "play")
	if r.View().Status != "won" || r.session.Table.Game().Won() {
		t.Errorf("the better line ends %q, and the player's game is won: %t", r.View().Status, r.session.Table.Game().Won())
	}
	r.press("step-back")
	r.wantDrawn("no card needs to build on it")
	if v := r.press("done", "done"); v.Dialog != "stuck" {
		t.Errorf("it returns to %q", v.Dialog)
	}
	r.wantMoves("1-r 1-3")
}

func TestABetterMoveIsFoundWithNoLetterKeys(t *testing.T) {
	r := newRig(t, oneWayOut)
	spoil(r)
	r.change(func(s *library.Settings) { s.LetterKeys = false })
	r.press("review")
	r.keys(input.ArrowRight)
	r.wantMoves("1-r") // Until the cursor is on the cards, the arrows step.
	r.keys(input.ArrowLeft, input.Tab, input.ArrowRight, input.Space, input.ArrowLeft, input.ArrowLeft, input.Space)
	if v := r.settle(); !slices.Equal(v.Moves, []string{"2-r"}) {
		t.Errorf("the keys lead to %v, with the cursor on %q", v.Moves, v.Cursor)
	}
}

func TestAScreenReaderHearsWhereAReviewHasComeBackTo(t *testing.T) {
	r := newRig(t, oneWayOut)
	spoil(r)
	r.press("review", "reveal")
	r.Speech()
	r.press("done")
	if said := r.Speech(); !strings.Contains(said, "Move 1 of 2") {
		t.Errorf("it hears %q", said)
	}
}

func TestAReplayIsSteppedScrubbedAndPlayedByEveryRoute(t *testing.T) {
	for _, display := range []Display{displayOf(390, 664, 1), displayOf(750, 342, 1)} {
		r := newRig(t, "617")
		r.on, r.touch = display, true
		r.keys(slices.Repeat([]string{"d"}, 4)...)
		r.settle()
		r.press("menu", "this-game", "review")
		strip := r.point("strip")
		for i, step := range []struct {
			do   func()
			want string
		}{
			{func() { r.keys(input.Home) }, ""},
			{func() { r.keys(input.ArrowRight) }, "d"},
			{func() { r.Handle(input.Activate{ID: "step"}) }, "d d"},
			{func() { r.press("step-back") }, "d"},
			{func() { r.keys(input.End, "u") }, "d d d"},
			{func() { r.click(strip) }, "d d"},
			{func() {
				r.send(input.Down, strip)
				r.send(input.Move, geom.XY(0, strip.Y-30))
				r.send(input.Up, geom.XY(0, 0))
			}, ""},
			{func() { r.press("stock", "1:0") }, ""},
			{func() { r.press("play") }, "d d d d"},
		} {
			step.do()
			if got := strings.Join(r.settle().Moves, " "); got != step.want {
				t.Fatalf("at %v, step %d shows %q, want %q", display.Size, i, got, step.want)
			}
			for _, at := range rules.Places() {
				if r.table.Board().Extent(at).Has(strip) {
					t.Fatalf("at %v the strip covers %v", display.Size, at)
				}
			}
		}
	}
}

func TestLookingAtAReviewChangesOnlyTheMark(t *testing.T) {
	deal, line := easyDeal()
	r := newRig(t, deal.String())
	r.playMoves(line[:9])
	r.click(r.point("menu"))
	before := r.session.Table.Game()
	r.settle()
	r.press("this-game", "review")
	r.wantDrawn("You can still win from here")
	r.keys(input.Home)
	for range 10 {
		r.wait(10 * time.Second)
	}
	r.Handle(input.Back{})
	after := r.session.Table.Game()
	if r.View().Screen != "game" || after.ID() != before.ID() || after.MoveCount() != 9 || after.Elapsed() != before.Elapsed() {
		t.Errorf("it has %d moves and %v, from 9 and %v", after.MoveCount(), after.Elapsed(), before.Elapsed())
	}
	if before.Mark() != stats.Clean || after.Mark() != stats.Helped {
		t.Errorf("the mark went from %v to %v", before.Mark(), after.Mark())
	}
	r.wantSettled()
}

func TestAFinishedGameFromALinkIsWatchedAndNotWon(t *testing.T) {
	deal, line := easyDeal()
	r := newRig(t, "617")
	r.press("stock")
	r.Handle(input.Link{Text: rules.Game{Deal: deal, Moves: line}.Link()})
	r.wantDrawn("someone's finished game")
	r.settle()
	r.keys(input.End, "u")
	if v := r.press("step", "done"); v.Won != 0 || v.Deal != "617" || v.Dialog != "" {
		t.Errorf("there are %d wins, with deal %s under dialog %q", v.Won, v.Deal, v.Dialog)
	}
	r.wantMoves("d")
}

// deadSolver cannot start until it is revived.
type deadSolver struct {
	offloop.Solver
	revived *bool
}

func (s deadSolver) Answer(ctx context.Context, topic string, query []byte, report func(offloop.Report)) ([]byte, error) {
	if !*s.revived {
		return nil, &advice.Failure{Kind: advice.DidNotLoad}
	}
	return s.Solver.Answer(ctx, topic, query, report)
}

func TestWithoutTheSolverAReplayWorksAndSaysWhatIsMissing(t *testing.T) {
	revived := false
	r := device{solver: deadSolver{offloop.New(), &revived}}.play(t, oneWayOut)
	spoil(r)
	r.press("review", "step-back")
	r.wantMoves("1-r")
	r.wantDrawn("there are no verdicts or chances")
	revived = true
	r.press("retry", "key-move")
	r.wantDrawn("Move 1 lost the game")
}

func TestShowMeIsADemonstrationThatWinsNothing(t *testing.T) {
	r := newRig(t, "1")
	r.logIn("Ann")
	r.press("menu", "today-list", "daily", "day:2026-03-09", "stock")
	v := r.askForAWin()
	r.wantDrawn("Your own game stays as it was")
	if v.Screen != "show-me" || v.Status != "won" || v.Dialog != "" || v.Won != 0 || v.Streak != 0 {
		t.Fatalf("on screen %q it is %s, with dialog %q, %d wins and a streak of %d", v.Screen, v.Status, v.Dialog, v.Won, v.Streak)
	}
	moves := len(v.Moves)
	if v = r.press("step-back"); len(v.Moves) != moves-1 {
		t.Errorf("a step back from %d moves shows %d", moves, len(v.Moves))
	}
	r.wantDrawn("no card needs to build on it")
	r.press("my-game")
	r.wantMoves("d")
	r.wantSettled()
	if mark := r.session.Table.Game().Mark(); mark != stats.Helped {
		t.Errorf("a win would be %v", mark)
	}
}

func TestOnlyEscapeOrCancelStopsTheSearchForShowMe(t *testing.T) {
	r := device{solver: endlessSolver{offloop.New(), string(offloop.Search)}}.play(t, "617")
	r.press("hint", "hint")
	r.click(r.point("show-me"))
	r.wait(time.Second)
	r.click(geom.XY(600, 500))
	if v := r.View(); !v.Searching || v.Message != "Looking for a way to win…" {
		t.Fatalf("after a tap on the cloth it says %q", v.Message)
	}
	r.keys(input.Escape)
	if v := r.settle(); v.Screen != "game" || v.Dialog != "" {
		t.Errorf("Escape leads to %q, under dialog %q", v.Screen, v.Dialog)
	}
}

func TestAHintTellsALostPositionFromALostDeal(t *testing.T) {
	r := newRig(t, oneWayOut)
	spoil(r)
	r.keys("h")
	if v := r.settle(); v.Screen != "game" || !strings.HasPrefix(v.Message, "This position cannot be won") {
		t.Errorf("on screen %q it says %q", v.Screen, v.Message)
	}
	if mark := r.session.Table.Game().Mark(); mark != stats.Helped {
		t.Errorf("after hearing that, a win would be %v", mark)
	}
}

func TestAReviewSaysWhenTheStockWasToBlame(t *testing.T) {
	r := newRig(t, casual.Play(8_320_047).String())
	r.press("menu", "this-game", "review")
	r.wantDrawn("Bad luck")
}

func TestAReviewsLessonLeavesThePlayersGameAsItWas(t *testing.T) {
	r := newRig(t, oneWayOut)
	spoil(r)
	before := r.session.Table.Game()
	r.press("review", "reveal", "better")
	for r.panel().Action("lesson") == nil {
		r.press("next")
	}
	r.press("lesson")
	if v := r.press("done"); v.Screen != "review" {
		t.Errorf("it returns to %q", v.Screen)
	}
	r.press("done", "done")
	if r.wantMoves("1-r 1-3"); r.session.Table.Game().ID() != before.ID() {
		t.Error("the game was left")
	}
}

// askForAWin goes from a hint, through its plan if it has one, to Show me a win.
func (r *rig) askForAWin() View {
	for r.panel().Action("show-me") == nil {
		r.press("hint")
	}
	return r.press("show-me")
}
