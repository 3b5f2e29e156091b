//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"milligan/internal/dev/drive"
	"milligan/rules"
)

// sharedDeals cover both shuffles, and numbers past 53 and 64 bits.
var sharedDeals = []string{"1", "31999", "32000", "9007199254740993", "99999999999999999999"}

// The wanted cards come from this test's own native build of the rules.
func TestDealsAreTheSameOnThePageAndCanBeShared(t *testing.T) {
	tab, s := newTab(t, laptop)
	for _, deal := range sharedDeals {
		tab.Visit(s.url + "#deal=" + deal)
		wantGame(t, tab.Wait("deal "+deal, func(v drive.View) bool { return v.Deal == deal }), game(t, deal))
	}

	tab.Visit(s.url + "#deal=617")
	tab.Wait("deal 617", func(v drive.View) bool { return v.Deal == "617" })
	drive.Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		drive.Call(tab, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted"})
	}
	tab.Play(drive.ByPointer, rules.Deal())
	tab.Press("menu", "this-game", "share", "copy-game")
	tab.WaitFor("await navigator.clipboard.readText()")
	if got, want := drive.Eval[string](tab, "navigator.clipboard.readText()"), s.url+"#deal=617&moves=d"; got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
}

// A phone shows its keyboard only if the field is focused inside the tap itself.
func TestTappingChooseFocusesAFieldThatOutlastsAMistake(t *testing.T) {
	tab, s := newTab(t, phone)
	tab.Prepare(`HTMLInputElement.prototype.focus = function (options) {
		window.focusedInTap ||= ["pointerup", "touchend", "click"].includes(window.event?.type);
		HTMLElement.prototype.focus.call(this, options);
	}`)
	tab.Open(s.url + "#deal=617")
	tab.Press("menu", "choose")
	tab.WaitDialog("choose")
	if got := drive.Eval[string](tab, `document.activeElement.tagName + " " + window.focusedInTap`); got != "INPUT true" {
		t.Errorf("the focused element, and whether the tap itself focused it: %s", got)
	}

	tab.Press("ok")
	tab.WaitMessage("number")
	for _, key := range []string{"#", "1", ",", "0", "0", "5", "Enter"} {
		tab.Key(key)
	}
	wantGame(t, tab.Wait("the deal typed", func(v drive.View) bool { return v.Deal != "617" && v.Dialog == "" }), game(t, "1005"))
}

func TestEverythingIsInsideTheSafeArea(t *testing.T) {
	const side, bottom = 80, 40 // more than any phone, so that a margin alone cannot pass
	tab, s := newTab(t, drive.Screen{Width: 844, Height: 390, Touch: true})
	drive.Call(tab, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Left: new(int64(side)), Right: new(int64(side)), Bottom: new(int64(bottom))},
	})
	for name, at := range tab.Open(s.url + "#deal=617&moves=d,d,d,d,d,d,d,d,d,d,d,d").Points {
		if at[0] < side || at[0] > 844-side || at[1] > 390-bottom {
			t.Errorf("%s is at %v", name, at)
		}
	}
}

func TestSoundStartsAfterTheFirstGesture(t *testing.T) {
	tab, s := newTab(t, laptop, chromedp.Flag("autoplay-policy", "document-user-activation-required"))
	tab.Prepare(`window.AudioContext = class extends AudioContext {
		constructor(options) { super(options); window.speakers = this }
	}`)
	if tab.Open(s.url + "#deal=617").Sound {
		t.Error("sound is said to have started before any gesture")
	}
	tab.Play(drive.ByPointer, rules.Deal())
	tab.Wait("sound", func(v drive.View) bool { return v.Sound })
	tab.WaitFor(`window.speakers?.state === "running"`)
}

func TestPlaysInABrowserWithNoSound(t *testing.T) {
	tab, s := newTab(t, laptop)
	tab.Prepare("delete window.AudioContext; delete window.webkitAudioContext")
	tab.Open(s.url + "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal(), rules.Deal())
	wantGame(t, tab.Settle(), game(t, "#deal=617&moves=d,d"))
}

func TestScreenReadersAndBrowserShortcutsWork(t *testing.T) {
	link, move := cardMove(t)
	tab := open(t, laptop, link)
	before := tab.View().Position()
	moved := before.Cards(move.From)[before.FirstMoved(move)]
	after := tab.Play(drive.ByKeyboard, move).Position()
	tab.WaitFor(`[...document.querySelectorAll("[aria-live]")].some((region) => region.textContent.includes("` + moved.Name() + `"))`)

	text := drive.Eval[string](tab, "document.body.innerText")
	for _, pile := range after.Piles {
		for _, card := range pile {
			if !strings.Contains(text, card.Name()) {
				t.Errorf("a screen reader cannot find the %s in %q", card.Name(), text)
			}
		}
	}

	// A key belongs to the browser unless the page cancels it.
	tab.Run(`addEventListener("keydown", (event) => (window.lastKey = event), true)`)
	for key, gameTakesIt := range map[string]bool{"Ctrl+l": false, "Ctrl+f": false, "Ctrl+d": false, "Ctrl+z": true} {
		tab.Key(key)
		if drive.Eval[bool](tab, "lastKey.defaultPrevented") != gameTakesIt {
			t.Errorf("%s taken by the game: want %t", key, gameTakesIt)
		}
	}
	wantGame(t, tab.Wait("the undo", func(v drive.View) bool { return v.Position().Equal(before) }), game(t, link))
}

func TestFirefoxPlaysHintsAndResumesOffline(t *testing.T) {
	need(t, "Firefox", drive.FindFirefox())
	link, move := cardMove(t)
	firefox, s := display(t).StartFirefox(), serve(t)
	firefox.Open(s.url + link)
	firefox.Play(drive.ByDrag, move)
	played := firefox.Play(drive.ByKeyboard, rules.Deal()).Moves
	firefox.WaitFor("navigator.serviceWorker.controller")

	s.stop()
	want := game(t, link)
	want.Moves = played
	wantGame(t, firefox.Open(s.url), want)
	askHint(t, &firefox.Player)
}
