//go:build !js

package drive

import (
	"context"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Click, like Lift, Up and Down, uses the touch screen if there is one, and else the mouse.
func (tab *Tab) Click(at Point) { tab.Clicks(at, 1, 0) }
func (tab *Tab) Up(at Point)    { tab.send(tab.pointer(up, at, time.Now())) }
func (tab *Tab) Down(at Point)  { tab.send(tab.pointer(down, at, time.Now())) }

func (tab *Tab) Lift(from, over Point) {
	now, halfway := time.Now(), Point{(from[0] + over[0]) / 2, (from[1] + over[1]) / 2}
	tab.send(tab.pointer(down, from, now), tab.pointer(moved, halfway, now), tab.pointer(moved, over, now))
}

// namedKeys are the keys that have no character.
var namedKeys = map[string]string{
	"Enter": kb.Enter, "Escape": kb.Escape, "Tab": kb.Tab, "Backspace": kb.Backspace, "Space": " ",
	"ArrowUp": kb.ArrowUp, "ArrowDown": kb.ArrowDown, "ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight,
}

func (tab *Tab) Key(name string) {
	modifier, key, _ := strings.Cut(name, "+")
	if key == "" {
		modifier, key = "", name
	}
	if code, ok := namedKeys[key]; ok {
		key = code
	}
	runes := []rune(key)
	modifiers, known := map[string]kb.Modifier{"": 0, "Ctrl": kb.ModifierCtrl, "Shift": kb.ModifierShift}[modifier]
	if len(runes) != 1 || !known {
		fail(tab.t, "there is no key %q", name)
	}
	// A character rides on its key-down, so that a page that cancels one cancels both.
	var events []event
	strokes := kb.Encode(runes[0])
	for _, stroke := range strokes {
		stroke.Modifiers |= int64(modifiers)
		if stroke.Type != input.DispatchKeyEventTypeChar {
			events = append(events, event{input.DispatchKeyEvent.Method, stroke})
		} else if modifier != "Ctrl" {
			strokes[0].Text = stroke.Text
		}
	}
	tab.send(events...)
}

// SendKey sends one key event as it is given.
func (tab *Tab) SendKey(key input.DispatchKeyEventParams) {
	tab.send(event{input.DispatchKeyEvent.Method, key})
}

// Clicks clicks n times, 3 ms each, without waiting for the page. The events
// are stamped gap apart, however late a busy machine delivers them.
func (tab *Tab) Clicks(at Point, n int, gap time.Duration) {
	const press = 3 * time.Millisecond
	var events []event
	when := time.Now().Add(-time.Duration(n-1)*gap - press)
	for range n {
		events = append(events, tab.pointer(down, at, when), tab.pointer(up, at, when.Add(press)))
		when = when.Add(gap)
	}
	tab.send(events...)
}

// Touch sends a "touchStart" or "touchMove" with all the fingers that are on the screen.
// A "touchEnd" lifts them all, and a "touchCancel" takes them from the page, as an incoming call does.
func (tab *Tab) Touch(kind input.DispatchTouchEventType, fingers ...Point) {
	tab.send(touch(kind, time.Now(), fingers...))
}

// An event is one of the protocol's commands for input.
type event struct {
	method string
	params any
}

// send sends the events in order, back to back, and then waits for them all.
func (tab *Tab) send(events ...event) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	answers := make(chan error, len(events))
	for _, e := range events {
		go func() { answers <- chromedp.FromContext(ctx).Target.Call(ctx, e.method, e.params, nil) }()
		select {
		case <-tab.browser.inputSent:
		case <-ctx.Done():
		}
	}
	for range events {
		Check(tab.t, <-answers)
	}
}

// A phase of a press has one name for the mouse, and another for a finger.
type phase struct {
	mouse input.DispatchMouseEventType
	touch input.DispatchTouchEventType
}

var (
	down  = phase{"mousePressed", "touchStart"}
	moved = phase{"mouseMoved", "touchMove"}
	up    = phase{"mouseReleased", "touchEnd"}
)

func (tab *Tab) pointer(p phase, at Point, when time.Time) event {
	if tab.screen.Touch {
		return touch(p.touch, when, at)
	}
	params := &input.DispatchMouseEventParams{Type: p.mouse, X: at[0], Y: at[1], Timestamp: stamp(when), Button: input.MouseButtonLeft, ClickCount: 1}
	if p != up {
		params.Buttons = 1
	}
	return event{input.DispatchMouseEvent.Method, params}
}

func touch(kind input.DispatchTouchEventType, when time.Time, fingers ...Point) event {
	params := &input.DispatchTouchEventParams{Type: kind, Timestamp: stamp(when), TouchPoints: []*input.TouchPoint{}}
	for i, at := range fingers {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: at[0], Y: at[1], ID: new(float64(i))})
	}
	return event{input.DispatchTouchEvent.Method, params}
}

func stamp(when time.Time) input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6)
}
