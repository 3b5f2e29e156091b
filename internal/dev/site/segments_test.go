package site

import (
	"errors"
	"testing"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	// Memory has "c" at 5 and "ab" at 1. Other sections lie on both sides.
	split  = header + "\x05\x03\x01\x00\x01" + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + "\x00\x02\x01x"
	joined = header + "\x05\x03\x01\x00\x01" + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + "\x00\x02\x01x"
)

func TestJoinSegmentsFillsTheGapsWithZeros(t *testing.T) {
	for _, wasm := range []string{split, joined} {
		if got, err := joinSegments([]byte(wasm)); string(got) != joined {
			t.Errorf("got %q, %v\nwant %q", got, err, joined)
		}
	}
}

func TestJoinSegmentsRefusesWhatItDoesNotUnderstand(t *testing.T) {
	for name, wasm := range map[string]string{
		"empty":     "",
		"cut short": split[:20],
		"passive":   header + "\x0b\x04\x01" + "\x01\x01a",
	} {
		if _, err := joinSegments([]byte(wasm)); !errors.Is(err, errLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
