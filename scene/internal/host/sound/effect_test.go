package sound

import (
	"math"
	"slices"
	"testing"
)

func peak(c clip) float64 { return float64(max(slices.Max(c), -slices.Min(c))) }

func TestEffectsAreQuietButAudible(t *testing.T) {
	for effect := range effectCount {
		if level := peak(effect.synthesise()); !(level > .03 && level < .3) {
			t.Errorf("effect %d peaks at %.3f, want 0.03 to 0.3", effect, level)
		}
	}
}

func TestEffectsDoNotClick(t *testing.T) {
	const edge = sampleRate / 5000
	for effect := range effectCount {
		c := effect.synthesise()
		if start, end := peak(c[:edge]), peak(c[len(c)-edge:]); start > .003 || end > .0001 {
			t.Errorf("effect %d starts at %.4f and ends at %.4f, want silence", effect, start, end)
		}
		sum, jump := 0.0, 0.0
		for i := 1; i < len(c); i++ {
			sum += float64(c[i])
			jump = max(jump, math.Abs(float64(c[i]-c[i-1])))
		}
		if offset := sum / float64(len(c)); math.Abs(offset) > .002 || jump > .75*peak(c) {
			t.Errorf("effect %d has an offset of %.4f and a jump of %.3f", effect, offset, jump)
		}
	}
}

func TestEffectsEndBeforeTheDeviceRests(t *testing.T) {
	for effect := range effectCount {
		if length := float64(len(effect.synthesise())) / sampleRate; length > (restAfter - tooLate).Seconds() {
			t.Errorf("effect %d lasts %.1f s", effect, length)
		}
	}
}

func TestRapidRepeatsDoNotClip(t *testing.T) {
	gap := int(tooSoon.Seconds() * sampleRate)
	for _, effect := range []Effect{Place, Home, Deal, Undo} {
		one := effect.synthesise()
		mix := make(clip, len(one)+50*gap)
		for repeat := range 50 {
			for i, sample := range one {
				mix[repeat*gap+i] += sample
			}
		}
		if level := peak(mix); level > .9 {
			t.Errorf("effect %d, repeated, peaks at %.2f", effect, level)
		}
	}
}
