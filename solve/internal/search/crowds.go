package search

import "math/bits"

// crowdUnit is the value of crowds.join for one doubling.
const crowdUnit = 16

// crowds counts positions by shape. Counts only steer the search, so shapes
// may share a slot, and a newcomer takes it over.
type crowds struct {
	slots []uint32 // the shape's high bits, then a count
	joins int
}

const (
	firstCrowds = 1 << 9
	mostCrowds  = 1 << 19
	countMask   = 1<<12 - 1
)

func (c *crowds) reset() { c.slots, c.joins = c.slots[:0], 0 }

func (c *crowds) bytes() int { return 4 * len(c.slots) }

// join counts one more of a shape, and returns about log2 of their number.
func (c *crowds) join(shape uint64) int32 {
	if len(c.slots) == 0 {
		c.slots = append(c.slots, make([]uint32, firstCrowds)...)
	}
	c.joins++
	if c.joins > len(c.slots) && len(c.slots) < mostCrowds {
		c.slots = append(c.slots, c.slots...) // each count is then in both its possible slots
	}
	slot := &c.slots[shape&uint64(len(c.slots)-1)]
	if tag := uint32(shape>>32) &^ countMask; *slot&^countMask != tag {
		*slot = tag
	}
	if *slot&countMask < countMask {
		*slot++
	}
	count := *slot & countMask
	whole := bits.Len32(count) - 1
	return int32(whole*crowdUnit) + int32(count*crowdUnit>>whole) - crowdUnit
}
