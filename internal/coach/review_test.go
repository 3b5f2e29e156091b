package coach

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/internal/coach/obvious"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

func review(t *testing.T, game rules.Game, budget int) (final advice.Review, sofar []advice.Review) {
	t.Helper()
	final, err := new(Coach).Review(t.Context(), game, Options{Positions: budget}, func(r advice.Review) { sofar = append(sofar, r) })
	if err != nil || !final.Done || len(final.Verdicts) != len(game.Moves)+1 || len(final.Chances) != len(final.Verdicts) {
		t.Fatalf("%s gave %+v, %v", game.Link(), final, err)
	}
	return final, sofar
}

func TestReviewOfAMistakeSaysWhyItLoses(t *testing.T) {
	game := parse(t, "foundations: KC KC KD KD KH 7H KS KS\n1: 9H QH\n2: JH TH\n3: KH 8H\nmoves: 3-f 2-r")
	r, sofar := review(t, game, 0)
	turn, _ := r.TurningPoint()
	if turn.Index != 1 || turn.Kind != advice.Mistake || r.Chances[2] != 0 || turn.Technique != advice.WayBack ||
		turn.Loss.Cause != advice.LockedReserve || turn.Loss.Gist.Card != card("TH") ||
		turn.Better.Plan[0] != (advice.Reason{Kind: advice.WaiveInstead, Card: card("QH")}) {
		t.Fatalf("got %+v in %+v", turn, r)
	}
	first := sofar[0]
	if sofar[len(sofar)-1].Done || first.Done || first.Positions != 0 || first.Chances[0] != r.Chances[0] || slices.Max(first.Verdicts) != solve.Unknown {
		t.Errorf("the answers so far are %+v", sofar)
	}
}

func TestALosingMoveIsAMistakeOnlyIfItWasWorseWithTheStockUnseen(t *testing.T) {
	const lastDeal = "#foundations=6C,6C,6D,6D,6H,6H,6S,6S&moves=d&"
	for name, test := range map[string]struct {
		game rules.Game
		want advice.MomentKind
	}{
		"a deal that loses with any order of the stock": {parse(t, lastDeal+"stock=TH,KS,TS,KC,KH,8H,KC,8S&1=JC,TD,QH,QH,JS,KS&2=QC,7S,9S,QS,7D,JS&3=JH,JD,9C,QD,9H,TH&4=KD,9D,TS,8C,7D,9D&"+
			"5=QD,TC,9S,QC,7C,8C&6=7C,8H,JC,7H,QS,8S&7=TD,7H,JD,TC,KD,8D&8=9H,9C,KH,7S,JH,8D"), advice.Mistake},
		"a deal that risks one game in ten for nothing": {parse(t, lastDeal+"stock=KC,8H,9S,KH,7S,JS,KS,8H&1=TH,QS,9S,8S,9D,7H&2=QS,TC,9H,7C,KD,JH&3=JH,KH,QD,QC,TH,KC&4=9C,9C,8S,7H,QH,8C&"+
			"5=7D,JD,TD,7D,8D,KD&6=QD,QH,7S,8D,7C,TS&7=JC,TS,TD,JS,QC,JC&8=9D,9H,KS,TC,JD,8C"), advice.Mistake},
		"a card home that leaves the chance as it was": {casual.Play(8_320_047), advice.Luck},
	} {
		r, _ := review(t, test.game, 0)
		turn, _ := r.TurningPoint()
		asks := turn.CouldHaveKnown()
		if turn.Kind != test.want || asks != (test.want == advice.Mistake) || turn.Excused == asks || turn.Loss.Cause != "" || r.ChanceAt(turn.Index+1) != 0 {
			t.Errorf("%s: got %+v, want %v", name, turn, test.want)
		}
	}
}

