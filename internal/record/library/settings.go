package library

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"strconv"

	"milligan/internal/record/game"
	"milligan/solve"
)

// Settings are a player's choices. Their JSON names are part of the save format;
// a new field needs nothing more to be saved and merged.
type Settings struct {
	Autoplay       bool        `json:"autoplay"` // a click moves a card
	AutoComplete   bool        `json:"autoComplete"`
	SendHome       bool        `json:"sendHome"` // safe cards go home by themselves
	Winnable       bool        `json:"winnable"` // new deals come from the proved list
	Level          solve.Level `json:"level"`
	NoPeeking      bool        `json:"noPeeking"` // hints do not look at the stock
	Badge          bool        `json:"badge"`     // "Can I still win?"
	Muted          bool        `json:"muted"`
	FourColour     bool        `json:"fourColour"`
	LeftHanded     bool        `json:"leftHanded"`
	HideClock      bool        `json:"hideClock"`
	HideRating     bool        `json:"hideRating"`
	PuzzleEffort   int         `json:"puzzleEffort"` // -1 for easier puzzles, and 1 for harder
	Theme          string      `json:"theme"`
	CardBack       string      `json:"cardBack"`
	Language       string      `json:"language"`
	EnglishLetters bool        `json:"englishLetters"` // on the cards, in place of the language's own
	Speed          Speed       `json:"speed"`
	TextSize       int         `json:"textSize"`   // in percent, or 0 to follow the system
	LetterKeys     bool        `json:"letterKeys"` // letters and digits are shortcuts
	Tips           bool        `json:"tips"`

	// What the player has been told.
	TipsSeen        uint32 `json:"-"` // a bit for each tip, each saved as a setting of its own
	Welcomed        bool   `json:"welcomed"`
	SendHomeOffered bool   `json:"sendHomeOffered"`

	// What they have been told of this device. An import brings neither.
	StorageWarned  bool `json:"storageWarned"`
	LanguageWarned bool `json:"languageWarned"` // that the one they want could not be fetched
}

// Speed is how fast cards move.
type Speed int

// The speeds.
const (
	Slow Speed = iota
	Normal
	Fast
	Instant
)

// The range of Settings.TextSize.
const (
	UsualText   = 100
	LargestText = 200
)

const (
	maxTips        = 32
	maxChoiceBytes = 64
)

// DefaultSettings returns a new player's settings.
func DefaultSettings() Settings {
	return Settings{Autoplay: true, AutoComplete: true, Winnable: true, Level: solve.Easy, Speed: Normal, LetterKeys: true, Tips: true}
}

func (s Settings) inRange() Settings {
	s.Level = min(max(s.Level, solve.Easy), solve.Hard)
	s.PuzzleEffort = min(max(s.PuzzleEffort, -1), 1)
	s.Speed = min(max(s.Speed, Slow), Instant)
	if s.TextSize != 0 {
		s.TextSize = min(max(s.TextSize, UsualText), LargestText)
	}
	for _, text := range []*string{&s.Theme, &s.CardBack, &s.Language} {
		if len(*text) > maxChoiceBytes {
			*text = ""
		}
	}
	return s
}

func tipName(tip int) string { return "seenTip" + strconv.Itoa(tip) }

// fields returns each setting's JSON by name.
func (s Settings) fields() map[string]json.RawMessage {
	var fields map[string]json.RawMessage
	data, _ := json.Marshal(s.inRange()) // Settings in range always can be.
	json.Unmarshal(data, &fields)
	for tip := range maxTips {
		fields[tipName(tip)] = strconv.AppendBool(nil, s.TipsSeen>>tip&1 == 1)
	}
	return fields
}

// Choices are the settings that a player has changed, by name, each with its
// date. One that only a later version knows is carried along.
type Choices map[string]Choice

// A Choice is one setting's value.
type Choice struct {
	Value json.RawMessage `json:"value"`
	At    game.Stamp      `json:"at"`
}

// ChoicesBetween returns the choices that turn one set of settings into another.
func ChoicesBetween(before, after Settings, at game.Stamp) Choices {
	choices, old := Choices{}, before.fields()
	for name, value := range after.fields() {
		if !bytes.Equal(value, old[name]) {
			choices[name] = Choice{value, at}
		}
	}
	return choices
}

// Merge keeps the later choice of each setting.
func (c Choices) Merge(other Choices) Choices {
	merged := Choices{}
	maps.Copy(merged, c)
	for name, theirs := range other {
		mine, have := merged[name]
		if !have || cmp.Or(cmp.Compare(mine.At, theirs.At), bytes.Compare(mine.Value, theirs.Value)) < 0 {
			merged[name] = theirs
		}
	}
	return merged
}

// portable returns the choices that hold on another device too.
func (c Choices) portable() Choices {
	portable := maps.Clone(c)
	delete(portable, "storageWarned")
	delete(portable, "languageWarned")
	return portable
}

// settings returns the defaults as changed by the choices. A value of the wrong kind is passed over.
func (c Choices) settings() Settings {
	s := DefaultSettings()
	for name := range s.fields() {
		if choice, chosen := c[name]; chosen {
			field, _ := json.Marshal(map[string]json.RawMessage{name: choice.Value})
			json.Unmarshal(field, &s)
		}
	}
	for tip := range maxTips {
		if string(c[tipName(tip)].Value) == "true" {
			s.TipsSeen |= 1 << tip
		}
	}
	return s.inRange()
}

// Latest returns when the last choice was made.
func (c Choices) Latest() game.Stamp {
	var latest game.Stamp
	for _, choice := range c {
		latest = max(latest, choice.At)
	}
	return latest
}
