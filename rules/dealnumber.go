package rules

import (
	"fmt"
	"math/bits"
	"strconv"
)

// DealNumber names a shuffle. Numbers run from 1 to 10^20 - 1, which is more
// than 64 bits. PySolFC's ms numbers, from ms32000 to ms8589934591, name more
// shuffles; a lower one is the deal of the plain number. The zero DealNumber
// is no deal.
type DealNumber struct {
	high, low uint64 // the number is high*half + low
	ms        bool
}

const (
	dealDigits = 20
	half       = 10_000_000_000 // half of a deal number's digits
	lastMSDeal = 1<<33 - 1
)

// NewDealNumber returns deal n.
func NewDealNumber(n uint64) DealNumber { return DealNumber{high: n / half, low: n % half} }

// IsZero reports whether d is no deal.
func (d DealNumber) IsZero() bool { return d == DealNumber{} }

// Add returns the number n further on, or no deal if that is past the last.
func (d DealNumber) Add(n uint64) DealNumber {
	low := d.low + n%half
	high := d.high + n/half + low/half
	if high >= half || d.ms && (high > 0 || low > lastMSDeal) {
		return DealNumber{}
	}
	return DealNumber{high, low % half, d.ms}
}

// String returns the number in plain digits, after "ms" if it is such a number.
func (d DealNumber) String() string {
	if d.ms {
		return msPrefix + strconv.FormatUint(d.low, 10)
	}
	if d.high == 0 {
		return strconv.FormatUint(d.low, 10)
	}
	return fmt.Sprintf("%d%010d", d.high, d.low)
}

// MarshalText returns what String does, or nothing for no deal.
func (d DealNumber) MarshalText() ([]byte, error) {
	if d.IsZero() {
		return []byte{}, nil
	}
	return []byte(d.String()), nil
}

// UnmarshalText reads what ParseDealNumber does, and empty text as no deal.
func (d *DealNumber) UnmarshalText(text []byte) (err error) {
	*d = DealNumber{}
	if len(text) > 0 {
		*d, err = ParseDealNumber(string(text))
	}
	return err
}

// words returns the number's 32-bit words, low first, without leading zeros.
func (d DealNumber) words() []uint32 {
	top, bottom := bits.Mul64(d.high, half)
	bottom, carry := bits.Add64(bottom, d.low, 0)
	words := []uint32{uint32(bottom), uint32(bottom >> 32), uint32(top + carry)}
	for len(words) > 1 && words[len(words)-1] == 0 {
		words = words[:len(words)-1]
	}
	return words
}
