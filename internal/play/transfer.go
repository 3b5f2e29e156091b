package play

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"milligan/internal/store"
	"milligan/internal/textfile"
	"milligan/rules"
)

// MaxImportBytes is the size of the largest file that Import reads: room for
// over 100,000 results.
const MaxImportBytes = 16 << 20

const exportFormat = "milligan-player"

// The longest lists that Import reads.
const (
	maxImportedGames   = 200
	maxImportedDeals   = 50_000
	maxImportedResults = 250_000
)

// An export is a player as a file.
type export struct {
	exportHeader
	Player Player `json:"player"`
	contents
}

type exportHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// contents is all that a player's folder holds but their name.
type contents struct {
	Settings Settings           `json:"settings"`
	Dealt    []rules.DealNumber `json:"dealt,omitempty"`
	Games    []savedGame        `json:"games,omitempty"`
	Results  []Result           `json:"results,omitempty"`
}

// Export returns the player, with their settings, games and results, as a file.
func (s *Session) Export() (fileName string, data []byte, err error) {
	s.leaveTable()
	data, err = json.Marshal(export{exportHeader{exportFormat, store.Version}, s.player, s.folder.contents()})
	words := strings.FieldsFunc(s.player.Name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	words = slices.Concat([]string{"milligan"}, words, []string{s.Today().String()})
	return strings.Join(words, "-") + ".json", append(data, '\n'), err
}

// IsExport tells a file for Import, sound or not, from a game file.
func IsExport(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(textfile.UTF8(data)), []byte("{"))
}

// Import adds an exported player to this device, or merges them with the same
// player here, and logs them in. What is already here counts once. If the file
// is not sound, nothing changes.
func (s *Session) Import(data []byte) (summary string, err error) {
	file, err := parseExport(data)
	if err != nil {
		return "", err
	}
	s.leaveTable()
	s.refresh()
	player := s.playerOrGuest(file.Player.ID)
	isNew := player.ID != file.Player.ID
	if isNew {
		player = Player{file.Player.ID, s.numberedName(file.Player.Name)}
		s.putPlayer(player)
		s.store.Persist()
	}
	target := s.folder
	if player.ID != s.player.ID {
		target = openFolder(s.store, player.ID)
	}
	results, games := target.merge(file.contents, isNew)
	s.switchTo(player)
	// The game on the table stays there, even if the file has a later one.
	s.catchUp()
	s.loadOthers()
	s.saveGame()

	if !isNew && results+games == 0 {
		return fmt.Sprintf("Nothing new: %s is already up to date.", player.Name), nil
	}
	return fmt.Sprintf("Imported %s: %s and %s in progress.", player.Name, count(results, "new result"), count(games, "game")), nil
}

func (f *folder) contents() contents {
	f.loadResults()
	c := contents{Settings: f.settings(DefaultSettings()), Dealt: f.dealt(), Results: f.record.Results()}
	for _, game := range f.games() {
		c.Games = append(c.Games, savedGame{game})
	}
	return c
}

// merge adds what is new in c, and counts the results and the games in
// progress. A new player also gets c's settings, and its table however it stands.
func (f *folder) merge(c contents, isNew bool) (results, games int) {
	f.loadResults()
	results = f.addResults(c.Results...)
	for _, saved := range c.Games {
		game := saved.game
		if here, have := f.game(game.id); have && !isNew {
			if !game.supersedes(here) {
				continue
			}
			game.touched = max(game.touched, here.touched+1) // so that open windows follow
		}
		if isNew || game.inProgress() && !f.record.Ended(game.id) {
			f.putGame(game)
			if game.inProgress() {
				games++
			}
		}
	}
	dealt := f.dealt()
	if more := without(c.Dealt, dealt); len(more) > 0 {
		f.putDealt(append(more, dealt...))
	}
	if isNew {
		f.putSettings(c.Settings)
	}
	return results, games
}

// supersedes settles two copies of one game. The one that has gone on from the
// other stands, whatever their dates, since merely opening a copy makes it the later.
func (g *Game) supersedes(old *Game) bool {
	mine, its := g.line.Moves, old.line.Moves
	if shared := min(len(mine), len(its)); len(mine) != len(its) && slices.Equal(mine[:shared], its[:shared]) {
		return len(mine) > len(its)
	}
	return g.touched > old.touched
}

func parseExport(data []byte) (export, error) {
	if len(data) > MaxImportBytes {
		return export{}, refuse("That file is over %d MB, the most that can be imported", MaxImportBytes>>20)
	}
	data = textfile.UTF8(data)
	// The outline takes no memory and replays no game, so a refusal is quick.
	var outline struct {
		exportHeader
		Games, Dealt, Results []skipped
	}
	err := json.Unmarshal(data, &outline)
	switch {
	case outline.Format == exportFormat && outline.Version > store.Version:
		return export{}, refusal("That file is from a newer version of Milligan")
	case err != nil && bytes.Contains(data, []byte(exportFormat)):
		return export{}, refusal("That file is damaged or cut short")
	case outline.Format != exportFormat || outline.Version < 1:
		return export{}, refusal("That file is not an exported player")
	case len(outline.Games) > maxImportedGames, len(outline.Dealt) > maxImportedDeals, len(outline.Results) > maxImportedResults:
		return export{}, refuse("That file has more than can be imported: %d games in progress, %d deals seen or %d results",
			maxImportedGames, maxImportedDeals, maxImportedResults)
	}
	file := export{contents: contents{Settings: DefaultSettings()}}
	if err = json.Unmarshal(data, &file); err == nil {
		err = file.check()
	}
	if wrongType := new(json.UnmarshalTypeError); errors.As(err, &wrongType) {
		err = fmt.Errorf("%q has the wrong kind of value", wrongType.Field)
	}
	if err != nil {
		return export{}, refuse("That file is damaged: %v", err)
	}
	return file, nil
}

// skipped is any JSON value, unread.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

func (e *export) check() (err error) {
	switch e.Player.Name, err = cleanName(e.Player.Name); {
	case err != nil:
		return errors.New("the player has no proper name")
	case !validID(e.Player.ID) && !e.Player.Guest():
		return errors.New("the player has no proper id")
	}
	// A late date is brought into range, not refused: the save counts on from
	// its latest, and what it exports must be read again.
	for _, saved := range e.Games {
		saved.game.touched = min(saved.game.touched, maxMillis)
	}
	for i, r := range e.Results {
		if !validID(r.Game) || r.Ended < 0 || !validMillis(r.Millis) || r.Moves < 0 || r.Moves > rules.MaxMoves {
			return fmt.Errorf("result %d is impossible", i+1)
		}
		e.Results[i].Ended = min(r.Ended, maxMillis)
	}
	return nil
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
