//go:build !js

package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/store"
	"milligan/internal/words"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform/platformtest"
)

// speaking returns a device whose system prefers those languages.
func speaking(tags ...string) device {
	return device{save: store.Memory{}, host: platformtest.Host{Preferred: tags, LanguageFiles: words.Files()}}
}

func TestTheGameFollowsTheSystemUnlessSettingsSayOtherwise(t *testing.T) {
	phone := speaking("pt-BR", "de-AT", "fr")
	r := phone.play(t, "617")
	r.wantDrawn("Spiel 617", "Menü")
	r.press("menu", "settings", "language:ru")
	r.wantDrawn("Настройки", "Расклад 617")

	r = phone.open(t)
	r.settle()
	r.wantDrawn("Меню")
	r.press("menu", "settings")
	for _, choice := range []struct{ id, tag, title string }{{"language:en", "en", "Settings"}, {"language:", "de", "Einstellungen"}} {
		r.press(choice.id)
		if r.wantDrawn(choice.title); r.host.Language != choice.tag {
			t.Errorf("after %s, the page speaks %q", choice.id, r.host.Language)
		}
	}
}

func TestALanguageThatDoesNotComeIsReportedAndTriedAgain(t *testing.T) {
	for name, file := range map[string][]byte{"missing": nil, "damaged": []byte(`{"Menu": "Men`)} {
		t.Run(name, func(t *testing.T) {
			phone := speaking("es")
			phone.host.LanguageFiles["es"] = file
			r := phone.open(t)
			r.settle()
			r.wantDrawn("That language could not be fetched", "Menu")
			r.host.LanguageFiles = words.Files()
			r.Handle(input.Refocus{})
			r.settle()
			r.wantDrawn("Menú")
		})
	}
}

func TestALanguageThatDoesNotComeIsReportedOnceForEachTimeItIsChosen(t *testing.T) {
	const warning = "could not be fetched"
	phone := speaking("en")
	delete(phone.host.LanguageFiles, "fr")
	r := phone.play(t, "617")
	r.press("menu", "settings", "language:fr")
	r.wantMessage(warning)

	r = phone.open(t)
	r.Handle(input.Refocus{})
	if said := r.settle().Message; strings.Contains(said, warning) {
		t.Errorf("the next start says %q", said)
	}
	r.press("menu", "settings", "language:fr")
	r.wantMessage(warning)
}

func TestNothingIsSaidBeforeTheFirstLanguageHasCome(t *testing.T) {
	r := speaking("de").open(t)
	r.App = New(Config{Session: r.session, Host: r.host, Speaker: &r.speaker})
	r.Update(r.clock, r.on)
	r.Handle(input.Link{Text: "#deal=0"})
	if said, v := r.Speech(), r.View(); said != "" || v.Message != "" || v.Idle {
		t.Fatalf("the game says %q and shows %q, and idle is %t", said, v.Message, v.Idle)
	}
	r.settle()
	r.wantMessage("ist keine Spielnummer")
	if said := r.Speech(); !strings.HasPrefix(said, "Spiel ") || !strings.Contains(said, "Hinweis: Leg alle") {
		t.Errorf("the game says %q", said)
	}
}

func TestANoticeDoesNotOutstayItsLanguage(t *testing.T) {
	r := speaking("en").play(t, "617")
	r.Handle(input.File{Name: "games.txt", Data: []byte("deal: 617\nmoves: 3-9")})
	r.wait(0)
	r.wait(3 * time.Second)
	r.wantMessage("is not a move")
	r.change(func(s *library.Settings) { s.Language = "de" })
	if r.wantDrawn("Menü"); r.View().Message != "" {
		t.Errorf("it still says %q", r.View().Message)
	}
}

// once returns a function that reports each different fault once, with where it was first seen.
func once(t *testing.T) func(r *rig, format string, values ...any) {
	seen := map[string]bool{}
	return func(r *rig, format string, values ...any) {
		if fault := fmt.Sprintf(format, values...); !seen[fault] {
			seen[fault] = true
			t.Errorf("%s/%s: %s", r.View().Screen, r.View().Dialog, fault)
		}
	}
}

// withNoLatinWord returns Russian, without the names of keys and programs that it leaves as they are.
func withNoLatinWord(t *testing.T) words.Language {
	names := regexp.MustCompile(`\b(Milligan|CSV|Excel|Enter|Tab|Esc|Ctrl|Shift|Page Up|Page Down|Mac|Cmd|Safari|Dock)\b`)
	var texts map[string]string
	readErr := json.Unmarshal(words.Files()["ru"], &texts)
	for english, text := range texts {
		texts[english] = names.ReplaceAllString(text, "Имя")
	}
	file, writeErr := json.Marshal(texts)
	l, err := words.Load(file)
	if err := errors.Join(readErr, writeErr, err); err != nil {
		t.Fatal(err)
	}
	return l
}

func TestNoEnglishIsLeftInAnotherLanguage(t *testing.T) {
	word := regexp.MustCompile(`[A-Za-z]{2,}|[{}]`) // a letter alone is a key or a card's index
	fileName := regexp.MustCompile(`milligan-\S*`)
	r, report := device{}.open(t), once(t)
	r.language.spoken, r.on = withNoLatinWord(t), displayOf(390, 844, 1)
	r.Speech()
	r.tour(func(r *rig) {
		outline := r.Outline()
		texts := []string{r.Speech(), outline.Dialog}
		for _, e := range outline.Elements {
			texts = append(texts, e.Label)
		}
		for _, caption := range r.Paint().Captions {
			texts = append(texts, caption.Text)
		}
		for _, text := range texts {
			isLanguage := slices.ContainsFunc(words.Offered(), func(o words.Offer) bool { return o.Name == text })
			if word.MatchString(fileName.ReplaceAllString(strings.ReplaceAll(text, r.host.Page, ""), "")) && !isLanguage {
				report(r, "%q is not from a message", text)
			}
		}
	})
}

func TestChoosingALanguageAgainFetchesItAgain(t *testing.T) {
	r := speaking("en").play(t, "617")
	r.host.LanguageFiles = nil
	r.press("menu", "settings", "language:de")
	for _, e := range r.panel().Elements() {
		if strings.HasPrefix(e.ID, "language:") && e.On != (e.ID == "language:en") {
			t.Errorf("over English, %s is marked: %t", e.ID, e.On)
		}
	}
	r.host.LanguageFiles = words.Files()
	r.press("language:de")
	r.wantDrawn("Einstellungen")
}

func TestTheCalendarFollowsTheRegion(t *testing.T) {
	for locale, week := range map[string]string{"en-US": "Su Mo Tu", "en-GB": "Fr Sa Su"} {
		phone := speaking("en")
		phone.host.Formats = locale
		r := phone.play(t, "617")
		r.becomeAPlayer()
		r.press("menu", "today-list", "daily")
		r.wantDrawn(week)
	}
}
