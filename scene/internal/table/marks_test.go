package table

import (
	"strings"
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
)

// The reserve's run starts with the 9 of Hearts. One black 10 is buried in pile 1, and one is on top of pile 2.
const waived = "foundations: KC 9C KD KD KH 8H KS 7S\nreserve: 9H 8S\n1: KC TS QH KH\n2: JH TC\n3: QC JC 9S TH JS QS KS"

func TestAnExplanationsCardsAreMarkedByTheirRoles(t *testing.T) {
	r := newRig(t, upright, waived)
	r.Advise(Advice{Cards: []Marked{
		{rules.Reserve, 0, Trapped}, {0, 1, Needed}, {0, 2, Blocking}, {0, 3, Blocking}, {5, 9, Needed}, {rules.Foundation, 5, Needed},
	}}, r.now)
	r.wait(time.Second)
	r.wantRinged(trappedMark.colour(), r.spotOf("9H"))
	r.wantRinged(baseMark.colour(), r.spotOf("TS"))
	r.wantRinged(blockingMark.colour(), r.spotOf("QH"), r.spotOf("KH"))
	if !r.ringed(baseMark.colour(), r.board.Extent(5)) || !r.ringed(baseMark.colour(), r.board.Foundations[5]) {
		t.Error("the empty pile or the foundation is not marked")
	}
	r.Advise(Advice{}, r.now)
	r.wantRinged(trappedMark.colour())
}

func TestAMarkedCardIsOpenedUpInASqueezedPile(t *testing.T) {
	r := newRig(t, geom.XY(568, 270), longRun)
	spot := r.spotOf("7H")
	drawn := func() float64 {
		sprites := r.Sprites(r.now + time.Second)
		return sprites[spot.Index+1].At.Y - sprites[spot.Index].At.Y
	}
	squeezed := drawn()
	r.Advise(Advice{Cards: []Marked{{spot.Place, spot.Index, Needed}}}, r.now)
	screen := r.board.Screen
	screen.Foot = 44
	r.Refit(layout.NewBoard(layout.NewFrame(screen), r.board.Position), r.now)
	if squeezed > r.board.Index/2 || drawn() < r.board.Index-1 {
		t.Errorf("its strip goes from %v px to %v, and its rank needs %v", squeezed, drawn(), r.board.Index)
	}
}

func TestTheReservesCardsMarkTheWayBack(t *testing.T) {
	for name, show := range map[string]func(*rig){
		"pointing at the first": func(r *rig) { r.pointAt(r.card("9H")) },
		"holding the last":      func(r *rig) { r.holdAt(r.card("8S")) },
		"dragging":              func(r *rig) { r.send(input.Down, r.card("9H")); r.send(input.Move, geom.XY(600, 600)) },
		"the cursor":            func(r *rig) { r.keys(input.ArrowLeft, input.ArrowLeft) },
		"its key":               func(r *rig) { r.keys("r") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, desktop, waived)
			show(r)
			r.wantRinged(baseMark.colour(), r.spotOf("TS"))
			r.wantRinged(fitMark.colour(), r.spotOf("TC"))
		})
	}
}

func TestTheWayBackIsReadOut(t *testing.T) {
	const home = "foundations: KC KC KD KD KH KH KS "
	for game, want := range map[string]string{
		waived:                          "Its way back: 10 of Spades, in pile 1 under 2 cards; 10 of Clubs, on top of pile 2",
		home + "JS\nreserve: QS\n1: KS": "No pile has a card that it builds on",
		home + "5S\nreserve: KS\n1: 6S\n2: 7S\n3: 8S\n4: 9S\n5: TS\n6: JS\n7: QS":        "Its way back: pile 8",
		home + "4S\nreserve: KS\n1: 6S\n2: 7S\n3: 8S\n4: 9S\n5: TS\n6: JS\n7: QS\n8: 5S": "It needs an empty pile",
	} {
		r := newRig(t, desktop, game)
		r.keys("r")
		for _, got := range []string{r.Describe(rules.Reserve), r.intended.Reading} {
			if !strings.HasSuffix(got, ". "+want) {
				t.Errorf("it reads %q, want %q", got, want)
			}
		}
	}
}
