package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// pluralRules are a language's rules in CLDR's syntax, as far as whole numbers
// need them. The tables of golang.org/x/text would weigh on the page's download.
type pluralRules []pluralRule

// A pluralRule gives a category to the numbers that meet all of its relations.
// A condition with "or" is several rules.
type pluralRule struct {
	category  string
	relations []relation
}

// A relation is a test such as "i % 10 = 2..4".
type relation struct {
	whole   bool // it tests the number, and not its fraction or exponent, which are 0
	modulus int
	negated bool
	ranges  [][2]int
}

var pluralCategories = []string{"zero", "one", "two", "few", "many", "other"}

func (rules pluralRules) category(n int) string {
	fails := func(r relation) bool { return !r.holds(max(n, -n)) }
	for _, rule := range rules {
		if !slices.ContainsFunc(rule.relations, fails) {
			return rule.category
		}
	}
	return "other"
}

func (r relation) holds(n int) bool {
	if !r.whole {
		n = 0
	}
	if r.modulus > 0 {
		n %= r.modulus
	}
	return r.negated != slices.ContainsFunc(r.ranges, func(span [2]int) bool { return span[0] <= n && n <= span[1] })
}

// parsePluralRules reads rules such as "one: i = 1 and v = 0; few: i = 2..4".
// A language with no plural has just "other:".
func parsePluralRules(text string) (pluralRules, error) {
	var rules pluralRules
	for rule := range strings.SplitSeq(text, ";") {
		category, condition, _ := strings.Cut(rule, ":")
		category = strings.TrimSpace(category)
		if !slices.Contains(pluralCategories, category) {
			return nil, fmt.Errorf("%q is not a plural category", category)
		}
		if category == "other" {
			continue
		}
		condition, _, _ = strings.Cut(condition, "@") // CLDR's samples
		for alternative := range strings.SplitSeq(condition, " or ") {
			parsed := pluralRule{category: category}
			for test := range strings.SplitSeq(alternative, " and ") {
				r, ok := parseRelation(strings.ReplaceAll(test, " ", ""))
				if !ok {
					return nil, fmt.Errorf("%q is not a test such as i %% 10 = 2..4", strings.TrimSpace(test))
				}
				parsed.relations = append(parsed.relations, r)
			}
			rules = append(rules, parsed)
		}
	}
	return rules, nil
}

func parseRelation(text string) (r relation, ok bool) {
	left, right, _ := strings.Cut(text, "=")
	left, r.negated = strings.CutSuffix(left, "!")
	operand, modulus, divides := strings.Cut(left, "%")
	if len(operand) != 1 || !strings.Contains("nivwftce", operand) {
		return r, false
	}
	r.whole = operand == "n" || operand == "i"
	r.modulus, _ = strconv.Atoi(modulus)
	if divides && r.modulus < 1 {
		return r, false
	}
	for span := range strings.SplitSeq(right, ",") {
		from, to, isRange := strings.Cut(span, "..")
		if !isRange {
			to = from
		}
		low, lowErr := strconv.Atoi(from)
		high, highErr := strconv.Atoi(to)
		if lowErr != nil || highErr != nil {
			return r, false
		}
		r.ranges = append(r.ranges, [2]int{low, high})
	}
	return r, true
}

// needed returns the categories that a plural must spell out: those of the
// counts that a game meets, less the one that "other" stands for. That is the
// last, which in a language that keeps "other" for fractions is "many".
func (rules pluralRules) needed() []string {
	taken := map[string]bool{}
	for n := range 200 {
		taken[rules.category(n)] = true
	}
	needed := slices.DeleteFunc(slices.Clone(pluralCategories), func(c string) bool { return !taken[c] })
	return needed[:len(needed)-1]
}

// has reports whether the language has a category.
func (rules pluralRules) has(category string) bool {
	return category == "other" || slices.ContainsFunc(rules, func(r pluralRule) bool { return r.category == category })
}
