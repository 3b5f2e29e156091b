package coach

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

// smallEnding scatters one pack's highest cards over the piles, with the rest at home.
// It has few black ones, and so few enough positions to try them all.
func smallEnding(random *rand.Rand) rules.Position {
	var p rules.Position
	var cards []rules.Card
	for suit := rules.Clubs; suit <= rules.Spades; suit++ {
		left := rules.Rank(random.IntN(6))
		if suit.Red() {
			left = rules.Rank(6 + random.IntN(5))
		}
		p.Foundations[suit] = [2]rules.Rank{rules.King, rules.King - left}
		for rank := rules.King - left + 1; rank <= rules.King; rank++ {
			cards = append(cards, rules.NewCard(rank, suit))
		}
	}
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	for i, card := range cards {
		pile := random.IntN(rules.PileCount)
		if i < rules.PileCount {
			pile = i
		}
		p.Piles[pile] = append(p.Piles[pile], card)
	}
	return p
}

// everyPosition returns all that legal moves lead to, with nothing left out, unless that is too many.
func everyPosition(start rules.Position, most int) (all []rules.Position, complete bool) {
	key := func(p rules.Position) string {
		var text []byte
		for _, place := range rules.Sources() {
			for _, card := range p.Cards(place) {
				text = append(text, byte(card))
			}
			text = append(text, 0)
		}
		return string(text)
	}
	all, seen := []rules.Position{start}, map[string]bool{key(start): true}
	for i := 0; i < len(all) && len(all) < most; i++ {
		for _, m := range all[i].Legal() {
			if next, _ := all[i].Apply(m); !seen[key(next)] {
				seen[key(next)], all = true, append(all, next)
			}
		}
	}
	return all, len(all) < most
}

func marked(p rules.Position, m advice.Mark) rules.Card {
	if m.Place == rules.Foundation {
		return rules.NewCard(p.Foundations[m.Index/2][m.Index%2], rules.Suit(m.Index/2))
	}
	return p.Cards(m.Place)[m.Index]
}

// isFate reports whether a reason is the one that says which card can never get out.
func isFate(r advice.Reason) bool {
	return slices.Contains([]advice.Kind{advice.NoBase, advice.NoSpace, advice.BasesCovered, advice.PilesFull, advice.PlaceNoUse, advice.BackInVain}, r.Kind)
}

func anyPileTakes(p rules.Position, card rules.Card) bool {
	piles := rules.Piles()
	return slices.ContainsFunc(piles[:], func(pile rules.Place) bool { return p.Takes(pile, card) })
}

// holds reports whether a reason that was given for the loss of start is borne out by a
// position that it leads to, which may be start itself.
func holds(r advice.Reason, loss advice.Loss, start, later rules.Position) bool {
	stays := func(m advice.Mark) bool {
		cards := later.Cards(m.Place)
		return len(cards) > m.Index && slices.Equal(cards[:m.Index+1], start.Cards(m.Place)[:m.Index+1])
	}
	trapped := loss.Marks[slices.IndexFunc(loss.Marks, func(m advice.Mark) bool { return m.Role == advice.Trapped })]
	switch r.Kind {
	case advice.NoBase, advice.NoSpace:
		return r.Card == loss.Gist.Card && trapped.Place == rules.Reserve && stays(trapped) && !anyPileTakes(later, r.Card)
	case advice.BasesCovered, advice.PilesFull:
		others := start
		others.Piles[trapped.Place] = []rules.Card{r.Card}
		return r.Card == loss.Gist.Card && (stays(trapped) || len(later.Reserve) > 0) && !anyPileTakes(others, r.Card)
	case advice.PlaceNoUse:
		return r.Card == loss.Gist.Card && (stays(trapped) || len(later.Reserve) > 0)
	case advice.PilesBlocked:
		piles := rules.Piles()
		return !slices.ContainsFunc(piles[:], func(pile rules.Place) bool {
			return !slices.ContainsFunc(loss.Marks, func(m advice.Mark) bool { return m.Place == pile && stays(m) })
		})
	case advice.LedToWayOut, advice.WayOutBuried, advice.WaitsUnder, advice.WaitsForSpace:
		return r.Card == loss.Gist.Card
	case advice.BackInVain: // That it can come back is for checkAccount to check.
		return r.Card == loss.Gist.Card && r.Target == start.Reserve[0] && (stays(trapped) || len(later.Reserve) > 0)
	case advice.BaseBlocked:
		// A card that lies right on the base may move with it, but would uncover it by leaving.
		onBase := func(m advice.Mark) bool { return start.Piles[m.Place][m.Index-1] == r.Base }
		return loss.Gist.Card.BuildsOn(r.Base) && slices.ContainsFunc(loss.Marks, func(m advice.Mark) bool {
			return m.Place.IsPile() && marked(start, m) == r.Target && slices.Contains(start.Piles[m.Place][:m.Index], r.Base) && (stays(m) || onBase(m))
		})
	case advice.HomeBlocked:
		return trapped.Place == rules.Reserve && len(start.Reserve) > 1
	case advice.HomeNoUse:
		return trapped.Place.IsPile() && len(start.Cards(trapped.Place)) > trapped.Index+1 && (stays(trapped) || len(later.Reserve) > 0)
	case advice.HomeWaitsFor:
		return !start.GoesHome(loss.Gist.Card) && r.Target.Suit() == loss.Gist.Card.Suit() && r.Target.Rank() < loss.Gist.Card.Rank()
	case advice.FarFromHome:
		near := func(next rules.Card) bool {
			return next != 0 && next <= loss.Gist.Card && next.Rank()+2 >= loss.Gist.Card.Rank()
		}
		next := start.NextHome(loss.Gist.Card.Suit())
		between := func(next rules.Card) bool { return next != 0 && int(loss.Gist.Card.Rank())-int(next.Rank()) == r.Moves }
		return !near(next[0]) && !near(next[1]) && slices.ContainsFunc(next[:], between)
	}
	return true // a cost, which checkTold checks
}