func TestReviewsOfCasualGamesClaimOnlyWhatHolds(t *testing.T) {
	kinds := map[advice.MomentKind]int{}
	for _, deal := range []uint64{1, 4, 5, 7, 11, 12, 18, 31, 38, 54} {
		game := casual.Play(deal)
		r, _ := review(t, game, 30_000)
		if slices.Min(r.Chances) < 0 || slices.Max(r.Chances) > 1 {
			t.Errorf("deal %v: the chances are %v", deal, r.Chances)
		}
		for _, m := range r.Moments {
			kinds[m.Kind]++
			if !momentHolds(t, game, r, m) {
				t.Errorf("deal %v: this does not hold: %+v", deal, m)
			}
		}
		var sent advice.Review
		if text, err := json.Marshal(r); err != nil || json.Unmarshal(text, &sent) != nil || !reflect.DeepEqual(sent, r) {
			t.Errorf("deal %v: the review is not the same after JSON: %v", deal, err)
		}
	}
	if len(kinds) != 6 {
		t.Errorf("the games have only these kinds of moment: %v", kinds)
	}
}

func momentHolds(t *testing.T, game rules.Game, r advice.Review, m advice.Moment) bool {
	p, played, better := reached(game.UpTo(m.Index)), game.Moves[m.Index], m.Better
	if slices.ContainsFunc(r.Moments, func(other advice.Moment) bool { return other.Index == m.Index && other.Kind != m.Kind }) {
		return false
	}
	if turns := r.Verdicts[m.Index] == solve.Winnable && r.Verdicts[m.Index+1] != solve.Winnable; turns != m.IsTurningPoint() || r.Verdicts[m.Index] == solve.Lost {
		return false
	}
	if (m.Excused && m.LaterSlip == 0) != (len(better.Plan) > 0 && better.Plan[0].Kind == advice.PlayTheSame) {
		return false
	}
	if len(better.Plan) > 0 {
		checkTold(t, p, played, m.Loss, better)
		checkLater(t, rules.Game{Start: after(p, played), Moves: game.Moves[m.Index+1:]}, m.Loss)
	}
	switch m.Kind {
	case advice.UnluckyDeal:
		return played.IsDeal() && m.From == r.Chances[m.Index] && m.To == r.Chances[m.Index+1] && m.From-m.To >= leastBadLuck
	case advice.OnlyMove:
		return len(m.Losing) > 0 && !slices.ContainsFunc(m.Losing, func(other rules.Move) bool {
			return solve.Solve(t.Context(), after(p, other), solve.Options{}).Verdict != solve.Lost
		})
	case advice.Slip:
		return m.From-m.To >= leastSlip && m.Right[0] == better.Moves[0] && !slices.Contains(m.Right, played)
	}
	return after(p, better.Moves...).Won() && (m.LostBy == 0 || r.Verdicts[m.LostBy] == solve.Lost && r.Verdicts[m.LostBy-1] != solve.Lost) &&
		(m.LostBy > 0) == slices.Contains(r.Verdicts, solve.Lost) &&
		(m.Kind == advice.Unproved) == (r.Verdicts[m.Index+1] == solve.Unknown)
}

// checkLater checks what a loss says of the game that followed its move, and returns the kind of that.
func checkLater(t *testing.T, rest rules.Game, loss advice.Loss) advice.Kind {
	t.Helper()
	if !loss.Known() {
		return ""
	}
	path := rest.Positions()
	checkParts(t, loss, path)
	part := loss.Parts[len(loss.Parts)-1]
	if kind := loss.Reasons[0].Kind; kind == advice.DealtOnto || kind == advice.NoWayDealt {
		checkLossAsDealt(t, rest, loss)
		return kind
	}
	if r := part.Reasons[0]; r.Kind == advice.LeftBuried {
		at := part.Marks[0]
		pile := rest.Start.Piles[at.Place][:at.Index+1]
		hasChanged := func(p rules.Position) bool { return !beginsWith(p.Piles[at.Place], pile) }
		if part.Later != len(rest.Moves) || pile[at.Index] != r.Card || !slices.Contains(pile[:at.Index], r.Base) || slices.ContainsFunc(path, hasChanged) {
			t.Errorf("%+v is not true of\n%v", r, rest)
		}
	} else if part.Later > 0 {
		t.Errorf("%+v is told %d moves later", r, part.Later)
	}
	return part.Reasons[0].Kind
}

