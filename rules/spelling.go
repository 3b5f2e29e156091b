package rules

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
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

// decode returns a file's text, which Windows may have saved as UTF-16.
func decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case len(data) < 2:
		return string(data)
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// items splits a list of cards or moves at spaces, commas and semicolons.
// Spaces around a move's dash do not split it.
func items(list string) []string {
	words := strings.FieldsFunc(list, func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
	joined := strings.ReplaceAll(strings.Join(words, " "), " -", "-")
	return strings.Fields(strings.ReplaceAll(joined, "- ", "-"))
}

// quote returns the start of someone's text, safe to put in a message.
func quote(text string) string {
	const most = 32
	count := 0
	for at := range text {
		if count++; count > most {
			return strconv.Quote(text[:at] + "…")
		}
	}
	return strconv.Quote(text)
}
