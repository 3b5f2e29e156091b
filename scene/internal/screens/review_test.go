package screens

import (
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/measure/casual"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
	"milligan/solve"
)

// reviewWith shows a review of the game on the table that has found this.
func (r *rig) reviewWith(found advice.Review) {
	r.review()
	review := r.Current().(*reviewScreen)
	review.job.Stop()
	found.Done = true
	review.found = found
}

func (r *rig) wantMarked(role advice.Role, card string) {
	r.T.Helper()
	look := r.look()
	if !slices.ContainsFunc(look.Advice.Marks, func(m advice.Mark) bool {
		return m.Role == role && look.Position.Cards(m.Place)[m.Index].String() == card
	}) {
		r.T.Fatalf("the %s is not among the marks %v of\n%v", card, look.Advice.Marks, look.Position)
	}
}

func TestAReviewAsksThenShowsWhyThenWhatWasBetterThenTheRule(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.review()
	r.Want("Move 1 lost the game. Find a better move.")
	if look := r.look(); look.Advice.Lost.String() != "1-r" || look.Advice.Move != (rules.Move{}) || look.ReadOnly {
		t.Fatalf("it asks with the arrows %+v", look.Advice)
	}
	r.Press("reveal")
	r.Want("The 10 of Hearts can never leave the reserve")
	r.wantMarked(advice.Trapped, "TH")
	r.Press("better")
	r.Want("What to do")
	if look := r.look(); look.Advice.Lost.String() != "1-r" || look.Advice.Move.String() != "2-r" || len(look.Moves) > 0 {
		t.Fatalf("after %v it shows the arrows %+v", look.Moves, look.Advice)
	}
	for !r.Has("lesson") {
		r.Press("next")
	}
	r.Want("Find the way back")
	if r.Press("lesson"); r.look().Name != "lesson" {
		t.Error("the lesson does not open")
	}
	r.Press("done")
	r.Want("Find the way back")
	if game := r.session.Table.Game(); game.MoveCount() != 1 || len(r.session.Training.Log().Mistakes) != 1 {
		t.Errorf("the game is at move %d, with the mistakes %+v", game.MoveCount(), r.session.Training.Log().Mistakes)
	}
	if r.Press("next", "rewind"); r.look().Name != "game" || r.session.Table.Game().MoveCount() != 0 {
		t.Error("Play from here does not go back in the game")
	}
}

func TestAWrongAnswerIsExplainedAndTakenBack(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.review()
	r.play("1-r")
	r.Want("That move loses", "can never leave the reserve")
	r.wantMarked(advice.Trapped, "TH")
	r.Press("take-back")
	r.Want("Find a better move", "Show me")
	r.play("2-r")
	r.Want("Well found")
	r.Press("next")
	r.Want("can never leave the reserve")
	if moves := r.session.Table.Game().Played().Moves; len(moves) != 1 || moves[0].String() != "1-r" {
		t.Errorf("the player's game has become %v", moves)
	}
}

func TestAnAnswerIsJudgedFromBeforeTheMistakeWithThatAsItsTrap(t *testing.T) {
	const start = "foundations: KC KC KD KD KH 7H KS KS\n1: 9H QH\n2: JH TH\n3: KH 8H"
	r, game := newRig(t, start, "3-f", "2-r"), parse(t, start+"\nmoves: 3-f 2-r")
	r.review()
	r.Want("Move 2 lost the game")
	r.play("1-r")
	if puzzle := r.Current().(*exerciseScreen).Puzzle; puzzle.Trap != game.Moves[1] || !puzzle.Start.Equal(game.Positions()[1]) {
		t.Errorf("the puzzle is %+v", puzzle)
	}
}

// casualReview opens the review of a casual game.
func casualReview(t *testing.T, deal uint64) (*rig, rules.Game) {
	game := casual.Play(deal)
	r := newRig(t, game.String())
	r.look()
	r.review()
	return r, game
}

func TestAReviewTellsWhatAMoveCostAndThenWhatCameOfIt(t *testing.T) {
	r, _ := casualReview(t, 8_700_058)
	r.Press("reveal")
	r.Want("needed the 4 of Clubs")
	r.WantNo("is stuck")
	r.Press("better")
	r.Want("The 3 of Diamonds is stuck in pile 6")
	r.wantMarked(advice.Trapped, "3D")
	r.Press("better")
	r.Want("What to do")

	r, game := casualReview(t, 8_300_011)
	r.Press("reveal", "better")
	r.Want("moves later", "The 7 of Hearts has not moved since, and the 2 of Spades is still buried under it")
	if r.wantMarked(advice.Needed, "2S"); len(r.look().Moves) != len(game.Moves) {
		t.Errorf("it is said after %d of %d moves", len(r.look().Moves), len(game.Moves))
	}
}

