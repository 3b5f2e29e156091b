package words

import "sync"

// A pattern is a message, parsed.
type pattern []part

// A part is plain text, or a placeholder if it has a name.
type part struct {
	text     string
	name     string
	index    int                // which value it takes, or formIndex
	kind     string             // plural, select, card, date and so on; may be empty
	form     string             // the grammatical form or style that it asks for
	branches map[string]pattern // of a plural or select
	plurals  pluralRules        // of the language that it is written in
}

// The names of cards, places and months choose their grammatical form by this
// placeholder. It takes no value: it is whatever the message around asked for.
const (
	formName  = "form"
	formIndex = -1
)

// englishPatterns remembers each Message's pattern, since labels are said on every frame.
var englishPatterns sync.Map

func (l Language) pattern(m Message) pattern {
	if p, ok := l.file().patterns[m]; ok {
		return p
	}
	if p, ok := englishPatterns.Load(m); ok {
		return p.(pattern)
	}
	p, _, err := parse(m.English(), nil, untranslated().plurals)
	if err != nil {
		p = pattern{{text: m.English()}}
	}
	englishPatterns.Store(m, p)
	return p
}
