//go:build !js

package e2e

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"milligan/internal/dev/drive"
	"milligan/internal/record/library"
	"milligan/internal/record/store"
	"milligan/internal/session"
	"milligan/rules"
	"milligan/solve"
)

// A win is a deal, and its moves up to where auto complete takes over.
type win struct{ rules.Game }

// solveDeal returns the solver's way to win a deal, if it finds one.
func solveDeal(deal rules.DealNumber, positions int) (win, bool) {
	w := win{rules.NewGame(deal)}
	w.Moves = solve.Solve(context.Background(), w.Start, solve.Options{Positions: positions}).Moves
	end := slices.IndexFunc(w.Positions(), rules.Position.InOrder)
	if end < 0 {
		return w, false
	}
	return win{w.UpTo(end)}, true
}

// split returns a link to the game after n moves, and the moves that are left.
func (w win) split(n int) (link string, rest []rules.Move) {
	return w.UpTo(n).Link(), w.Moves[n:]
}

// lastDeal returns the index of the move that empties the stock.
func (w win) lastDeal() int {
	for i, m := range slices.Backward(w.Moves) {
		if m.IsDeal() {
			return i
		}
	}
	return -1
}

// shortWin is the early deal with the shortest ending that uses the reserve
// both ways and leaves auto complete some work.
var shortWin = once(func(string) (best win, err error) {
	ending := func(w win) int { return len(w.Moves) - w.lastDeal() }
	for n := range uint64(60) {
		w, ok := solveDeal(rules.NewDealNumber(n+1), 20_000)
		if !ok || best.Moves != nil && ending(w) >= ending(best) {
			continue
		}
		end, _ := w.Position()
		if end.CardsHome() <= rules.CardCount-8 && slices.ContainsFunc(w.Moves, func(m rules.Move) bool { return m.From == rules.Reserve }) {
			best = w
		}
	}
	if best.Moves == nil {
		err = errors.New("no early deal is won through the reserve and auto complete")
	}
	return best, err
})

// cardMove returns a link to an early position, and a move from pile to pile there.
func cardMove(t testing.TB) (link string, m rules.Move) {
	w := shortWin(t)
	n := slices.IndexFunc(w.Moves, func(m rules.Move) bool { return m.From.IsPile() && m.To.IsPile() })
	link, rest := w.split(n)
	return link, rest[0]
}

// lift drags the cards of a move over its target, and holds them there.
func lift(tab *drive.Tab, m rules.Move) (from, over drive.Point) {
	from = tab.Point(drive.CardPoint(m.From, tab.View().Position().FirstMoved(m)))
	over = tab.Point(m.To.String())
	tab.Lift(from, over)
	tab.Wait("a drag to start", func(v drive.View) bool { return v.Dragging })
	return from, over
}

// noTips turns off all that comes up by itself. On a small screen it squeezes
// the piles, which could happen between aiming at a card and pressing it.
func noTips(s *library.Settings) { s.Tips, s.SendHomeOffered, s.StorageWarned = false, true, true }

// saveWithNoTips starts a desktop save in a folder, and returns the folder.
func saveWithNoTips(dir string) string {
	s := session.Open(session.Config{Store: store.Open(dir, func() {})})
	defer s.Close()
	s.Profile.ChangeSettings(noTips)
	return dir
}

// underWay returns an exported guest who has played the first n moves. Importing
// it is the short way to a game that counts: one that a link opens part-way is practice.
func (w win) underWay(t testing.TB, n int) (path string) {
	s := session.Open(session.Config{})
	defer s.Close()
	s.Profile.ChangeSettings(noTips)
	drive.Check(t, s.Games.OpenGame(w.UpTo(0)))
	for _, m := range w.Moves[:n] {
		drive.Check(t, s.Table.Play(m))
	}
	name, data, err := s.Players.Export()
	drive.Check(t, err)
	path = filepath.Join(t.TempDir(), name)
	drive.Check(t, os.WriteFile(path, data, 0o644))
	return path
}

// takeUp puts the game on the table after n moves, as the player's own, and returns the moves that are left.
func (w win) takeUp(t testing.TB, tab *drive.Tab, n int) []rules.Move {
	tab.DropFile(w.underWay(t, n))
	if v := tab.Wait("the import", func(v drive.View) bool { return v.Dialog == "join" || len(v.Moves) == n }); v.Dialog == "join" {
		tab.Press("join")
	}
	tab.WaitMoves(n)
	tab.Reload() // rather than wait for the import's message to go
	tab.Settle()
	return w.Moves[n:]
}

// wantWinScreen waits out auto complete and the celebration of a first win.
func wantWinScreen(t testing.TB, p *drive.Player) {
	t.Helper()
	if v := p.WaitDialog("win"); v.Status != "won" || !v.Position().Won() || v.Won != 1 {
		t.Fatalf("%d wins are on record: %v", v.Won, v)
	}
}

// wantGame fails unless the view shows exactly this deal, these moves and their position.
func wantGame(t testing.TB, v drive.View, want rules.Game) {
	t.Helper()
	p, err := want.Position()
	drive.Check(t, err)
	if v.Deal != want.Deal.String() && !want.Deal.IsZero() || !slices.Equal(v.Moves, want.Moves) || !v.Position().Equal(p) {
		t.Fatalf("got moves %v, %v\nwant %v%v", v.Moves, v, want, p)
	}
}

func game(t testing.TB, text string) rules.Game {
	t.Helper()
	g, err := rules.ParseGame(text)
	drive.Check(t, err)
	return g
}

// askHint presses Hint and returns the move shown, which must be legal.
func askHint(t testing.TB, p *drive.Player) rules.Move {
	t.Helper()
	p.Press("hint")
	v := p.Wait("a hint", func(v drive.View) bool { return v.Hint != "" })
	m, err := rules.ParseMove(v.Hint)
	if err != nil || !slices.Contains(v.Position().Legal(), m) {
		t.Fatalf("the hint is not a legal move: %v", v)
	}
	return m
}
