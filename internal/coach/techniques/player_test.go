package techniques

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

func deal(number uint64) rules.Position { return rules.NewDealNumber(number).Position() }

// The game states what each technique is worth. If this fails, the player has
// changed: run "make techniques" and "make ratings", and then pin it again.
func TestThePlayerIsTheOneThatWasMeasured(t *testing.T) {
	const want = "cb438065ae95504e"
	players := []Player{Student()}
	for _, technique := range advice.Techniques() {
		players = append(players, Student().Without(technique))
	}
	hash, games := fnv.New64a(), map[string]bool{}
	for _, player := range players {
		var played []rules.Move
		for number := uint64(1); number <= 4; number++ {
			moves, _ := player.Play(deal(number), number)
			played = append(played, moves...)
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
		player := Player{Ahead: random.IntN(7), Careless: float64(random.IntN(3)) / 4}
		for _, technique := range advice.Techniques() {
			if random.IntN(3) > 0 {
				player.Knows = append(player.Knows, technique)
			}
		}
		moves, won := player.Play(deal(number), number)
		end, err := rules.Game{Start: deal(number), Moves: moves}.Position()
		if err != nil || end.Won() != won || end.DealsLeft() > 0 {
			t.Fatalf("%+v, deal %d: won is %v at\n%v%v", player, number, won, end, err)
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
			moves, _ := Student().Play(p, 1)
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
	moves, _ := Student().Play(deal(7), 7)
	longest := 0
	for _, p := range (rules.Game{Start: deal(7), Moves: moves}).Positions() {
		// It thinks of every legal move but the deal, a settled King's, and a split that frees no card.
		want := slices.DeleteFunc(p.Legal(), func(m rules.Move) bool {
			first := p.FirstMoved(m)
			return m.IsDeal() || m.To.IsSource() && (first == 0 && p.Settled(m.From) || splits(&p, m) && !p.GoesHome(p.Cards(m.From)[first-1]))
		})
		got := pl.moves(&p, nil)
		if len(got) != len(want) || slices.ContainsFunc(want, func(m rules.Move) bool { return !slices.Contains(got, m) }) {
			t.Fatalf("got %v, want %v in\n%v", got, want, p)
		}
		longest = max(longest, len(pl.plan(viewOf(p))))
	}
	if longest != 6 {
		t.Errorf("the longest plan has %d moves", longest)
	}
}

func BenchmarkStudentsGame(b *testing.B) {
	for number := uint64(1); b.Loop(); number++ {
		Student().Play(deal(number), number)
	}
}