func beginsWith(pile, start []rules.Card) bool {
	return slices.Equal(pile[:min(len(start), len(pile))], start)
}

// checkLossAsDealt checks that the card which is blamed was dealt where it lies, and that no line of play gets it out.
func checkLossAsDealt(t *testing.T, rest rules.Game, loss advice.Loss) {
	t.Helper()
	path := rest.Positions()
	later := slices.IndexFunc(path, rules.Position.ReserveOpen)
	ending, dealt, fate := path[later], loss.Reasons[0], loss.Parts[1]
	pile := ending.Piles[dealt.Pile][:loss.Parts[0].Marks[0].Index+1]
	under := pile[:len(pile)-1]
	// A player can put a card only on a base.
	if loss.Parts[0].Later != later || fate.Later != later || pile[len(under)] != dealt.Card || dealt.Card.BuildsOn(under[len(under)-1]) ||
		dealt.Base != slices.Min(under) || fate.Reasons[0].Kind == advice.PlaceNoUse || fate.Reasons[0].Card != dealt.Card {
		t.Errorf("%+v is not true of the ending of\n%v", loss, rest)
	}
	stuck := advice.Loss{Gist: fate.Reasons[0], Marks: fate.Marks}
	all, _ := everyPosition(ending, 300)
	for _, p := range all {
		if p.Won() || slices.ContainsFunc(fate.Reasons, func(r advice.Reason) bool { return !holds(r, stuck, ending, p) }) {
			t.Fatalf("%+v is said of\n%v\nwhich leads to\n%v", fate, ending, p)
		}
	}
}

func TestAMoveBeforeTheLastDealIsFollowedToWhatCameOfIt(t *testing.T) {
	for deal, want := range map[uint64]advice.Kind{
		8_700_026: advice.LeftBuried, 1105: advice.LeftBuried, // by a build, and by a deal
		8_900_005: advice.BaseSentHome,                      // its card got out after all
		9_200_014: advice.DealtOnto, 1014: advice.DealtOnto, // by the last deal, and by an earlier one
		1026:  advice.LeftBuried, // Its card has a base at the end, but is covered.
		42031: advice.DealtOnto,  // and not by the card that hides the lowest, which has a place
		42017: advice.NoWayDealt, // Every stuck card of its ending was on the table already.
		40403: "",                // the stock is no excuse for a mistake that has no simple reason
	} {
		game := casual.Play(deal)
		r, _ := review(t, game, firstLook)
		m := r.Moments[0]
		if got := checkLater(t, rules.Game{Start: reached(game.UpTo(m.Index + 1)), Moves: game.Moves[m.Index+1:]}, m.Loss); got != want || m.Loss.Cause != "" {
			t.Errorf("deal %d: got %+v, want %s", deal, m.Loss, want)
		}
	}
}

func TestWhereTheStockWasToBlameThePlayersChoicesComeFirst(t *testing.T) {
	r, _ := review(t, casual.Play(38), 0)
	var kinds []advice.MomentKind
	for _, m := range r.Moments {
		kinds = append(kinds, m.Kind)
	}
	if want := []advice.MomentKind{advice.Slip, advice.Slip, advice.Slip, advice.Luck, advice.UnluckyDeal}; !slices.Equal(kinds, want) {
		t.Fatalf("got %v, want %v", kinds, want)
	}
	if first := r.Moments[0]; len(first.Loss.Parts) < 2 || first.Better.Plan[1].Kind != advice.ThatSendsHome {
		t.Errorf("a slip that is not the clearest leads: %+v", r.Moments)
	}
}

