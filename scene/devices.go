//go:build !js

package scene

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"milligan/scene/internal/desktop"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
)

// devices turns the state that Ebitengine reports for each frame into events.
type devices struct {
	cursor          geom.Pt
	down            [ebiten.MouseButtonMax + 1]bool
	focused, hidden bool
	repeating       ebiten.Key
	repeatAt        time.Duration // zero if no key is held
}

func (d *devices) poll(events []input.Event, system desktop.System, now time.Duration, scale float64) []input.Event {
	if focused := ebiten.IsFocused(); focused != d.focused {
		if d.focused = focused; !focused {
			events = append(events, input.Interrupt{})
		}
	}
	if hidden := ebiten.IsWindowMinimized(); hidden != d.hidden {
		d.hidden = hidden
		events = append(events, input.Visibility{Hidden: hidden})
	}
	if files := ebiten.DroppedFiles(); files != nil {
		system.Drop(files)
	}
	return d.pollKeys(d.pollMouse(events, now, scale), system, now)
}

func (d *devices) pollMouse(events []input.Event, now time.Duration, scale float64) []input.Event {
	const wheelStep = 48
	at := geom.XY(ebiten.CursorPositionF()).Mul(1 / scale)
	if at != d.cursor {
		d.cursor = at
		events = append(events, input.Pointer{Phase: input.Move, At: at, Time: now})
	}
	for _, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight} {
		event := func(phase input.Phase) input.Event {
			return input.Pointer{Phase: phase, At: at, Time: now, Secondary: button == ebiten.MouseButtonRight}
		}
		// One frame can hold a press and a release, in either order.
		pressed, released := inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button)
		if released && d.down[button] {
			events, released, d.down[button] = append(events, event(input.Up)), false, false
		}
		if pressed {
			events, d.down[button] = append(events, event(input.Down)), true
		}
		// A release that followed the press shows now or, if it shared the frame
		// with an earlier one, as a button that is simply no longer down.
		if d.down[button] && (released || !ebiten.IsMouseButtonPressed(button)) {
			events, d.down[button] = append(events, event(input.Up)), false
		}
	}
	if _, y := ebiten.Wheel(); y != 0 {
		events = append(events, input.Wheel{Distance: -y * wheelStep})
	}
	return events
}

// keyNames has the keys that type no character.
var keyNames = map[ebiten.Key]string{
	ebiten.KeyEnter: input.Enter, ebiten.KeyNumpadEnter: input.Enter, ebiten.KeyEscape: input.Escape,
	ebiten.KeyTab: input.Tab, ebiten.KeyBackspace: input.Backspace, ebiten.KeyDelete: input.Delete,
	ebiten.KeyHome: input.Home, ebiten.KeyEnd: input.End,
	ebiten.KeyPageUp: input.PageUp, ebiten.KeyPageDown: input.PageDown,
	ebiten.KeyArrowUp: input.ArrowUp, ebiten.KeyArrowDown: input.ArrowDown,
	ebiten.KeyArrowLeft: input.ArrowLeft, ebiten.KeyArrowRight: input.ArrowRight,
}

func (d *devices) pollKeys(events []input.Event, system desktop.System, now time.Duration) []input.Event {
	const repeatDelay, repeatEvery = 450 * time.Millisecond, 70 * time.Millisecond
	// AltGr, which types letters, comes as Ctrl with Alt.
	alt := ebiten.IsKeyPressed(ebiten.KeyAlt)
	command := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !alt
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	for _, letter := range ebiten.AppendInputChars(nil) {
		if !command {
			events = append(events, input.Key{Name: string(letter), Shift: shift})
		}
	}

	keys := inpututil.AppendJustPressedKeys(nil)
	if len(keys) > 0 {
		d.repeatAt = 0
	} else if d.repeatAt > 0 && now >= d.repeatAt && ebiten.IsKeyPressed(d.repeating) {
		keys, d.repeatAt = append(keys, d.repeating), now+repeatEvery
	}
	for _, key := range keys {
		name := keyNames[key]
		if name == "" && command {
			name = shortcutLetter(key)
		}
		switch {
		case key == ebiten.KeyF11:
			ebiten.SetFullscreen(!ebiten.IsFullscreen())
		case name == "v":
			system.Paste()
		case name != "" && !alt:
			events = append(events, input.Key{Name: name, Command: command, Shift: shift})
			if d.repeatAt == 0 && name != input.Enter && name != input.Escape {
				d.repeating, d.repeatAt = key, now+repeatDelay
			}
		}
	}
	return events
}

// shortcutLetter returns the letter on a key or, on a keyboard that has no
// Latin letters, the one that a US keyboard has there.
func shortcutLetter(key ebiten.Key) string {
	if name := ebiten.KeyName(key); len(name) == 1 {
		return name
	}
	if ebiten.KeyA <= key && key <= ebiten.KeyZ {
		return string(rune('a' + key - ebiten.KeyA))
	}
	return ""
}

// holding reports whether a key is down that will repeat.
func (d *devices) holding() bool { return d.repeatAt > 0 && ebiten.IsKeyPressed(d.repeating) }
