package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// DealNumber names a shuffle. Numbers run from 1 to 10^20 - 1, which is more
// than 64 bits. The zero DealNumber is no deal.
type DealNumber struct {
	high, low uint64 // the number is high*half + low
}

const (
	dealDigits = 20
	half       = 10_000_000_000 // half of a deal number's digits
)

// NewDealNumber returns deal n.
func NewDealNumber(n uint64) DealNumber { return DealNumber{n / half, n % half} }

// IsZero reports whether d is no deal.
func (d DealNumber) IsZero() bool { return d == DealNumber{} }

// Add returns the number n further on, or no deal if that is past the last.
func (d DealNumber) Add(n uint64) DealNumber {
	low := d.low + n%half
	high := d.high + n/half + low/half
	if high >= half {
		return DealNumber{}
	}
	return DealNumber{high, low % half}
}

// String returns the number in plain digits.
func (d DealNumber) String() string {
	if d.high == 0 {
		return strconv.FormatUint(d.low, 10)
	}
	return fmt.Sprintf("%d%010d", d.high, d.low)
}

// MarshalText returns the number's digits, or nothing for no deal.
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
	var words []uint32
	for !d.IsZero() {
		// Long division by 2^16 twice, as a remainder times half must fit in 64 bits.
		var word uint32
		for _, shift := range [...]int{0, 16} {
			low := d.high&0xffff*half + d.low
			d = DealNumber{d.high >> 16, low >> 16}
			word |= uint32(low&0xffff) << shift
		}
		words = append(words, word)
	}
	return words
}

// ParseDealNumber reads a deal number as people write one: it may have a
// leading # or zeros, and digits in groups, as in "1,000,000" or "1 000 000".
// It refuses text that could be a decimal, a range or a list.
func ParseDealNumber(text string) (DealNumber, error) {
	digits, err := plainDigits(text)
	if err != nil {
		return DealNumber{}, fmt.Errorf("%s is not a deal number: %w", quote(strings.TrimSpace(text)), err)
	}
	var d DealNumber
	for _, digit := range digits {
		low := d.low*10 + uint64(digit-'0')
		d = DealNumber{d.high*10 + low/half, low % half}
	}
	return d, nil
}

const digitSeparators = " ,._'-"

func plainDigits(text string) (string, error) {
	text = strings.TrimPrefix(strings.TrimSpace(strings.Map(plainRune, text)), "#")
	text = strings.Join(strings.Fields(text), " ")
	switch {
	case text == "":
		return "", errors.New("it has no digits")
	case strings.Trim(text, "0123456789"+digitSeparators) != "":
		return "", errors.New("use only the digits 0 to 9")
	case text[0] == '-':
		return "", errors.New("deals start at 1")
	}
	if at := strings.IndexAny(text, digitSeparators); at >= 0 {
		separator := text[at]
		groups := strings.Split(text, string(separator))
		text = strings.Join(groups, "")
		if strings.ContainsAny(text, digitSeparators) || !evenlyGrouped(groups, separator) {
			return "", errors.New("it could be a decimal or several numbers, so write just the digits")
		}
	}
	switch text = strings.TrimLeft(text, "0"); {
	case text == "":
		return "", errors.New("deals start at 1")
	case len(text) > dealDigits:
		return "", fmt.Errorf("it has %d digits, and the most is %d", len(text), dealDigits)
	}
	return text, nil
}

// evenlyGrouped reports whether groups of digits can only be one whole number.
func evenlyGrouped(groups []string, separator byte) bool {
	first, rest := groups[0], groups[1:]
	allOfSize := func(groups []string, size int) bool {
		return 0 < len(first) && len(first) <= size &&
			!slices.ContainsFunc(groups, func(group string) bool { return len(group) != size })
	}
	switch last := len(rest) - 1; separator {
	case ',':
		lakhs := len(rest[last]) == 3 && allOfSize(rest[:last], 2) // as in 12,34,567
		return lakhs || allOfSize(rest, 3)
	case '.':
		return allOfSize(rest, 3) && first != "0"
	case '-':
		return allOfSize(rest, 4) || allOfSize(rest, 5)
	}
	return len(rest[0]) >= 3 && allOfSize(rest, len(rest[0]))
}
