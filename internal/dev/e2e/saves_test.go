//go:build !js

package e2e

import (
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"milligan/internal/dev/drive"
	"milligan/internal/record/export"
	"milligan/internal/record/recordtest"
	"milligan/rules"
)

// The moves span the last deal, after which a resumed game must not deal again.
func TestReloadKeepsThePositionAndItsHistory(t *testing.T) {
	w := shortWin(t)
	first, last := w.lastDeal()-1, w.lastDeal()+2
	tab := open(t, laptop, w.UpTo(first).Link())
	if hash := drive.Eval[string](tab, "location.hash"); hash != "" {
		t.Errorf("the link %s is still in the address", hash)
	}
	for n := first; n < last; n++ {
		tab.Play(drive.ByDrag, w.Moves[n])
		wantGame(t, tab.Reload(), w.UpTo(n+1))
	}
	for n := last - 1; n >= first-1; n-- {
		tab.Press("undo")
		wantGame(t, tab.WaitMoves(n), w.UpTo(n))
	}
	tab.Reload()
	tab.Press("redo")
	wantGame(t, tab.WaitMoves(first), w.UpTo(first))
	tab.Press("menu", "this-game", "restart")
	wantGame(t, tab.WaitMoves(0), w.UpTo(0))
}

// onDisk reports whether the database has a game of that deal with so many moves.
func onDisk(deal string, moves int) string {
	return fmt.Sprintf(`new Promise((resolve) => (indexedDB.open("milligan-save").onsuccess = ({target: {result: db}}) =>
		(db.transaction("records").objectStore("records").getAll().onsuccess = ({target}) => {
			db.close();
			resolve(target.result.map((r) => JSON.parse(r.value)).some((g) => g.deal === %q && g.lines?.some((l) => l.played === %d)));
		})))`, deal, moves)
}

func TestEveryMoveOutlastsAKilledBrowser(t *testing.T) {
	profile, s := chromedp.UserDataDir(t.TempDir()), serve(t)
	browser := chromium(t, profile)
	tab := browser.NewTab(laptop)
	tab.Open(s.url + "#deal=617")
	logIn(tab, "Ann")
	tab.Visit("about:blank")
	tab.Open(s.url + "#deal=618")
	want := game(t, "618")
	want.Moves = slices.Repeat([]rules.Move{rules.Deal()}, rules.DealCount)
	tab.Play(drive.ByKeyboard, want.Moves...)
	tab.WaitFor(onDisk("618", rules.DealCount))
	browser.Kill()

	v := chromium(t, profile).NewTab(laptop).Open(s.url)
	wantGame(t, v, want)
	if v.Player != "Ann" {
		t.Errorf("the player is %q", v.Player)
	}
}

func TestLostGraphicsContextKeepsTheGame(t *testing.T) {
	tab := open(t, laptop, "#deal=617&moves=d")
	tab.Play(drive.ByPointer, rules.Deal())
	v := tab.Replace(func() {
		tab.Run(`setTimeout(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext())`)
	})
	wantGame(t, v, game(t, "#deal=617&moves=d,d"))
	tab.Press("undo", "undo")
	wantGame(t, tab.WaitMoves(0), game(t, "617"))
}

func TestPlaysOnAndSaysSoWithNoIndexedDB(t *testing.T) {
	tab, s := newTab(t, laptop)
	tab.Prepare(`Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("Denied", "SecurityError") }})`)
	tab.Open(s.url + "#deal=617")
	tab.WaitMessage("not saving", "blocked")
	wantGame(t, tab.Play(drive.ByPointer, rules.Deal()), game(t, "#deal=617&moves=d"))
}

func heavyFile(t testing.TB, days int) (path string) {
	data, err := export.Write(recordtest.Heavy("Max", days))
	drive.Check(t, err)
	path = filepath.Join(t.TempDir(), "max.json")
	drive.Check(t, os.WriteFile(path, data, 0o644))
	return path
}

func TestAnImportThatDoesNotFitChangesNothingAndSaysSo(t *testing.T) {
	tab, s := newTab(t, laptop)
	origin := strings.Join(strings.Split(s.url, "/")[:3], "/")
	drive.Call(tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(300_000.0)})
	tab.Prepare("delete Navigator.prototype.serviceWorker") // The offline copy would take the room.
	tab.Open(s.url)
	tab.DropFile(heavyFile(t, 60))
	tab.WaitMessage("Nothing was imported", "no storage space")
	if v := tab.Reload(); v.Player != "Guest" || v.Won != 0 {
		t.Errorf("%s has %d wins", v.Player, v.Won)
	}
}

