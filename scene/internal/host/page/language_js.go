package page

import (
	"syscall/js"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// Languages returns the browser's languages, the best first.
func (p *Page) Languages() []string {
	list := navigator.Get("languages")
	tags := make([]string, list.Length())
	for i := range tags {
		tags[i] = list.Index(i).String()
	}
	return tags
}

// Locale returns the browser's first language, which may name a region.
func (p *Page) Locale() string { return navigator.Get("language").String() }

// FetchLanguage has the loader download a language's file.
func (p *Page) FetchLanguage(tag string) {
	settled(loader.Call("fetchLanguage", tag), func(buffer js.Value, err error) {
		switch {
		case err != nil:
			p.queue.post(input.Language{Tag: tag, Err: platform.ErrDownload})
		case !buffer.Truthy():
			p.queue.post(input.Language{Tag: tag, Err: platform.ErrNoLanguage})
		default:
			p.queue.post(input.Language{Tag: tag, Data: bytesOf(buffer)})
		}
	})
}

// UseLanguage has the page, and its loader from now on, speak a language.
func (p *Page) UseLanguage(tag string) {
	loader.Call("useLanguage", tag)
	p.mirror.labelCanvas()
}

// text returns one of the loader's texts, in the language in use.
func text(id string) string { return loader.Call("say", id).String() }
