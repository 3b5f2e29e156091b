package rules

import (
	"slices"
	"strconv"
	"strings"
)

// Link returns the game as the end of a web address, such as
// "#deal=617&moves=d,3-f". A position has a parameter for each line of its
// text form.
func (g Game) Link() string {
	var parameters []string
	for _, f := range g.fields(",") {
		parameters = append(parameters, f.name+"="+f.value)
	}
	return "#" + strings.Join(parameters, "&")
}

// afterLink is the punctuation that a link picks up from the sentence it ends.
const afterLink = ` .,;:!?)]}>"'*…»«”“。`

// ParseLink reads a link made by [Game.Link], with or without the address
// before it, and checks the game as ParseGame does.
func ParseLink(link string) (Game, error) {
	if len(link) > MaxTextBytes {
		return Game{}, errTooLong
	}
	var b builder
	at := location{inLink: true}
	parameters := strings.Map(plainRune, unescape(fragment(link)))
	for parameter := range strings.SplitSeq(strings.TrimRight(parameters, afterLink), "&") {
		parameter = strings.TrimSpace(parameter)
		if parameter == "" {
			continue
		}
		name, value, named := strings.Cut(parameter, "=")
		if !named {
			return Game{}, at.mark(badText(Unnamed, parameter))
		}
		if err := b.add(field{strings.ToLower(strings.TrimSpace(name)), value, at}); err != nil {
			return Game{}, err
		}
	}
	return b.game()
}

// fragment drops a link's address. The # of "deal=#617" does not end one.
func fragment(link string) string {
	address, rest, found := strings.Cut(link, "#")
	if found && !(startsLikeNumber(rest) && strings.HasSuffix(strings.ToLower(address), "deal=")) {
		return rest
	}
	return link
}

// isLink tells a link from a single line of a game's text, whose comment may
// hold a link.
func isLink(line string) bool {
	if name, _, named := strings.Cut(line, ":"); named && slices.Contains(fieldNames, strings.ToLower(strings.TrimSpace(name))) {
		return false
	}
	return strings.Contains(unescape(line), "=")
}

// unescape undoes a link's %XX and + escapes, and leaves a stray % for the
// field's own error to point at. It keeps net/url out of the page.
func unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '+' {
			c = ' '
		} else if c == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
}
