// Package merge has the ways in which the parts of a record take in other copies of
// themselves. Each gives the same result in any order, and any number of times.
package merge

import (
	"cmp"
	"slices"
)

// Greater returns the greater of two values, by a total order.
func Greater[T any](a, b T, compare func(a, b T) int) T {
	if compare(a, b) < 0 {
		return b
	}
	return a
}

// Union returns the members of two sets, in order.
func Union[T cmp.Ordered](a, b []T) []T {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// Into returns a sorted list with more entries, and merges those that compare as equal.
// It sorts more in place, and leaves the list as it is.
func Into[T any](sorted, more []T, compare func(a, b T) int, merge func(a, b T) T) []T {
	if len(more) == 0 {
		return sorted
	}
	slices.SortFunc(more, compare)
	all := make([]T, 0, len(sorted)+len(more))
	for _, entry := range more {
		before, found := slices.BinarySearchFunc(sorted, entry, compare)
		if found {
			before++
		}
		all, sorted = append(all, sorted[:before]...), sorted[before:]
		if last := len(all) - 1; last >= 0 && compare(all[last], entry) == 0 {
			all[last] = merge(all[last], entry)
		} else {
			all = append(all, entry)
		}
	}
	return append(all, sorted...)
}
