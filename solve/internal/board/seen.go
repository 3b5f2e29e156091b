package board

// Seen is a set of board keys, open-addressed. The zero Seen is empty, and it
// grows with what it holds.
type Seen struct {
	slots []uint64 // zero is free
	spare []uint64 // the table outgrown last, kept to grow into after Reset
	count int
}

const firstSlots = 1 << 8

// Reset empties the set, in constant time.
func (s *Seen) Reset() {
	s.slots, s.count = s.slots[:0], 0
}

// Bytes returns the size of the table.
func (s *Seen) Bytes() int { return 8 * len(s.slots) }

// Len returns the number of keys.
func (s *Seen) Len() int { return s.count }

// SeenBytes returns the size of the table for that many keys.
func SeenBytes(keys int) int {
	slots := firstSlots
	for keys >= fill(slots) {
		slots *= 2
	}
	return 8 * slots
}

// fill is how many keys a table takes before it grows.
func fill(slots int) int { return slots / 8 * 5 }

// Add reports whether the key was new.
func (s *Seen) Add(key uint64) bool {
	if s.count >= fill(len(s.slots)) {
		s.grow()
	}
	slot := slotFor(s.slots, key)
	if *slot != 0 {
		return false
	}
	*slot = max(key, 1)
	s.count++
	return true
}

func (s *Seen) grow() {
	size := max(firstSlots, 2*len(s.slots))
	if cap(s.spare) < size {
		s.spare = make([]uint64, size)
	}
	larger := s.spare[:size]
	clear(larger)
	for _, key := range s.slots {
		if key != 0 {
			*slotFor(larger, key) = key
		}
	}
	s.slots, s.spare = larger, s.slots
}

// slotFor returns the slot that has the key, or else the free one where it belongs. Key 0 counts as 1.
func slotFor(slots []uint64, key uint64) *uint64 {
	key, mask := max(key, 1), uint64(len(slots)-1)
	i := key & mask
	for slots[i] != 0 && slots[i] != key {
		i = (i + 1) & mask
	}
	return &slots[i]
}

// Has reports whether the key is in the set.
func (s *Seen) Has(key uint64) bool { return s.count > 0 && *slotFor(s.slots, key) != 0 }

// AddAll adds every key of another set.
func (s *Seen) AddAll(other *Seen) {
	// Keys come in the order of their slots, and would pile up in a smaller table.
	for len(s.slots) < len(other.slots) {
		s.grow()
	}
	for _, key := range other.slots {
		if key != 0 {
			s.Add(key)
		}
	}
}
