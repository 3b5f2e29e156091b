package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// plainKinds are the types of placeholder that have no choices.
var plainKinds = []string{"number", "card", "rank", "suit", "place", "month", "date", "duration"}

// parse reads a pattern. Placeholders are numbered by their place in names,
// and it returns names with the new ones added.
func parse(text string, names []string, plurals pluralRules) (pattern, []string, error) {
	r := parser{rest: text, names: slices.Clip(names), plurals: plurals}
	p, err := r.pattern(nil, 0)
	if err == nil && r.rest != "" {
		err = errors.New("a } closes nothing")
	}
	return p, r.names, err
}

type parser struct {
	rest    string
	names   []string
	plurals pluralRules
}

const deepest = 8 // levels of nested choices

var errUnclosed = errors.New("a { is not closed")

// pattern reads up to a closing brace or the end. Inside a plural, # stands for count.
func (r *parser) pattern(count *part, depth int) (pattern, error) {
	if depth > deepest {
		return nil, errors.New("choices are nested too deeply")
	}
	special := "{}"
	if count != nil {
		special = "{}#"
	}
	var p pattern
	for {
		if text := r.until(special); text != "" {
			p = append(p, part{text: text})
		}
		switch {
		case r.take("#"):
			p = append(p, part{name: count.name, index: count.index})
		case r.take("{"):
			placeholder, err := r.placeholder(count, depth)
			if err != nil {
				return nil, err
			}
			p = append(p, placeholder)
		default:
			return p, nil
		}
	}
}

// placeholder reads from after an opening brace to after its closing one.
func (r *parser) placeholder(count *part, depth int) (p part, err error) {
	p.name = r.field()
	if p.name == "" || strings.ContainsAny(p.name, " #") {
		return p, fmt.Errorf("%q is not a placeholder's name", p.name)
	}
	p.index = r.number(p.name)
	p.kind = r.field()
	switch {
	case p.kind == "plural":
		p.plurals = r.plurals
		err = r.branches(&p, &p, depth)
	case p.kind == "select":
		err = r.branches(&p, count, depth)
	case p.kind == "" || slices.Contains(plainKinds, p.kind):
		p.form = r.field()
	default:
		err = fmt.Errorf("{%s} has the unknown type %q", p.name, p.kind)
	}
	if err == nil && !r.take("}") {
		err = errUnclosed
	}
	return p, err
}

func (r *parser) branches(p, count *part, depth int) error {
	p.branches = map[string]pattern{}
	for {
		key := strings.TrimSpace(r.until("{}"))
		opened := r.take("{")
		if key == "" && !opened {
			break
		}
		if _, repeated := p.branches[key]; repeated || key == "" || strings.ContainsAny(key, " ,") || !opened {
			return fmt.Errorf("%q does not start a new choice of {%s}", key, p.name)
		}
		inner, err := r.pattern(count, depth+1)
		if err != nil {
			return err
		}
		if !r.take("}") {
			return errUnclosed
		}
		p.branches[key] = inner
	}
	if _, ok := p.branches["other"]; !ok {
		return fmt.Errorf("{%s} has no choice called other", p.name)
	}
	return nil
}

// number returns which value a placeholder takes, giving a new name the next.
func (r *parser) number(name string) int {
	if name == formName {
		return formIndex
	}
	if !slices.Contains(r.names, name) {
		r.names = append(r.names, name)
	}
	return slices.Index(r.names, name)
}

// field reads one of a placeholder's words, and the comma after it.
func (r *parser) field() string {
	word := strings.TrimSpace(r.until(",{}"))
	r.take(",")
	return word
}

func (r *parser) until(stops string) string {
	end := strings.IndexAny(r.rest, stops)
	if end < 0 {
		end = len(r.rest)
	}
	text := r.rest[:end]
	r.rest = r.rest[end:]
	return text
}

// take reads a sign, if that comes next.
func (r *parser) take(sign string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, sign)
	return found
}
