package session

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/rules"
)

// A simulation is one person who uses two windows on each of two devices at random,
// with a plain account of what they are owed. They start as a guest on both, and
// answer "add to mine" whenever they are asked.
type simulation struct {
	t       *testing.T
	random  *rand.Rand
	now     time.Time
	windows []*window
	files   [][]byte

	lines    map[string][][]rules.Move // by game: played, and never taken back for other moves
	won      map[string]bool
	helped   map[string]bool
	practice map[string]bool
	reset    bool
	logsOut  bool // which begins a second record on purpose
	settings library.Settings
}

func TestTwoDevicesAndTwoWindowsLoseNothing(t *testing.T) {
	parted := 0
	for seed := range uint64(16) {
		a, b := newDevice(t).open(), newDevice(t).open()
		s := &simulation{
			t: t, random: rand.New(rand.NewPCG(seed, 5)), now: a.now, windows: []*window{a, a.open(), b, b.open()}, files: [][]byte{a.export()},
			lines: map[string][][]rules.Move{}, won: map[string]bool{}, helped: map[string]bool{}, practice: map[string]bool{}, settings: a.Settings(), logsOut: seed%2 == 0,
		}
		for range 200 {
			s.step()
		}
		parted += s.settle()
		if t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
	if parted < 5 {
		t.Errorf("only %d games parted, which puts too little at risk", parted)
	}
}

func (s *simulation) step() {
	i := s.random.IntN(len(s.windows))
	w := s.windows[i]
	s.now = s.now.Add(2 * time.Second)
	w.now = s.now
	w.Update()
	switch n := s.random.IntN(112); {
	case n < 35:
		if legal := w.Game().Position().Legal(); len(legal) > 0 {
			s.play(w, legal[s.random.IntN(len(legal))])
		}
	case n < 37 && w.Game().Deal() == winning().Deal:
		w.Restart()
		for !w.Game().Won() {
			s.play(w, winning().Moves[w.Game().MoveCount()])
		}
	case n < 45:
		w.Undo()
	case n < 48:
		w.Redo()
	case n < 52:
		w.NewDeal()
	case n < 60:
		if err := w.OpenDaily(today.AddDays(-s.random.IntN(2))); w.Current().Guest() {
			w.wantError(err, refusal.ErrNeedsPlayer)
			w.takeName(fmt.Sprint("Ann ", s.random.Int()))
		} else {
			w.must(err)
		}
	case n < 66:
		if ids := w.listed(library.AllGames); len(ids) > 0 {
			w.must(w.Resume(ids[s.random.IntN(len(ids))]))
		}
	case n < 69:
		w.markHelped(w.Game().Played())
		w.Update()
		s.helped[w.Game().ID()] = s.helped[w.Game().ID()] || w.Game().Record().Win.IsZero()
	case n < 75:
		value := strconv.Itoa(s.random.Int())
		change := []func(*library.Settings){
			func(s *library.Settings) { s.Theme = value },
			func(s *library.Settings) { s.CardBack = value },
			func(s *library.Settings) { s.TipsSeen |= 1 << (value[3] - '0') },
		}[n%3]
		w.ChangeSettings(change)
		change(&s.settings)
	case n < 83:
		s.files = append(s.files, w.export())
	case n < 91 && !w.disk.full:
		w.importFile(s.files[max(0, len(s.files)-1-s.random.IntN(3))])
	case n < 94:
		w.disk.full = !w.disk.full
		w.config.Store.Save()
	case n < 97:
		s.openLink(w)
	case w.disk.full, s.windows[i^1].SaveProblem() != nil:
		// What follows needs both windows to see the same players.
	case n < 99 && s.logsOut:
		w.LogOut()
	case n < 101:
		w.Refresh()
		w.must(w.LogIn(w.All()[s.random.IntN(len(w.All()))].ID))
	case n < 103:
		s.joinAll(w)
	case n < 104:
		w.takeName(fmt.Sprint("Ann ", s.random.Int()))
	case n < 105:
		w.ResetStatistics()
		s.reset = true
	default:
		w.Close()
		s.windows[i] = w.open()
	}
}

// openLink opens a link to a deal, or to some move of the game on any table. It must change no figure.
func (s *simulation) openLink(w *window) {
	w.Refresh()
	link, before := s.windows[s.random.IntN(len(s.windows))].Game().Played(), w.tally()
	link.Moves = link.Moves[:s.random.IntN(len(link.Moves)/2+1)]
	stuck := w.Game().Stuck()
	w.must(w.OpenGame(link))
	if after := w.tally(); after != before && !stuck {
		s.t.Errorf("a link has turned %+v into %+v", before, after)
	}
}

func (s *simulation) joinAll(w *window) {
	w.Refresh()
	for _, other := range w.All() {
		if other.ID != w.Current().ID {
			w.must(w.Join(w.Current().ID, other.ID))
		}
	}
}

func (s *simulation) play(w *window, move rules.Move) {
	before := wholeLine(w.Game())
	w.must(w.Play(move))
	id, after := w.Game().ID(), wholeLine(w.Game())
	givenUp := func(line []rules.Move) bool { return beginsWith(before, line) }
	s.lines[id] = append(slices.DeleteFunc(s.lines[id], givenUp), after)
	s.practice[id] = w.Game().Practice()
	s.won[id] = s.won[id] || w.Game().Won()
}

// wholeLine returns the moves with those that Redo would play.
func wholeLine(g game.Game) []rules.Move { return g.Seek(rules.MaxMoves, game.Moment{}).Played().Moves }

func beginsWith(line, start []rules.Move) bool {
	return len(start) <= len(line) && slices.Equal(line[:len(start)], start)
}

// settle lets the devices exchange files, checks them, and counts the games that went two ways.
func (s *simulation) settle() (parted int) {
	for _, w := range s.windows {
		w.disk.full = false
		w.Close()
	}
	a, b := s.windows[0], s.windows[2]
	a.Refresh()
	b.Refresh()
	if s.logsOut {
		for _, player := range b.All() {
			b.must(b.LogIn(player.ID))
			a.importFile(b.export())
		}
		s.joinAll(a)
	} else {
		a.importFile(b.export())
	}
	b.importFile(a.export())
	a.importFile(b.export())
	wins := 0
	for id, won := range s.won {
		if won && !s.practice[id] {
			wins++
		}
	}
	for _, w := range append(s.windows, a.open(), b.open()) {
		w.Refresh()
		w.wantPlayers(a.Current().Name)
		if got := w.tally(); len(w.listed(library.Won)) != wins || !s.reset && (got.Won != wins || got.Unfinished != len(w.counted(leftUnfinished))) {
			s.t.Errorf("of %d wins, the record has %d, and the statistics are %+v", wins, len(w.listed(library.Won)), got)
		}
		if w.Settings() != s.settings {
			s.t.Errorf("settings %+v, want %+v", w.Settings(), s.settings)
		}
		if w.Catalog().Statistics() != a.Catalog().Statistics() || len(w.listed(library.AllGames)) != len(s.lines) {
			s.t.Errorf("of %d games, the windows disagree:\n%+v\n%+v", len(s.lines), w.tally(), a.tally())
		}
		for id := range s.lines {
			s.checkGame(w, id)
		}
	}
	for id := range s.lines {
		parted += min(a.summary(id).OtherLines, 1)
	}
	return parted
}

func (s *simulation) checkGame(w *window, id string) {
	record, _ := w.Catalog().Record(id)
	summary := record.Summary()
	if summary.Won() != s.won[id] || s.helped[id] && !summary.Helped {
		s.t.Errorf("%+v, want won %v and helped %v", summary, s.won[id], s.helped[id])
	}
	missing := slices.Clone(s.lines[id])
	for n := range 1 + summary.OtherLines {
		g, err := game.LoadLine(record, n)
		w.must(err)
		missing = slices.DeleteFunc(missing, g.BeginsWith)
	}
	if len(missing) > 0 {
		s.t.Errorf("game %s has lost %v", id, missing)
	}
}
