package store

import (
	"bytes"
	"errors"
	"fmt"
	"syscall/js"

	"milligan/internal/record/refusal"
)

// Open returns the Store in the page's IndexedDB. A page has no folders, so the
// first argument is ignored. See [InBackground] for wake.
func Open(_ string, wake func()) *Store {
	var s *Store
	s = InBackground(connect(func() { s.Listen() }), wake)
	return s
}

// indexedDB is a Database that wasm/database.js keeps. Records cross to and from it as
// lines of UTF-8, each a key and a value with a tab between, since every call into JavaScript is slow.
type indexedDB struct{ page js.Value }

// connect calls heard whenever another tab has written.
func connect(heard func()) indexedDB {
	return indexedDB{js.Global().Get("milliganHost").Call("openDatabase", Version, mostNews, js.FuncOf(func(js.Value, []js.Value) any {
		heard()
		return nil
	}))}
}

// recordsAtOnce is how many records are read at a time, so that neither a frame nor a write waits long.
const recordsAtOnce = 500

func (db indexedDB) Read(prefix string) (records []Record, err error) {
	for after := ""; ; after = records[len(records)-1].Key {
		lines, err := db.try("read", prefix, after, recordsAtOnce)
		if err != nil {
			return records, err
		}
		more := parseLines(lines)
		records = append(records, more...)
		if len(more) < recordsAtOnce {
			return records, nil
		}
	}
}

func (db indexedDB) Write(b Batch) error {
	var text []byte
	for _, prefix := range b.erased {
		text = fmt.Appendf(text, "%s\t\n", prefix)
	}
	for _, key := range b.keys() {
		text = fmt.Appendf(text, "%s\t%s\n", key, b.changes[key].over(nil))
	}
	lines := js.Global().Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(lines, text)
	merge := js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(b.changes[args[0].String()].over([]byte(args[1].String())))
	})
	defer merge.Release()
	_, err := db.try("write", lines, merge)
	return err
}

// try makes a second try on a new connection, as Safari drops that of a page in the background.
func (db indexedDB) try(method string, args ...any) (js.Value, error) {
	value, err := Await(db.page.Call(method, args...))
	if err != nil && err != refusal.ErrFull {
		return Await(db.page.Call(method, args...))
	}
	return value, err
}

func (db indexedDB) News(int64) (News, error) {
	taken := db.page.Call("takeNews")
	news := News{Afresh: taken.Get("tooMany").Bool()}
	if taken.Get("lost").Bool() {
		news.Loss = &Loss{}
	}
	for _, r := range parseLines(taken.Get("lines")) {
		news.add(r.Key, r.Value)
	}
	return news, nil
}

func (db indexedDB) Close() { db.page.Call("close") }

// parseLines gives a line with nothing after its tab a nil Value.
func parseLines(lines js.Value) (records []Record) {
	text := make([]byte, lines.Length())
	js.CopyBytesToGo(text, lines)
	for line := range bytes.Lines(text) {
		key, value, _ := bytes.Cut(line[:len(line)-1], []byte("\t"))
		if len(value) == 0 {
			value = nil
		}
		records = append(records, Record{string(key), value})
	}
	return records
}

// Await waits for a promise of the page's storage. It must not be called from a JavaScript callback.
func Await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer hear.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", hear)
	outcome := <-settled
	if outcome.Get("status").String() == "rejected" {
		return js.Undefined(), explain(outcome.Get("reason"))
	}
	return outcome.Get("value"), nil
}

func explain(thrown js.Value) error {
	switch thrown.Get("name").String() {
	case "QuotaExceededError":
		return refusal.ErrFull
	case "VersionError":
		return refusal.ErrNewer
	case "SecurityError", "InvalidStateError", "TypeError", "ReferenceError": // The last two mean that there is no IndexedDB.
		return refusal.ErrBlocked
	}
	return errors.New(thrown.Get("message").String())
}
