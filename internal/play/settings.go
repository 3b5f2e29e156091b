package play

import (
	"encoding/json"

	"milligan/solve"
)

// Settings are a player's choices. Their JSON is part of the save format.
type Settings struct {
	Autoplay     bool        `json:"autoplay"` // a click moves a card
	AutoComplete bool        `json:"autoComplete"`
	Winnable     bool        `json:"winnable"` // new deals come from the proved list
	Level        solve.Level `json:"level"`
	NoPeeking    bool        `json:"noPeeking"` // hints do not look at the stock
	Badge        bool        `json:"badge"`     // "Can I still win?"
	Muted        bool        `json:"muted"`
	FourColour   bool        `json:"fourColour"`
	LeftHanded   bool        `json:"leftHanded"`
	Theme        string      `json:"theme"`
	Speed        Speed       `json:"speed"`
	Tips         bool        `json:"tips"`
	TipsSeen     uint32      `json:"tipsSeen"` // a bit for each tip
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

const maxThemeBytes = 64

// defaultSettings returns a new player's settings.
func defaultSettings() Settings {
	return Settings{Autoplay: true, AutoComplete: true, Winnable: true, Level: solve.Easy, Speed: Normal, Tips: true}
}

// UnmarshalJSON gives its default to any setting that is missing, as a later
// addition is from an older save.
func (s *Settings) UnmarshalJSON(data []byte) error {
	type plain Settings
	read := plain(defaultSettings())
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	*s = Settings(read).inRange()
	return nil
}

func (s Settings) inRange() Settings {
	s.Level = min(max(s.Level, solve.Easy), solve.Hard)
	s.Speed = min(max(s.Speed, Slow), Instant)
	if len(s.Theme) > maxThemeBytes {
		s.Theme = ""
	}
	return s
}

// Settings returns the player's settings.
func (s *Session) Settings() Settings { return s.settings }

// SetSettings changes and saves the player's settings.
func (s *Session) SetSettings(settings Settings) {
	if settings = settings.inRange(); settings != s.settings {
		s.folder.putSettings(settings)
		s.useSettings(settings)
	}
}

func (s *Session) useSettings(settings Settings) {
	if settings.NoPeeking != s.settings.NoPeeking {
		s.hint = Hint{}
	}
	s.settings = settings
	s.think()
}
