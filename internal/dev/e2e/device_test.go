//go:build !js

package e2e

// These tests stand in for what only a real phone or Mac would do.

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"

	"milligan/internal/dev/drive"
	"milligan/rules"
)

// An iPhone may turn with no resize event, or send it before the size has changed.
func TestTheTableTurnsWithThePhoneWithoutAResizeEvent(t *testing.T) {
	tab, s := newTab(t, phone)
	tab.Prepare(`addEventListener("resize", (event) => event.stopImmediatePropagation(), true)`)
	tab.Open(s.url + "#deal=617")
	for _, screen := range []drive.Screen{{Width: 844, Height: 390, Touch: true}, phone} {
		tab.Resize(screen)
		tab.WaitFor(`["width", "height"].every((side) => {
			const canvas = document.querySelector("canvas");
			return canvas[side] === visualViewport[side] && canvas.getBoundingClientRect()[side] === canvas[side];
		})`)
		tab.Wait("the table to fit", func(v drive.View) bool {
			return v.Idle && v.Points["menu"][0] < float64(screen.Width) && v.Points["menu"][1] < float64(screen.Height)
		})
		tab.Play(drive.ByPointer, rules.Deal())
	}
}

// keyDown sends a key as the system reports it, without the character that it types.
func keyDown(tab *drive.Tab, key input.DispatchKeyEventParams) {
	key.Type = "rawKeyDown"
	tab.SendKey(key)
}

// Safari ends a composition before the Enter that confirms it.
func TestTheEnterThatConfirmsComposedTextSubmitsNothing(t *testing.T) {
	tab := open(t, laptop, "#deal=617")
	tab.Press("menu", "choose")
	tab.WaitFor(`document.activeElement.tagName === "INPUT"`)
	tab.Key("4")
	keyDown(tab, input.DispatchKeyEventParams{Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 229})
	tab.Key("2")
	tab.Key("Enter")
	wantGame(t, tab.Wait("another deal", func(v drive.View) bool { return v.Deal != "617" }), game(t, "42"))
}

func TestKeysWorkOnAnyLayoutAndAHeldKeyDealsOnce(t *testing.T) {
	tab := open(t, laptop, "#deal=617")
	for _, held := range []bool{false, true, true, false} {
		keyDown(tab, input.DispatchKeyEventParams{Key: "в", Code: "KeyD", AutoRepeat: &held})
	}
	wantGame(t, tab.Settle(), game(t, "#deal=617&moves=d,d"))
	keyDown(tab, input.DispatchKeyEventParams{Key: "г", Code: "KeyU"})
	wantGame(t, tab.Settle(), game(t, "#deal=617&moves=d"))
	keyDown(tab, input.DispatchKeyEventParams{Key: "F2", Code: "F2"})
	tab.Wait("a new deal", func(v drive.View) bool { return v.Deal != "617" })
}

func TestBackClosesDialogsOneAtATimeAndThenLeaves(t *testing.T) {
	tab, s := newTab(t, phone)
	tab.Visit(s.url + "NOTICES.txt")
	tab.Open(s.url + "#deal=617")
	tab.Press("menu", "settings")
	tab.WaitDialog("settings")
	for _, left := range []string{"menu", ""} {
		tab.Run("history.back()")
		tab.WaitDialog(left)
	}

	// A dialog that is closed another way leaves nothing behind for Back.
	tab.Press("menu")
	tab.WaitFor("history.state")
	tab.Key("Escape")
	tab.WaitFor("!history.state")
	tab.Run("setTimeout(() => history.back())")
	tab.WaitFor(`location.pathname.endsWith("NOTICES.txt")`)
}

