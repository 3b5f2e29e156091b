//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"milligan/internal/dev/drive"
	"milligan/rules"
)

// likeAnIPhone stands in for Safari's refusal to keep storage, and for its
// share sheet, which opens only inside a tap.
const likeAnIPhone = `navigator.standalone = false;
Object.defineProperty(navigator, "maxTouchPoints", {value: 5, configurable: true});
navigator.storage.persist = async () => false;
addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
navigator.canShare = () => true;
navigator.share = async (offer) => {
	if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
	if (!window.sheetOpenedBefore) throw (window.sheetOpenedBefore = new DOMException("Closed", "AbortError"));
	window.shared = offer;
};`

// waitText waits for words that a screen reader can find on the page.
func waitText(tab *drive.Tab, words string) {
	tab.WaitFor("document.body.innerText.includes(`" + words + "`)")
}

// logIn makes a player, who has a name to lose.
func logIn(tab *drive.Tab, name string) {
	tab.Press("menu", "players", "create")
	tab.Fill("name", name)
	if tab.Wait("the name to be taken", func(v drive.View) bool { return v.Dialog != "name" }).Dialog == "adopt" {
		tab.Press("adopt")
	}
	tab.Wait("the player", func(v drive.View) bool { return v.Player == name })
}

func TestAnIPhonesRecordIsCarriedIntoTheApp(t *testing.T) {
	tab, s := newTab(t, phone)
	tab.Prepare(likeAnIPhone)
	tab.Open(s.url + "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal())
	logIn(tab, "Ann")
	tab.Press("safety")
	for _, words := range []string{"for a week", "Add to Home Screen", "Ready to play offline"} {
		waitText(tab, words)
	}
	tab.Press("export")
	tab.WaitFor("window.sheetOpenedBefore")
	tab.Settle()
	waitText(tab, "Never exported")
	tab.Press("export")
	waitText(tab, "Last export attempted")
	file := filepath.Join(t.TempDir(), drive.Eval[string](tab, "shared.files[0].name"))
	drive.Check(t, os.WriteFile(file, []byte(drive.Eval[string](tab, "shared.files[0].text()")), 0o644))

	// The app has storage of its own.
	tab.Prepare("navigator.standalone = true; localStorage.clear(); indexedDB.deleteDatabase('milligan-save')")
	tab.Reload()
	tab.PickFile(file, func() { tab.Press("accept-tip") })
	wantGame(t, tab.Wait("the import", func(v drive.View) bool { return v.Player == "Ann" }), game(t, "#deal=617&moves=d"))
}

func TestInstallShowsTheBrowsersOfferAndTheSaveIsThenKept(t *testing.T) {
	tab, s := newTab(t, laptop)
	tab.Prepare(`navigator.storage.persist = async () => Boolean(window.installed);
	BeforeInstallPromptEvent.prototype.prompt = async () => {
		window.installed = navigator.userActivation.isActive;
		setTimeout(() => dispatchEvent(new Event("appinstalled")));
	}`)
	tab.Open(s.url + "#deal=617")
	logIn(tab, "Ann")
	tab.Press("safety")
	waitText(tab, "short of room")
	tab.Press("install")
	waitText(tab, "has agreed to keep")
}

// A Mac's Safari has neither navigator.standalone nor Add to Dock before version 17.
func TestSafariOnAMacWarnsOfItsWeekAndOffersTheDockOnlyIfItHasOne(t *testing.T) {
	const likeAMac = `Object.defineProperties(navigator, {vendor: {value: "Apple Computer, Inc."}, platform: {value: "MacIntel"}});
	navigator.storage.persist = async () => false;
	addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());`
	for version, script := range map[string]string{"16": "", "17": "navigator.standalone = false"} {
		t.Run(version, func(t *testing.T) {
			tab, s := newTab(t, laptop)
			tab.Prepare(likeAMac + script)
			tab.Open(s.url + "#deal=617")
			logIn(tab, "Ann")
			tab.Press("safety")
			tab.WaitDialog("safety")
			text := drive.Eval[string](tab, "document.body.innerText")
			if !strings.Contains(text, "for a week") || strings.Contains(text, "Add to Dock") != (version == "17") {
				t.Errorf("it says %q", text)
			}
		})
	}
}

func TestAResultGoesThroughTheShareSheet(t *testing.T) {
	w := shortWin(t)
	link, rest := w.split(len(w.Moves) - 1)
	tab, s := newTab(t, phone)
	tab.Prepare(likeAnIPhone + "window.sheetOpenedBefore = true")
	tab.Open(s.url + link)
	tab.Play(drive.ByDrag, rest...)
	tab.WaitDialog("win")
	tab.Press("share")
	tab.WaitFor("window.shared")
	if text := drive.Eval[string](tab, "shared.text"); !strings.HasSuffix(text, s.url+w.UpTo(0).Link()) {
		t.Errorf("it shared %q", text)
	}
}

// A page of another origin is stood in for by hiding the frame's element, as the browser then does.
func TestSafariInAFrameSaysThatTheSaveIsTemporary(t *testing.T) {
	tab, s := newTab(t, phone)
	tab.Prepare(likeAnIPhone + `Object.defineProperty(window, "frameElement", {value: null})`)
	tab.Visit(s.url + "NOTICES.txt")
	tab.Run(`document.body.innerHTML = '<iframe src="./#deal=617" width="360" height="640"></iframe>'`)
	for _, name := range []string{"menu", "players", "safety"} {
		button := `frames[0].document.getElementsByName("` + name + `")[0]`
		tab.WaitFor(button)
		tab.Run(button + ".click()")
	}
	tab.WaitFor(`frames[0].document.body.innerText.includes("may erase your games when it closes")`)
}
