//go:build !js

package app

import (
	"testing"

	"milligan/scene/internal/table/layout"
)

// The Twos are under the 25 cards of pile 1.
const stuckUnderALongPile = "foundations: KC AC KD AD KH AH KS AS\n" +
	"1: 2C 2D 2H 2S 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 3S 4S 5S 6S 7S 8S 9S TS JS QS\n" +
	"2: KH JH 3H\n3: KD JD 3D\n4: QH TH 4H\n5: QD TD 4D\n6: 9H 7H 5H\n7: 9D 7D 5D\n8: 8H 8D 6H 6D KS\nmoves: 8-r"

func TestALongPileCanBeReadBesideTheStuckNoticeAndAReview(t *testing.T) {
	for _, display := range []Display{displayOf(844, 390, 1), displayOf(1280, 800, 1)} {
		r := newRig(t, stuckUnderALongPile)
		r.resize(display)
		for _, press := range []string{"review", "done"} {
			b, button := r.table.Board(), r.point(press)
			if b.Side == 0 || b.Foot > 0 || b.Cloth.Has(button) {
				t.Errorf("at %v, the docks are %+v, and %s is at %v", display.Size, b.Docks, press, button)
			}
			for i := range b.Position.Piles[0] {
				if strip := b.Showing(layout.Spot{Index: i}).H; strip < b.Index*0.6 {
					t.Errorf("at %v, before %s, card %d shows %v px", display.Size, press, i, strip)
				}
			}
			if faults := append(r.textFaults(), r.coveredCards()...); len(faults) > 0 {
				t.Errorf("at %v, before %s: %q", display.Size, press, faults)
			}
			r.press(press)
		}
	}
}
