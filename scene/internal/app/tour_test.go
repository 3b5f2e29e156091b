//go:build !js

package app

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/lessons"
	"milligan/internal/coach/puzzles"
	"milligan/internal/measure/casual"
	"milligan/internal/record/library"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui"
)

// A tour goes round every dialog, tab and screen, and has each looked at.
type tour struct {
	*rig
	look func(r *rig)
}

// lostInTheEnding is a deal that the casual player could still win after its last deal, and loses.
const lostInTheEnding = 5

// tourist is a name with no letter of English.
const tourist = "Ελένη"

func (t tour) run() {
	t.tips()
	t.table()
	t.endings()
	t.exercises()
	t.training()
	t.menus()
	t.browsers()
}

// stop has the screen looked at once it is still: a page at a time, if it scrolls.
func (t tour) stop() {
	t.settle()
	for before := []ui.Element(nil); ; t.scroll(t.on.Size.Y / 3) {
		now := t.panel().Elements()
		if slices.EqualFunc(now, before, func(a, b ui.Element) bool { return a.Rect == b.Rect }) {
			t.scroll(math.Inf(-1))
			return
		}
		t.look(t.rig)
		before = now
	}
}

func (t tour) scroll(distance float64) {
	t.panel().Scroll(distance)
	t.wait(0)
}

// visit presses each control in turn, and stops after each.
func (t tour) visit(ids ...string) {
	t.t.Helper()
	for _, id := range ids {
		if t.panel().Action(id) == nil {
			t.t.Fatalf("there is no %q on screen %q, in dialog %q", id, t.View().Screen, t.View().Dialog)
		}
		t.Handle(input.Activate{ID: id})
		t.stop()
	}
}

// visitTabs visits each option whose name starts so.
func (t tour) visitTabs(prefix string) {
	for _, e := range t.panel().Elements() {
		if strings.HasPrefix(e.ID, prefix) {
			t.visit(e.ID)
		}
	}
}

// after stops after each event.
func (t tour) after(events ...input.Event) {
	for _, event := range events {
		t.stage.Feedback.Dismiss()
		t.Handle(event)
		t.stop()
	}
}

func (t tour) back() { t.Handle(input.Back{}) }

func (t tour) leave() {
	for t.host.BackDepth > 0 {
		t.back()
	}
}

func (t tour) open(game string) { t.after(input.Link{Text: t.link(game)}) }

func (t tour) link(game string) string {
	parsed, err := rules.ParseGame(game)
	if err != nil {
		t.t.Fatal(err)
	}
	return parsed.Link()
}

func (t tour) move(m rules.Move) {
	if m.IsDeal() {
		t.press("stock")
	} else {
		t.dragMove(m)
	}
	t.stop()
}

// tips shows every tip: a first deal, a pile of 17 beside spaces, and cards sent home by hand.
func (t tour) tips() {
	for _, game := range []string{"617", "deal: 617\nmoves: d d d d d d d d", longPile} {
		t.openGame(game)
		for t.stop(); t.panel().Action("tip") != nil; {
			t.visit("tip")
		}
	}
	t.openGame(longestPile)
	t.press("1:24", "4:6", "4:5", "1:23", "4:4")
	t.stop()
	t.visit("tip")
	t.change(func(s *library.Settings) { s.Tips = false })
}

// table shows what is said in the course of a game.
func (t tour) table() {
	t.open("18446744073709551615")
	t.open(longPile + "\nmoves:" + strings.Repeat(" 2-r1 r-2", 60))
	t.keys("2", "r")
	for range 12 {
		t.wait(time.Minute)
	}
	t.stop()
	t.open("617")
	t.after(input.Key{Name: "s"}, input.Key{Name: "s"}, input.Activate{ID: "r"}, input.Activate{ID: "stock"}, input.Key{Name: "u"})
	t.after(input.Paste{Text: "deal: 617\nmoves: 3-9"}, input.File{Name: "1.2", Err: fs.ErrNotExist}, input.Copied{Err: platform.ErrRefused})
	t.change(func(s *library.Settings) { s.Badge = true })
	t.openGame(longestPile)
	t.visit("hint", "hint")
	t.drag("5", "6")
	t.stop()
	t.openGame(oneWayOut)
	t.visit("hint", "hint", "show-me", "step-back", "done")
	t.change(func(s *library.Settings) { s.Badge = false })
}

