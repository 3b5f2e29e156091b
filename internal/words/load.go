package words

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Load reads a language's file, which docs/languages.md describes. It checks
// the file whole, and the error has a line for each message that is wrong. A
// message that the file leaves out or leaves empty is said in English.
func Load(data []byte) (Language, error) {
	var texts map[Message]string
	if err := json.Unmarshal(data, &texts); err != nil {
		return Language{}, fmt.Errorf("not a language file: %w", err)
	}
	t, err := readSettings(func(m Message) string { return texts[m] })
	if err != nil {
		return Language{}, err
	}
	faults := map[Message]error{}
	for m, text := range texts {
		if text != "" {
			t.patterns[m], faults[m] = translate(m, text, t.plurals)
		}
	}
	t.forms = formsIn(t.patterns)
	needed := t.plurals.needed()
	var errs []error
	for _, m := range slices.Sorted(maps.Keys(t.patterns)) {
		if err := errors.Join(faults[m], checkForms(t.patterns[m], t.forms), checkPlurals(t.patterns[m], needed)); err != nil {
			errs = append(errs, fmt.Errorf("%q: %w", m, err))
		}
	}
	if len(errs) > 0 {
		return Language{}, errors.Join(errs...)
	}
	return Language{translation: t}, nil
}

// translate parses a message's translation, which must have the placeholders
// of the English, and the choices of its selects.
func translate(m Message, text string, plurals pluralRules) (pattern, error) {
	english, names, err := parse(m.English(), nil, nil)
	if err != nil {
		return nil, fmt.Errorf("in the English, %w", err)
	}
	translated, all, err := parse(text, names, plurals)
	if err != nil {
		return nil, err
	}
	if len(all) > len(names) {
		return nil, fmt.Errorf("{%s} is not in the English", all[len(names)])
	}
	has := translated.outline()
	for _, wanted := range english.outline() {
		if !slices.Contains(has, wanted) {
			return nil, fmt.Errorf("%s is missing", wanted)
		}
	}
	return translated, nil
}

// outline lists a pattern's placeholders and the choices of its selects.
func (p pattern) outline() []string {
	var outline []string
	for _, part := range p.placeholders() {
		if part.index == formIndex {
			continue
		}
		outline = append(outline, "{"+part.name+"}")
		for _, key := range part.keys() {
			if part.kind == "select" {
				outline = append(outline, "the choice "+key+" of {"+part.name+"}")
			}
		}
	}
	return outline
}

// placeholders returns every placeholder, those within choices too.
func (p pattern) placeholders() []part {
	var all []part
	for _, part := range p {
		if part.name != "" {
			all = append(all, part)
		}
		for _, key := range part.keys() {
			all = append(all, part.branches[key].placeholders()...)
		}
	}
	return all
}

func (p part) keys() []string { return slices.Sorted(maps.Keys(p.branches)) }

// formsIn returns what a placeholder may ask for: nothing, a style of date or
// time, or a grammatical form that one of the language's names has.
func formsIn(patterns map[Message]pattern) []string {
	forms := []string{"", "other", "short", "long", "month", "minutes"}
	for _, p := range patterns {
		for _, part := range p.placeholders() {
			if part.index == formIndex {
				forms = append(forms, part.keys()...)
			}
		}
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

func checkForms(p pattern, forms []string) error {
	for _, part := range p.placeholders() {
		if !slices.Contains(forms, part.form) {
			return fmt.Errorf("{%s} asks for the form %q, which no name has", part.name, part.form)
		}
	}
	return nil
}

// checkPlurals checks that a plural that tells categories apart has them all.
func checkPlurals(p pattern, needed []string) error {
	for _, part := range p.placeholders() {
		if part.kind != "plural" {
			continue
		}
		var given []string
		for _, key := range part.keys() {
			switch {
			case key == "other" || isExactCount(key):
			case part.plurals.has(key):
				given = append(given, key)
			default:
				return fmt.Errorf("{%s} has the plural category %s, which the language lacks", part.name, key)
			}
		}
		for _, category := range needed {
			if len(given) > 0 && !slices.Contains(given, category) {
				return fmt.Errorf("{%s} lacks the plural category %s", part.name, category)
			}
		}
	}
	return nil
}

func isExactCount(key string) bool {
	count, exact := strings.CutPrefix(key, "=")
	_, err := strconv.Atoi(count)
	return exact && err == nil
}
