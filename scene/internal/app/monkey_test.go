package app

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/record/store"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

var (
	monkeyKeys = []string{
		"d", "1", "2", "3", "r", "f", "a", "s", "v", "u", "Shift+u", "y", "h", "h", "m", "n", "?", "Shift+" + input.Tab,
		input.Tab, input.Enter, input.Space, input.Escape, input.Home, input.End, input.PageUp, input.PageDown,
		input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowDown,
	}
	monkeyTexts   = []string{nearlyWon, nearlyStuck, twoToGo, longPile, oneWayOut, oneWayOut + "\nmoves: 1-r 1-3", nearlyWon + "\nmoves: 1-r", "617", "#puzzle=3", "#puzzle=9999", "nonsense"}
	monkeyScreens = []Display{displayOf(1280, 800, 1), displayOf(390, 664, 1), displayOf(750, 342, 1), displayOf(320, 480, 1), largestText()}
)

// doAnything chooses one thing that a player could do, and names it.
func (r *rig) doAnything(random *rand.Rand) (what string, do func()) {
	points := r.View().Points
	names := slices.Sorted(maps.Keys(points))
	controls := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return r.panel().Action(name) == nil })
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	at := func(name string) geom.Pt { return geom.XY(points[name][0], points[name][1]) }
	from, to, control := pick(names), pick(names), pick(append(controls, names[0]))
	switch n := random.IntN(100); {
	case n < 35:
		return "click " + control, func() { r.click(at(control)) }
	case n < 45:
		return "click " + from, func() { r.click(at(from)) }
	case n < 50:
		return "drag " + from + " " + to, func() { r.drag(from, to) }
	case n < 53:
		return "lift " + from + " " + to, func() { r.lift(from, to) }
	case n < 56:
		return "let go " + to, func() { r.send(input.Up, at(to)) }
	case n < 60:
		return "point " + to, func() { r.send(input.Move, at(to)) }
	case n < 66:
		return "activate " + from, func() { r.Handle(input.Activate{ID: from}) }
	case n < 91:
		key := pick(monkeyKeys)
		return "key " + key, func() { r.keys(key) }
	case n < 95:
		text := pick(monkeyTexts)
		return "paste " + text, func() { r.Handle(input.Paste{Text: text}) }
	case n < 97:
		return "back", func() { r.Handle(input.Back{}) }
	case n < 98:
		return "refocus", func() { r.Handle(input.Refocus{}) }
	}
	screen := monkeyScreens[random.IntN(len(monkeyScreens))]
	return fmt.Sprint("resize ", screen.Size), func() { r.on, r.touch = screen, screen.Size.X < 1000 }
}

func TestRandomInputInTwoWindowsLeavesEachShowingItsGame(t *testing.T) {
	for seed := range uint64(5) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random, save := rand.New(rand.NewPCG(seed, 1)), store.Memory{}
			windows := [...]*rig{device{save: save}.open(t), device{save: save}.open(t)}
			var done []string
			lately := func() string { return strings.Join(done[max(len(done)-12, 0):], "\n") }
			defer func() {
				if problem := recover(); problem != nil {
					t.Fatalf("%v after\n%s\n%s", problem, lately(), debug.Stack())
				}
			}()
			for step := range 400 {
				window := min(random.IntN(12)/11, 1)
				r := windows[window]
				what, do := r.doAnything(random)
				done = append(done, fmt.Sprintf("window %d, %s/%s: %q", window, r.View().Screen, r.View().Dialog, what))
				do()
				r.wait([...]time.Duration{frameTime, 200 * time.Millisecond, 600 * time.Millisecond, 2 * time.Second}[random.IntN(4)])
				r.Outline()
				if step%8 == 0 {
					r.Paint()
				}
				if r.screens.Playing() && !r.table.Board().Position.Equal(r.session.Table.Game().Position()) {
					t.Fatalf("the table does not show the game after\n%s", lately())
				}
			}
		})
	}
}
