// Package deallist says which deal numbers are used for what, and how a list of
// graded deals is written.
//
// A list has one mark for each deal in turn from its first: a level's initial,
// or a dot for a deal left out. Each line but the last has Width marks.
package deallist

import "strings"

// Each use has a range of its own, so that no figure is measured on a deal that
// was learned from, and no Winnable deal spoils a daily. The benchmark and the
// survey count up from 1.
const (
	FirstWinnable = 100_001
	FirstDaily    = 1_000_001
	FirstFitting  = 7_000_000_001
	FirstChecking = 9_000_000_001
	FirstCasual   = 6_000_000_001
	FirstTuning   = 5_000_000_001
)

// Marks holds the mark of each level, from none to Hard.
const Marks = ".emh"

// Width is the number of marks on a line.
const Width = 100

// Level returns the level of the list's nth deal, or 0 if it has none.
func Level(list string, n uint64) uint8 {
	if n >= uint64(len(list)) || n+n/Width >= uint64(len(list)) {
		return 0
	}
	return uint8(max(strings.IndexByte(Marks, list[n+n/Width]), 0))
}

// Places returns the place in the list of each deal that is not left out.
func Places(list string) (places []uint64) {
	for n := range uint64(len(list)) {
		if Level(list, n) != 0 {
			places = append(places, n)
		}
	}
	return places
}

// Format writes the list of deals with those levels.
func Format(levels []uint8) []byte {
	var list []byte
	for n, level := range levels {
		list = append(list, Marks[level])
		if (n+1)%Width == 0 || n+1 == len(levels) {
			list = append(list, '\n')
		}
	}
	return list
}
