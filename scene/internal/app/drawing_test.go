package app

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/record/library"
	"milligan/rules"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/solve"
	"milligan/sprites"
)

// drawnText returns every line of text in the picture, joined by spaces.
func (r *rig) drawnText() string {
	var lines []string
	for _, caption := range r.Paint().Captions {
		lines = append(lines, caption.Text)
	}
	return strings.Join(lines, " ")
}

// asDrawn returns English that is read aloud as the table draws it, with 8♠ for "8 of Spades".
func asDrawn(spoken string) string {
	for card := rules.NewCard(rules.Ace, rules.Clubs); card.Rank() <= rules.King; card++ {
		spoken = strings.ReplaceAll(spoken, card.Name(), sprites.EnglishLetters.Of(card.Rank())+string([]rune("♣♦♥♠")[card.Suit()]))
	}
	return spoken
}

func (r *rig) wantDrawn(texts ...string) {
	r.t.Helper()
	for _, want := range texts {
		if got := r.drawnText(); !strings.Contains(got, want) {
			r.t.Fatalf("%q is not drawn, among: %s", want, got)
		}
	}
}

func (r *rig) wantNotDrawn(text string) {
	r.t.Helper()
	if got := r.drawnText(); strings.Contains(got, text) {
		r.t.Fatalf("%q is drawn, among: %s", text, got)
	}
}

// drawnAt returns the quads that cover a point, lowest first.
func (r *rig) drawnAt(at geom.Pt) []paint.Quad {
	var quads []paint.Quad
	for _, batch := range r.Paint().Batches {
		for _, q := range batch.Quads {
			if geom.At(q.Corners[0], q.Corners[3].Sub(q.Corners[0])).Has(at) {
				quads = append(quads, q)
			}
		}
	}
	return quads
}

// edgeOf returns a point on the left edge of a card, where a ring would be.
func (r *rig) edgeOf(point string) geom.Pt {
	return r.point(point).Sub(geom.XY(r.table.Board().Card.X/2, 0))
}

func TestAHintIsDrawnOnItsCardAndNowhereElse(t *testing.T) {
	r := newRig(t, twoToGo)
	hinted, other := r.edgeOf("1:5"), r.edgeOf("1:0")
	plain, otherPlain := r.drawnAt(hinted), r.drawnAt(other)
	if v := r.press("hint"); v.Hint != "1-f" {
		t.Fatalf("the hint is %q", v.Hint)
	}
	if len(r.drawnAt(hinted)) <= len(plain) || len(r.drawnAt(other)) != len(otherPlain) {
		t.Error("the hinted card is not the one that is marked")
	}
}

func TestALegalPlaceIsMarkedWhileACardIsHeld(t *testing.T) {
	r := newRig(t, twoToGo)
	reserve := r.edgeOf("r")
	plain := r.drawnAt(reserve)
	r.lift("1:5", "6")
	if r.settle(); slices.Equal(r.drawnAt(reserve), plain) {
		t.Error("the reserve takes the card, and is not marked")
	}
}

func TestTheBadgeSaysWhatIsProved(t *testing.T) {
	const lostNotStuck = "foundations: KC KC KD KD 7H 8H 8S 8S\nreserve: QH\n1: 9H 9S 9S KS KS KH KH TH TS TS JH JS JS QS QS TH 9H JH QH\n4: 8H"
	for game, want := range map[string]string{solve.Deals(solve.Easy)[0].String(): "Winnable", lostNotStuck: "Lost from here"} {
		r := newRig(t, game)
		r.wantNotDrawn(want)
		r.change(func(s *library.Settings) { s.Badge = true })
		r.settle()
		r.wantDrawn(want)
	}
}

func TestAHintIsStillMarkedWhenItsGameIsOpenedAgain(t *testing.T) {
	r := newRig(t, "1")
	r.press("stock")
	plain := len(r.drawnAt(r.edgeOf("3:1")))
	r.press("hint")
	r.openGame("1")
	if hint := r.View().Hint; hint != "3-f" || len(r.drawnAt(r.edgeOf("3:1"))) <= plain {
		t.Errorf("the hint is %q, and its card is not marked", hint)
	}
}
