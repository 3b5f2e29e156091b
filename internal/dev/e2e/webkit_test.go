//go:build !js

package e2e

import (
	"strings"
	"testing"

	"milligan/internal/dev/drive"
)

// catchDownload keeps the next download in the page, as the small browser would ask where to put it.
const catchDownload = `HTMLAnchorElement.prototype.click = function () {
	window.downloaded = fetch(this.href).then((response) => response.text());
}`

func TestWebKitWinsReviewsExportsAndPlaysOffline(t *testing.T) {
	need(t, "WebKit", drive.FindWebKit())
	w := shortWin(t)
	webKit, s := display(t).StartWebKit(), serve(t)
	webKit.Open(s.url + w.UpTo(0).Link())
	askHint(t, &webKit.Player)
	const early = 20 // moves, after which a tip could squeeze a pile under the mouse
	webKit.Play(drive.ByPointer, w.Moves[:early]...)
	wantGame(t, webKit.Open(s.url), w.UpTo(early))
	webKit.Play(drive.ByKeyboard, w.Moves[early:]...)
	wantWinScreen(t, &webKit.Player)

	review(t, &webKit.Player)
	webKit.Run(catchDownload)
	webKit.Press("new", "menu", "players", "create")
	webKit.Fill("name", "ann")
	webKit.Press("adopt", "export")
	webKit.WaitFor("window.downloaded")
	if file := drive.Eval[string](webKit, "downloaded"); !strings.Contains(file, `"ann"`) {
		t.Errorf("the export is %.200s", file)
	}

	webKit.WaitFor(offlineReady)
	s.stop()
	if v := webKit.Open(s.url); v.Player != "ann" || v.Won != 1 {
		t.Errorf("offline, player %q has %d wins", v.Player, v.Won)
	}
	askHint(t, &webKit.Player)
}
