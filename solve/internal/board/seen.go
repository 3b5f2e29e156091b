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

// Add reports whether the key was new.
func (s *Seen) Add(key uint64) bool {
	if s.count >= len(s.slots)/8*5 {
		s.grow()
	}
	if !insert(s.slots, max(key, 1)) {
		return false
	}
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
			insert(larger, key)
		}
	}
	s.slots, s.spare = larger, s.slots
}

func insert(slots []uint64, key uint64) bool {
	mask := uint64(len(slots) - 1)
	for i := key & mask; ; i = (i + 1) & mask {
		switch slots[i] {
		case key:
			return false
		case 0:
			slots[i] = key
			return true
		}
	}
}