func TestALossToTheStockShowsWhatItDealtAndBlamesNoMove(t *testing.T) {
	r, game := casualReview(t, 1024)
	wantOnlyTheMovePlayed := func() {
		t.Helper()
		if look := r.look(); look.Advice.Lost != (rules.Move{}) || look.Advice.Move != game.Moves[len(look.Moves)] || len(look.Advice.Marks) > 0 {
			t.Errorf("the words are belied by what is drawn: %+v", look.Advice)
		}
	}
	r.Want("Bad luck")
	wantOnlyTheMovePlayed()
	r.Press("reveal")
	r.Want("16 moves later", "The stock dealt the Jack of Hearts to pile 8")
	r.wantMarked(advice.Needed, "2C")
	r.Press("step-back")
	r.WantNo("The stock dealt")
	r.Press("step", "better")
	r.Want("What went wrong", "The Jack of Hearts is stuck in pile 8")
	r.wantMarked(advice.Trapped, "JH")
	r.Press("better")
	r.Want("Deal the next row, just as you did", "Got it")
	r.WantNo("instead")
	wantOnlyTheMovePlayed()
	if !r.look().Buttons[layout.RedoButton].Disabled {
		t.Error("Later offers the win, which the words do not advise")
	}
	r.Press("next")
	r.Want("Bad luck")
	wantOnlyTheMovePlayed()
}

func TestTheMoveToMakeAgainIsNamedAndMarked(t *testing.T) {
	r, _ := casualReview(t, 11_300_032)
	r.Press("reveal", "better", "better")
	r.Want("Send the 4 of Diamonds home, just as you did")
	r.wantMarked(advice.Key, "4D")
}

func TestASlipSaysWhyTheGraphFallsFurtherThanItsFigures(t *testing.T) {
	r, _ := casualReview(t, 83032)
	r.Want("Move 72 cut the chance of winning from 97% to 80%. With this stock, no win was left.")
}

func TestAPlayerIsNotToldToPlayTheSameWhereASlipMayHaveLost(t *testing.T) {
	r := newRig(t, "617", "d", "d")
	turn := advice.Moment{Kind: advice.Unproved, Excused: true, LostBy: 2, LaterSlip: 1, Better: advice.Line{Moves: []rules.Move{rules.Deal()}}}
	r.reviewWith(advice.Review{Verdicts: []solve.Verdict{solve.Winnable, solve.Unknown, solve.Lost}, Moments: []advice.Moment{turn}})
	r.Want("perhaps by the slip at move 2")
	r.WantNo("Show me")
}

func TestEarlierGoesBackThroughEveryScreenOfAnExplanation(t *testing.T) {
	for name, goBack := range map[string]func(*rig){
		"button": func(r *rig) { r.Press("step-back") },
		"key":    func(r *rig) { r.look(); r.Current().Shortcut(input.Key{Name: input.ArrowLeft})() },
	} {
		r, _ := casualReview(t, 8_700_058)
		r.Press("reveal", "better", "better", "next", "step")
		for _, want := range []string{"Step 1", "What to do", "is stuck in pile 6", "needed the 4 of Clubs"} {
			goBack(r)
			r.Want(want)
		}
		if !r.look().Buttons[layout.UndoButton].Disabled {
			t.Errorf("by %s, Earlier is offered at the first screen", name)
		}
		r.Press("better", "better")
		r.Want("What to do")
	}
}

// slipThenLoss reviews a game of two moves: a slip from one chance to another, and then a loss of some kind.
func slipThenLoss(t *testing.T, from, to float64, loss advice.MomentKind, chances []float64) *rig {
	r := newRig(t, "617", "d", "d")
	better := advice.Line{Moves: []rules.Move{rules.Deal()}, Payoff: 1}
	r.reviewWith(advice.Review{
		Verdicts: []solve.Verdict{solve.Winnable, solve.Winnable, solve.Lost}, Chances: chances,
		Moments: []advice.Moment{{Kind: advice.Slip, From: from, To: to, Better: better}, {Index: 1, Kind: loss, Better: better}},
	})
	return r
}

func TestWhereTheStockWasToBlameTheCostliestChoiceComesFirst(t *testing.T) {
	r := slipThenLoss(t, 0.9, 0.4, advice.Luck, []float64{0.88, 0.4, 0.95})
	r.Want("The game was lost later on", "Move 1 cut the chance of winning from 90% to 40%")
	r.Want("Chance before this move: 90%")
	r.WantNo("Winnable")
	r.Press("reveal", "next", "next", "key-move")
	r.Want("was a close call", "Show me")
	r.Press("step")
	r.Want("Lost from here", "Chance of winning: 0%")
}