// Go reads the time zone only as it starts.
func TestTheDailyFollowsAChangeOfTimeZone(t *testing.T) {
	tab, s := newTab(t, laptop)
	moveTo := func(zone string) {
		drive.Call(tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	}
	moveTo("Etc/GMT+12")
	tab.Open(s.url + "#deal=617")
	tab.Press("menu", "today-list", "daily")
	tab.Fill("name", "Ann")
	tab.Press("today")
	first := tab.Wait("the daily", func(v drive.View) bool { return v.Dialog == "" && v.Deal != "617" }).Deal

	moveTo("Etc/GMT-12") // a day ahead
	tab.Press("menu", "today-list", "daily", "today")
	tab.Wait("the next day's daily", func(v drive.View) bool { return v.Dialog == "" && v.Deal != first })
}

// startAt has the page's clock start at a moment, from the next load on.
func startAt(tab *drive.Tab, moment string) {
	tab.Prepare(`{
		const Real = (window.RealDate ??= Date), shift = Real.parse("` + moment + `") - Real.now();
		window.Date = class extends Real {
			constructor(...given) { super(...(given.length ? given : [Real.now() + shift])) }
			static now() { return Real.now() + shift }
		}
	}`)
}

func TestACalendarThatIsLeftOpenFollowsMidnight(t *testing.T) {
	tab, s := newTab(t, laptop)
	drive.Call(tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "UTC"})
	// The clock stands just before midnight, however long the page takes to load.
	tab.Prepare(`window.moment = "2026-07-01T23:59:54Z";
	window.Date = class extends Date {
		constructor(...given) { super(...(given.length ? given : [window.moment])) }
	};
	const request = requestAnimationFrame;
	window.requests = 0;
	window.requestAnimationFrame = draw => (requests++, request(draw))`)
	// The page's own controls change only with a frame, which a look at view() might bring about.
	waitForJuly := func(day string) {
		tab.WaitFor(`/Play today's deal. (July ` + day + `|` + day + ` July)/.test(document.body.innerHTML)`)
	}
	tab.Open(s.url + "#deal=617")
	tab.Press("menu", "today-list", "daily")
	tab.Fill("name", "Ann")
	tab.WaitDialog("daily")
	tab.Reload() // so that no notice is left to wake the page by fading
	tab.Press("todays-deal")
	waitForJuly("1")
	wantStill(t, "frame requests", func() int { return drive.Eval[int](tab, "requests") })
	tab.Run(`window.moment = "2026-07-02T00:00:00Z"`)
	waitForJuly("2")
}

// Android's share sheet has no way to save a file, and takes no JSON.
const likeAndroid = `navigator.canShare = ({files}) => !files?.[0].name.endsWith(".json");
navigator.share = async () => { throw new DOMException("Closed", "AbortError") };`

func TestAnAndroidPhoneDownloadsFilesUnderTheirOwnNamesWithTheTimesOfTheirSeason(t *testing.T) {
	tab, s := newTab(t, phone)
	drive.Call(tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/London"})
	tab.Prepare(likeAndroid)
	startAt(tab, "2026-07-01T23:10:00Z")
	tab.Open(s.url + "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal())
	startAt(tab, "2026-12-01T12:00:00Z")
	tab.Reload()

	tab.Press("menu", "players")
	if path := tab.Download(func() { tab.Press("export") }); filepath.Ext(path) != ".json" {
		t.Errorf("the export is %s", path)
	}
	tab.Key("Escape")
	tab.Press("shelf")
	path := tab.Download(func() { tab.Press("csv") })
	results, err := os.ReadFile(path)
	drive.Check(t, err)
	if filepath.Ext(path) != ".csv" || !strings.Contains(string(results), ",2026-07-02 00:1") {
		t.Errorf("%s has\n%s", path, results)
	}
}

func TestTheScreenStaysOnUntilThePlayerHasBeenAwayForMinutes(t *testing.T) {
	tab, s := newTab(t, phone)
	tab.Prepare(`window.locks = [];
		navigator.wakeLock.request = async () => locks[locks.push({released: false, release() { this.released = true }}) - 1];
		const later = setTimeout;
		window.setTimeout = (act, delay, ...rest) => {
			if (delay === 5 * 60 * 1000) window.minutesPass = act;
			return later(act, delay, ...rest);
		}`)
	wantLocks := func(want string) {
		t.Helper()
		tab.WaitFor(`locks.map((lock) => (lock.released ? "released" : "held")).join() === "` + want + `"`)
	}
	tab.Open(s.url + "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal())
	wantLocks("held")
	tab.Run("minutesPass()")
	wantLocks("released")
	tab.Play(drive.ByPointer, rules.Deal())
	wantLocks("released,held")
}
