package play

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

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

// IsExport tells a file for Import, sound or not, from a game file.
func IsExport(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(rules.DecodeText(data)), []byte("{"))
}

func parseExport(data []byte) (export, error) {
	if len(data) > MaxImportBytes {
		return export{}, refuse("That file is over %d MB, the most that can be imported", MaxImportBytes>>20)
	}
	data = rules.DecodeText(data)
	// The outline takes no memory and replays no game, so a refusal is quick.
	var outline struct {
		exportHeader
		Games, Dealt, Results []skipped
	}
	err := json.Unmarshal(data, &outline)
	switch {
	case outline.Format == exportFormat && outline.Version > 1:
		return export{}, refusal("That file is from a newer version of Milligan")
	case err != nil && bytes.Contains(data, []byte(exportFormat)):
		return export{}, refusal("That file is damaged or cut short")
	case outline.Format != exportFormat || outline.Version < 1:
		return export{}, refusal("That file is not an exported player")
	case len(outline.Games) > maxImportedGames, len(outline.Dealt) > maxImportedDeals, len(outline.Results) > maxImportedResults:
		return export{}, refuse("That file has more than can be imported: %d games in progress, %d deals seen or %d results",
			maxImportedGames, maxImportedDeals, maxImportedResults)
	}
	file := export{contents: contents{Settings: defaultSettings()}}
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
