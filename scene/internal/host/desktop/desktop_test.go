//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/atotto/clipboard"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

func TestMouse(t *testing.T) {
	var (
		press   = Button{Pressed: true, Down: true}
		release = Button{Released: true}
		both    = Button{Pressed: true, Released: true}
	)
	for _, c := range []struct {
		what, system string
		frames       []MouseFrame
		want         string
	}{
		{"a click", "linux", []MouseFrame{{Left: press}, {Left: release}}, "down up"},
		{"a release and a press in one frame", "linux", []MouseFrame{{Left: press}, {Left: Button{true, true, true}}}, "down up down"},
		{"a touch and hold", "windows", []MouseFrame{{Right: both}}, "right-down right-up"},
		{"Ctrl and a click", "windows", []MouseFrame{{Left: both, Control: true}}, "down up"},
		{"Ctrl, let go before the button", "darwin", []MouseFrame{{Left: press, Control: true}, {Left: release}}, "right-down right-up"},
		{"a notch", "windows", []MouseFrame{{Wheel: -1}}, "scroll48"},
		{"a notch, and two more", "darwin", []MouseFrame{{Wheel: -1}, {Wheel: -2}}, "scroll48 scroll96"},
		{"a swipe on a trackpad", "darwin", []MouseFrame{{Wheel: -0.2}, {Wheel: -1}, {Wheel: -3}}, "scroll2 scroll10 scroll30"},
		{"a swipe, a pause and a notch", "darwin", []MouseFrame{{Wheel: -0.2}, {}, {}, {Wheel: -1}}, "scroll2 scroll48"},
	} {
		mouse := Mouse{OS: c.system}
		var got []string
		for i, frame := range c.frames {
			for _, event := range mouse.Events(nil, frame, time.Duration(i)*100*time.Millisecond) {
				got = append(got, describe(event))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s on %s gives %v, want %s", c.what, c.system, got, c.want)
		}
	}
}

func describe(event input.Event) string {
	if wheel, ok := event.(input.Wheel); ok {
		return fmt.Sprint("scroll", wheel.Distance)
	}
	pointer := event.(input.Pointer)
	phase := [...]string{input.Move: "move", input.Down: "down", input.Up: "up"}[pointer.Phase]
	if pointer.Secondary {
		return "right-" + phase
	}
	return phase
}

func TestTypingFindsTheKeyBehindEachCharacter(t *testing.T) {
	d, u := TypingKey{"KeyD", "в"}, TypingKey{"KeyU", "г"}
	var typing Typing
	for _, frame := range []struct {
		what    string
		typed   string
		pressed []TypingKey
		want    []input.Key
	}{
		{"a press", "в", []TypingKey{d}, []input.Key{{Name: "в", Code: "KeyD"}}},
		{"holding it", "в", nil, []input.Key{{Name: "в", Code: "KeyD", Repeat: true}}},
		{"pressing it twice more", "вв", []TypingKey{d}, []input.Key{{Name: "в", Code: "KeyD"}, {Name: "в", Code: "KeyD"}}},
		{"two keys", "Гв", []TypingKey{d, u}, []input.Key{{Name: "Г", Code: "KeyU"}, {Name: "в", Code: "KeyD"}}},
		{"a key that an input method delays", "", []TypingKey{d}, nil},
		{"its character", "в", nil, []input.Key{{Name: "в", Code: "KeyD"}}},
		{"composed text", "猫", nil, []input.Key{{Name: "猫"}}},
	} {
		if got := typing.Keys([]rune(frame.typed), frame.pressed); !slices.Equal(got, frame.want) {
			t.Errorf("%s gives %v, want %v", frame.what, got, frame.want)
		}
	}
}

func TestWindowOpensAsItWasLeftIfThatIsOnAScreen(t *testing.T) {
	laptop, desk := Screen{"laptop", 1366, 768}, Screen{"desk", 2560, 1440}
	left := Placement{Screen: 1, ScreenName: "desk", X: 900, Y: 300, Width: 1600, Height: 1000, Maximised: true}
	moved := func(change func(*Placement)) Placement {
		p := left
		change(&p)
		return p
	}
	centred := moved(func(p *Placement) { p.X, p.Y = 480, 220 })
	for _, c := range []struct {
		what        string
		screens     []Screen
		saved, want Placement
	}{
		{"as it was", []Screen{laptop, desk}, left, left},
		{"a first start", []Screen{laptop, desk}, Placement{}, Placement{ScreenName: "laptop", X: 43, Y: 30, Width: 1280, Height: 708}},
		{"screens swapped", []Screen{desk, laptop}, left, moved(func(p *Placement) { p.Screen = 0 })},
		{"twin screens", []Screen{desk, desk}, left, left},
		{"its screen gone", []Screen{laptop}, left, Placement{ScreenName: "laptop", Y: 30, Width: 1366, Height: 708, Maximised: true}},
		{"off the side", []Screen{laptop, desk}, moved(func(p *Placement) { p.X = 2500 }), centred},
		{"off the top", []Screen{laptop, desk}, moved(func(p *Placement) { p.Y = -40 }), centred},
	} {
		if got := c.saved.On(c.screens); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.what, got, c.want)
		}
	}
}

func TestWithNoClipboardSharingSaysSo(t *testing.T) {
	defer func(was bool) { clipboard.Unsupported = was }(clipboard.Unsupported)
	clipboard.Unsupported = true
	var got input.Event
	System{Post: func(e input.Event) { got = e }}.Share("617")
	if copied, _ := got.(input.Copied); !errors.Is(copied.Err, platform.ErrNoClipboard) {
		t.Errorf("the outcome is %#v", got)
	}
}

func TestAMacsClipboardIsToldToUseUTF8(t *testing.T) {
	t.Setenv("LC_ALL", "")
	for _, c := range []struct{ system, want string }{{"linux", ""}, {"darwin", "en_US.UTF-8"}} {
		useUTF8(c.system)
		if got := os.Getenv("LC_ALL"); got != c.want {
			t.Errorf("the locale on %s is %q", c.system, got)
		}
	}
}

func TestSavingNeverReplacesAFile(t *testing.T) {
	dir := t.TempDir()
	for _, want := range []string{"game.txt", "game-2.txt"} {
		path, err := saveNew(dir, "game.txt", []byte(want))
		if data, _ := os.ReadFile(path); string(data) != want || path != filepath.Join(dir, want) {
			t.Errorf("%s holds %q (%v), want %s", path, data, err, want)
		}
	}
}

func TestFilesGoToTheDownloadFolderUnderItsOwnNameOrElseHome(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("user-dirs.dirs is Linux's")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	saveIn := func(folder string) {
		t.Helper()
		var saved input.Saved
		System{Post: func(e input.Event) { saved = e.(input.Saved) }}.SaveFile("game.txt", nil)
		if want := filepath.Join(home, folder, "game.txt"); saved.Path != want {
			t.Errorf("got %+v, want it at %s", saved, want)
		}
	}
	saveIn("")
	if err := errors.Join(
		os.Mkdir(filepath.Join(home, "Téléchargements"), 0o700),
		os.WriteFile(filepath.Join(home, "user-dirs.dirs"), []byte("# by xdg-user-dirs-update\nXDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n"), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	saveIn("Téléchargements")
}
