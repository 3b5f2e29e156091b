package library

// An Account is one player's part of the Library, in memory. Each of its parts
// queues its own changes for the store.
type Account struct {
	*preferences
	*shelf
	*diary
	player string
	folder folder
}

// accountOf reads enough of a player to go on with the game on their table, in a
// time that does not grow with their record.
func (l *Library) accountOf(player string) *Account {
	if l.account != nil && l.account.player == player {
		return l.account
	}
	f := folder{l, player, folderOf(player)}
	a := &Account{&preferences{folder: f, settings: DefaultSettings()}, newShelf(f), newDiary(f), player, f}
	a.take(f.read(nowFolder))
	return a
}

// PlayerID returns whose account it is.
func (a *Account) PlayerID() string { return a.player }

// Load starts to read all the player's games and training in the background. It calls
// wake, from any goroutine, when Poll has something to do.
func (a *Account) Load(wake func()) {
	a.allGames.start(wake)
	a.allTraining.start(wake)
}

// Long reports whether the player has so many games or attempts that reading them would delay the table.
func (a *Account) Long() bool { return a.folder.library.roster.profiles[a.player].Long }

// Poll puts to use what Load has read.
func (a *Account) Poll() {
	a.allGames.poll()
	a.allTraining.poll()
}

// Loading reports whether some games or training have yet to be read. Whatever needs them waits for them.
func (a *Account) Loading() bool { return !a.allGames.loaded || !a.allTraining.loaded }

// take merges in contents that are saved already.
func (a *Account) take(c Contents) {
	a.takePreferences(c)
	a.takeGames(c)
	a.takeTraining(c.Training)
}

func (a *Account) contents() Contents {
	games, progress := a.Games().records(), a.dates
	progress.Dealt = a.dealt
	return Contents{Settings: a.choices, Progress: progress, Training: a.Training(), Table: a.table, Games: games}
}

// ResetStatistics makes the statistics count from now.
func (a *Account) ResetStatistics() {
	games := a.Games().lists[AllGames]
	now := a.folder.library.NewStamp()
	clock := now.Time().UnixMilli()
	for _, r := range games {
		clock = max(clock, r.Left.Time().UnixMilli(), r.Win.At.Time().UnixMilli())
	}
	a.addProgress(Progress{Reset: now, ResetClock: clock})
}

// NoteExport notes the date of an export, once its file has been handed over.
func (a *Account) NoteExport() { a.addProgress(Progress{Exported: a.folder.library.NewStamp()}) }

func (a *Account) addProgress(more Progress) {
	a.take(Contents{Progress: more})
	a.folder.write(Contents{Progress: a.dates})
}
