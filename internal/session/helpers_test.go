package session

import (
	_ "embed"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"milligan/internal/record/export"
	"milligan/internal/record/game"
	"milligan/internal/record/legacy"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/internal/record/store"
	"milligan/rules"
)

// A disk is a database that can fill up, refuse to be read, and stop after some transactions.
type disk struct {
	store.Memory
	mu         sync.Mutex // A window's last work in the background may outlast it.
	full       bool
	locked     bool
	writesLeft int // negative for no end
	written    int // bytes
	loss       *store.Loss
	afresh     bool // as the loss is told
}

func (d *disk) News(since int64) (store.News, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	news, err := d.Memory.News(since)
	news.Afresh = news.Afresh || d.afresh && d.loss != nil
	news.Loss, d.loss = d.loss, nil
	return news, err
}

func (d *disk) Read(prefix string) ([]store.Record, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.locked {
		return nil, refusal.ErrReadOnly
	}
	return d.Memory.Read(prefix)
}

func (d *disk) Write(b store.Batch) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.locked:
		return refusal.ErrReadOnly
	case d.full, d.writesLeft == 0:
		return refusal.ErrFull
	}
	d.writesLeft--
	before, _ := d.Memory.News(0)
	err := d.Memory.Write(b)
	news, _ := d.Memory.News(before.Revision)
	for _, r := range news.Records {
		d.written += len(r.Value)
	}
	return err
}

// A device is a disk and a clock, on which windows open.
type device struct {
	t    testing.TB
	disk *disk
	old  legacy.Files
	now  time.Time
}

var today = stats.Date{Year: 2026, Month: time.March, Day: 10}

func newDevice(t testing.TB) *device {
	return &device{t, &disk{Memory: store.Memory{}, writesLeft: -1}, legacy.Files{}, today.Time().Add(12 * time.Hour)}
}

// earlier puts the clock back to before the winnable deal is a daily, so that each win of it counts.
func (d *device) earlier() *device {
	d.now = d.now.AddDate(0, -1, 0)
	return d
}

// copy returns another device with the same save.
func (d *device) copy() *device {
	other := newDevice(d.t)
	other.disk.Memory, other.old, other.now = maps.Clone(d.disk.Memory), maps.Clone(d.old), d.now
	return other
}

func (d *device) wantSave(want store.Memory) {
	d.t.Helper()
	if got := recordsOf(d.disk.Memory); !maps.Equal(got, recordsOf(want)) {
		d.t.Errorf("the save has changed: it has %.2000v, and had %.2000v", got, recordsOf(want))
	}
}

func recordsOf(db store.Database) map[string]string {
	values := map[string]string{}
	records, _ := db.Read("")
	for _, r := range records {
		values[r.Key] = string(r.Value)
	}
	return values
}

type window struct {
	*Session
	*Table
	*Games
	*Players
	*Profile
	*device
}

func (d *device) open() *window { return d.openOn(store.New(d.disk)) }

func (d *device) openOn(s *store.Store) *window {
	return d.windowOf(Open(Config{Store: s, OldSave: d.old, Now: func() time.Time { return d.now }}))
}

func (d *device) windowOf(s *Session) *window {
	return &window{s, s.Table, s.Games, s.Players, s.Profile, d}
}

func (d *device) openAs(name string) *window {
	w := d.open()
	w.must(w.Create(name))
	return w
}

func (w *window) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) wantError(err, want error) {
	w.t.Helper()
	if !errors.Is(err, want) {
		w.t.Errorf("error %v, want %v", err, want)
	}
}

// wait lets time pass in an idle window, which wakes only at its alarms.
func (w *window) wait(d time.Duration) {
	for d > 0 {
		step := min(d, w.Alarm())
		w.now, d = w.now.Add(step), d-step
		w.Update()
	}
}

// play makes moves, a second apart, until they end or the game is won.
func (w *window) play(moves ...rules.Move) {
	w.t.Helper()
	for _, move := range moves {
		if !w.Game().Won() {
			w.now = w.now.Add(time.Second)
			w.must(w.Play(move))
		}
	}
}

// begin opens a deal, turns the stock once, and returns the game's id.
func (w *window) begin(deal uint64) string {
	w.t.Helper()
	w.must(w.OpenGame(rules.NewGame(rules.NewDealNumber(deal))))
	w.play(rules.Deal())
	return w.Game().ID()
}

// win opens the winnable deal, which is today's daily, and wins it, and returns the game's id.
func (w *window) win() string {
	w.t.Helper()
	w.must(w.OpenGame(upTo(0)))
	w.playOn()
	return w.Game().ID()
}

// playOn wins the winnable deal from wherever in its line the game stands.
func (w *window) playOn() {
	w.t.Helper()
	w.play(winning().Moves[w.Game().MoveCount():]...)
	if !w.Game().Won() {
		w.t.Fatal("the game is not won")
	}
}

// wander makes so many moves, each the pick'th legal one.
func (w *window) wander(moves, pick int) {
	w.t.Helper()
	for range moves {
		legal := w.Game().Position().Legal()
		w.play(legal[pick%len(legal)])
	}
}

func (w *window) export() []byte {
	w.t.Helper()
	_, data, err := w.Export()
	w.must(err)
	w.ConfirmExport()
	return data
}

func (w *window) read(data []byte) library.File {
	w.t.Helper()
	file, err := export.Read(data)
	w.must(err)
	return file
}

// importFile imports a file, and answers "add to mine" if it is asked.
func (w *window) importFile(data []byte) library.Imported {
	w.t.Helper()
	file := w.read(data)
	imported, err := w.Import(file, w.Preview(file).Likely.ID)
	w.must(err)
	return imported
}

