//go:build !js

package desktop

import (
	"slices"
	"strings"

	"milligan/scene/internal/host/input"
)

// TypingKey is a key that types a character.
type TypingKey struct {
	Code  string // as in input.Key
	Label string // what it types unshifted, in the layout in use
}

// Typing matches the characters that a window is sent with the keys that typed
// them. The system reports the two apart, and a held key only as more characters.
type Typing struct {
	waiting []TypingKey // pressed, and not yet matched
	last    input.Key
}

// Keys returns a Key for each character of a frame.
func (t *Typing) Keys(typed []rune, pressed []TypingKey) []input.Key {
	if len(pressed) > 0 {
		t.waiting = pressed
	}
	var keys []input.Key
	for _, character := range typed {
		key := input.Key{Name: string(character)}
		if len(t.waiting) > 0 {
			key.Code = t.take(key.Name).Code
		} else if key.Name == t.last.Name {
			key.Code, key.Repeat = t.last.Code, len(pressed) == 0
		}
		t.last = key
		keys = append(keys, key)
	}
	return keys
}

// take removes the waiting key that has this label, or else the first.
func (t *Typing) take(label string) TypingKey {
	i := max(slices.IndexFunc(t.waiting, func(k TypingKey) bool { return strings.EqualFold(k.Label, label) }), 0)
	key := t.waiting[i]
	t.waiting = slices.Delete(t.waiting, i, i+1)
	return key
}
