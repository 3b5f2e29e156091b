package app

import "testing"

func TestTheViewNamesTheDisplayThatItsPointsAreOn(t *testing.T) {
	r := newRig(t, "617")
	// The last is large enough to be laid out as a smaller one, magnified.
	for _, d := range []Display{displayOf(390, 664, 3), displayOf(640, 480, 1.25), displayOf(3000, 1880, 1)} {
		r.on = d
		v := r.settle()
		if v.Size != [2]float64{d.Size.X, d.Size.Y} || v.Scale != d.Scale {
			t.Errorf("on %v at scale %v the view has %v at scale %v", d.Size, d.Scale, v.Size, v.Scale)
		}
		if x := v.Points["8"][0]; x < v.Size[0]/2 || x > v.Size[0] {
			t.Errorf("on %v the last pile is at x = %v", d.Size, x)
		}
	}
}
