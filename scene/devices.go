//go:build !js

package scene

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"milligan/scene/internal/host/desktop"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

// devices turns the state that Ebitengine reports for each frame into events.
type devices struct {
	mouse           desktop.Mouse
	typing          desktop.Typing
	focused, hidden bool
	repeating       ebiten.Key
	repeatAt        time.Duration // zero if no key is held
}

func (d *devices) poll(events []input.Event, system desktop.System, now time.Duration, scale float64) []input.Event {
	focused := ebiten.IsFocused()
	hidden := !focused && ebiten.IsWindowMinimized() // on X11 it costs a round trip
	if focused && !d.focused {
		events = append(events, input.Refocus{})
	} else if d.focused && !focused {
		events = append(events, input.Interrupt{})
	}
	if hidden != d.hidden {
		events = append(events, input.Visibility{Hidden: hidden})
	}
	d.focused, d.hidden = focused, hidden
	if files := ebiten.DroppedFiles(); files != nil {
		system.Drop(files)
	}
	return d.pollKeys(d.mouse.Events(events, readMouse(scale), now), system, now)
}

func readMouse(scale float64) desktop.MouseFrame {
	button := func(b ebiten.MouseButton) desktop.Button {
		return desktop.Button{
			Pressed: inpututil.IsMouseButtonJustPressed(b), Released: inpututil.IsMouseButtonJustReleased(b),
			Down: ebiten.IsMouseButtonPressed(b),
		}
	}
	_, wheel := ebiten.Wheel()
	return desktop.MouseFrame{
		At: geom.XY(ebiten.CursorPositionF()).Mul(1 / scale), Wheel: wheel,
		Left: button(ebiten.MouseButtonLeft), Right: button(ebiten.MouseButtonRight),
		Control: ebiten.IsKeyPressed(ebiten.KeyControl),
	}
}

// keyNames has the keys that type no character.
var keyNames = map[ebiten.Key]string{
	ebiten.KeyEnter: input.Enter, ebiten.KeyNumpadEnter: input.Enter, ebiten.KeyEscape: input.Escape,
	ebiten.KeyTab: input.Tab, ebiten.KeyBackspace: input.Backspace, ebiten.KeyDelete: input.Delete,
	ebiten.KeyHome: input.Home, ebiten.KeyEnd: input.End, ebiten.KeyF2: input.F2,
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
	pressed := inpututil.AppendJustPressedKeys(nil)
	for _, key := range d.typing.Keys(ebiten.AppendInputChars(nil), typingKeys(pressed)) {
		key.Shift = shift
		if !command {
			events = append(events, key)
		}
	}

	// The system repeats only characters.
	repeat := len(pressed) == 0 && d.holding() && now >= d.repeatAt
	if repeat {
		pressed, d.repeatAt = append(pressed, d.repeating), now+repeatEvery
	} else if len(pressed) > 0 {
		d.repeatAt = 0
	}
	for _, key := range pressed {
		name := keyNames[key]
		if name == "" && command {
			name = shortcutOn(key)
		}
		switch {
		case key == ebiten.KeyF11:
			ebiten.SetFullscreen(!ebiten.IsFullscreen())
		case name == "v":
			system.Paste()
		case name != "" && !alt:
			events = append(events, input.Key{Name: name, Code: codeOf(key), Command: command, Shift: shift, Repeat: repeat})
			if d.repeatAt == 0 && name != input.Enter && name != input.Escape {
				d.repeating, d.repeatAt = key, now+repeatDelay
			}
		}
	}
	return events
}

// typingKeys returns those of the keys that type a character.
func typingKeys(keys []ebiten.Key) []desktop.TypingKey {
	var typing []desktop.TypingKey
	for _, key := range keys {
		if label := ebiten.KeyName(key); label != "" || isLetter(key) || key == ebiten.KeySpace {
			typing = append(typing, desktop.TypingKey{Code: codeOf(key), Label: label})
		}
	}
	return typing
}

// shortcutOn names a key that is pressed with Ctrl, when it types nothing.
func shortcutOn(key ebiten.Key) string {
	label := ebiten.KeyName(key)
	if label == "" && isLetter(key) {
		label = key.String()
	}
	return input.Key{Name: label, Code: codeOf(key)}.Shortcut()
}

// codeOf returns a key's name in a browser, which differs only for letters.
func codeOf(key ebiten.Key) string {
	if isLetter(key) {
		return "Key" + key.String()
	}
	return key.String()
}

func isLetter(key ebiten.Key) bool { return ebiten.KeyA <= key && key <= ebiten.KeyZ }

// holding reports whether a key is down that will repeat.
func (d *devices) holding() bool { return d.repeatAt > 0 && ebiten.IsKeyPressed(d.repeating) }
