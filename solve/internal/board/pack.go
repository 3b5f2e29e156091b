package board

import (
	"encoding/binary"

	"milligan/rules"
)

// MaxPacked is the most bytes that Pack appends.
const MaxPacked = packedHeader + rules.CardCount

const (
	packedHeader = 16 + 1 + Piles + 1
	endsRun      = 0x80
)

// Pack appends the board in a byte for each card on the table.
func (b *Board) Pack(data []byte) []byte {
	data = binary.LittleEndian.AppendUint64(data, uint64(b.Home[0]))
	data = binary.LittleEndian.AppendUint64(data, uint64(b.Home[1]))
	data = append(data, uint8(b.DealsLeft))
	data = append(data, b.height[:]...)
	for place := range Reserve + 1 {
		for _, run := range b.Runs(place) {
			for ; run != 0; run &= run - 1 {
				data = append(data, uint8(run.Tail()))
			}
			data[len(data)-1] |= endsRun
		}
	}
	return data
}

// Unpack makes b the board that data starts with.
func (b *Board) Unpack(data []byte) {
	b.Home[0] = Cards(binary.LittleEndian.Uint64(data))
	b.Home[1] = Cards(binary.LittleEndian.Uint64(data[8:]))
	b.DealsLeft = int(data[16])
	copy(b.height[:], data[17:])
	at := packedHeader
	for place := range Reserve + 1 {
		runs := b.Runs(place)
		for i := range runs {
			var run Cards
			for more := true; more; at++ {
				run |= 1 << (data[at] & 63)
				more = data[at] < endsRun
			}
			runs[i] = run
		}
	}
}
