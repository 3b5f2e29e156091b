// Package count counts the entries of a list that pass a test, which package slices does not.
package count

// Where returns how many entries of a list match.
func Where[T any](list []T, matches func(T) bool) (n int) {
	for _, entry := range list {
		if matches(entry) {
			n++
		}
	}
	return n
}
