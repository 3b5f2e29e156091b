package search

import (
	"encoding/binary"

	"milligan/solve/internal/board"
)

// ref is where a position lies in a store.
type ref uint32

// root is the first position stored.
const root ref = 0

const (
	pageBits   = 15
	recordHead = 4 + 3 + 2 // parent, move, depth
)

// store holds the positions that have been expanded, packed, each with the way
// to it. It grows by pages, so that it never copies.
type store struct {
	pages [][]byte
	used  int
}

func (s *store) reset() { s.used = 0 }

func (s *store) bytes() int { return s.used << pageBits }

func (s *store) add(b *board.Board, parent ref, m board.Move, depth int) ref {
	if s.used == 0 || len(s.pages[s.used-1])+recordHead+board.MaxPacked > 1<<pageBits {
		if s.used == len(s.pages) {
			s.pages = append(s.pages, make([]byte, 1<<pageBits))
		}
		s.pages[s.used] = s.pages[s.used][:0]
		s.used++
	}
	page := s.pages[s.used-1]
	at := ref((s.used-1)<<pageBits + len(page))
	page = binary.LittleEndian.AppendUint32(page, uint32(parent))
	page = append(page, m.From, m.To, m.Count)
	page = binary.LittleEndian.AppendUint16(page, uint16(min(depth, 1<<16-1)))
	s.pages[s.used-1] = b.Pack(page)
	return at
}

func (s *store) record(at ref) []byte { return s.pages[at>>pageBits][at&(1<<pageBits-1):] }

func (s *store) load(b *board.Board, at ref) { b.Unpack(s.record(at)[recordHead:]) }

// depth returns the moves from the root that sent no card home and dealt none.
func (s *store) depth(at ref) int { return int(binary.LittleEndian.Uint16(s.record(at)[7:])) }

func (s *store) step(at ref) (parent ref, m board.Move) {
	r := s.record(at)
	return ref(binary.LittleEndian.Uint32(r)), board.Move{From: r[4], To: r[5], Count: r[6]}
}
