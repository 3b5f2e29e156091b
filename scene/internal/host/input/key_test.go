package input

import "testing"

func TestShortcutsAreTheSameOnAnyLayout(t *testing.T) {
	for _, c := range []struct {
		layout string
		key    Key
		want   string
	}{
		{"US", Key{Name: "d", Code: "KeyD"}, "d"},
		{"US", Key{Name: "U", Code: "KeyU", Shift: true}, "u"},
		{"US", Key{Name: "!", Code: "Digit1", Shift: true}, "!"},
		{"US", Key{Name: "3", Code: "Numpad3"}, "3"},
		{"US", Key{Name: Enter, Code: "Enter"}, Enter},
		{"Dvorak", Key{Name: "d", Code: "KeyH"}, "d"},
		{"German", Key{Name: "z", Code: "KeyY", Command: true}, "z"},
		{"German", Key{Name: "ü", Code: "BracketLeft"}, "ü"},
		{"Russian", Key{Name: "в", Code: "KeyD"}, "d"},
		{"Russian", Key{Name: "Г", Code: "KeyU", Shift: true}, "u"},
		{"Russian", Key{Name: "?", Code: "Digit7", Shift: true}, "?"},
		{"French", Key{Name: "&", Code: "Digit1"}, "1"},
		{"French", Key{Name: "é", Code: "Digit2"}, "2"},
		{"French", Key{Name: "2", Code: "Digit2", Shift: true}, "2"},
		{"French", Key{Name: "?", Code: "KeyM", Shift: true}, "?"},
		{"on-screen", Key{Name: "H"}, "h"},
	} {
		if got := c.key.Shortcut(); got != c.want {
			t.Errorf("%s %+v is %q, want %q", c.layout, c.key, got, c.want)
		}
	}
}
