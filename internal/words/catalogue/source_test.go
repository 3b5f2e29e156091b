package catalogue

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestReadFindsMessagesAndTheCallsThatSayThem(t *testing.T) {
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"internal/words/a.go": {Data: []byte(`package words
			const (Won Message = "Won {n}"; Idle Message = "Idle"; inner Message = "In")
			var table = map[int]Message{1: "One", 2: inner}
			var keys = map[int]string{1: "no message"}
			func (l Language) Say(m Message, values ...any) string { return l.Say(inner) }`)},
		"app/app_js.go": {Data: []byte(`package app
			func warn(id int, m words.Message, values ...any) { a.lang.Say(words.Won, 1); warn(0, words.Won, 1, Idle) }`)},
		"app/app_test.go": {Data: []byte("package app\nvar _ = words.Idle")},
	})
	if err != nil {
		t.Fatal(err)
	}
	source, err := Read(root)
	if err != nil {
		t.Fatal(err)
	}
	var calls []string
	for _, call := range source.Calls {
		calls = append(calls, fmt.Sprint(call.Message.Text, " with ", call.Values))
	}
	if !slices.Equal(calls, []string{"Won {n} with 1", "Won {n} with 2", "In with 0"}) {
		t.Errorf("calls: %q", calls)
	}
	if got := source.Keys(); !slices.Equal(got, []string{"Won {n}", "Idle", "In", "One"}) {
		t.Errorf("messages: %q", got)
	}
	if !slices.Equal(source.Unused, []Constant{{"Idle", "Idle"}}) {
		t.Errorf("unused: %v", source.Unused)
	}
}
