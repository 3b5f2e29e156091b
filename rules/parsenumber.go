package rules

import (
	"slices"
	"strings"
)

const (
	msPrefix        = "ms"
	digitSeparators = " ,._'-"
)

// ParseDealNumber reads a deal number as people write one: it may have a
// leading # or zeros, and digits in groups, as in "1,000,000" or "1 000 000".
// It takes PySolFC's forms too: "#ms617", and "Miss_Milligan-617.pso", its name
// for a save. It refuses text that could be a decimal, a range or a list.
func ParseDealNumber(text string) (DealNumber, error) {
	text = strings.TrimSpace(text)
	number, ms := bareNumber(text)
	digits, problem := plainDigits(number)
	if problem != 0 {
		return DealNumber{}, badText(problem, text)
	}
	if len(digits) > dealDigits {
		err := badText(TooManyDigits, text)
		err.Count = len(digits)
		return DealNumber{}, err
	}
	var d DealNumber
	for _, digit := range digits {
		low := d.low*10 + uint64(digit-'0')
		d = DealNumber{high: d.high*10 + low/half, low: low % half}
	}
	if ms && (d.high > 0 || d.low > lastMSDeal) {
		return DealNumber{}, badText(PastLastMSDeal, text)
	}
	d.ms = ms && d.low >= firstTwisterDeal
	return d, nil
}

// bareNumber returns a deal number without what is written around its digits,
// and whether that included ms.
func bareNumber(text string) (number string, ms bool) {
	text = strings.ToLower(strings.Join(strings.Fields(strings.Map(plainRune, text)), " "))
	for _, saveName := range []string{"miss_milligan-", "miss milligan-"} {
		if rest, ok := strings.CutPrefix(text, saveName); ok {
			text = strings.TrimSuffix(rest, ".pso")
		}
	}
	text, ms = strings.CutPrefix(strings.TrimSpace(strings.TrimPrefix(text, "#")), msPrefix)
	return strings.TrimSpace(text), ms
}

// startsLikeNumber reports whether text is meant for a deal number, good or bad.
func startsLikeNumber(text string) bool {
	if strings.HasPrefix(text, " ") || strings.HasPrefix(text, "#") {
		return false
	}
	number, _ := bareNumber(text)
	return number != "" && '0' <= number[0] && number[0] <= '9'
}

// plainDigits returns a number without its separators and leading zeros.
func plainDigits(text string) (string, Problem) {
	switch {
	case text == "":
		return "", NoDigits
	case strings.Trim(text, "0123456789"+digitSeparators) != "":
		return "", NotDigits
	case text[0] == '-':
		return "", BelowFirstDeal
	}
	if at := strings.IndexAny(text, digitSeparators); at >= 0 {
		separator := text[at]
		groups := strings.Split(text, string(separator))
		text = strings.Join(groups, "")
		if strings.ContainsAny(text, digitSeparators) || !evenlyGrouped(groups, separator) {
			return "", AmbiguousNumber
		}
	}
	text = strings.TrimLeft(text, "0")
	if text == "" {
		return "", BelowFirstDeal
	}
	return text, 0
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
