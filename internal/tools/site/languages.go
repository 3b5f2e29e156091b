package site

import "milligan/internal/words"

// addLanguages gives the page each language's own texts, and the site its file.
func addLanguages(b *build) {
	b.Languages = map[string]packed{}
	b.Texts = map[string]map[string]string{"en": words.Language{}.PageTexts()}
}
