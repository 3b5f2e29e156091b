package play

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Export returns the player, with their settings, games and results, as a file.
func (s *Session) Export() (fileName string, data []byte, err error) {
	s.leaveTable()
	data, err = json.Marshal(export{exportHeader{exportFormat, 1}, s.player, s.folder.contents()})
	words := strings.FieldsFunc(s.player.Name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	words = slices.Concat([]string{"milligan"}, words, []string{s.Today().String()})
	return strings.Join(words, "-") + ".json", append(data, '\n'), err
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
	c := contents{Settings: f.settings(defaultSettings()), Dealt: f.dealt(), Results: f.record.Results()}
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