func TestTheClearestMomentComesFirst(t *testing.T) {
	costing := func(index int, kind advice.MomentKind, parts int, gain advice.Kind, fall float64) advice.Moment {
		m := advice.Moment{Index: index, Kind: kind, From: fall, Loss: advice.Loss{Parts: make([]advice.Account, parts)}}
		if gain != "" {
			m.Better = advice.Line{Plan: []advice.Reason{{}, {Kind: gain}}, Steps: []advice.Step{{}}}
		}
		return m
	}
	slips := []advice.Moment{
		costing(1, advice.Slip, 0, "", 0.3), costing(2, advice.Slip, 0, "", 0.2), costing(3, advice.Slip, 1, advice.ThatUncovers, 0.2),
		costing(4, advice.Slip, 2, advice.ThatUncovers, 0.1), costing(5, advice.Slip, 1, advice.ThatSendsHome, 0.05),
	}
	for _, test := range []struct {
		turn  advice.Moment
		slips []advice.Moment
		want  []int
	}{
		{costing(9, advice.Mistake, 1, advice.ThatUncovers, 0), slips[:3], []int{9, 3, 1, 2}},
		{costing(9, advice.Mistake, 1, "", 0), slips[:3], []int{3, 9, 1, 2}},
		{costing(9, advice.Luck, 1, advice.ThatUncovers, 0), slips[:3], []int{3, 9, 1, 2}},
		{costing(9, advice.Luck, 1, "", 0), slips[:2], []int{9, 1, 2}},
		{costing(9, advice.Luck, 1, "", 0), slips, []int{5, 4, 3, 9}},
	} {
		var got []int
		for _, m := range inOrder(test.turn, biggest(slices.Clone(test.slips), test.turn.Index, mostSlips)) {
			got = append(got, m.Index)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("with %+v: got %v, want %v", test.turn, got, test.want)
		}
	}
}

func TestSlipsDoNotWaitForATurningPointThatIsHardToProve(t *testing.T) {
	r, sofar := review(t, casual.Play(215), 2*firstLook)
	hasSlip := func(r advice.Review) bool { return len(r.Moments) > 0 && r.Moments[0].Kind == advice.Slip }
	if !hasSlip(r) || !slices.ContainsFunc(sofar, hasSlip) || r.Positions <= firstLook || r.Positions > 2*firstLook {
		t.Errorf("got %+v after %d positions", r.Moments, r.Positions)
	}
}

func TestWinThatDealtTooSoonHasSlips(t *testing.T) {
	// Dealing at once, several times over, throws chances away and seldom the game.
	game := parse(t, "deal: 1\nmoves: d d d d")
	game.Moves = append(game.Moves, solve.Solve(t.Context(), reached(game), solve.Options{}).Moves...)
	r, _ := review(t, game, 0)
	_, turned := r.TurningPoint()
	early := func(m advice.Moment) bool { return m.Kind == advice.Slip && m.Index < 4 }
	if turned || r.ChanceAt(len(game.Moves)) != 1 || !slices.ContainsFunc(r.Moments, early) {
		t.Errorf("got %+v", r.Moments)
	}
}

func TestToDealOverAnAceIsASlip(t *testing.T) {
	if r, _ := review(t, parse(t, "deal: 56\nmoves: d"), 0); len(r.Moments) == 0 || r.Moments[0].Loss.Reasons[0].Card != card("AS") {
		t.Errorf("got %+v", r.Moments)
	}
}

func TestAMistakeInAnEndingHasTheTechniqueThatWouldHaveHelped(t *testing.T) {
	for deal, want := range map[uint64]advice.Technique{
		8_700_050: advice.WayBack,   // the wrong King took the space, with the reserve full
		9_100_004: advice.WhichCard, // the rival frees nothing that is in sight
		282:       advice.WayBack,   // a waive that comes back and loses all the same, in place of another
		81652:     advice.SplitRun,  // or of a split
	} {
		r, _ := review(t, casual.Play(deal), firstLook)
		if turn, _ := r.TurningPoint(); turn.Technique != want || turn.Loss.Cause == "" {
			t.Errorf("deal %d: got %q, want %q", deal, turn.Technique, want)
		}
	}
}

