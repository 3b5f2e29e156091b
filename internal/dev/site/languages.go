package site

import (
	"fmt"

	"milligan/internal/words"
)

// addLanguages gives the build each language's file, and the page's own texts in it. English has no file.
func (b *build) addLanguages() error {
	b.Languages = map[string]packed{}
	b.Texts = map[string]map[string]string{"en": words.Language{}.PageTexts()}
	for tag, data := range words.Files() {
		language, err := words.Load(data)
		if err != nil {
			return fmt.Errorf("language %s: %w", tag, err)
		}
		b.Languages[tag] = pack("language-"+tag, ".json", data, false)
		b.Texts[tag] = language.PageTexts()
	}
	return nil
}
