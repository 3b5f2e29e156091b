//go:build !js

package app

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"milligan/internal/record/store"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform/platformtest"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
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

func TestNoEnglishIsLeftInAnotherLanguage(t *testing.T) {
	word := regexp.MustCompile(`[A-Za-z]{2,}|[{}]`) // a letter alone is a key or a card's index
	r, report := device{}.open(t), once(t)
	r.language.spoken, r.on = words.Pseudo(), displayOf(320, 480, 1)
	r.Speech()
	tour{r, func(r *rig) {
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
			if word.MatchString(strings.ReplaceAll(text, r.host.Page, "")) && !isLanguage {
				report(r, "%q is not from a message", text)
			}
		}
	}}.run()
}

func TestEveryLanguageFitsTheSmallestScreens(t *testing.T) {
	for _, language := range words.Offered() {
		for _, display := range []Display{displayOf(320, 480, 1), displayOf(568, 320, 1)} {
			t.Run(fmt.Sprint(language.Tag, "-", display.Size.X), func(t *testing.T) {
				t.Parallel()
				r, report := speaking(language.Tag).open(t), once(t)
				r.on = display
				tour{r, func(r *rig) {
					for _, fault := range slices.Concat(r.textFaults(), r.coveredCards()) {
						report(r, "%s", fault)
					}
				}}.run()
			})
		}
	}
}

func TestEveryLanguageReflowsAtTheLargestText(t *testing.T) {
	for _, language := range words.Offered() {
		t.Run(language.Tag, func(t *testing.T) {
			t.Parallel()
			r, report := speaking(language.Tag).open(t), once(t)
			r.on = largestText()
			tour{r, func(r *rig) {
				for _, fault := range slices.Concat(r.textFaults(), r.coveredCards(), r.shrunkText()) {
					report(r, "%s", fault)
				}
			}}.run()
		})
	}
}

// shrunkText lists the words of dialogs, docks and messages that are far below the size chosen.
// The toolbar and the status have a fixed place, and grow only as far as that allows.
func (r *rig) shrunkText() (faults []string) {
	const leastSize, inFixedPlace = 9, 7 // at the usual size
	frame := r.stage.Frame
	for _, c := range r.canvas.Frame(func() {
		if !r.stack.Open() {
			r.controls.panel.Draw(r.canvas)
		}
		r.stack.Draw(r.canvas, r.on.Size)
		r.controls.overDialog.Draw(r.canvas)
	}).Captions {
		least := float64(leastSize)
		if !r.stack.Open() && (holds(frame.Bar, c.Rect) || holds(frame.Status, c.Rect)) {
			least = inFixedPlace
		}
		if c.Size < least*frame.TextScale {
			faults = append(faults, fmt.Sprintf("%q has shrunk to %.1f pixels", c.Text, c.Size))
		}
	}
	return faults
}

// captionsInFront returns the text that no dialog dims.
func (r *rig) captionsInFront() []paint.Caption {
	if !r.stack.Open() {
		return r.Paint().Captions
	}
	return r.canvas.Frame(func() {
		r.stack.Draw(r.canvas, r.on.Size)
		r.controls.overDialog.Draw(r.canvas)
	}).Captions
}

// textFaults lists the text that is cut short, too small to read, or out of its place.
func (r *rig) textFaults() (faults []string) {
	const leastSize = 10
	reserve := r.stage.Say(words.ReserveLabel) // as narrow as a card, and may be a pixel smaller
	captions, elements := r.captionsInFront(), r.panel().Elements()
	for i, c := range captions {
		switch {
		case c.Cut:
			faults = append(faults, fmt.Sprintf("%q is cut short", c.Text))
		case c.Size < leastSize && (c.Text != reserve || c.Size < leastSize-1):
			faults = append(faults, fmt.Sprintf("%q has letters of %v pixels", c.Text, c.Size))
		case !holds(r.on.Safe, c.Rect):
			faults = append(faults, fmt.Sprintf("%q is off the screen", c.Text))
		}
		for _, under := range captions[:i] {
			isKey := len(under.Text) == 1 // a pile's, which the stock's chart may hide
			if c.Rect.Intersect(under.Rect).Area() > 0 && !isKey {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", c.Text, under.Text))
			}
		}
		for _, e := range elements {
			if e.Role != "" && strings.Contains(e.Label, c.Text) && e.Rect.Intersect(c.Rect).Area() > 1 && !holds(e.Rect, c.Rect) {
				faults = append(faults, fmt.Sprintf("%q crosses the edge of %s", c.Text, e.ID))
			}
		}
	}
	return faults
}

func holds(outer, inner geom.Rect) bool {
	return outer.Inset(-1, -1).Intersect(inner).Area() > inner.Area()-0.01
}

// coveredCards lists the places whose cards are under a message, a dock or a button.
func (r *rig) coveredCards() (faults []string) {
	if r.stack.Open() {
		return nil
	}
	for _, e := range slices.Concat(r.controls.panel.Elements(), r.stack.Panel().Elements()) {
		for _, at := range rules.Places() {
			cards := r.table.Board().Extent(at)
			if at == rules.Stock {
				cards = r.table.Board().Stock // without the few pixels that show its thickness
			}
			if e.Rect.Intersect(cards).Area() > 1 && e.ID != "before-waive" { // which is on the empty stock
				faults = append(faults, fmt.Sprintf("%q covers the cards at %v", e.Label, at))
			}
		}
	}
	return faults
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