func TestABetterLineInAnEndingIsShownUntilTheReserveIsFree(t *testing.T) {
	for _, deal := range []uint64{1045, 9_100_039, 9_200_030} {
		game := casual.Play(deal)
		r, _ := review(t, game, firstLook)
		turn, _ := r.TurningPoint()
		if shown := turn.Better.Moves[:turn.Better.Payoff]; len(after(reached(game.UpTo(turn.Index)), shown...).Reserve) > 0 {
			t.Errorf("deal %d: %v ends with the reserve full", deal, shown)
		}
	}
}

func TestABetterLineMakesNoDetour(t *testing.T) {
	for deal, most := range map[uint64]int{1064: 12, 1156: 4} { // As the search finds them, they take 15 and 5.
		r, _ := review(t, casual.Play(deal), firstLook)
		if turn, _ := r.TurningPoint(); turn.Better.Payoff > most || len(turn.Better.Steps) == 0 {
			t.Errorf("deal %d: got %v", deal, turn.Better.Moves[:turn.Better.Payoff])
		}
	}
}

func TestOnlyWinningMoveIsPraised(t *testing.T) {
	const start = "foundations: KC KC KD KD KH 8H KS KS\n1: 9H QH\n2: JH TH\n3: KH\nmoves: "
	for moves, want := range map[string]string{"1-r 1-f 2-f 2-f r-f 3-f": "[0 [2-r]]", "1-r 1-f": "[0 [2-r]]", "": "[]"} {
		r, _ := review(t, parse(t, start+moves), 0)
		var got []any
		for _, m := range r.Moments {
			got = append(got, m.Index, m.Losing)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("after %s: got %v, want %s", moves, got, want)
		}
	}
}

func TestCancelledReviewKeepsItsChances(t *testing.T) {
	game := casual.Play(1)
	ctx, cancel := context.WithCancel(t.Context())
	r, err := new(Coach).Review(ctx, game, Options{}, func(advice.Review) { cancel() })
	if !errors.Is(err, context.Canceled) || r.Done || len(r.Chances) != len(game.Moves)+1 {
		t.Errorf("got %+v, %v", r, err)
	}
}

// A person makes moves that the casual player never would, so each legal one is set against a win.
func TestWhatIsSaidOfAnyMoveBeforeTheLastDealIsTrue(t *testing.T) {
	explained := map[bool]int{}
	for _, start := range winnableDeals(6) {
		win := solve.Solve(t.Context(), start.Start, solve.Options{}).Moves
		for i, p := range follow(start.Start, win) {
			for _, move := range p.Legal() {
				if len(p.Stock) > 0 && move != win[i] {
					for _, isWorse := range []bool{false, true} {
						explained[isWorse] += len(checkCompared(t, p, move, win[i:], isWorse).Reasons)
					}
				}
			}
		}
	}
	if explained[false] < 100 || explained[true] <= explained[false] {
		t.Errorf("by whether they are known to be worse, so many moves have a cost: %v", explained)
	}
}

func TestWhatIsSaidOfALineThroughADealIsTrue(t *testing.T) {
	for name, game := range map[string]rules.Game{
		"its gain is a card that it deals": casual.Play(420).UpTo(53),
		"it deals into the space":          casual.Play(13506).UpTo(72),
		"it makes the move too":            parse(t, "#deal=55&moves=5-f,d,7-3,5-7,7-3,3-8,d,2-f,3-8,1-3,1-f,1-8,8-1,8-6,d,4-f"),
	} {
		t.Run(name, func(t *testing.T) {
			last := len(game.Moves) - 1
			p := reached(game.UpTo(last))
			checkCompared(t, p, game.Moves[last], solve.Solve(t.Context(), p, solve.Options{}).Moves, true)
		})
	}
}

func TestACardFromTheStockDoesNotNeedABaseIfTheDealBringsAnother(t *testing.T) {
	game := casual.Play(600929)
	p := reached(game.UpTo(39))
	move := parse(t, p.String()+"moves: 3-1").Moves[0]
	if loss := checkCompared(t, p, move, solve.Solve(t.Context(), p, solve.Options{}).Moves, true); loss.Known() {
		t.Errorf("got %+v", loss.Reasons)
	}
}

