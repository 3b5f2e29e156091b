package ending

import (
	"encoding/binary"
	"math/bits"

	"milligan/solve/internal/board"
)

// What a state gains or loses in priority. They only order the search.
const (
	perFixedRun   = -8
	perCardHome   = 5
	perCardUnsent = -8 // a free card that a foundation would take
	perDoubling   = -6 // of the states seen with the same runs fixed

	priorities = 1 << 10
)

// fixedCounts counts states by their fixed runs. Different ones may share a count.
type fixedCounts [1 << 10]uint16

// add counts one more state, and returns about log2 of the number like it.
func (c *fixedCounts) add(s *state) int {
	count := &c[board.Mix(binary.LittleEndian.Uint64(s.fixed[:]))%uint64(len(c))]
	*count = min(*count+1, 1<<15)
	return bits.Len16(*count)
}

func priority(s *state, doublings int) int {
	fixed := 0
	for _, runs := range s.fixed {
		fixed += int(runs)
	}
	unsent := (s.home.Next() & s.free[0]).Count()
	sum := perFixedRun*fixed + perCardHome*s.home.Count() + perCardUnsent*unsent + perDoubling*doublings
	return min(max(priorities/2+sum/2, 0), priorities-1)
}
