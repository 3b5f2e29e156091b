package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"milligan/internal/play/tally"
	"milligan/internal/store"
	"milligan/rules"
)

// The save's keys. Those after playersKey are inside a player's folder.
//
// No record lists the others, and each game has its own, so that two windows
// have nothing to fight over and a move costs one small write.
const (
	deviceKey   = "device"
	playersKey  = "players"
	profileKey  = "profile"
	settingsKey = "settings"
	dealtKey    = "dealt"
	gamesKey    = "games"
	resultsKey  = "results"
)

// partName names the record under key in a player's words.
func partName(key string) string {
	parts := strings.Split(key, "/")
	if len(parts) < 3 {
		return "who was logged in"
	}
	return map[string]string{
		profileKey: "a player's name", settingsKey: "the settings", dealtKey: "which deals have come up",
		gamesKey: "a game", resultsKey: "some results",
	}[parts[2]]
}

// device is the record of who played last.
type device struct {
	Player string `json:"player"`
}

const idDigits = 16

// newID names a game, a player or a batch of results.
func newID() string { return fmt.Sprintf("%0*x", idDigits, rand.Uint64()) }

// validID guards the save's keys, which become file names.
func validID(id string) bool {
	return len(id) == idDigits && strings.Trim(id, "0123456789abcdef") == ""
}

// A folder is one player's part of the save.
type folder struct {
	store  *store.Store
	prefix string

	record     tally.Record
	batchSizes map[string]int // of the batches of results that are in record
	lastEnding int64
}

func openFolder(s *store.Store, player string) *folder {
	return &folder{store: s, prefix: playersKey + "/" + player + "/", batchSizes: map[string]int{}}
}

// settings returns the saved settings, or fallback if there are none.
func (f *folder) settings(fallback Settings) Settings {
	if settings, ok := store.Get[Settings](f.store, f.prefix+settingsKey); ok {
		return settings
	}
	return fallback
}

func (f *folder) putSettings(s Settings) { f.store.Put(f.prefix+settingsKey, s) }

// dealt returns the Winnable deals that have come up, oldest first.
func (f *folder) dealt() []rules.DealNumber {
	deals, _ := store.Get[[]rules.DealNumber](f.store, f.prefix+dealtKey)
	return deals
}

func (f *folder) putDealt(deals []rules.DealNumber) { f.store.Put(f.prefix+dealtKey, deals) }

func (f *folder) gameKey(id string) string { return f.prefix + gamesKey + "/" + id }

// games returns the saved games, newest first.
func (f *folder) games() []*Game {
	var games []*Game
	for _, id := range f.ids(gamesKey) {
		if game, ok := f.game(id); ok {
			games = append(games, game)
		}
	}
	slices.SortStableFunc(games, func(a, b *Game) int { return cmp.Compare(b.touched, a.touched) })
	return games
}

func (f *folder) game(id string) (*Game, bool) {
	saved, ok := store.Get[savedGame](f.store, f.gameKey(id))
	return saved.game, ok && saved.game.id == id
}

// touched returns when a saved game last changed, without replaying it.
func (f *folder) touched(id string) (int64, bool) {
	fields, ok := store.Get[gameFields](f.store, f.gameKey(id))
	return fields.Touched, ok
}

func (f *folder) putGame(g *Game) { f.store.Put(f.gameKey(g.id), savedGame{g}) }

func (f *folder) removeGame(id string) { f.store.Remove(f.gameKey(id)) }

// ids lists the games or batches, passing over any stray files.
func (f *folder) ids(part string) []string {
	return slices.DeleteFunc(f.store.List(f.prefix+part), func(id string) bool { return !validID(id) })
}

// historyKeys returns the keys of everything but the profile and settings.
func (f *folder) historyKeys() []string {
	keys := []string{f.prefix + dealtKey}
	for _, part := range []string{gamesKey, resultsKey} {
		for _, id := range f.ids(part) {
			keys = append(keys, f.prefix+part+"/"+id)
		}
	}
	return keys
}
