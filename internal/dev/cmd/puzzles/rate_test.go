package main

import "testing"

func TestFewerTriesSolvedMeansAHigherRating(t *testing.T) {
	all := len(raters) * tries
	for solved := range all {
		if harder, easier := ratingFor(solved, raters), ratingFor(solved+1, raters); harder <= easier {
			t.Errorf("%d solved is rated %d, and one more %d", solved, harder, easier)
		}
	}
	if even := ratingFor(all/2, raters); even < raters[1].rating || even > raters[len(raters)-2].rating {
		t.Errorf("a puzzle that is solved half the time is rated %d", even)
	}
}
