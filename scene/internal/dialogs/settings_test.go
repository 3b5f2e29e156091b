package dialogs

import (
	"testing"

	"milligan/internal/record/library"
)

func TestEachControlChangesItsOwnSetting(t *testing.T) {
	r := newRig(t, "617")
	r.Open(settings)
	want := r.Profile.Settings()
	for id, change := range map[string]func(){
		"autoplay":     func() { want.Autoplay = false },
		"sendhome":     func() { want.SendHome = true },
		"autocomplete": func() { want.AutoComplete = false },
		"lefthanded":   func() { want.LeftHanded = true },
		"sound":        func() { want.Muted = true },
		"badge":        func() { want.Badge = true },
		"nopeeking":    func() { want.NoPeeking = true },
		"fourcolour":   func() { want.FourColour = true },
		"hideclock":    func() { want.HideClock = true },
		"speed:2":      func() { want.Speed = library.Fast },
		"language:fr":  func() { want.Language = "fr" },
	} {
		change()
		if r.Press(id); r.Profile.Settings() != want {
			t.Fatalf("%s gives %+v, want %+v", id, r.Profile.Settings(), want)
		}
	}
}
