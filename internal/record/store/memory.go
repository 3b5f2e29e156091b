package store

import "strings"

// Memory is a Database that lasts only as long as the program. It is for one goroutine.
type Memory map[string]revised

// revised is a value, or nil for an erased prefix, with the revision that wrote it.
type revised struct {
	value    []byte
	revision int64
}

// The empty key has the latest revision, less one.
func (m Memory) revision() int64 { return m[""].revision + 1 }

func (m Memory) Read(prefix string) (records []Record, err error) {
	for key, r := range m {
		if r.value != nil && strings.HasPrefix(key, prefix) {
			records = append(records, Record{key, r.value})
		}
	}
	return records, nil
}

func (m Memory) Write(b Batch) error {
	m[""] = revised{revision: m.revision()}
	for _, prefix := range b.erased {
		erased, _ := m.Read(prefix)
		for _, r := range erased {
			delete(m, r.Key)
		}
		m[prefix] = revised{nil, m.revision()}
	}
	for key, c := range b.changes {
		m[key] = revised{c.over(m[key].value), m.revision()}
	}
	return nil
}

func (m Memory) News(since int64) (News, error) {
	news := News{Revision: m.revision()}
	if since == 0 || since == news.Revision {
		return news, nil
	}
	for key, r := range m {
		if r.revision > since && key != "" {
			news.add(key, r.value)
		}
	}
	return news, nil
}

func (Memory) Close() {}

// add lists a record that was written or, if it has no value, a prefix that was erased.
func (n *News) add(key string, value []byte) {
	switch {
	case value == nil:
		n.Erased = append(n.Erased, key)
	case len(n.Records) == mostNews:
		n.Afresh = true
	default:
		n.Records = append(n.Records, Record{key, value})
	}
}
