package paint

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const noBreakSpaces = "\u00a0\u202f"

func breaksLine(r rune) bool { return unicode.IsSpace(r) && !strings.ContainsRune(noBreakSpaces, r) }

// Wrap breaks text into lines no wider than width. It breaks at spaces, other
// than no-break spaces, and within a word only if that is wider than a line.
func (c *Canvas) Wrap(text string, width float64, s Style) []string {
	var lines []string
	line := ""
	for word := range strings.FieldsFuncSeq(text, breaksLine) {
		if line != "" {
			if longer := line + " " + word; c.Width(longer, s) <= width {
				line = longer
				continue
			}
			lines = append(lines, line)
		}
		for line = word; line != "" && c.Width(line, s) > width; {
			word, line = c.breakWord(line, width, s)
			lines = append(lines, word)
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// breakWord splits a word that is too wide after the last hyphen or no-break
// space that fits, or failing that after the last letter.
func (c *Canvas) breakWord(word string, width float64, s Style) (start, rest string) {
	start, rest = c.cut(word, width, s)
	if at := strings.LastIndexAny(start, "-"+noBreakSpaces); at > 0 {
		_, size := utf8.DecodeRuneInString(start[at:])
		start, rest = word[:at+size], word[at+size:]
	}
	return strings.TrimRight(start, noBreakSpaces), strings.TrimLeft(rest, noBreakSpaces)
}
