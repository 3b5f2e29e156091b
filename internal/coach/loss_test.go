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

func marked(p rules.Position, m advice.Mark) rules.Card { return p.Cards(m.Place)[m.Index] }

// contradiction returns what a later position disproves of a loss that was told of start, or "".
func contradiction(loss advice.Loss, start, later rules.Position) string {
	locked := loss.Cause == advice.LockedReserve
	if later.Won() || locked && (len(later.Reserve) == 0 || later.Reserve[0] != loss.Card) {
		return "the reserve's card gets out"
	}
	for _, pile := range rules.Piles() {
		if locked && later.Takes(pile, loss.Card) {
			return "a place is made for the reserve's card"
		}
	}
	for _, m := range loss.Marks {
		cards := later.Cards(m.Place)
		stays := len(cards) > m.Index && slices.Equal(cards[:m.Index+1], start.Cards(m.Place)[:m.Index+1])
		if m.Role == advice.Trapped && !stays && (locked || len(later.Reserve) == 0) {
			return fmt.Sprint(marked(start, m), " moves")
		}
	}
	return ""
}

// checkMarks checks that the cards which a loss names are those that it marks, and that its dead end is one.
func checkMarks(t *testing.T, loss advice.Loss, p rules.Position) {
	t.Helper()
	has := func(p rules.Position, marks []advice.Mark, role advice.Role, card rules.Card) bool {
		return card == 0 || slices.ContainsFunc(marks, func(m advice.Mark) bool { return m.Role == role && marked(p, m) == card })
	}
	end, err := rules.Game{Start: p, Moves: loss.DeadEnd}.Position()
	if err != nil || len(end.Reserve) == 0 || end.Reserve[0] != loss.Card ||
		!has(p, loss.Marks, advice.Trapped, loss.Card) || !has(p, loss.Marks, advice.Trapped, loss.Stranded) ||
		!has(p, loss.Marks, advice.Needed, loss.Buried) || !has(end, loss.EndMarks, advice.Trapped, loss.Card) {
		t.Fatalf("%+v does not show in\n%v", loss, p)
	}
	for _, m := range loss.EndMarks {
		if m.Role == advice.Needed && !loss.Card.BuildsOn(marked(end, m)) {
			t.Errorf("%+v marks a base that is none, in\n%v", loss, end)
		}
	}
}

func TestNoLineOfPlayContradictsACause(t *testing.T) {
	var c Coach
	random := rand.New(rand.NewPCG(19, 1))
	checked := map[string]int{}
	check := func(game rules.Game) {
		loss, err := c.Explain(t.Context(), game, Options{})
		if err != nil {
			t.Fatal(err)
		}
		kind, p := fmt.Sprint(loss.Cause, ", stranded: ", loss.Stranded != 0), reached(game)
		if loss.Cause == "" {
			return
		}
		checkMarks(t, loss, p)
		// A false cause is nearly always soon disproved, so the rest get a shorter look.
		most := 1500
		if checked[kind] >= 10 {
			most = 60
		}
		all, complete := everyPosition(p, most)
		for _, later := range all {
			if wrong := contradiction(loss, p, later); wrong != "" {
				t.Fatalf("%+v is said of\n%v\nbut %s in\n%v", loss, p, wrong, later)
			}
		}
		if complete {
			checked[kind]++
		}
	}
	for range 600 {
		p := smallEnding(random)
		game := casual.PlayFrom(p, 1)
		if index := losingMove(t, game); index >= 0 {
			check(game.UpTo(index + 1))
		}
		// Any position of a lost game, with no move to go by.
		check(rules.Game{Start: game.Positions()[random.IntN(len(game.Moves)+1)]})
	}
	for deal := range uint64(10) {
		game := casual.Play(deal + 1)
		if index := losingMove(t, game); index >= 0 {
			check(game.UpTo(index + 1))
		}
	}
	if len(checked) < 4 || slices.Min(slices.Collect(maps.Values(checked))) < 5 {
		t.Errorf("too few causes were searched to the end: %v", checked)
	}
}

func TestMarksShowWhyACardHasNowhereToGo(t *testing.T) {
	for deal, want := range map[uint64]string{
		5:  "map[blocking:[TD 7C KD] needed:[JS JC JC JS] trapped:[TH]] []",
		32: "map[blocking:[5D JS] needed:[6C 6S 6S] trapped:[5H]] [8-r]",
		42: "map[blocking:[JS] needed:[5C] trapped:[4H KS]] [5-4 5-7]",
	} {
		game := casual.Play(deal)
		game = game.UpTo(losingMove(t, game) + 1)
		loss, _ := new(Coach).Explain(t.Context(), game, Options{})
		got := map[advice.Role][]rules.Card{}
		for _, m := range loss.Marks {
			got[m.Role] = append(got[m.Role], marked(reached(game), m))
		}
		if got := fmt.Sprint(got, loss.DeadEnd); got != want {
			t.Errorf("deal %d: got %q, want %q", deal, got, want)
		}
	}
}

func TestEveryQuestionGivesTheSameExplanation(t *testing.T) {
	var c Coach
	game := casual.Play(32)
	r, _ := review(t, game, 0)
	turn, _ := r.TurningPoint()
	var sofar []advice.TakeBack
	back, _ := c.TakeBack(t.Context(), game, solve.Analysis{}, Options{}, func(b advice.TakeBack) { sofar = append(sofar, b) })
	explained, _ := c.Explain(t.Context(), game.UpTo(turn.Index+1), Options{})
	puzzle, _ := turn.Puzzle(game)
	for name, loss := range map[string]advice.Loss{"TakeBack": back.Loss, "Explain": explained, "Judge": judged(t, puzzle, game.Moves[turn.Index:]...).Loss} {
		if loss.Cause == "" || !reflect.DeepEqual(loss, turn.Loss) {
			t.Errorf("%s gives %+v, and the review %+v", name, loss, turn.Loss)
		}
	}
	if last := sofar[len(sofar)-1]; back.Index != turn.Index || !back.Proved || back.Better != turn.Better.Moves[0] || last.Index != back.Index {
		t.Errorf("got %+v after %+v, want move %d", back, sofar, turn.Index)
	}
	if hint, _ := c.Hint(t.Context(), game, Options{}); hint.Loss.Cause != advice.LockedReserve {
		t.Errorf("the hint at the end is %+v", hint)
	}
}

func TestNothingIsSaidOfAPositionThatIsNotProvedLost(t *testing.T) {
	game := casual.Play(32)
	index := losingMove(t, game)
	for name, test := range map[string]struct{ moves, budget int }{"winnable": {index, 0}, "with a stock": {3, 0}, "over budget": {index + 1, 1}} {
		if loss, err := new(Coach).Explain(t.Context(), game.UpTo(test.moves), Options{Positions: test.budget}); loss.Cause != "" || err != nil {
			t.Errorf("%s: got %+v, %v", name, loss, err)
		}
	}
}
