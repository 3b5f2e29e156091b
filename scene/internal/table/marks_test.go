package table

import (
	"slices"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// The reserve's run starts with the 9 of Hearts. One black 10 is buried in pile 1, and one is on top of pile 2.
const waived = "foundations: KC 9C KD KD KH 7H KS 7S\nreserve: 9H 8S\n1: KC TS QH KH\n2: JH TC\n3: QC JC 8H 9S TH JS QS KS"

func (r *rig) mark(card string, role advice.Role) advice.Mark {
	spot := r.spotOf(card)
	return advice.Mark{Place: spot.Place, Index: spot.Index, Role: role}
}

func TestNamedCardsAreRingedAndTheRestDimmed(t *testing.T) {
	r := newRig(t, upright, waived)
	r.Advise(Advice{Marks: []advice.Mark{
		r.mark("9H", advice.Trapped), r.mark("TS", advice.Needed), r.mark("KH", advice.Blocking),
		{Place: 5, Index: 9}, {Place: rules.Foundation, Index: 5},
	}}, r.now)
	r.wait(time.Second)
	r.wantLit("TS KH 9H")
	r.wantRinged(namedColour, r.spotOf("9H"), r.spotOf("TS"))
	if outside := func(card string) geom.Rect { return r.showing(r.spotOf(card)).Inset(-4, -4) }; !r.ringed(namedColour, outside("9H")) || r.ringed(namedColour, outside("TS")) {
		t.Error("the stuck card's ring is no heavier than that of the card it needs")
	}
	if !r.ringed(namedColour, r.board.Extent(5)) || !r.ringed(namedColour, r.board.Foundations[5]) {
		t.Error("the empty pile or the foundation is not marked")
	}
	if r.tintOf(r.board.FoundationTop(5)) != paint.Grey(1) || r.tintOf(r.board.FoundationTop(4)) != dimTint {
		t.Error("the wrong foundation is lit")
	}
	if r.Animating(r.now) || r.picture().Changed {
		t.Error("a spotlight keeps drawing")
	}
	r.Advise(Advice{}, r.now)
	r.wait(time.Second)
	r.wantRinged(namedColour)
	if r.tintOf(r.spotOf("TS")) != buriedTint || r.tintOf(r.spotOf("KH")) != paint.Grey(1) {
		t.Error("buried and movable cards are not told apart again")
	}
}

func TestTheCardsOfAnArrowStayLitAndAnArrowAloneDimsNothing(t *testing.T) {
	r := newRig(t, desktop, waived)
	a := Advice{Move: movesOf(t, "r-2")[0], Lost: movesOf(t, "3-4")[0]}
	r.Advise(a, r.now)
	r.wait(time.Second)
	if r.tintOf(r.spotOf("KH")) != paint.Grey(1) {
		t.Error("the player cannot read the table to find a better move")
	}
	a.Marks = []advice.Mark{r.mark("8H", advice.Key), r.mark("9H", advice.Key)}
	r.Advise(a, r.now)
	r.wait(time.Second)
	r.wantLit("TC 8H KS 9H 8S")
	r.wantRinged(namedColour, r.spotOf("8H"))
	if slices.ContainsFunc(r.slanted(moveColour), r.showing(r.spotOf("9H")).Inset(4, 4).Has) {
		t.Error("the arrow lies on the card that it moves")
	}
}

func TestAScreenReaderHearsTheArrowsAndTheMarks(t *testing.T) {
	r := newRig(t, desktop, waived)
	a := Advice{Move: movesOf(t, "r-2")[0], Lost: movesOf(t, "3-4")[0], Marks: []advice.Mark{r.mark("TS", advice.Needed), {Place: 5}}}
	const want = "The move played: King of Spades from pile 3 to pile 4. The move shown: 9 of Hearts and 1 card on it from the reserve to pile 2. " +
		"Marked: 10 of Spades, in pile 1 under 2 cards; pile 6."
	if got := a.Reading(r.options.Language, r.board.Position); got != want {
		t.Errorf("it reads %q", got)
	}
}

func TestTheSpotlightLiftsWhileCardsAreCarried(t *testing.T) {
	r := newRig(t, desktop, waived)
	r.Advise(Advice{Marks: []advice.Mark{r.mark("8H", advice.Key)}}, r.now)
	r.keys("r")
	r.wait(time.Second)
	r.wantRinged(namedColour, r.spotOf("TC"))
	if r.tintOf(r.spotOf("KH")) != paint.Grey(1) {
		t.Error("the table is still dimmed")
	}
}

func TestAMarkedCardIsOpenedUpInASqueezedPile(t *testing.T) {
	r := newRig(t, geom.XY(568, 270), longRun)
	spot := r.spotOf("7H")
	drawn := func() float64 {
		sprites := r.Sprites(r.now + time.Second)
		return sprites[spot.Index+1].At.Y - sprites[spot.Index].At.Y
	}
	squeezed := drawn()
	r.Advise(Advice{Marks: []advice.Mark{r.mark("7H", advice.Needed)}}, r.now)
	screen := r.board.Screen
	screen.PanelHeight = 44
	r.Refit(layout.NewBoard(layout.NewFrame(screen), r.board.Position), r.now)
	if squeezed > r.board.Index/2 || drawn() < r.board.Index-1 {
		t.Errorf("its strip goes from %v px to %v, and its rank needs %v", squeezed, drawn(), r.board.Index)
	}
}

func TestADragMarksWhereItFitsAndWhereItIsAimed(t *testing.T) {
	r := newRig(t, desktop, choices)
	r.send(input.Down, r.card("9H"))
	r.send(input.Move, r.place(2))
	r.wantRinged(namedColour, r.board.Top(1))
	if !r.ringed(moveColour, r.rect(r.board.Top(2)).Inset(-4, -4)) {
		t.Error("the aim has no thicker ring")
	}
	if !r.ringed(namedColour, r.board.Foundations[4]) || !r.ringed(namedColour, r.rect(r.board.Top(rules.Reserve))) {
		t.Error("the foundation or the reserve is not marked")
	}
}

func TestAMouseAtRestShowsNothing(t *testing.T) {
	r := newRig(t, desktop, threeDeals)
	r.picture()
	for _, at := range rules.Places() {
		if r.pointAt(r.place(at)); r.picture().Changed {
			t.Errorf("on %v, the picture changes", at)
		}
	}
}

func TestTheClothIsDarkenedOnlyWhileTheSpotlightIsOn(t *testing.T) {
	r := newRig(t, desktop, waived)
	darkened := func() bool {
		r.wait(time.Second)
		return slices.ContainsFunc(r.picture().Batches[0].Quads, func(q paint.Quad) bool {
			black := q.Tint.R == 0 && q.Tint.A > 50
			return black && q.Corners[3].Sub(q.Corners[0]) == desktop.Mul(r.board.Scale)
		})
	}
	before := darkened()
	r.keys("r", "w")
	if !darkened() || before {
		t.Errorf("it is dark before: %t, and after: %t", before, darkened())
	}
}