func checkCompared(t *testing.T, p rules.Position, move rules.Move, win []rules.Move, isWorse bool) advice.Loss {
	t.Helper()
	loss, better := explain.Compare(oneMove(p, move), win, isWorse)
	checkTold(t, p, move, loss, better)
	checkParts(t, loss, []rules.Position{after(p, move)})
	if loss.Known() != (len(better.Steps) > 0) || !after(p, better.Moves...).Won() {
		t.Errorf("%+v and %+v are said of %v from\n%v", loss, better, move, p)
	}
	if !loss.Known() || move.IsDeal() {
		return loss
	}
	if !isWorse && slices.Contains(better.Moves[:better.Payoff], rules.Deal()) {
		t.Errorf("%v is blamed by way of the stock, in %v from\n%v", move, better.Moves[:better.Payoff], p)
	}
	shown, made := play(p, better.Moves[:better.Payoff]), play(p, []rules.Move{move})[0]
	isMade := func(m played) bool { return m.Move == move && m.card == made.card && m.depths() == made.depths() }
	rival := slices.IndexFunc(shown, func(m played) bool {
		return m.card == loss.Reasons[0].Card && m.base == loss.Reasons[0].Base && !isMade(m)
	})
	if slices.ContainsFunc(shown[:max(rival, 0)], isMade) || loss.Reasons[0].Kind == advice.SpaceTaken && slices.ContainsFunc(shown, played.IsDeal) {
		t.Errorf("%+v is said of %v, by way of %v from\n%v", loss.Reasons[0], move, better.Moves[:better.Payoff], p)
	}
	if slices.ContainsFunc(better.Marks, func(m advice.Mark) bool { return m.Place == rules.Stock }) {
		t.Errorf("%v marks a card that is still to be dealt", better.Marks)
	}
	if comesAnyway(better.Plan[1], after(p, move), map[string]bool{}) {
		t.Errorf("%+v also follows %v from\n%v", better.Plan[1], move, p)
	}
	rest, cost := after(p, move), loss.Reasons[0]
	if cost.Pile.IsPile() {
		rest.Piles[cost.Pile] = []rules.Card{cost.Card}
	}
	if cost.Kind != advice.Covered && anyPileTakes(rest, cost.Card) {
		t.Errorf("%+v has another base after %v from\n%v", cost, move, p)
	}
	return loss
}

// comesAnyway reports whether any order of obvious moves sends home the card, or empties the pile, that a gain names.
func comesAnyway(gain advice.Reason, p rules.Position, seen map[string]bool) bool {
	if seen[p.String()] {
		return false
	}
	seen[p.String()] = true
	return slices.ContainsFunc(obvious.Moves(p), func(move rules.Move) bool {
		m := play(p, []rules.Move{move})[0]
		return gain.Kind == advice.ThatSendsHome && m.sendsHome(gain.Target) || gain.Kind == advice.ThatMakesSpace && m.empties(gain.Pile) || comesAnyway(gain, m.after, seen)
	})
}

func TestAReviewOpensOnAChoiceWithAReasonOrElseOnBadLuck(t *testing.T) {
	for deal, hasReason := range map[uint64]bool{8_600_002: false, 40_051: true, 8_700_025: false} {
		r, _ := review(t, casual.Play(deal), firstLook)
		turn, turned := r.TurningPoint()
		first := r.Moments[0]
		if !turned || turn.ShowsCost() || first.ShowsCost() != hasReason || (first.Technique != "") != hasReason || first.Excused == hasReason {
			t.Errorf("deal %d: got %+v", deal, r.Moments)
		}
	}
}

func TestNoMoveIsExcusedThatWasASlipOrLeftAGameThatMayStillBeWon(t *testing.T) {
	for name, game := range map[string]rules.Game{"a slip": casual.Play(41190), "cut short": casual.Play(1216).UpTo(20), "not proved lost until the ending": casual.Play(70544)} {
		r, _ := review(t, game, firstLook)
		if turn, turned := r.TurningPoint(); !turned || turn.Excused || hasPlainGain(turn) || turn.Kind == advice.Mistake {
			t.Errorf("%s: got %+v", name, turn)
		}
	}
}

