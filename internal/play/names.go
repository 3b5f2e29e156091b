package play

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxNameLength is the most characters (code points) in a player's name.
const maxNameLength = 40

// freeName returns a name without its outer spaces, if the player with that id may have it.
func (s *Session) freeName(name, id string) (string, error) {
	name, err := cleanName(name)
	if err == nil && s.nameTaken(name, id) {
		err = refusal("That name is taken")
	}
	return name, err
}

func (s *Session) nameTaken(name, exceptID string) bool {
	return strings.EqualFold(name, guestName) ||
		slices.ContainsFunc(s.players, func(p Player) bool { return p.ID != exceptID && strings.EqualFold(p.Name, name) })
}

// numberedName returns name, with a number after it if it is taken.
func (s *Session) numberedName(name string) string {
	numbered, letters := name, []rune(name)
	for n := 2; s.nameTaken(numbered, ""); n++ {
		suffix := fmt.Sprint(" ", n)
		numbered = string(letters[:min(len(letters), maxNameLength-len(suffix))]) + suffix
	}
	return numbered
}

func cleanName(name string) (string, error) {
	name = strings.TrimSpace(name)
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	breaksLine := func(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }
	switch {
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", refuse("A name can have up to %d characters", maxNameLength)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, breaksLine):
		return "", refusal("A name must be one line of plain text")
	case !strings.ContainsFunc(name, visible):
		return "", refusal("Type a name")
	}
	return name, nil
}
