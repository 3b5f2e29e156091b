//go:build !js

package desktop

import (
	"github.com/jeandeaual/go-locale"

	"milligan/scene/internal/input"
	"milligan/scene/internal/platform"
)

// Languages returns the system's languages, the best first, or none if it will not say.
func (System) Languages() []string {
	tags, _ := locale.GetLocales()
	return tags
}

// FetchLanguage posts a language's file.
func (s System) FetchLanguage(tag string) {
	event := input.Language{Tag: tag, Data: s.LanguageFiles[tag]}
	if event.Data == nil {
		event.Err = platform.ErrNoLanguage
	}
	s.Post(event)
}