func TestTheStockIsNotBlamedWhereALaterSlipMayHaveLost(t *testing.T) {
	for name, deal := range map[string]uint64{"among the moves that are not proved": 30108, "as the last of them": 40316, "with no simple reason": 12_200_021} {
		r, _ := review(t, casual.Play(deal), firstLook)
		turn, _ := r.TurningPoint()
		if first := r.Moments[0]; !turn.Excused || turn.Loss.Known() || len(turn.Better.Plan) > 0 || first.Kind != advice.Slip || turn.LaterSlip != first.Index || first.Index <= turn.Index {
			t.Errorf("%s: got %+v", name, r.Moments)
		}
	}
}

// The estimate puts this move over 5 points behind a deal. Played out on shuffled stocks, it wins more often.
func TestTheEstimateAloneBlamesNoMove(t *testing.T) {
	r, _ := review(t, casual.Play(40296), firstLook)
	if turn, _ := r.TurningPoint(); !turn.Excused {
		t.Errorf("got %+v", turn)
	}
}

func TestASlipThatTheShufflesConfirmIsToldByASlightCost(t *testing.T) {
	r, _ := review(t, casual.Play(40002), firstLook)
	if slip := r.Moments[0]; slip.Kind != advice.Slip || slip.Index != 74 || !slip.ShowsCost() {
		t.Errorf("got %+v", slip)
	}
}

func TestABetterLineDoesNotTakeItsFirstMoveBack(t *testing.T) {
	game := casual.Play(3148)
	r, _ := review(t, game, firstLook)
	turn, _ := r.TurningPoint()
	if p := reached(game.UpTo(turn.Index)); after(p, turn.Better.Moves[:2]...).Equal(p) {
		t.Errorf("got %v", turn.Better.Moves)
	}
}

func TestAMoveThatTheOddsDoNotFaultIsBlamedOnlyForAPlainGain(t *testing.T) {
	for deal, isExcused := range map[uint64]bool{11_300_018: true, 40_415: false} {
		r, _ := review(t, casual.Play(deal), 0)
		if turn, _ := r.TurningPoint(); turn.Kind != advice.Luck || turn.Excused != isExcused || (turn.Technique == "") != isExcused {
			t.Errorf("deal %d: got %+v", deal, turn)
		}
	}
}

func TestAGainThatAnotherBaseGivesIsNoCost(t *testing.T) {
	r, _ := review(t, casual.Play(11_100_018), firstLook)
	if gain := r.Moments[0].Better.Plan[1]; gain.Target == card("5S") { // The 4H that covers it can go to either 5C.
		t.Errorf("got %+v", gain)
	}
}

func TestAGainThatThePlayedMoveGetsWithATwinIsNoCost(t *testing.T) {
	r, _ := review(t, casual.Play(5319), 0)
	if turn, _ := r.TurningPoint(); !turn.Excused {
		t.Errorf("got %+v", turn.Better.Plan)
	}
}

func TestACardThatIsBlamedIsTiedToWhatTheMoveCost(t *testing.T) {
	for _, deal := range []uint64{8_700_019, 8_700_028, 8_700_053, 8_700_106, 8_700_111, 8_700_203} {
		game := casual.Play(deal)
		r, _ := review(t, game, firstLook)
		turn, _ := r.TurningPoint()
		checkTold(t, reached(game.UpTo(turn.Index)), game.Moves[turn.Index], turn.Loss, turn.Better)
		told := turn.Loss.Parts[0].Reasons
		links := []advice.Kind{advice.LedToWayOut, advice.WayOutBuried, advice.WaitsUnder, advice.WaitsForSpace}
		if link := told[len(told)-1]; !slices.Contains(links, link.Kind) || link.Card != turn.Loss.Gist.Card {
			t.Errorf("deal %d: got %+v", deal, turn.Loss.Reasons)
		}
	}
}
