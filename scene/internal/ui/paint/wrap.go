package paint

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const noBreakSpaces = "\u00a0\u202f"

// Wrap breaks text into lines no wider than width. It breaks at spaces, other
// than no-break spaces, and within a word only if that is wider than a line.
func (c *Canvas) Wrap(text string, width float64, s Style) (lines []string) {
	for rest := strings.TrimSpace(strings.Map(plainSpace, text)); rest != ""; {
		end := c.lineEnd(rest, width, s)
		lines, rest = append(lines, strings.TrimSpace(rest[:end])), strings.TrimSpace(rest[end:])
	}
	return lines
}

func plainSpace(r rune) rune {
	if unicode.IsSpace(r) && !strings.ContainsRune(noBreakSpaces, r) {
		return ' '
	}
	return r
}

// lineEnd returns how much of a text goes on its first line. A word that is too wide
// ends after the last hyphen or space that fits, or failing that after the last letter.
func (c *Canvas) lineEnd(text string, width float64, s Style) (end int) {
	next := wordEnd(text, 0)
	for end < len(text) && c.Width(text[:next], s) <= width {
		end, next = next, wordEnd(text, next)
	}
	if end > 0 {
		return end
	}
	start := c.fitting(text[:next], width, s)
	if at := strings.LastIndexAny(start, "- "+noBreakSpaces); at > 0 {
		_, size := utf8.DecodeRuneInString(start[at:])
		return at + size
	}
	return len(start)
}

// wordEnd returns where the next word of a text ends. A lone digit belongs to the word before it, as in "pile 5".
func wordEnd(text string, from int) int {
	for i := from + 1; i < len(text); i++ {
		if text[i] == ' ' && !startsWithLoneDigit(text[i+1:]) {
			return i
		}
	}
	return len(text)
}

func startsWithLoneDigit(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	word = strings.TrimRight(word, ".,:;?")
	return len(word) == 1 && unicode.IsDigit(rune(word[0]))
}
