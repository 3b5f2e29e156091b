//go:build !js

package app

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/puzzles"
	"milligan/internal/measure/casual"
	"milligan/internal/record/library"
	"milligan/internal/record/store"
	"milligan/internal/session"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui"
)

// A tour finds the dialogs and panels for itself. From each of a few starting
// points it presses every control that it has not pressed before, and has each
// new sight looked at. It fails if there is a dialog that it never comes to.
type tour struct {
	*rig
	look             func(r *rig)
	pressed, visited map[string]bool
}

// tourist is a name with no letter of English.
const tourist = "Ελένη"

func (r *rig) tour(look func(r *rig)) {
	t := tour{r, look, map[string]bool{}, map[string]bool{}}
	t.stride = noticeTime // it looks only at what is still
	t.tips()
	t.games()
	t.exercises()
	t.records()
	for _, name := range t.dialogNames() {
		if !t.visited[name] {
			t.t.Errorf("the tour needs a starting point that leads to the dialog %q", name)
		}
	}
}

func (t tour) dialogNames() (names []string) {
	files, _ := filepath.Glob("../dialogs/*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.t.Fatal(err)
		}
		for _, found := range regexp.MustCompile(`Dialog\{\s*Name: "([^"]+)"`).FindAllSubmatch(source, -1) {
			names = append(names, string(found[1]))
		}
	}
	return names
}

func (t tour) tips() {
	for _, game := range []string{"617", "deal: 617\nmoves: d d d d d d d d", longPile} {
		t.openGame(game)
		for t.stop(); t.panel().Action("tip") != nil; t.stop() {
			t.Handle(input.Activate{ID: "tip"})
		}
	}
	t.change(func(s *library.Settings) { s.Tips, s.Badge = false, true })
}

func (t tour) games() {
	t.from(func() { t.openGame(oneWayOut) })
	t.from(func() { t.openGame(oneWayOut); spoil(t.rig) })
	t.from(func() { t.openGame(nearlyWon); t.drag("1", "r") })
	t.from(func() { t.notice(session.Lost{Loss: store.Loss{Damaged: true, Copy: firstDay.Time()}}) })
	t.change(func(s *library.Settings) { s.Badge = false })
	for _, event := range []input.Event{
		input.Link{Text: "#deal=18446744073709551615"}, input.Activate{ID: "stock"}, input.Link{Text: "#deal=617"}, input.Key{Name: "s"},
		input.Paste{Text: "deal: 617\nmoves: 3-9"}, input.File{Name: "1.2", Err: fs.ErrNotExist}, input.Copied{Err: platform.ErrRefused},
	} {
		t.stage.Feedback.Dismiss()
		t.Handle(event)
		t.stop()
	}
}

func (t tour) exercises() {
	t.from(func() {
		t.receive(input.Link{Text: "#puzzle=1"})
		t.play(puzzles.All()[0].Trap)
	})
	for _, link := range []string{"#puzzle=1", advice.EndingLink(3)} {
		open := func() {
			t.Handle(input.Link{Text: link})
			t.glance() // at the dialog that waits for it
		}
		t.from(func() { open(); t.playUntilJudged(func(p rules.Position) rules.Move { return p.Legal()[0] }) })
		t.from(func() { open(); t.playUntilJudged(t.hinted) })
	}
}

// playUntilJudged makes moves in an exercise for as long as the cards can be moved.
func (t tour) playUntilJudged(choose func(rules.Position) rules.Move) {
	const most = 12
	for range most {
		if t.stop(); t.controls.look.ReadOnly || len(t.controls.look.Position.Legal()) == 0 {
			return
		}
		t.play(choose(t.controls.look.Position))
	}
}

func (t tour) hinted(p rules.Position) rules.Move {
	t.Handle(input.Activate{ID: "hint"})
	t.stop()
	return append(slices.Clone(t.controls.look.Advice.Plan), p.Legal()...)[0]
}

func (t tour) play(m rules.Move) {
	if m.IsDeal() {
		t.press("stock")
	} else {
		t.dragMove(m)
	}
}

