package ui

import (
	"strings"
	"testing"

	"milligan/scene/internal/host/input"
)

func TestEditing(t *testing.T) {
	for keys, want := range map[string]string{
		"y":                               "Zoëy|",
		"ArrowLeft x":                     "Zox|ë",
		"ArrowLeft ArrowRight ArrowRight": "Zoë|",
		"ArrowLeft Backspace":             "Z|ë",
		"ArrowLeft Delete Delete":         "Zo|",
		"ArrowLeft Ctrl+Backspace":        "|ë",
		"Home ArrowLeft Backspace Delete": "|oë",
		"Home End Backspace":              "Zo|",
		"Ctrl+a 名":                        "名|",
		"Home Ctrl+a Delete":              "|",
		"Ctrl+a ArrowLeft x":              "x|Zoë",
	} {
		in := Input{Text: "Zoë"}
		for key := range strings.FieldsSeq(keys) {
			name, command := strings.CutPrefix(key, "Ctrl+")
			in.edit(input.Key{Name: name, Command: command})
		}
		if before, after := in.halves(); before+"|"+after != want {
			t.Errorf("%s gives %s|%s, want %s", keys, before, after, want)
		}
	}
}
