package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that joinSegments needs.
const (
	headerSize    = 8
	dataSection   = 11
	activeSegment = 0
	i32Const      = 0x41
	end           = 0x0b
)

var errLayout = errors.New("the program is not laid out as Go's linker writes WebAssembly")

// joinSegments returns the same program with its initial memory in one piece.
//
// Go's linker leaves out every run of zeros, which cuts the data into up to
// 100,000 segments. Their addresses hardly compress, while the zeros compress
// to almost nothing.
func joinSegments(wasm []byte) ([]byte, error) {
	r := reader{rest: wasm}
	out := slices.Clone(r.take(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id, body := r.number(), r.take(r.number())
		if id == dataSection {
			memory, err := readMemory(body)
			if err != nil {
				return nil, err
			}
			body = appendSized([]byte{1, activeSegment, i32Const, 0, end}, memory) // one, at address 0
		}
		out = appendSized(append(out, byte(id)), body)
	}
	if r.failed {
		return nil, errLayout
	}
	return out, nil
}

// readMemory returns what a data section puts in memory.
func readMemory(section []byte) ([]byte, error) {
	var memory []byte
	r := reader{rest: section}
	for range r.number() {
		kind, opcode, address, terminator := r.number(), r.number(), r.number(), r.number()
		if kind != activeSegment || opcode != i32Const || terminator != end {
			return nil, errLayout
		}
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	if r.failed || len(r.rest) > 0 {
		return nil, errLayout
	}
	return memory, nil
}

func appendSized(out, body []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(body))), body...)
}

// reader takes values off the front of some bytes, and notes if they run out.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}
