// Package zone makes a time zone from a browser's answers. A page has no zone
// database, and Go's own would add 0.1 MB to the download.
package zone

import (
	"encoding/binary"
	"slices"
	"sort"
	"time"
)

// Name is the name of every zone that Learn makes.
const Name = "Browser"

// Learn returns the zone that is offsetAt seconds east of UTC at each moment,
// from 2025, before any release, until a month after now.
func Learn(offsetAt func(time.Time) int, now time.Time) *time.Location {
	const step = 14 * 24 * time.Hour // no zone changes twice in that
	at := time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)
	if now.Before(at) { // the clock is wrong
		at = now.Truncate(step)
	}
	changes := []change{{at, offsetAt(at)}}
	for ; at.Before(now.Add(2 * step)); at = at.Add(step) {
		if offset := offsetAt(at.Add(step)); offset != changes[len(changes)-1].offset {
			minutes := sort.Search(int(step/time.Minute), func(n int) bool { return offsetAt(at.Add(time.Duration(n)*time.Minute)) == offset })
			changes = append(changes, change{at.Add(time.Duration(minutes) * time.Minute), offset})
		}
	}
	zone, _ := time.LoadLocationFromTZData(Name, encode(changes)) // It is well formed.
	return zone
}

type change struct {
	at     time.Time
	offset int
}

// encode writes a zone in TZif version 2 (RFC 8536), the only form in which Go takes one.
func encode(changes []change) []byte {
	var offsets []int
	var times, kinds, rules []byte
	for _, c := range changes {
		if !slices.Contains(offsets, c.offset) {
			offsets = append(offsets, c.offset)
			rules = append(binary.BigEndian.AppendUint32(rules, uint32(c.offset)), 0, 0) // not summer time, and unnamed
		}
		times = binary.BigEndian.AppendUint64(times, uint64(c.at.Unix()))
		kinds = append(kinds, byte(slices.Index(offsets, c.offset)))
	}
	emptyName := []byte{0}
	return slices.Concat(header(0, 0, 0), header(len(changes), len(offsets), len(emptyName)), times, kinds, rules, emptyName)
}

func header(changes, offsets, nameBytes int) []byte {
	head := append([]byte("TZif2"), make([]byte, 15+3*4)...) // padding, and three counts of what is not used
	for _, count := range []int{changes, offsets, nameBytes} {
		head = binary.BigEndian.AppendUint32(head, uint32(count))
	}
	return head
}