// checkAccount checks that a loss speaks of its card's way home as well as of the piles,
// and that its dead end leaves the reserve full.
func checkAccount(t *testing.T, loss advice.Loss, p rules.Position) {
	t.Helper()
	last := loss.Reasons[len(loss.Reasons)-1]
	home := slices.Contains([]advice.Kind{advice.HomeBlocked, advice.HomeNoUse, advice.HomeWaitsFor, advice.FarFromHome}, last.Kind) || last.Pile == rules.Foundation
	isGist := func(r advice.Reason) bool {
		r.Twins = advice.Twins{} // The gist is read alone.
		return r == loss.Gist
	}
	end, err := rules.Game{Start: p, Moves: loss.DeadEnd}.Position()
	stuck := loss.GistMarks[0]
	noTry := len(loss.DeadEnd) == 0 && stuck.Place.IsPile() && (stuck.Index < p.RunStart(stuck.Place) || loss.Gist.Kind == advice.PlaceNoUse)
	if !home || !isFate(loss.Gist) || !slices.ContainsFunc(loss.Reasons, isGist) || len(loss.Reasons) > 5 || err != nil || len(end.Reserve) == 0 && !noTry {
		t.Fatalf("%+v does not account for\n%v", loss, p)
	}
	if loss.Gist.Kind == advice.PlaceNoUse && len(loss.DeadEnd) > 0 {
		t.Errorf("%+v names a place that its dead end may take away", loss)
	}
	if (loss.Gist.Kind == advice.BackInVain) != (len(p.Reserve) > 0 && canFreeReserve(t, p)) {
		t.Errorf("%+v does not say whether the reserve can be freed in\n%v", loss, p)
	}
	for i, m := range loss.GistMarks {
		if card := marked(p, m); i == 0 && card != loss.Gist.Card || i > 0 && !loss.Gist.Card.BuildsOn(card) && m.Place != rules.Reserve {
			t.Errorf("%+v marks more than its card and the bases at a glance, in\n%v", loss, p)
		}
	}
	checkParts(t, loss, []rules.Position{p})
}

func canFreeReserve(t *testing.T, p rules.Position) bool {
	for line := range solve.WaysForward(t.Context(), p, solve.Options{}) {
		return len(after(p, line...).Reserve) == 0
	}
	return false
}

// checkParts checks that a loss's parts hold its reasons, and mark the cards that they name,
// in the positions that the game had from just after the move.
func checkParts(t *testing.T, loss advice.Loss, path []rules.Position) {
	t.Helper()
	var told []advice.Reason
	for _, part := range loss.Parts {
		p := path[part.Later]
		told = append(told, part.Reasons...)
		for _, r := range part.Reasons {
			if r.Card != 0 && r.Pile != rules.Stock && !slices.ContainsFunc(part.Marks, func(m advice.Mark) bool { return marked(p, m) == r.Card }) {
				t.Errorf("%+v is not marked by %v in\n%v", r, part.Marks, p)
			}
		}
	}
	if !slices.EqualFunc(told, loss.Reasons, func(a, b advice.Reason) bool { return a.Kind == b.Kind && a.Card == b.Card }) {
		t.Errorf("the parts of %+v tell other reasons", loss)
	}
}

