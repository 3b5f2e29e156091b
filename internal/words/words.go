// Package words holds everything that a player reads or hears, and says it in
// their language.
//
// A [Message] is a constant, or an entry of a table of them, kept in the file of its
// subject. It is always a whole sentence or label, never a piece of one, since other
// languages put the pieces in another order. [Language.Say] fills it in.
package words

import "strings"

// A Message is a pattern in English, and the key of its translations. It has the
// placeholders, plurals and selects of ICU MessageFormat, with types of its own
// for cards, places and times. Apostrophes are plain text.
//
//	Took back {moves, plural, =0 {nothing} one {# move} other {# moves}}
//	Sound is {on, select, true {on} other {off}}
//
// A context in lower case, ended by a bar, tells apart two messages with the
// same English or explains one to translators. It is not shown: "verb|Deal".
type Message string

// English returns the message without its context.
func (m Message) English() string {
	context, english, found := strings.Cut(string(m), "|")
	if found && strings.Trim(context, "abcdefghijklmnopqrstuvwxyz ") == "" {
		return english
	}
	return string(m)
}

// A Language says messages. The zero Language is English. Languages are
// cheap to copy, can be compared with ==, and are safe for concurrent use.
type Language struct {
	translation *translation // nil for English
	region      string       // such as "MX"; may be empty
	fourColours bool
	signs       bool // cards are written as signs
}

// ForDeck returns the language as it is spoken about a deck of four colours,
// whose "red" cards are orange or red, or about one of two.
func (l Language) ForDeck(fourColours bool) Language {
	l.fourColours = fourColours
	return l
}

// Say returns a message with its placeholders filled. The values come in the
// order in which the placeholders first appear in the English, and may be:
//
//	int               1,234; also for plural, and for select by its digits
//	string            as it is, never read as a pattern; also for select. Give
//	                  a user's own text to [Verbatim] first
//	bool              for select, as true or false
//	Message           one that has no placeholders
//	rules.Card        King of Diamonds; or its sign, with [Language.WithSigns]
//	[]rules.Card      King of Diamonds and 2 cards on it
//	rules.Rank        King
//	rules.Suit        Diamonds
//	rules.Place       pile 3, the reserve
//	rules.DealNumber  1234
//	time.Time         25 December; or as {day, date, STYLE}, with the style
//	                  short (25 Dec), long (25 December 2026) or month (December 2026)
//	time.Duration     4:07; or as {time, duration, minutes}, 4 min
//
// The name of a card, place or date gets a capital where it starts a sentence.
func (l Language) Say(m Message, values ...any) string {
	p := l.pattern(m)
	if len(p) == 1 && p[0].name == "" { // plain text
		return p[0].text
	}
	w := writer{Language: l, text: make([]byte, 0, 128), capitalises: true}
	w.pattern(p, call{values: values})
	return string(w.text)
}

// sayByName is Say for a message from a table, whose entries each take some of the values.
func (l Language) sayByName(m Message, named map[string]any) string {
	_, names, _ := parse(m.English(), nil, nil) // A test parses each.
	var values []any
	for _, name := range names {
		values = append(values, named[name])
	}
	return l.Say(m, values...)
}

// Name returns one value of a kind that Say takes, as it stands in the middle
// of a sentence: "King of Diamonds", "the reserve".
func (l Language) Name(value any) string { return l.inForm(value, "") }

func (l Language) inForm(value any, form string) string {
	w := writer{Language: l}
	w.value(value, form)
	return string(w.text)
}
