package library

import (
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/store"
	"milligan/internal/record/training"
)

// An Account is one player's part of the Library, loaded. Every change to it is
// saved before its method returns.
type Account struct {
	library *Library
	player  string
	archive archive

	games    *Catalog
	table    Table
	choices  Choices
	settings Settings // what choices come to
	progress Progress
	training training.Log
	revision string // of the training, as it was last read or written

	unreadPacks []string    // the ids of those still to be loaded
	readPacks   []Records   // the others, until all are
	movedIn     game.Record // the game that GoOnTo was last told of meanwhile

	lastExport game.Stamp // it may not have reached the player
}

// Account loads a player. It writes nothing.
func (l *Library) Account(player string) *Account {
	a := l.QuickAccount(player)
	a.finishLoading()
	return a
}

// QuickAccount loads enough of a player to go on with the game on their table, in a time that
// does not grow with their record. Their older games are left for [Account.LoadMore].
func (l *Library) QuickAccount(player string) *Account {
	a := &Account{library: l, player: player, archive: archive{library: l, folder: folderOf(player), packs: map[string]pack{}}, games: &Catalog{}, settings: DefaultSettings()}
	a.useGames(a.archive.readLoose())
	a.unreadPacks = l.ids(a.archive.folder + packsKey)
	if len(a.unreadPacks) <= packsAtOnce {
		a.finishLoading()
	}
	a.readProgress()
	a.readHints()
	a.readTraining()
	a.readTable()
	a.readChoices()
	return a
}

// Loading reports whether there are games still to load. Whatever needs them loads them all at once.
func (a *Account) Loading() bool { return len(a.unreadPacks) > 0 }

// LoadMore loads as many games as fit in a frame, while the Account is Loading.
func (a *Account) LoadMore() {
	a.readPacks, a.unreadPacks = append(a.readPacks, a.archive.readPack(a.unreadPacks[0])), a.unreadPacks[1:]
	switch {
	case a.Loading():
		return
	case a.archive.repacked():
		a.useGames(a.archive.readAll())
	default:
		a.useGames(slices.Concat(append(a.readPacks, a.games.records())...))
	}
	a.readPacks = nil
	if a.movedIn.ID != "" {
		a.GoOnTo(a.movedIn)
	}
}

func (a *Account) finishLoading() {
	for a.Loading() {
		a.LoadMore()
	}
}

// PlayerID returns whose account it is.
func (a *Account) PlayerID() string { return a.player }

// Games returns all the player's games, having loaded any that were still to be.
func (a *Account) Games() *Catalog {
	a.finishLoading()
	return a.games
}

// Settings returns the player's settings.
func (a *Account) Settings() Settings { return a.settings }

// Progress returns what the player has done apart from their games.
func (a *Account) Progress() Progress { return a.progress }

// Unreadable reports whether some of the player's save is there but cannot be read.
func (a *Account) Unreadable() bool {
	s := a.library.store
	return s.Unreadable(a.archive.folder) || s.Unreadable(loginKey) || s.Unreadable(oldFolderOf(a.player)) || s.Unreadable(oldLoginKey)
}

// Table returns the game on the table. A new player has none.
func (a *Account) Table() (game.Record, bool) { return a.current(a.table.Game), !a.table.IsZero() }

// current returns a copy of a game brought up to date.
func (a *Account) current(r game.Record) game.Record {
	if kept, ok := a.games.Record(r.ID); ok {
		return r.Merge(kept)
	}
	return r
}

// Poll takes in what other windows have done to the table and the settings.
func (a *Account) Poll() {
	before := a.table
	a.readTable()
	a.readChoices()
	if a.table.Opened != before.Opened || a.table.Game.ID != before.Game.ID {
		a.Refresh()
	}
}

// Refresh takes in what other windows have done to the games, the progress and the training.
func (a *Account) Refresh() {
	a.finishLoading()
	for _, r := range a.archive.readLoose() {
		a.take(r)
	}
	if a.archive.repacked() {
		a.useGames(a.archive.readAll())
	}
	a.readProgress()
	a.readHints()
	a.readTraining()
}

// ChangeSettings saves the settings that change alters, and no others.
func (a *Account) ChangeSettings(change func(*Settings)) {
	changed := a.settings
	change(&changed)
	if changed != a.settings {
		a.addChoices(choicesBetween(a.settings, changed, a.library.NewStamp()))
	}
}

