package advice

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"milligan/rules"
)

func TestWaysOutAreListedNearestFirstWithWhatIsInTheWay(t *testing.T) {
	const home = "foundations: KC 9C KD KD KH 7H KS 7S\n"
	for name, c := range map[string]struct {
		table string
		at    rules.Place
		index int
		want  string
	}{
		"a free base, home and a buried base": {
			"reserve: 9H 8S\n1: KC TS QH KH\n2: JH TC\n3: QC JC 9S TH JS QS KS 8H", rules.Reserve, 0,
			"2 TC []; f [8H] [8S]; 1 TS [KH QH]"},
		"a run is in the way by its first card": {
			"1: TS KH QS JH\n2: KC QC JC TC 8S 9S TH JS QH KS\n3: 8H\n4: 9H", 3, 0,
			"f [8H] []; 1 TS [KH]; 2 TC [KS QH JS TH 9S 8S]"},
		"not what it lies on, but a base further down": {
			"1: TC KH TS 9H\n2: 8H KC QC JC 8S 9S TH JS QH KS QS JH", 0, 3,
			"1 TC [TS KH]; f [8H] [QS KS QH JS TH 9S 8S JC QC KC]"},
		"what lies on the card itself": {
			"1: 9H 8S KH\n2: TC\n3: 8H\n4: TS KC QH JC\n5: QC JH 9S TH JS QS KS", 0, 0,
			"2 TC [KH]; 4 TS [KC KH]; f [8H] [KH 8S]"},
	} {
		game, err := rules.ParseGame(home + c.table)
		if err != nil {
			t.Fatal(name, err)
		}
		if got := describe(game.Start, WaysOut(game.Start, c.at, c.index)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAKingsNearestSpaceMayBeHisOwnPile(t *testing.T) {
	game, _ := rules.ParseGame("foundations: KC KC KD KD KH 2H KS 3S\n1: 3H KS\n2: KH\n3: 4H 5H 4S\n4: 6H 7H 5S\n5: 8H 9H 6S\n6: TH JH 7S\n7: 8S 9S TS\n8: JS QS QH")
	ways := WaysOut(game.Start, 0, 1)
	if got := describe(game.Start, ways[:1]); got != "1 [3H]" || len(ways) != rules.PileCount+1 {
		t.Errorf("of %d ways, the nearest is %s", len(ways), got)
	}
	if ways := WaysOut(game.Start, 1, 0); len(ways) != 1 || ways[0].To != rules.Foundation {
		t.Errorf("a King with a pile of his own has %s", describe(game.Start, ways))
	}
}

func describe(p rules.Position, ways []Way) string {
	var all []string
	for _, w := range ways {
		text, inTheWay := w.To.String(), []rules.Card{}
		if w.Base != 0 {
			text += " " + w.Base.String()
		} else if w.To == rules.Foundation {
			text += fmt.Sprint(" ", w.Missing)
		}
		for _, m := range w.InTheWay {
			inTheWay = append(inTheWay, p.Cards(m.Place)[m.Index])
		}
		all = append(all, fmt.Sprint(text, " ", inTheWay))
	}
	return strings.Join(all, "; ")
}

func TestAWayIsOpenJustWhenTheMoveIsLegalWhateverTheStocksOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for deal := range uint64(2) {
		p := rules.NewDealNumber(deal + 1).Position()
		for step := 0; step < 90 && len(p.Legal()) > 0; step++ {
			shuffled := p
			shuffled.Stock = slices.Clone(p.Stock)
			slices.Reverse(shuffled.Stock)
			for _, at := range rules.Sources() {
				for i, card := range p.Cards(at) {
					ways := WaysOut(p, at, i)
					if !reflect.DeepEqual(ways, WaysOut(shuffled, at, i)) {
						t.Fatalf("the ways of the %v give away the stock of\n%v", card, p)
					}
					for _, to := range rules.Places() {
						_, err := p.Drop(at, i, to)
						useful := to != rules.Reserve && (to == rules.Foundation || !card.StartsPile() || at == rules.Reserve || i > 0)
						if open := slices.ContainsFunc(ways, func(w Way) bool { return w.To == to && w.Distance == 0 }); open != (err == nil && useful) {
							t.Fatalf("the way of the %v at %v:%d to %v is open: %t, in\n%v", card, at, i, to, open, p)
						}
					}
				}
			}
			legal := p.Legal()
			p, _ = p.Apply(legal[random.IntN(len(legal))])
		}
	}
}