func TestNoLineOfPlayContradictsACause(t *testing.T) {
	var c Coach
	random := rand.New(rand.NewPCG(19, 1))
	checked := map[string]int{}
	check := func(loss advice.Loss, p rules.Position) {
		if loss.Cause == "" {
			return
		}
		kind := fmt.Sprint(loss.Cause, ", with a cost: ", !isFate(loss.Reasons[0]))
		checkAccount(t, loss, p)
		// A false cause is nearly always soon disproved, so the rest get a shorter look.
		most := 1500
		if checked[kind] >= 10 {
			most = 60
		}
		all, complete := everyPosition(p, most)
		for _, later := range all {
			for _, r := range loss.Reasons {
				if later.Won() || !holds(r, loss, p, later) {
					t.Fatalf("%+v is said of\n%v\nwhich leads to\n%v", r, p, later)
				}
			}
		}
		if complete {
			checked[kind]++
		}
	}
	checkLosingMove := func(game rules.Game) {
		if index := losingMove(t, game); index >= 0 {
			j, p := c.newJob(t.Context(), Options{}), reached(game.UpTo(index))
			loss, _ := j.refute(oneMove(p, game.Moves[index]), j.solve(p, j.budget).Moves)
			check(loss, after(p, game.Moves[index]))
		}
	}
	for range 600 {
		p := smallEnding(random)
		game := casual.PlayFrom(p, 1)
		checkLosingMove(game)
		// Any position of a lost game, with no move to go by.
		p = game.Positions()[random.IntN(len(game.Moves)+1)]
		check(c.Explain(t.Context(), p, Options{}), p)
	}
	for deal := range uint64(10) {
		checkLosingMove(casual.Play(deal + 1))
	}
	if len(checked) < 4 || slices.Min(slices.Collect(maps.Values(checked))) < 5 {
		t.Errorf("too few causes were searched to the end: %v", checked)
	}
}

func TestWhatIsSaidOfEveryLosingMoveIsTrue(t *testing.T) {
	var c Coach
	random := rand.New(rand.NewPCG(20, 1))
	told := 0
	for range 40 {
		game := casual.PlayFrom(smallEnding(random), 1)
		for _, p := range game.Positions() {
			win := solve.Solve(t.Context(), p, solve.Options{})
			if win.Verdict != solve.Winnable || p.InOrder() {
				break
			}
			for _, move := range p.Legal() {
				if c.Solver.Solve(t.Context(), after(p, move), solve.Options{}).Verdict != solve.Lost {
					continue
				}
				loss, better := c.newJob(t.Context(), Options{}).refute(oneMove(p, move), win.Moves)
				checkAccount(t, loss, after(p, move))
				checkTold(t, p, move, loss, better)
				if told++; !after(p, better.Moves...).Won() || len(better.Steps) == 0 {
					t.Errorf("%+v is no way to win from\n%v", better, p)
				}
			}
		}
	}
	if told < 100 {
		t.Errorf("only %d moves lost", told)
	}
}

func TestAPlanSpeaksOnlyOfTheMovesThatAreShown(t *testing.T) {
	// The remedy waives twice, and is shown as far as its first way back.
	game := parse(t, "#foundations=4C,3C,5D,2D,8H,AH,3S,2S&1=KS,8D,JC,7C,KC,6C,QC,JS&2=7D,JH,3D,4S,KH,KD,QC,3H&3=KD,QS,JH,TC,9D,8C&"+
		"4=KC,QH,9H,8S,7H,6C,9C,4C,QH,JS&5=KH,QS,JD,TS,9D,8C,7D,6S,KS&6=JD,TS,5H,4S,6S,7S,TD,9C,8H&"+
		"7=TD,9S,5D,9S,8D,QD,JC,7C,5S,7S,6D,5S,TC,TH&8=TH,6D,9H,5C,4D,3S,2H,8S,6H,5C,4H,QD&moves=7-4")
	r, _ := review(t, game, 0)
	turn, _ := r.TurningPoint()
	checkTold(t, game.Start, game.Moves[0], turn.Loss, turn.Better)
}

func TestEveryQuestionGivesTheSameExplanation(t *testing.T) {
	var c Coach
	game := casual.Play(32)
	r, _ := review(t, game, 0)
	turn, _ := r.TurningPoint()
	puzzle := advice.Puzzle{Start: reached(game.UpTo(turn.Index)), Goal: advice.FindBetter, Trap: game.Moves[turn.Index]}
	if loss := judged(t, puzzle, game.Moves[turn.Index:]...).Loss; loss.Cause == "" || !reflect.DeepEqual(loss, turn.Loss) {
		t.Errorf("the judge gives %+v, and the review %+v", loss, turn.Loss)
	}
	if hint, _ := c.Hint(t.Context(), game, Options{}); hint.Loss.Cause != advice.LockedReserve || !reflect.DeepEqual(hint.Loss, c.Explain(t.Context(), reached(game), Options{})) {
		t.Errorf("the hint at the end is %+v", hint)
	}
}

func TestNothingIsSaidOfAPositionThatIsNotProvedLost(t *testing.T) {
	game := casual.Play(32)
	index := losingMove(t, game)
	for name, test := range map[string]struct{ moves, budget int }{"winnable": {index, 0}, "with a stock": {3, 0}, "over budget": {index + 1, 1}} {
		if loss := new(Coach).Explain(t.Context(), reached(game.UpTo(test.moves)), Options{Positions: test.budget}); loss.Known() {
			t.Errorf("%s: got %+v", name, loss)
		}
	}
}
