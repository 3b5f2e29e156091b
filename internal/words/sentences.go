package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentences joins whole sentences, leaving out any that are empty. Where there
// are several, each that lacks a full stop gets one.
func Sentences(sentences ...string) string {
	sentences = slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" })
	for i, sentence := range sentences {
		if len(sentences) > 1 && sentence == strings.TrimRight(sentence, ".!?…") {
			sentences[i] += "."
		}
	}
	return strings.Join(sentences, " ")
}

// Facts sets short facts side by side, leaving out any that are empty.
func Facts(facts ...string) string {
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}

// Sentence returns a text with a capital at its start.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
