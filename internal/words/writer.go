package words

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"milligan/rules"
)

// A writer fills in patterns.
type writer struct {
	Language
	text        []byte
	capitalises bool // whether a name that starts a sentence gets a capital
}

// A call is what a pattern is filled with.
type call struct {
	values []any
	form   string // asked for by the message around this one
}

func (c call) value(p *part) any {
	switch {
	case p.index == formIndex:
		return c.form
	case p.index < len(c.values):
		return c.values[p.index]
	}
	return "{" + p.name + "}"
}

func (w *writer) pattern(parts pattern, c call) {
	for i := range parts {
		switch p := &parts[i]; {
		case p.name == "":
			w.text = append(w.text, p.text...)
		case p.branches != nil:
			w.pattern(p.choose(c.value(p)), c)
		default:
			w.value(c.value(p), cmp.Or(p.form, c.form))
		}
	}
}

func (p *part) choose(value any) pattern {
	key := selectKey(value)
	if count, ok := value.(int); ok && p.kind == "plural" {
		if exact, ok := p.branches["="+key]; ok {
			return exact
		}
		key = p.plurals.category(count)
	}
	if chosen, ok := p.branches[key]; ok {
		return chosen
	}
	return p.branches["other"]
}

// selectKey returns the choice that a value takes in a select. A card goes by
// its rank, which decides its gender.
func selectKey(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case bool:
		return strconv.FormatBool(v)
	case int:
		return strconv.Itoa(v)
	case rules.Rank:
		return rankKeys[min(v, rules.King)]
	case rules.Card:
		return selectKey(v.Rank())
	case bareCard:
		return selectKey(rules.Card(v))
	case twinCard:
		return selectKey(rules.Card(v))
	case []rules.Card:
		if len(v) == 1 {
			return selectKey(v[0])
		}
		return "run"
	}
	return "other"
}

func (w *writer) value(value any, form string) {
	switch v := value.(type) {
	case string:
		w.text = append(w.text, v...)
	case int:
		w.text = w.grouping().appendNumber(w.text, v)
	case Message:
		w.pattern(w.Language.pattern(v), call{form: form})
	case time.Duration:
		w.duration(v, form)
	case time.Time:
		w.date(v, form)
	case time.Month:
		w.name(monthNames[v-1], form)
	case rules.Card:
		w.name(withArticle, form, bareCard(v))
	case twinCard:
		w.name(otherCard, form, bareCard(v))
	case bareCard:
		w.bareCard(rules.Card(v), form)
	case []rules.Card:
		w.run(v, form)
	case rules.Rank:
		w.name(rankNames[min(v, rules.King)], form)
	case rules.Suit:
		w.name(suitNames[v&3], form)
	case rules.Place:
		w.place(v, form)
	default:
		w.text = fmt.Append(w.text, v)
	}
}

// name writes the message that names something, in a grammatical form.
func (w *writer) name(m Message, form string, values ...any) {
	start, capitalises := len(w.text), w.capitalises
	w.capitalises = false // a name within a name starts no sentence
	w.pattern(w.Language.pattern(m), call{values, form})
	w.capitalises = capitalises
	if capitalises && endsSentence(w.text[:start]) {
		w.text = append(w.text[:start], Sentence(string(w.text[start:]))...)
	}
}

// endsSentence reports whether what follows a text starts a sentence.
func endsSentence(text []byte) bool {
	n := len(text)
	return n == 0 || n >= 2 && text[n-1] == ' ' && strings.IndexByte(".!?", text[n-2]) >= 0
}
