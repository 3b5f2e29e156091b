package app

import (
	"testing"

	"milligan/internal/record/store"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/host/platform/platformtest"
)

var (
	iPhoneTab = platform.Safety{Storage: platform.Expiring, Install: platform.AddToHome}
	iPhoneApp = platform.Safety{Storage: platform.Erasable, Install: platform.InstalledApart}

	framedInSafari = platform.Safety{Storage: platform.Temporary, Install: platform.NotInstallable, Framed: true}
)

func browser(safety platform.Safety) device {
	return device{save: store.Memory{}, host: platformtest.Host{Page: "https://example.org/", ShareSheet: true, Status: safety}}
}

func (r *rig) becomeAPlayer() {
	r.t.Helper()
	if err := r.session.Players.Rename(r.session.Players.Current().ID, "Ann"); err != nil {
		r.t.Fatal(err)
	}
	r.settle()
}

func TestTheWarningComesOnceThereIsSomethingToLoseAndOnlyOnce(t *testing.T) {
	const warning = "stay away for a week"
	phone := browser(iPhoneTab)
	r := phone.play(t, "617")
	r.press("stock")
	r.wantNotDrawn(warning)
	if r.host.AskedToKeep {
		t.Error("the browser was asked to keep one move")
	}

	for _, deal := range []string{"1", "2", "3"} {
		r.openGame(deal)
		r.press("stock")
	}
	r.wantDrawn(warning)
	if !r.host.AskedToKeep {
		t.Error("the browser was not asked to keep three games")
	}
	r.press("accept-tip")
	r.wantDrawn(warning, "1. Press Export", "2. In the browser's Share menu", "3. Open Milligan", "Never exported")

	r = phone.open(t)
	r.settle()
	r.wantNotDrawn(warning)
	r.press("menu", "players", "safety")
	r.wantDrawn(warning)
}

func TestSafetySaysWhatHoldsInEachBrowser(t *testing.T) {
	for _, c := range []struct {
		safety platform.Safety
		warns  bool
		says   []string
	}{
		{platform.Safety{Storage: platform.Expiring, Install: platform.AddToDock}, true, []string{"for a week", "Add to Dock", "Ready to play offline"}},
		{platform.Safety{Storage: platform.Erasable, Install: platform.InstallOffered}, true, []string{"short of room", "Your games come with it"}},
		{
			platform.Safety{Storage: platform.Erasable, Install: platform.NotInstallable, Offline: platform.OfflineImpossible},
			true, []string{"now and then", "cannot keep the game for offline"},
		},
		{platform.Safety{Storage: platform.Kept, Install: platform.AddToHome, Offline: platform.OfflinePending}, false, []string{"has agreed", "now and then", "Not yet ready"}},
		{platform.Safety{Storage: platform.NotAsked, Install: platform.NotInstallable}, false, []string{"saved in this browser"}},
		{framedInSafari, true, []string{"when it closes", "open https://example.org/ in a new tab"}},
		{iPhoneApp, false, []string{"saved in this app"}},
	} {
		r := browser(c.safety).play(t, "617")
		r.becomeAPlayer()
		if _, warned := r.View().Points["accept-tip"]; warned != c.warns {
			t.Errorf("%+v: warned %t", c.safety, warned)
		}
		v := r.press("menu", "players", "safety")
		r.wantDrawn(c.says...)
		if _, offered := v.Points["install"]; offered != (c.safety.Install == platform.InstallOffered) {
			t.Errorf("%+v: Install is offered: %t", c.safety, offered)
		}
	}
}

func TestInstallingEndsTheWarning(t *testing.T) {
	r := browser(platform.Safety{Storage: platform.Erasable, Install: platform.InstallOffered}).play(t, "617")
	r.becomeAPlayer()
	r.press("accept-tip", "install")
	if !r.host.AskedToInstall {
		t.Fatal("the browser's offer was not shown")
	}
	r.host.Status = platform.Safety{Storage: platform.Kept, Install: platform.NotInstallable}
	r.Handle(input.SafetyChanged{})
	r.wantDrawn("has agreed")
}

func TestOnlyAnExportThatWasHandedOverIsDated(t *testing.T) {
	r := browser(iPhoneTab).play(t, "617")
	r.host.Err = platform.ErrCancelled
	r.press("menu", "players", "export")
	r.wantDrawn("Never exported")

	r.host.Err = nil
	r.press("close", "this-game", "share", "save-game", "menu", "players")
	r.wantDrawn("Never exported")
	r.press("export")
	r.wantDrawn("Last export attempted on 10 March 2026")
}

func TestTheNewAppAsksForTheRecord(t *testing.T) {
	tab := browser(iPhoneTab).play(t, "617")
	tab.press("stock")
	tab.becomeAPlayer()
	tab.press("accept-tip", "export")

	app := browser(iPhoneApp).open(t)
	app.settle()
	app.wantDrawn("Played in the browser before?")
	app.press("accept-tip")
	if len(app.host.Opened) != 1 {
		t.Fatal("no file was asked for")
	}
	app.Handle(input.File{Name: tab.host.FileName, Data: tab.host.FileData})
	if v := app.settle(); v.Player != "Ann" {
		t.Errorf("the player is %q", v.Player)
	}
	app.wantMoves("d")
	app.wantNotDrawn("Played in the browser before?")
}

func TestInAFrameShareSaysWhereALinkLeads(t *testing.T) {
	r := browser(framedInSafari).play(t, "617")
	r.press("menu", "this-game", "share")
	r.wantDrawn("outside this site")
	r.host.Status = iPhoneTab
	r.settle()
	r.wantNotDrawn("outside this site")
}