// AddProgress merges more into the player's progress.
func (a *Account) AddProgress(more Progress) {
	a.useProgress(more)
	store.Merge(a.library.store, a.key(progressKey), more.Merge(Progress{}), store.Quick)
}

// ResetStatistics makes the statistics count from now.
func (a *Account) ResetStatistics() {
	a.Refresh()
	now := a.library.NewStamp()
	clock := now.Time().UnixMilli()
	for _, r := range a.games.lists[AllGames] {
		clock = max(clock, r.Left.Time().UnixMilli(), r.Win.At.Time().UnixMilli())
	}
	a.AddProgress(Progress{Reset: now, ResetClock: clock})
}

// Keep saves what is new in a game's record.
func (a *Account) Keep(r game.Record) {
	onTable := r.ID == a.table.Game.ID
	if r.Begun == 0 && !r.Helped {
		if onTable && !r.Equal(a.table.Game) {
			a.writeTable(Table{a.table.Opened, r})
		}
		return
	}
	old, _ := a.games.Record(r.ID)
	r, changed := a.games.put(r)
	if !changed {
		return
	}
	durability := store.Quick // A move does not wait for the disk, but a result does.
	if !r.Win.IsZero() || r.Left != old.Left {
		durability = store.Flushed
	}
	a.archive.writeGame(r, durability)
	if onTable && a.table.Opened == 0 {
		a.writeTable(Table{a.library.NewStamp(), r})
	}
}

// GoOnTo notes that the player has just made a move in a game that was still to be won.
// Unless it is practice, any other game in progress now counts as not won.
func (a *Account) GoOnTo(r game.Record) {
	if r.Practice {
		return
	}
	if a.Loading() {
		a.movedIn = r // A game in progress may be in a pack.
	}
	for _, other := range slices.Clone(a.games.lists[InProgress]) {
		if other.ID != r.ID {
			a.Keep(other.Leave(r.Changed))
		}
	}
}

// PutOnTable opens a game. The one that was there counts now only if it is stuck.
func (a *Account) PutOnTable(r game.Record) {
	if old, _ := a.games.Record(a.table.Game.ID); old.ID != r.ID && old.Stuck() {
		a.Keep(old.Leave(a.library.NewStamp()))
	}
	a.writeTable(Table{a.library.NewStamp(), r})
	if len(a.archive.loose) > maxLooseGames {
		a.tidy()
	}
}

// SetFirstTable gives a player who has no game one to look at. It gives way to
// any that is saved, even one that cannot be read yet.
func (a *Account) SetFirstTable(r game.Record) { a.writeTable(Table{Game: r}) }

func (a *Account) key(part string) string { return a.archive.folder + part }

func (a *Account) take(r game.Record) {
	a.games.put(r)
	a.library.see(r.Latest())
}

func (a *Account) useGames(records Records) {
	for _, r := range records {
		a.library.see(r.Latest())
	}
	hints := a.games.hints
	a.games = newCatalog(records)
	a.games.hints = hints
	a.games.countFrom(a.progress.reset())
}

func (a *Account) readTable() {
	saved, ok := store.Get[Table](a.library.store, a.key(tableKey))
	if ok {
		a.useTable(saved)
	}
	if a.table.IsZero() {
		return
	}
	r, ok := a.archive.readGame(a.table.Game.ID)
	if ok {
		a.take(r)
	}
}

func (a *Account) useTable(t Table) {
	a.table = a.table.Merge(t)
	a.library.see(max(t.Opened, t.Game.Latest()))
}

func (a *Account) writeTable(t Table) {
	a.useTable(t)
	store.Merge(a.library.store, a.key(tableKey), t, store.Quick)
}

func (a *Account) readChoices() {
	saved, _ := store.Get[Choices](a.library.store, a.key(settingsKey))
	a.useChoices(saved)
}

func (a *Account) useChoices(more Choices) {
	if merged := a.choices.Merge(more); !merged.equal(a.choices) {
		a.choices, a.settings = merged, merged.settings()
		a.library.see(merged.latest())
	}
}

func (a *Account) addChoices(more Choices) {
	a.useChoices(more)
	store.Merge(a.library.store, a.key(settingsKey), a.choices, store.Quick)
}

func (a *Account) readProgress() {
	saved, _ := store.Get[Progress](a.library.store, a.key(progressKey))
	a.useProgress(saved)
}

func (a *Account) useProgress(more Progress) {
	a.progress = a.progress.Merge(more)
	a.games.countFrom(a.progress.reset())
	a.library.see(a.progress.latest())
}