// importApart imports a file, and answers "keep apart" if it is asked.
func (w *window) importApart(data []byte) library.Imported {
	w.t.Helper()
	imported, err := w.Import(w.read(data), "")
	w.must(err)
	return imported
}

func (w *window) takeName(name string) {
	w.t.Helper()
	w.must(w.Rename(w.Current().ID, name))
}

func (w *window) wantNothingNew(data []byte) {
	w.t.Helper()
	if p := w.Preview(w.read(data)); len(p.Owners) != 1 {
		w.t.Errorf("the file is not known: %+v", p)
	}
	if got := w.importFile(data); got.Changes != (library.Changes{}) {
		w.t.Errorf("the file brings %+v", got)
	}
}

// wantPlayers wants the names of all the players, where "" is a guest.
func (w *window) wantPlayers(names ...string) {
	w.t.Helper()
	if got := w.All(); !slices.EqualFunc(got, names, func(p library.Player, name string) bool { return p.Name == name }) {
		w.t.Errorf("the players are %v, want %q", got, names)
	}
}

// A tally is the statistics of some games, and more about them.
type tally struct {
	stats.Tally
	Lost, Unfinished, Hints int
	WinTime                 time.Duration
}

func (w *window) tally() tally { return w.tallyOf(w.Catalog().Results()) }

func (w *window) tallyOf(results []stats.Result) tally {
	t := tally{Tally: stats.Sum(results)}
	for _, result := range results {
		r, _ := w.Catalog().Record(result.Game)
		t.Hints, t.WinTime = t.Hints+r.Hints(), t.WinTime+result.Time
		switch leavingOf(r) {
		case leftStuck:
			t.Lost++
		case leftUnfinished:
			t.Unfinished++
		}
	}
	return t
}

func (w *window) wantResults(played, won int) {
	w.t.Helper()
	if got := w.tally(); got.Played != played || got.Won != won {
		w.t.Errorf("%d played and %d won, want %d and %d", got.Played, got.Won, played, won)
	}
}

func (w *window) wantGames(filter library.Filter, ids ...string) {
	w.t.Helper()
	if got := w.listed(filter); !slices.Equal(got, ids) {
		w.t.Errorf("the record has %q, want %q", got, ids)
	}
}

// A leaving is how a game counts that is not won.
type leaving string

const leftStuck, leftUnfinished leaving = "stuck", "unfinished"

func leavingOf(r game.Record) leaving {
	switch {
	case r.Counted() == 0 || !r.Win.IsZero():
		return ""
	case r.Stuck():
		return leftStuck
	}
	return leftUnfinished
}

// counted returns the ids of the games that count in that way, whether or not the statistics have been reset.
func (w *window) counted(how leaving) []string {
	return slices.DeleteFunc(w.listed(library.AllGames), func(id string) bool { return leavingOf(w.summary(id).Record) != how })
}

func (w *window) wantCounted(how leaving, ids ...string) {
	w.t.Helper()
	if got := w.counted(how); !slices.Equal(got, ids) {
		w.t.Errorf("the games that count as %s are %q, want %q", how, got, ids)
	}
}

func (w *window) listed(filter library.Filter) (ids []string) {
	for _, r := range slices.Backward(w.Catalog().List(filter)) {
		ids = append(ids, r.ID)
	}
	return ids
}

func (w *window) summary(id string) game.Summary {
	record, _ := w.Catalog().Record(id)
	return record.Summary()
}

func (w *window) wantTable(id string, moves int) {
	w.t.Helper()
	if g := w.Game(); g.ID() != id || g.MoveCount() != moves {
		w.t.Errorf("the table has game %s at move %d, want %s at %d", g.ID(), g.MoveCount(), id, moves)
	}
}

// wantEvents takes the events, and wants exactly these.
func (w *window) wantEvents(want ...Event) {
	w.t.Helper()
	if got := w.TakeEvents(); !reflect.DeepEqual(got, want) {
		w.t.Errorf("events %#v, want %#v", got, want)
	}
}

// wantEvent takes the events, and wants this among them.
func (w *window) wantEvent(want Event) {
	w.t.Helper()
	if got := w.TakeEvents(); !slices.ContainsFunc(got, func(e Event) bool { return reflect.DeepEqual(e, want) }) {
		w.t.Errorf("no %#v among %#v", want, got)
	}
}

func (w *window) wantNoTrouble() {
	w.t.Helper()
	for _, e := range w.TakeEvents() {
		switch e.(type) {
		case Lost, Damaged, NotSaving, Unreadable:
			w.t.Errorf("trouble: %#v", e)
		}
	}
}

//go:embed testdata/winning.txt
var winningText string

// winning is a deal with a line that wins it.
var winning = sync.OnceValue(func() rules.Game { return parse(winningText) })

func upTo(moves int) rules.Game {
	g := winning()
	g.Moves = g.Moves[:moves:moves]
	return g
}

func parse(text string) rules.Game {
	g, err := rules.ParseGame(text)
	if err != nil {
		panic(err)
	}
	return g
}

func move(text string) rules.Move {
	m, err := rules.ParseMove(text)
	if err != nil {
		panic(err)
	}
	return m
}

// oneFromOrder is a position that 3-r puts in order.
func oneFromOrder() rules.Game {
	return parse("foundations: KC KC KD KD KH KH 9S 9S\n1: KS QS JS\n2: KS QS TS\n3: TS JS\n")
}
