package rules

import (
	"strings"
	"unicode"
)

// plainRune maps what keyboards, chat programs and word processors put in
// place of plain ASCII back to it, and drops invisible marks.
func plainRune(r rune) rune {
	switch r {
	case '♣', '♧':
		return 'C'
	case '♦', '♢':
		return 'D'
	case '♥', '♡':
		return 'H'
	case '♠', '♤':
		return 'S'
	case '‐', '‑', '‒', '–', '—', '−':
		return '-'
	case '’':
		return '\''
	case '\ufeff', '\ufe0e', '\ufe0f', '\u200b', '\u200e', '\u200f', '\u2060', '\x1a':
		return -1
	}
	switch {
	case '！' <= r && r <= '～': // full-width forms
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// items splits a list of cards or moves at spaces, commas and semicolons.
// Spaces around a move's dash do not split it.
func items(list string) []string {
	words := strings.FieldsFunc(list, func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
	joined := strings.ReplaceAll(strings.Join(words, " "), " -", "-")
	return strings.Fields(strings.ReplaceAll(joined, "- ", "-"))
}
