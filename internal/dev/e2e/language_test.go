//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/dev/drive"
	"milligan/internal/words"
)

func translation(t *testing.T, tag string) words.Language {
	l, err := words.Load(words.Files()[tag])
	drive.Check(t, err)
	return l
}

// waitLanguage waits until the page says it is in a language, and the game names a card in it.
func waitLanguage(t *testing.T, tab *drive.Tab, tag string) {
	t.Helper()
	card := translation(t, tag).Name(tab.View().Piles[0][0])
	tab.WaitFor(`document.documentElement.lang === "` + tag + `"`)
	drive.Until(t, card, func() bool {
		return strings.Contains(strings.ToLower(drive.Eval[string](tab, "document.body.innerText")), strings.ToLower(card))
	})
}

func TestALanguageIsFetchedOnlyWhenNeededAndKeptForOfflinePlay(t *testing.T) {
	tab, s := newTab(t, drive.Screen{Width: 1000, Height: 900})
	tab.Prepare(`Object.defineProperty(navigator, "languages", {value: ["nl", "de-AT", "fr"]})`)
	s.setQuirk(only("game.", missing))
	tab.Visit(s.url)
	wantTrouble(t, tab, translation(t, "de").PageTexts()["fileMissing"])

	s.setQuirk(nil)
	tab.Visit("about:blank")
	tab.Open(s.url + "#deal=617")
	waitLanguage(t, tab, "de")
	tab.Press("menu", "settings", "language:ru", "close")
	tab.Key("Escape")
	waitLanguage(t, tab, "ru")
	tab.WaitFor(offlineReady)

	var fetched []string
	for _, r := range s.log() {
		if name, ok := strings.CutPrefix(r.name, "language-"); ok {
			fetched = append(fetched, name[:2])
		}
	}
	if !slices.Equal(slices.Compact(fetched), []string{"de", "ru"}) {
		t.Errorf("it fetched %v", fetched)
	}
	s.stop()
	tab.Reload()
	waitLanguage(t, tab, "ru")
}
