package ending

import (
	"maps"
	"slices"
	"testing"

	"milligan/rules"
	"milligan/solve/internal/board"
)

// drawnEnding is the position that the package's comment works through.
const drawnEnding = `foundations: KC QC KD KD KH 8H KS JS
1: 9H JH
2: TH KC QH
3: KS
4: KH QS
`

// drawnState returns the state of the drawn ending after some real moves.
func drawnState(t *testing.T, moves string) (*layout, state) {
	t.Helper()
	game, err := rules.ParseGame(drawnEnding + "moves: " + moves)
	if err != nil {
		t.Fatal(err)
	}
	p, _ := game.Position()
	var b board.Board
	b.Set(p)
	l := new(layout)
	return l, l.set(&b)
}

func TestTheEndingThatTheDocsDraw(t *testing.T) {
	card := func(rank rules.Rank, suit rules.Suit) board.Cards { return board.CardOf(rules.NewCard(rank, suit)) }
	nineH, jackH, queenH, kingH := card(9, rules.Hearts), card(rules.Jack, rules.Hearts), card(rules.Queen, rules.Hearts), card(rules.King, rules.Hearts)
	queenS, kingS := card(rules.Queen, rules.Spades), card(rules.King, rules.Spades)
	redNine, redJack, redQueen, blackQueen, blackKing := classOf(nineH), classOf(jackH), classOf(queenH), classOf(queenS), classOf(kingS)
	want := func(when string, s state, fixed [board.Piles]uint8, free, reserve board.Cards, spare map[class]int8) {
		t.Helper()
		got := map[class]int8{}
		for c, count := range s.spare {
			if count != 0 {
				got[class(c)] = count
			}
		}
		if s.fixed != fixed || s.free != (board.Copies{free}) || s.reserve != reserve || !maps.Equal(got, spare) {
			t.Errorf("%s: fixed %v, free %x, reserve %x, spare %v", when, s.fixed, s.free, s.reserve, got)
		}
	}

	l, start := drawnState(t, "")
	free := queenH | kingS | kingH | queenS
	want("at first", start, [board.Piles]uint8{2, 2}, free, 0, map[class]int8{redJack: 1, redQueen: 1, blackQueen: 1, blackKing: 1, floor: 4})
	if _, same := drawnState(t, "2-3"); same != start {
		t.Error("the Queen of Hearts on the other King makes another state")
	}

	moveJack, queenHome := step{moveFixed, 0}, step{sendFree, uint8(queenS.Tail())}
	if steps := l.steps(nil, &start); !slices.Equal(steps, []step{moveJack, {moveFixed, 1}, {sendFixed, 1}, queenHome}) {
		t.Errorf("the steps are %v", steps)
	}
	after := func(steps ...step) state {
		s := start
		for _, st := range steps {
			possible := l.play(&s, st, board.Deck)
			if !possible {
				t.Fatalf("step %v is not possible", st)
			}
		}
		return s
	}
	want("after the Jack's step", after(moveJack), [board.Piles]uint8{1, 2}, free|jackH, 0,
		map[class]int8{redNine: 1, redJack: 1, redQueen: 1, blackKing: 1, floor: 4})
	if _, real := drawnState(t, "1-4"); real != after(moveJack) {
		t.Error("the Jack's step is not the move 1-4")
	}
	want("with the Queen of Spades home first", after(queenHome, moveJack), [board.Piles]uint8{1, 2}, free&^queenS|jackH, jackH,
		map[class]int8{redNine: 1, redJack: 1, redQueen: 1, blackQueen: -1, blackKing: 1, classOf(kingH): 1, floor: 4})
}
