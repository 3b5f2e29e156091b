package words

import (
	"strings"

	"milligan/internal/record/person"
)

// Players.
const (
	guestName         Message = "Guest"
	NowPlaying        Message = "Playing as {name}"
	TakeAName         Message = "Take a name"
	AboutPlayers      Message = "A player is a name on this device, with their own games, settings and record. There is no account or password, and nothing is sent anywhere."
	DailyNeedsName    Message = "The daily keeps a calendar and a streak for each player, so it needs a name. There is no account, and nothing leaves this device."
	NewPlayer         Message = "New player"
	PlayerName        Message = "Name"
	CreatePlayer      Message = "Create"
	AdoptTitle        Message = "Whose games are these?"
	AdoptQuestion     Message = "Someone has played here as {guest}. If that was {name}, the guest's games and training become theirs."
	Adopt             Message = "Give them to {name}"
	StartFresh        Message = "Start fresh"
	LogIn             Message = "Log in"
	LoggedIn          Message = "Logged in"
	LogOut            Message = "Log out"
	Rename            Message = "Rename"
	RenameSomeone     Message = "Rename {name}"
	SaveName          Message = "a new name|Save"
	Delete            Message = "Delete"
	DeleteSomeone     Message = "Delete {name}"
	DeletePlayer      Message = "Delete player?"
	DeletePlayerAbout Message = "{name} will be deleted, with all their games, statistics and dailies."
	JoinTwo           Message = "Join {first} and {second}"
	JoinTitle         Message = "Join two players?"
	JoinAbout         Message = "{first} and {second} will become one player, with the games of both. This cannot be undone."
	JoinResets        Message = "One of them has reset their statistics, so the figures of both will count from then."
	JoinPlayers       Message = "Join them"
)

// Export and import.
const (
	Export        Message = "Export"
	Import        Message = "Import"
	ImportInstead Message = "Played on another device? Bring your record here."
	ImportPath    Message = "Path of the file"
	ImportAbout   Message = "Or drop an exported file on this window. Importing twice counts nothing twice."
	OpenFile      Message = "a file|Open"
)

// The questions before an import.
const (
	StrangerTitle    Message = "Is this you?"
	StrangerFile     Message = "This file has {games, plural, one {# game} other {# games}} of {name}, who is new to this device."
	StrangerQuestion Message = "Add them to the record that is here as {name}, or keep them apart as another player? Adding cannot be undone."
	AddTo            Message = "Add to {name}"
	KeepApart        Message = "Keep apart"
	FileJoins        Message = "In this file, these players are one person: {names}. Importing it joins them here too. This cannot be undone."
	FileResetsTitle  Message = "Reset here too?"
	FileResets       Message = "The statistics in this file were reset. If you reset them here too, your earlier games no longer count, though none is deleted."
	KeepFigures      Message = "Keep my figures"
)

// What an import has brought.
const (
	importedNothing  Message = "Nothing new: {name} is already up to date"
	imported         Message = "Imported {name}."
	importedGames    Message = "New games: {games}."
	importedWins     Message = "New wins: {wins}."
	importedUpdates  Message = "Games brought up to date: {games}."
	importedTraining Message = "Puzzles and training are up to date."
	importedSettings Message = "Settings have changed."
	importedReset    Message = "Statistics are reset."
	importedName     Message = "Your name here is now {name}."
	importedJoin     Message = "The players are joined."
)

// What is said of a game that does not count.
const (
	DailyAgain Message = "You have won this daily. This is practice, and does not count."
	FalseStart Message = "This deal counts for nothing. Your last game is kept."
)

// LeftToRight is an unseen mark. On both sides of a name that is written from right to
// left, it keeps the words around the name in their order.
const LeftToRight = "\u200e"

// Player returns what a player is called.
func (l Language) Player(p person.Player) string {
	name := Verbatim(p.Name)
	switch {
	case p.Guest():
		name = l.Say(guestName)
	case strings.ContainsFunc(name, rightToLeft):
		name = LeftToRight + name + LeftToRight
	}
	if p.Number > 0 {
		name += " " + l.Number(p.Number)
	}
	return name
}

// rightToLeft reports whether a letter is in one of the blocks that Unicode keeps for such scripts.
func rightToLeft(r rune) bool {
	return 0x590 <= r && r <= 0x8ff || 0xfb1d <= r && r <= 0xfdff || 0xfe70 <= r && r <= 0xfeff || 0x10800 <= r && r <= 0x10fff || 0x1e800 <= r && r <= 0x1efff
}

// Imported says all that a file has brought.
func (l Language) Imported(i person.Imported) string {
	if i.Changes == (person.Changes{}) {
		return l.Say(importedNothing, l.Player(i.Player))
	}
	sentences := []string{l.Say(imported, l.Player(i.Player))}
	addIf := func(happened bool, sentence string) {
		if happened {
			sentences = append(sentences, sentence)
		}
	}
	addIf(i.Joined, l.Say(importedJoin))
	addIf(i.Renamed, l.Say(importedName, l.Player(i.Player)))
	addIf(i.Games > 0, l.Say(importedGames, i.Games))
	addIf(i.Wins > 0, l.Say(importedWins, i.Wins))
	addIf(i.Updated > 0, l.Say(importedUpdates, i.Updated))
	addIf(i.Training, l.Say(importedTraining))
	addIf(i.Settings && !i.NewPlayer, l.Say(importedSettings))
	addIf(i.Reset && !i.NewPlayer, l.Say(importedReset))
	return strings.Join(sentences, " ")
}