func TestAnErasedSaveIsToldOf(t *testing.T) {
	tab := open(t, laptop, "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal())
	tab.Run(`localStorage.clear()`)
	wantGame(t, tab.Reload(), game(t, "#deal=617&moves=d"))
	tab.Play(drive.ByPointer, rules.Deal())
	tab.WaitFor(onDisk("617", 2))

	tab.Prepare(`indexedDB.deleteDatabase("milligan-save")`)
	tab.Reload()
	tab.WaitMessage("erased")
	if !tab.View().Has("import") {
		t.Error("Import is not offered")
	}
}

// The clock is saved only as the page closes, when the database can no longer answer it.
func TestTheClockOutlastsAReload(t *testing.T) {
	tab := open(t, laptop, "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal())
	tab.WaitFor(onDisk("617", 1))
	tab.Run(`const now = Date.now, fine = performance.now.bind(performance); Date.now = () => now() + 70000; performance.now = () => fine() + 70000`)
	tab.Reload()
	tab.WaitFor(strings.Replace(onDisk("617", 1), "g.deal", "g.ms >= 70000 && g.deal", 1))
}

// The sample's localStorage has Kim's game at its seventh move. Its journal has the win, a deletion and the next game.
func TestAKilledBrowsersSaveOfFormat2OpensWhole(t *testing.T) {
	samples := os.DirFS(filepath.Join(sourceRoot(t), "internal", "session", "testdata"))
	plant, err := fs.ReadFile(samples, "plant.js")
	drive.Check(t, err)
	packed, err := samples.Open("killed-browser-v2.json.gz")
	drive.Check(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	drive.Check(t, err)
	sample, err := io.ReadAll(unpacked)
	drive.Check(t, err)

	tab, s := newTab(t, laptop)
	tab.Visit(s.url + "service-worker.js")
	drive.Eval[bool](tab, fmt.Sprintf("(%s)(%s)", plant, sample))
	for _, v := range []drive.View{tab.Open(s.url), tab.Reload()} {
		wantGame(t, v, game(t, "#deal=617&moves=d,d,d"))
		if v.Player != "Kim" || v.Won != 2 {
			t.Errorf("%s has %d wins", v.Player, v.Won)
		}
	}
	tab.Press("menu", "players")
	if tab.WaitDialog("players").Has("login:1") {
		t.Error("the deleted player is back")
	}
	if seal := drive.Eval[string](tab, `localStorage["milligan/v2/device.json"]`); seal != `{"version":3}` {
		t.Errorf("an earlier release finds %s", seal)
	}
}

func TestTwoTabsFollowEachOtherAndLoseNoResults(t *testing.T) {
	w := shortWin(t)
	browser, s := chromium(t), serve(t)
	tabs := []*drive.Tab{browser.NewTab(laptop), browser.NewTab(laptop)}
	for _, tab := range tabs {
		tab.Open(s.url)
	}
	for i, tab := range tabs {
		tab.Play(drive.ByDrag, w.takeUp(t, tab, len(w.Moves)-1)...)
		tab.WaitDialog("win")
		tab.Press("new")
		dealt := tab.Wait("a new deal", func(v drive.View) bool { return len(v.Moves) == 0 })

		other := tabs[1-i]
		other.Wait("the other tab to follow", func(v drive.View) bool { return v.Deal == dealt.Deal && v.Won == i+1 })
	}
	if v := tabs[0].Reload(); v.Won != 2 {
		t.Errorf("%d wins are on record, want 2", v.Won)
	}
}

func TestExportedPlayerMovesToAnotherBrowserAndCountsOnce(t *testing.T) {
	w := shortWin(t)
	first := open(t, laptop, "")
	first.Play(drive.ByDrag, w.takeUp(t, first, len(w.Moves)-1)...)
	wantWinScreen(t, &first.Player)
	const name = `<b>"Игрок" & 1`
	first.Press("new")
	logIn(first, name)
	file := first.Download(func() { first.Press("export") })
	first.Close()

	second := open(t, laptop, "")
	for _, news := range []string{"new wins: 1", "nothing new"} {
		second.Press("menu", "players")
		second.PickFile(file, func() { second.Press("import") })
		second.WaitMessage(name, news)
		if v := second.Reload(); v.Player != name || v.Won != 1 {
			t.Errorf("player %q has %d wins", v.Player, v.Won)
		}
	}
}

// None of these may cost the game in progress.
func TestLinksAndDroppedFiles(t *testing.T) {
	const started = "#deal=617&moves=d"
	tab, s := newTab(t, laptop)
	tab.Open(s.url + "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal())
	drop := func(text string) {
		path := filepath.Join(t.TempDir(), "game.txt")
		drive.Check(t, os.WriteFile(path, []byte(text), 0o644))
		tab.DropFile(path)
	}

	tab.Visit(s.url + "#deal=617&moves=d,9-f")
	tab.WaitMessage("move 2", "9-f")
	drop("deal: 5\nmoves: d d r-f\n")
	tab.WaitMessage("move 3", "no such card")
	wantGame(t, tab.View(), game(t, started))

	// A bad link is read by another route when it starts the page.
	tab.Visit("about:blank")
	tab.Visit(s.url + "#deal=12x")
	tab.WaitMessage("12x")
	wantGame(t, tab.View(), game(t, started))

	drop("\ufeffDEAL: #0,042\r\n\r\nMoves: D, D, D\r\n")
	wantGame(t, tab.WaitMoves(3), game(t, "#deal=42&moves=d,d,d"))
	tab.Press("menu", "shelf", "game:0", "resume")
	wantGame(t, tab.WaitMoves(1), game(t, started))
}