func TestAMoveThatIsNotProvedToLoseIsNotMarkedAsWrong(t *testing.T) {
	win := advice.Line{Moves: []rules.Move{rules.Deal()}}
	for _, moment := range []advice.Moment{{Kind: advice.Unproved}, {Kind: advice.UnluckyDeal}, {Kind: advice.Unproved, Excused: true, Better: win}} {
		r := newRig(t, "617", "d")
		r.reviewWith(advice.Review{Verdicts: []solve.Verdict{solve.Winnable, solve.Unknown}, Moments: []advice.Moment{moment}})
		r.look()
		r.Current().(*reviewScreen).seek(0)
		if look := r.look(); look.Advice.Lost != (rules.Move{}) || !look.Advice.Move.IsDeal() || look.Panel.Text == "" {
			t.Errorf("%s says %q, and marks %+v", moment.Kind, look.Panel.Text, look.Advice)
		}
	}
}

func TestTheMovePlayedIsShownBesideAnyBetterOne(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	better := advice.Line{Moves: parse(t, oneWayOut+"\nmoves: 2-r").Moves, Payoff: 1}
	r.reviewWith(advice.Review{Verdicts: []solve.Verdict{solve.Winnable, solve.Unknown}, Moments: []advice.Moment{{Kind: advice.Unproved, Better: better}}})
	asking := r.look().Advice
	r.Press("reveal")
	if both := r.look().Advice; asking.Lost.String() != "1-r" || both.Lost != asking.Lost || both.Move != better.Moves[0] {
		t.Errorf("it shows %+v, and then %+v", asking, both)
	}
}

func TestTheOnlyWinningMoveIsPraised(t *testing.T) {
	r := newRig(t, "617", "d")
	r.reviewWith(advice.Review{Verdicts: []solve.Verdict{solve.Winnable, solve.Winnable}, Moments: []advice.Moment{{Kind: advice.OnlyMove, Losing: make([]rules.Move, 2)}}})
	r.Press("key-move")
	r.Want("Well found! Move 1 was the only one of 3 ways")
}

func TestAMistakeThatWasTakenBackIsReviewed(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.Press("undo")
	r.review()
	r.Want("Move 1 lost the game")
}

func TestAGameThatIsNotOnTheTableIsTriedFromThePositionShownEachTime(t *testing.T) {
	r := newRig(t, "1")
	r.look()
	r.ReviewShared(parse(t, "deal: 617\nmoves: d"))
	r.Want("Play from here")
	r.Press("try")
	r.play("d")
	if r.Press("done", "try"); len(r.look().Moves) != 0 {
		t.Errorf("it starts after %v", r.look().Moves)
	}
}

func TestAGameThatCanStillBeWonSaysSoAndLeadsToItsSlip(t *testing.T) {
	r := newRig(t, oneWayOut, "2-r")
	slip := advice.Moment{Kind: advice.Slip, Better: advice.Line{Moves: parse(t, oneWayOut+"\nmoves: 1-r").Moves}}
	r.reviewWith(advice.Review{Verdicts: []solve.Verdict{solve.Winnable, solve.Winnable}, Chances: []float64{1, 1}, Moments: []advice.Moment{slip}})
	r.Want("You can still win from here")
	r.Press("key-move")
	r.Want("Find a better move")
}

func TestALostGameWithNoKnownWinOpensOnItsSlip(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	slip := advice.Moment{Kind: advice.Slip, Better: advice.Line{Moves: parse(t, oneWayOut+"\nmoves: 2-r").Moves}}
	r.reviewWith(advice.Review{Verdicts: []solve.Verdict{solve.Unknown, solve.Lost}, Chances: []float64{1, 0}, Moments: []advice.Moment{slip}})
	r.Want("Find a better move")
}

func TestAGameThatStoppedWhereItCouldBeWonIsShownTheWayOn(t *testing.T) {
	r := newRig(t, oneWayOut)
	r.look()
	r.ReviewShared(r.session.Table.Game().Played())
	r.Want("You can still win from here")
	r.Press("reveal")
	r.Want("What to do")
	if r.Press("play"); !r.look().Position.Won() {
		t.Errorf("the way on is %v", r.look().Moves)
	}
}

func TestNoTwoWaysOfGoingBackShareANameInAnyLanguage(t *testing.T) {
	for _, offer := range words.Offered()[1:] {
		language, names := speak(t, offer.Tag), map[string]bool{}
		for _, m := range []words.Message{words.Undo, words.Redo, words.UndoWaive, words.ReplayBack, words.ReplayForward, words.ReviewGoOn} {
			if names[language.Name(m)] {
				t.Errorf("in %s, %q has two meanings", offer.Tag, language.Name(m))
			}
			names[language.Name(m)] = true
		}
	}
}

func TestAReviewAndItsWalkAreNamedInTheLanguageOfTheMoment(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.review()
	r.Press("reveal")
	r.Want("Your own position")
	r.Stage.Language = speak(t, "de")
	r.Want("Eigene Stellung")
	r.Press("done")
	r.Want("Eigene Stellung")
}

func TestASlipThatComesFirstIsNotTakenForTheLoss(t *testing.T) {
	r := slipThenLoss(t, 0.98, 0.96, advice.Mistake, []float64{0.98, 0.96, 0.5})
	r.Want("The game was lost later on", "Move 1 cut the chance of winning from 98% to 96%")
}
