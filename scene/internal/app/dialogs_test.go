package app

import (
	"strings"
	"testing"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
)

var usualDisplays = []Display{
	displayOf(320, 480, 1), displayOf(480, 320, 1), displayOf(568, 320, 1), displayOf(390, 844, 1), displayOf(844, 390, 1), displayOf(1280, 800, 1),
}

// dialogPaths is the controls that lead from the menu to each dialog.
var dialogPaths = map[string]string{
	"menu": "", "daily": "today-list daily", "choose": "choose", "shelf": "shelf", "share": "this-game share", "what-counts": "shelf what-counts",
	"players": "players", "name": "players create", "confirm": "players delete:0", "import": "players import",
	"today": "today-list", "path": "today-list path", "level": "level", "puzzles": "today-list puzzles", "this-game": "this-game",
	"settings": "settings", "help": "help", "shortcuts": "help keys",
}

// tabTo presses the control of that name by keyboard alone.
func (r *rig) tabTo(id string) {
	r.t.Helper()
	for tabs := 0; r.View().Cursor != id; tabs++ {
		if r.keys(input.Tab); tabs > 60 {
			r.t.Fatalf("Tab never reaches %q in %q", id, r.View().Dialog)
		}
	}
}

func (r *rig) enter(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		r.tabTo(id)
		r.lookAgain()
		r.keys(input.Enter)
		r.settle()
	}
}

func (r *rig) logIn(name string) {
	r.enter("menu", "players", "create")
	r.lookAgain()
	r.Handle(input.Paste{Text: name})
	r.keys(input.Enter, input.Escape, input.Escape)
}

func TestEveryDialogFitsAndWorksByKeyboard(t *testing.T) {
	r := newRig(t, "deal: 617\nmoves: d")
	r.logIn("山田 " + strings.Repeat("W", 37))
	r.Handle(input.Paste{Text: strings.Repeat("9", 20)})
	for _, r.on = range usualDisplays {
		for name, path := range dialogPaths {
			r.settle()
			r.keys("m")
			r.enter(strings.Fields(path)...)
			if got := r.settle().Dialog; got != name {
				t.Fatalf("%q opens %q, want %q", path, got, name)
			}
			r.Paint()
			checkControls(r)
			for r.View().Dialog != "" {
				r.keys(input.Escape)
			}
		}
	}
}

func TestEndingsShowWholeWithoutScrolling(t *testing.T) {
	for name, game := range map[string]string{"win": nearlyWon, "stuck": nearlyStuck} {
		r := newRig(t, game)
		r.drag("1", "r")
		for _, r.on = range usualDisplays {
			if got := r.settle().Dialog; got != name {
				t.Fatalf("the dialog is %q, want %q", got, name)
			}
			before := r.panel().Elements()[0].Rect
			if r.Handle(input.Wheel{Distance: 500}); r.panel().Elements()[0].Rect != before || before.Area() == 0 {
				t.Errorf("%s scrolls at %v", name, r.on.Size)
			}
		}
	}
}

// checkControls tabs to each control of a dialog, which must come wholly into view.
func checkControls(r *rig) {
	box, where := r.stack.Box(), r.View().Dialog
	if box.Intersect(r.on.Safe).Area() < box.Area()-1 {
		r.t.Errorf("%s is off a screen of %v", where, r.on.Size)
	}
	for i, e := range r.panel().Elements() {
		if e.Role == "" || e.Disabled {
			continue
		}
		r.tabTo(e.ID)
		showing, least := r.panel().Elements()[i].Rect, float64(ui.Target)
		if strings.HasPrefix(e.ID, "day:") && r.on.Size.X < 360 {
			least = 38 // seven days share the narrowest screen
		}
		if showing.W < least-0.01 || showing.H < ui.Target-0.01 || showing.Intersect(box).Area() < showing.Area()-1 {
			r.t.Errorf("at %v, %s in %s shows as %+v", r.on.Size, e.ID, where, showing)
		}
	}
}

func TestTheDailyAsksForAPlayerAndKeepsTheGame(t *testing.T) {
	r := newRig(t, "617")
	if v := r.press("stock", "menu", "today-list", "daily"); v.Dialog != "name" {
		t.Fatalf("a guest gets %q", v.Dialog)
	}
	if r.press("ok"); r.View().Dialog != "name" || r.View().Message == "" {
		t.Fatal("an empty name was taken without a word")
	}
	r.Handle(input.Edit{Text: "<b>Ελένη</b>"})
	if v := r.press("ok", "adopt"); v.Dialog != "daily" || v.Player != "<b>Ελένη</b>" {
		t.Fatalf("%q is logged in, at %q", v.Player, v.Dialog)
	}
	if _, open := r.View().Points["day:2026-03-11"]; open {
		t.Error("tomorrow can be played")
	}
	r.press("earlier", "day:2026-02-28")
	if day, _ := r.session.Table.Game().Daily(); day.String() != "2026-02-28" {
		t.Errorf("the daily of %v is open", day)
	}
	r.press("menu", "shelf", "game:0", "resume")
	r.wantMoves("d")
}

func TestAnExportDroppedElsewhereLogsThePlayerIn(t *testing.T) {
	here := newRig(t, "deal: 617\nmoves: d")
	here.logIn("Player One")
	here.press("menu", "players", "export")
	there := newRig(t, "1")
	there.Handle(input.File{Name: "player.json", Data: here.host.FileData})
	if v := there.settle(); v.Player != "Player One" || v.Deal != "617" {
		t.Errorf("%q has deal %s; message %q", v.Player, v.Deal, v.Message)
	}
}

func TestADialogScrollsByDragWithoutPressing(t *testing.T) {
	r := newRig(t, "1")
	r.on = displayOf(320, 360, 1)
	r.settle()
	r.keys("m")
	r.enter("settings")
	r.tabTo("theme:3")
	before := r.session.Profile.Settings()
	if _, showing := r.settle().Points["speed:0"]; showing {
		t.Fatal("the settings fit without scrolling")
	}
	r.send(input.Down, r.point("theme:3"))
	r.send(input.Move, geom.XY(r.point("theme:3").X, 0))
	r.send(input.Up, geom.XY(280, 0))
	if _, showing := r.settle().Points["speed:0"]; !showing || r.session.Profile.Settings() != before {
		t.Errorf("after a drag the end shows: %t, and the settings are %+v", showing, r.session.Profile.Settings())
	}
}

func TestLoggingInForTheDailyGoesOnToIt(t *testing.T) {
	r := newRig(t, "1")
	r.Speech()
	if r.logIn("Player One"); strings.Contains(r.Speech(), "Took back") {
		t.Error("logging in is announced as an Undo")
	}
	if v := r.press("menu", "players", "logout", "menu", "today-list", "daily", "login:0"); v.Dialog != "daily" {
		t.Errorf("the dialog is %q", v.Dialog)
	}
}