// records goes round the menu again, for a player with a past, in a browser that may erase it.
func (t tour) records() {
	const lostInTheEnding = 5
	t.leave()
	t.session.Players.Create(tourist + tourist)
	t.openGame(casual.Play(lostInTheEnding).UpTo(0).String())
	for _, move := range casual.Play(lostInTheEnding).Moves {
		t.session.Table.Play(move)
	}
	t.stop()
	t.begin("3")
	t.wait(24 * time.Hour)
	t.host.Page, t.host.Status = "https://example.org/", iPhoneTab
	clear(t.pressed)
	for _, id := range []string{"shelf", "today-list", "menu"} { // the record first, before a press changes it
		t.from(func() {
			t.Handle(input.Activate{ID: "menu"})
			t.Handle(input.Activate{ID: id})
		})
	}

	t.from(func() { t.dialogs.Open(dialogs.Loss(t.stage.Language.SaveLoss(true, firstMoment))) })

	elsewhere := newRig(t.t, "deal: 2\nmoves: d")
	elsewhere.logIn(tourist)
	file := elsewhere.exported()
	t.from(func() { t.Handle(file) })
}

func (t tour) leave() {
	for t.wait(0); t.host.BackDepth > 0; {
		t.Handle(input.Back{})
	}
}

func (t tour) from(start func()) {
	t.explore(func() {
		t.leave()
		start()
		t.settle()
	})
}

// explore presses what is new where reach leads, and comes back there after each.
func (t tour) explore(reach func()) {
	reach()
	t.goOn(reach)
}

func (t tour) goOn(reach func()) {
	here := t.stop()
	for {
		elements := t.panel().Elements()
		i := slices.IndexFunc(elements, func(e ui.Element) bool { return t.worthPressing(e) && !t.pressed[t.kindOf(e)] })
		if i < 0 {
			return
		}
		t.pressed[t.kindOf(elements[i])] = true
		t.use(elements[i])
		t.goOn(func() { reach(); t.use(elements[i]) })
		if t.stack.Depth() > 1 && t.stop() != here {
			t.Handle(input.Back{})
		}
		if t.stop() != here {
			reach()
		}
	}
}

// worthPressing leaves out the settings, which would change the tour itself, and the ways back.
func (t tour) worthPressing(e ui.Element) bool {
	setting := e.Role == ui.RoleSwitch || t.stack.Top().Name == "settings"
	return e.Role != "" && !e.Disabled && !setting && e.ID != "close" && e.ID != "done"
}

// kindOf is the same for every row of a list, and differs for every option.
func (t tour) kindOf(e ui.Element) string {
	if t.stack.Open() && e.Role != ui.RoleRadio {
		kind, _, _ := strings.Cut(e.ID, ":")
		return t.stack.Top().Name + " " + kind
	}
	return t.controls.look.Name + " " + t.stack.Top().Name + " " + e.ID + " " + withoutNumbers(e.Label)
}

func withoutNumbers(text string) string {
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, text)
}

func (t tour) use(e ui.Element) {
	if e.Role == ui.RoleField {
		t.Handle(input.Edit{Text: tourist})
	}
	t.Handle(input.Activate{ID: e.ID})
	t.settle()
}

// stop is a glance, once all is still.
func (t tour) stop() string {
	t.settle()
	return t.glance()
}

// glance has the screen looked at, unless it has been seen before. It returns where the tour is.
func (t tour) glance() string {
	place := fmt.Sprint(t.controls.look.Name, t.stack.Top().Name, t.stack.Depth(), t.controls.look.Panel.Primary.ID, t.controls.look.Panel.Secondary.ID)
	sight := place + t.controls.message
	for _, e := range t.panel().Elements() {
		sight += e.Label
	}
	if sight = withoutNumbers(sight); !t.visited[sight] {
		t.visited[sight], t.visited[t.stack.Top().Name] = true, true
		t.look(t.rig)
	}
	return place
}
