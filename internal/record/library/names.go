package library

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"milligan/internal/record/person"
	"milligan/internal/record/refusal"
)

// reservedName is what a player without a name is called.
const reservedName = "guest"

// FreeName returns a name without its outer spaces, if the player with that id may have it.
func (l *Library) FreeName(name, id string) (string, error) {
	name, err := CleanName(name)
	taken := func(p Player) bool { return p.ID != id && strings.EqualFold(p.Name, name) }
	if err == nil && (slices.ContainsFunc(l.Players(), taken) || strings.EqualFold(name, reservedName)) {
		err = refusal.ErrNameTaken
	}
	return name, err
}

// appendNumbered adds a player to a list, with a number if earlier ones have the same name.
func appendNumbered(players []Player, who Identity) []Player {
	p := Player{ID: who.ID, Name: withoutDirections(who.Name)}
	for _, earlier := range players {
		if strings.EqualFold(earlier.Name, p.Name) {
			p.Number = max(earlier.Number, 1) + 1
		}
	}
	return append(players, p)
}

// withoutDirections drops the unseen characters that would turn round the text after a name.
func withoutDirections(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }), "")
}

// CleanName returns a name as it is kept, or the reason why it cannot be one.
func CleanName(name string) (string, error) {
	name = strings.TrimSpace(withoutDirections(name))
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	breaksLine := func(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }
	switch {
	case utf8.RuneCountInString(name) > person.MaxNameLength:
		return "", refusal.ErrNameTooLong
	case !utf8.ValidString(name) || strings.ContainsFunc(name, breaksLine):
		return "", refusal.ErrNameNotPlain
	case !strings.ContainsFunc(name, visible):
		return "", refusal.ErrNameEmpty
	}
	return name, nil
}
