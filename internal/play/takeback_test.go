package play

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"milligan/internal/cases"
	"milligan/internal/offloop"
	"milligan/rules"
	"milligan/solve"
)

// sortedPiles has each suit in a pile of its own, Ace on top, to go home in any order.
func sortedPiles() (p rules.Position) {
	for pile := range p.Piles {
		for rank := rules.King; rank >= rules.Ace; rank-- {
			p.Piles[pile] = append(p.Piles[pile], rules.NewCard(rank, rules.Suit(pile/2)))
		}
	}
	return p
}

// pilesHome returns the moves that send sorted piles home, from left to right.
func pilesHome(p rules.Position) (line []rules.Move) {
	for pile, cards := range p.Piles {
		line = append(line, slices.Repeat([]rules.Move{{From: rules.Place(pile), To: rules.Foundation}}, len(cards))...)
	}
	return line
}

func TestTakeMeBackFindsTheLatestWin(t *testing.T) {
	line := pilesHome(sortedPiles())[:40]
	path := follow(sortedPiles(), line)
	for _, test := range []struct {
		verdicts string // after each move: w winnable, h winnable with the full budget, l lost, ? unknown
		at       int
		want     string
	}{
		{"ww??wh??" + strings.Repeat("l", 33), 5, "Back 35 moves, to a position that can be won."},
		{"w" + strings.Repeat("h", 38) + "??", 38, "Back 2 moves, to a position that can be won."},
		{"w" + strings.Repeat("h", 40), 40, "You can still win from here."},
		{strings.Repeat("w", 41), 40, "You can still win from here."},
		{strings.Repeat("w", 40) + "?", 39, "Back 1 move, to a position that can be won."},
		{"wwwwwwww" + strings.Repeat("l", 33), 7, "Back 33 moves, to a position that can be won. The losing move was the 8 of Clubs to the foundation."},
		{"wwwwwwww???" + strings.Repeat("l", 30), 7, "Back 33 moves, to a position that can be won."},
		{"w" + strings.Repeat("?", 32) + "w??lllll", 33, "Back 7 moves, to a position that can be won."},
		{"wwwwwwhh" + strings.Repeat("?", 33), 7, "Back 33 moves, to a position that can be won."},
		{strings.Repeat("l", 41), 40, "This game could not be won from its first position."},
		{"???" + strings.Repeat("l", 38), 40, "No win was found from any position in this game, but there may be one."},
	} {
		c, fullFailures := newComputer(t), 0
		c.solver = answering(func(q offloop.Query) offloop.Answer {
			at := slices.IndexFunc(path, q.Position.Equal)
			switch verdict := test.verdicts[at]; {
			case verdict == 'l':
				return offloop.Answer{Verdict: solve.Lost}
			case verdict == 'w', verdict == 'h' && q.Budget == fullBudget:
				win := pilesHome(q.Position)
				slices.Reverse(win) // so as to tell nothing of the positions that were played
				return offloop.Answer{Verdict: solve.Winnable, Moves: win}
			case q.Budget == fullBudget:
				fullFailures++
			}
			return offloop.Answer{}
		})
		w := c.open()
		w.change(func(s *Settings) { s.AutoComplete = false })
		w.must(w.OpenGame(rules.Game{Start: sortedPiles()}))
		w.play(line...)
		w.TakeMeBack()
		w.settle()
		got := w.wantNotice(NoticeTakeBack, "")
		if g := w.Game(); got != test.want || g.at != test.at || g.CanRedo() != (test.at < 40) || fullFailures > 1 {
			t.Errorf("%s: at move %d after %d full searches failed: %q", test.verdicts, g.at, fullFailures, got)
		}
	}
}

// playUntilStuck follows a win until the stock is spent, then blunders about.
func (w *window) playUntilStuck() {
	r := rand.New(rand.NewPCG(12, 12))
	for _, deal := range listedDeals(20) {
		w.must(w.OpenGame(rules.NewGame(deal)))
		for _, move := range solve.Solve(context.Background(), deal.Position(), solve.Options{}).Moves {
			if w.Game().Position().DealsLeft() == 0 {
				var ok bool
				if move, ok = randomMove(r, w.Game().Position()); !ok {
					break
				}
			}
			w.play(move)
			if w.settle(); w.Stuck() {
				return
			}
		}
	}
	w.t.Fatal("never got stuck")
}

func TestFromStuckBackToAWin(t *testing.T) {
	c := newComputer(t)
	c.open().playUntilStuck()
	w := c.open()
	if w.settle(); !w.Stuck() {
		t.Fatal("not stuck after a reload")
	}
	if hint := w.getHint(); hint.HasMove || hint.Text != "No more cards can go home. This position cannot be won, but the deal can." {
		t.Errorf("hint %+v", hint)
	}

	w.TakeMeBack()
	w.settle()
	text := w.wantNotice(NoticeTakeBack, "to a position that can be won")
	next := solve.Solve(context.Background(), w.Game().after(w.Game().at+1), solve.Options{}).Verdict
	if next == solve.Winnable || strings.Contains(text, "losing move") != (next == solve.Lost) || w.Stuck() || !w.Game().Aided() {
		t.Errorf("%q, and the next position is %v", text, next)
	}
	w.winByHints()
}

func TestStuckAgreesWithReferenceCases(t *testing.T) {
	w := newComputer(t).open()
	for _, fields := range cases.Lines(t, "stuck.txt") {
		deal, err := rules.ParseDealNumber(fields[1])
		w.must(err)
		w.must(w.OpenGame(rules.NewGame(deal)))
		w.play(moves(t, strings.Join(fields[2:], " "))...)
		if w.settle(); w.Stuck() != (fields[0] == "stuck") {
			t.Errorf("deal %v: Stuck = %v", deal, w.Stuck())
		}
	}
}
