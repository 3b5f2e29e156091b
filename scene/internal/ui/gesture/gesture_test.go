package gesture

import (
	"slices"
	"testing"
	"time"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

type step func(*Recogniser) []Gesture

func pointer(phase input.Phase, id int, x float64, ms time.Duration) step {
	return func(r *Recogniser) []Gesture {
		return r.Pointer(input.Pointer{Phase: phase, ID: id, At: geom.XY(x, 0), Time: ms * time.Millisecond})
	}
}

func TestGestures(t *testing.T) {
	down := func(ms time.Duration) step { return pointer(input.Down, 1, 0, ms) }
	move := func(x float64, ms time.Duration) step { return pointer(input.Move, 1, x, ms) }
	up := func(x float64, ms time.Duration) step { return pointer(input.Up, 1, x, ms) }
	frame := func(ms time.Duration) step {
		return func(r *Recogniser) []Gesture { return r.Tick(ms * time.Millisecond) }
	}
	rightDown := func(r *Recogniser) []Gesture {
		return r.Pointer(input.Pointer{Phase: input.Down, ID: 1, Secondary: true})
	}
	for name, c := range map[string]struct {
		steps []step
		want  []Kind
	}{
		"a press and release in one instant": {[]step{down(0), up(0, 0)}, []Kind{Press, Tap}},
		"a shaky tap":                        {[]step{down(0), move(7, 20), up(7, 60)}, []Kind{Press, Tap}},
		"a tap that slides":                  {[]step{down(0), move(10, 20), up(18, 60)}, []Kind{Press, Drag, Drag, Tap}},
		"a short drag":                       {[]step{down(0), move(8, 20), up(21, 60)}, []Kind{Press, Drag, Drag, Drop}},
		"a drag thought better of":           {[]step{down(0), move(40, 20), up(2, 60)}, []Kind{Press, Drag, Drag, Drop}},
		"a drag with no move between":        {[]step{down(0), up(90, 5)}, []Kind{Press, Drag, Drop}},
		"a slow tap":                         {[]step{down(0), frame(490), up(0, 490)}, []Kind{Press, Tap}},
		"a hold":                             {[]step{down(0), frame(500), frame(520), up(0, 550)}, []Kind{Press, Hold, Tap}},
		"a finger that rolls after a hold":   {[]step{down(0), frame(500), up(30, 900)}, []Kind{Press, Hold, Drag, Tap}},
		"a shaky hold":                       {[]step{down(0), move(12, 20), frame(750), up(0, 900)}, []Kind{Press, Drag, Hold, Drag, Tap}},
		"a hold that no frame saw":           {[]step{down(0), up(0, 900)}, []Kind{Press, Hold, Tap}},
		"a slow drag":                        {[]step{down(0), move(50, 20), frame(800), up(50, 900)}, []Kind{Press, Drag, Drag, Drop}},
		"a drag after a hold":                {[]step{down(0), frame(800), up(50, 900)}, []Kind{Press, Hold, Drag, Drop}},
		"the right button":                   {[]step{rightDown, move(50, 10), up(50, 20)}, []Kind{Press, Hold, Cancel}},
		"a hover":                            {[]step{move(5, 0), up(5, 1)}, []Kind{Hover}},
		"a lost release":                     {[]step{down(0), down(50), up(0, 60)}, []Kind{Press, Cancel, Press, Tap}},
		"an interruption, then a tap": {
			[]step{down(0), (*Recogniser).Interrupt, up(0, 9), down(20), up(0, 30)}, []Kind{Press, Cancel, Press, Tap}},
		"a second finger, then a tap": {
			[]step{down(0), pointer(input.Down, 2, 0, 5), pointer(input.Up, 2, 0, 8), up(0, 9), down(20), up(0, 30)},
			[]Kind{Press, Cancel, Press, Tap}},
	} {
		var r Recogniser
		var got []Kind
		for _, do := range c.steps {
			for _, g := range do(&r) {
				got = append(got, g.Kind)
			}
		}
		if !slices.Equal(got, c.want) || r.Down() {
			t.Errorf("%s: got %v, still down %t; want %v", name, got, r.Down(), c.want)
		}
	}
}

func TestATapIsHeldByItsOwnStampsAndNotByTheFrames(t *testing.T) {
	for lasted, want := range map[time.Duration]bool{40: false, 800: true} {
		var r Recogniser
		pointer(input.Down, 1, 0, 0)(&r)
		r.Tick(900 * time.Millisecond)
		if tap := pointer(input.Up, 1, 0, lasted)(&r)[0]; tap.Kind != Tap || tap.Held != want {
			t.Errorf("a press of %d ms behind a slow frame ends as %+v", lasted, tap)
		}
	}
}