func (t tour) endings() {
	t.openGame(nearlyWon)
	t.drag("1", "r")
	t.stop()
	t.visit("share", "review", "step-back")
	t.leave()

	t.openGame(oneWayOut)
	spoil(t.rig)
	t.stop()
	t.visit("review", "reveal", "better", "next", "play", "done", "step", "key-move")
	t.move(rules.Move{To: rules.Reserve, Count: 1})
	t.visit("take-back", "done", "rewind")
	t.leave()
}

func (t tour) exercises() {
	for i, lesson := range lessons.OnRules() {
		dialogs.Course{Env: t.dialogs}.OpenLesson(i)
		t.stop()
		for _, step := range lesson.Steps {
			t.followStep(step)
			t.stop()
		}
		for _, move := range lesson.Solution {
			t.move(move)
		}
	}
	t.leave()

	t.Handle(input.Link{Text: "#puzzle=9999"})
	for t.wait(0); t.stack.Top().Problem == ""; t.wait(0) {
		<-t.woken
	}
	t.stop()
	t.leave()

	puzzle := puzzles.All()[0]
	t.visit("menu", "puzzles")
	t.visit("set:3")
	t.back()
	t.visit("all-puzzles")
	t.visitTabs("set:")
	t.visit("set:0", "puzzle:1", "hint")
	t.move(puzzle.Trap)
	t.visit("take-back")
	for _, move := range puzzle.Solution {
		t.move(move)
	}
	t.leave()
}

// training loses an ending of its own and a numbered one, and looks at what that leads to.
func (t tour) training() {
	t.openGame(casual.Play(lostInTheEnding).UpTo(0).String())
	for _, move := range casual.Play(lostInTheEnding).Moves {
		t.session.Table.Play(move)
	}
	t.settle()
	t.visit("new", "menu", "progress")
	t.leave()
	t.wait(24 * time.Hour)
	t.visit("menu", "puzzles", "set:3")
	t.leave()
	t.visit("menu", "today-list", "mistake:0")
	t.leave()

	t.Handle(input.Link{Text: advice.EndingLink(3)})
	t.stop()
	loseEnding(t.rig, t.stop)
	t.leave()
	t.visit("menu", "endings")
	t.leave()
}

func (t tour) menus() {
	t.open("617")
	t.visit("menu", "today-list", "daily", "ok")
	t.after(input.Edit{Text: tourist})
	t.visit("ok", "earlier", "today")
	elsewhere := newRig(t.t, "deal: 2\nmoves: d")
	elsewhere.logIn(tourist)
	elsewhere.wait(time.Hour)
	elsewhere.session.Profile.ResetStatistics()
	t.begin("3")
	t.begin("4")
	t.after(elsewhere.exported())
	t.visit("join", "keep")
	t.session.Players.Create(tourist + tourist)
	t.session.Players.LogIn(library.FirstPlayerID)
	t.visit("menu")
	for _, path := range []struct{ ids, tabs string }{
		{"today-list daily", ""}, {"choose ok", ""}, {"this-game share", ""}, {"shelf", "filter:"}, {"shelf game:0", ""},
		{"statistics", "group:"}, {"statistics reset", ""}, {"statistics what-counts", ""}, {"help keys", ""}, {"settings", "section:"},
		{"players create", ""}, {"players rename:0", ""}, {"players delete:0", ""}, {"players join:1", ""}, {"players import", ""},
	} {
		t.visit(strings.Fields(path.ids)...)
		if path.tabs != "" {
			t.visitTabs(path.tabs)
		}
		for t.stack.Depth() > 1 {
			t.back()
		}
	}
	t.leave()
}

// browsers shows what only a page says, as of keeping the record safe.
func (t tour) browsers() {
	t.host.Page, t.on.ReducedMotion = "https://example.org/", true
	t.visit("menu", "this-game", "share", "close", "close", "settings", "section:2")
	t.leave()
	for _, t.host.Status = range []platform.Safety{
		iPhoneTab, framedInSafari, {Storage: platform.Erasable, Install: platform.InstallOffered, Offline: platform.OfflinePending},
	} {
		t.stop()
		t.visit("menu", "players", "safety")
		t.leave()
	}
}
