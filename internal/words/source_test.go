//go:build !js

package words

import (
	"errors"
	"testing"

	"milligan/internal/words/catalogue"
)

func readSource(t *testing.T) catalogue.Source {
	t.Helper()
	source, err := catalogue.Read("../..")
	if err != nil || len(source.Messages) == 0 || len(source.Calls) == 0 {
		t.Fatalf("found %d messages and %d calls: %v", len(source.Messages), len(source.Calls), err)
	}
	return source
}

func TestEveryMessageIsAPatternAndGetsItsValues(t *testing.T) {
	source := readSource(t)
	placeholders := map[string][]string{}
	for _, m := range source.Messages {
		p, names, err := parse(Message(m.Text).English(), nil, english.file().plurals)
		if err == nil {
			err = errors.Join(checkForms(p, formsIn(nil)), checkPlurals(p, nil))
		}
		if err != nil {
			t.Errorf("%s: %v", m.Name, err)
		}
		placeholders[m.Name] = names
	}
	for _, call := range source.Calls {
		if names := placeholders[call.Message.Name]; call.Values != len(names) {
			t.Errorf("%s: %s gets %d values for %q", call.Where, call.Message.Name, call.Values, names)
		}
	}
}
