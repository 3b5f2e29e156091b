//go:build !js

package desktop

import (
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// FetchLanguage posts a language's file.
func (s System) FetchLanguage(tag string) {
	event := input.Language{Tag: tag, Data: s.LanguageFiles[tag]}
	if event.Data == nil {
		event.Err = platform.ErrNoLanguage
	}
	s.Post(event)
}
