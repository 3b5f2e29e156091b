package techniques

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/endings"
	"milligan/rules"
	"milligan/solve"
)

func deal(number uint64) rules.Position { return rules.NewDealNumber(number).Position() }

// The game states what each technique is worth. If this fails, the player has
// changed: run "make techniques" and "make ratings", and then pin it again.
func TestThePlayerIsTheOneThatWasMeasured(t *testing.T) {
	const want = "90a88345727ea7fd"
	players := []Player{Student()}
	for _, technique := range advice.Techniques() {
		players = append(players, Student().Without(technique))
	}
	hash, games := fnv.New64a(), map[string]bool{}
	for _, player := range players {
		var played []rules.Move
		for number := uint64(1); number <= 4; number++ {
			played = append(played, player.Play(deal(number), number).Moves...)
		}
		games[fmt.Sprint(played)] = true
		fmt.Fprintln(hash, played)
	}
	if len(games) != len(players) {
		t.Error("leaving out a technique changes nothing")
	}
	if got := fmt.Sprintf("%x", hash.Sum64()); got != want {
		t.Errorf("the games' hash is %s", got)
	}
}

func TestAnyPlayerPlaysLegallyToTheEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for number := uint64(1); number <= 60; number++ {
		player := Player{Ahead: random.IntN(5), Trials: random.IntN(2) == 0, Careless: float64(random.IntN(3)) / 4}
		for _, technique := range advice.Techniques() {
			if random.IntN(3) > 0 {
				player.Knows = append(player.Knows, technique)
			}
		}
		game := player.Play(deal(number), number)
		end, err := rules.Game{Start: deal(number), Moves: game.Moves}.Position()
		if err != nil || end.Won() != game.Won || end.DealsLeft() > 0 {
			t.Fatalf("%+v, deal %d: won is %v at\n%v%v", player, number, game.Won, end, err)
		}
	}
}

func TestThePlayerCannotSeeTheStock(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for number := uint64(1); number <= 12; number++ {
		// Change the order of all that the first deals leave in the stock.
		deals, other := int(number)-1, deal(number)
		unseen := other.Stock[deals*rules.PileCount:]
		random.Shuffle(len(unseen), reflect.Swapper(unseen))
		before := func(p rules.Position) []rules.Move {
			moves := Student().Play(p, 1).Moves
			dealt := 0
			return moves[:slices.IndexFunc(moves, func(m rules.Move) bool {
				if m.IsDeal() {
					dealt++
				}
				return dealt > deals
			})]
		}
		if a, b := before(deal(number)), before(other); !slices.Equal(a, b) {
			t.Errorf("deal %d: %v became %v", number, a, b)
		}
	}
}

func TestThePlannerKeepsToTheRulesAndToItsHorizon(t *testing.T) {
	pl := newPlanner(Student(), rand.New(rand.NewPCG(5, 6)))
	moves := Student().Play(deal(7), 7).Moves
	longest := 0
	for _, p := range (rules.Game{Start: deal(7), Moves: moves}).Positions() {
		// It thinks of every legal move but the deal, a settled King's, and a build that splits a run and frees no card.
		want := slices.DeleteFunc(p.Legal(), func(m rules.Move) bool {
			first := p.FirstMoved(m)
			return m.IsDeal() || m.To.IsSource() && (first == 0 && p.Settled(m.From) || m.To.IsPile() && splits(&p, m) && !p.GoesHome(p.Cards(m.From)[first-1]))
		})
		got := pl.moves(&p, nil)
		if len(got) != len(want) || slices.ContainsFunc(want, func(m rules.Move) bool { return !slices.Contains(got, m) }) {
			t.Fatalf("got %v, want %v in\n%v", got, want, p)
		}
		plan, _ := pl.plan(viewOf(p), nil)
		longest = max(longest, len(plan))
	}
	if longest != advice.StudentAhead {
		t.Errorf("the longest plan has %d moves", longest)
	}
}

func TestATrialThatFailsIsUndoneAndNotTriedAgain(t *testing.T) {
	withNone := Student()
	withNone.Trials = false
	undone, gained := 0, 0
	for number := uint64(1); number <= 60; number++ {
		game, plain := Student().Play(deal(number), number), withNone.Play(deal(number), number)
		end, _ := rules.Game{Start: deal(number), Moves: game.Moves}.Position()
		if len(end.Reserve) > 0 || plain.Trials > 0 {
			t.Fatalf("deal %d: the reserve is left with %v, and a player with no trials made %d", number, end.Reserve, plain.Trials)
		}
		kept := slices.DeleteFunc(game.Moves, func(m rules.Move) bool { return m.To != rules.Reserve })
		undone += game.Trials - len(kept)
		if game.Won && !plain.Won {
			gained++
		}
	}
	if undone == 0 || gained == 0 {
		t.Errorf("%d trials were undone, and they won %d games", undone, gained)
	}
}

func TestOnlyAPlayerWhoMakesTrialsWaivesBeforeABuild(t *testing.T) {
	game, err := rules.ParseGame("foundations: KC KC KD TD KH 8H KS JS\n1: 9H KH\n2: JD QS\n3: KD\n4: TH JH QH\n5: KS QD")
	if err != nil {
		t.Fatal(err)
	}
	for _, trials := range []bool{true, false} {
		player := Student()
		player.Trials = trials
		if line := newPlanner(player, rand.New(rand.NewPCG(1, 1))).bestLine(&game.Start); (line[0].To == rules.Reserve) != trials {
			t.Errorf("with trials %v, it plays %v", trials, line)
		}
	}
}

func TestAPlaceIsAsDeepAsTheRunsOnIt(t *testing.T) {
	card := func(text string) rules.Card { c, _ := rules.ParseCard(text); return c }
	var p rules.Position
	for i := range p.Piles {
		p.Piles[i] = []rules.Card{card("KC")}
	}
	p.Piles[0] = []rules.Card{card("9S"), card("5H"), card("4C"), card("2D")}
	ends := runEndsOf(&p)
	for text, want := range map[string]int{"AS": 0, "3D": 1, "8H": 2, "KH": 3, "QD": 0, "4S": deepest} {
		if got := ends.depthOfPlace(card(text), rules.Reserve); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
	if got := ends.depthOfPlace(card("8H"), 0); got != deepest {
		t.Errorf("a card's own pile has a place for it, %d deep", got)
	}
}

func TestEachTechniqueMattersInItsEnding(t *testing.T) {
	for _, technique := range advice.Techniques() {
		number := technique.Ending()
		start := endings.Make(number).Start
		lostWith, lostWithout := 0, 0
		for seed := range uint64(8) {
			if !Student().Play(start, seed).Won {
				lostWith++
			}
			if !Student().Without(technique).Play(start, seed).Won {
				lostWithout++
			}
		}
		if lostWith > 0 || lostWithout < 4 || advice.EndingLevel(number) == solve.Hard {
			t.Errorf("of 8 tries at ending %d, %d are lost with %s, and %d without", number, lostWith, technique, lostWithout)
		}
	}
}

func BenchmarkStudentsGame(b *testing.B) {
	for number := uint64(1); b.Loop(); number++ {
		Student().Play(deal(number), number)
	}
}
