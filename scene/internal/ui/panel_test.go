package ui

import (
	"slices"
	"strings"
	"testing"

	"milligan/scene/internal/ui/geom"
)

func (r *rig) longPanel() Panel {
	return Panel{
		Heading: "Stuck", Text: "First. " + strings.Repeat("No more cards can go home. ", 12) + "Last.", Figure: Fixed(50, Element{ID: "graph"}),
		Primary: r.action("Warum?"), Secondary: r.action("Neues Spiel"), Close: r.action("close"),
	}
}

func TestAPanelsButtonsStayInSightWhileItsWordsScroll(t *testing.T) {
	for _, room := range []geom.Rect{geom.XYWH(6, 300, 308, 148), geom.XYWH(370, 50, 192, 190), geom.XYWH(0, 0, 760, 120)} {
		for _, textScale := range []float64{1, 1.5, 2} {
			r := newRig(t)
			box := r.show(r.longPanel(), Berth{Rect: room}, textScale)
			first, primary := r.caption("Stuck"), r.rect("Warum?")
			if r.drag(first.Rect.Centre(), geom.XY(0, -5000)); r.rect("graph").Area() == 0 || r.rect("Warum?") != primary || box != room {
				t.Errorf("in %v at %v, the box is %v, the graph %v, and the button goes from %v to %v", room, textScale, box, r.rect("graph"), primary, r.rect("Warum?"))
			}
			for _, id := range []string{"Warum?", "Neues Spiel", "close"} {
				if button := r.rect(id); button.H < Target-0.01 || button.Intersect(box).Area() < button.Area()-0.01 {
					t.Errorf("in %v at %v, %s is at %v", room, textScale, id, button)
				}
				r.tap(r.rect(id).Centre())
			}
			r.wantDone("Warum?", "Neues Spiel", "close")
			if size := r.caption("Warum?").Size; size < buttonStyle.Size {
				t.Errorf("in %v at %v, a label has letters of %v", room, textScale, size)
			}
		}
	}
}

func TestAPanelIsReadAloudInOrder(t *testing.T) {
	r := newRig(t)
	panel := r.longPanel()
	r.show(panel, Berth{Rect: geom.XYWH(0, 0, 300, 150)}, 2)
	var said []string
	for _, e := range r.Elements() {
		if e.Label != "" {
			said = append(said, e.Label)
		}
	}
	if want := []string{"Stuck", panel.Text, "Neues Spiel", "Warum?", "close"}; !slices.Equal(said, want) {
		t.Errorf("it is read as %q", said)
	}
}

func TestAPanelsWordsAreAlignedLeftAtThePlayersSize(t *testing.T) {
	r := newRig(t)
	r.show(Panel{Text: strings.Repeat("No more cards can go home. ", 3)}, Berth{Rect: geom.XYWH(0, 0, 340, 600)}, 2)
	lines := r.captions()
	for _, line := range lines {
		if line.Rect.X != lines[0].Rect.X || line.Size != 2*textStyle.Size || len(lines) < 3 {
			t.Fatalf("the lines are %v", lines)
		}
	}
}

func TestTheHighlightedButtonIsUnderTheThumb(t *testing.T) {
	for _, leftHanded := range []bool{false, true} {
		r := newRig(t)
		r.show(r.longPanel(), Berth{Rect: geom.XYWH(0, 0, 380, 600), LeftHanded: leftHanded}, 1)
		if primary, other := r.rect("Warum?"), r.rect("Neues Spiel"); (primary.X < other.X) != leftHanded {
			t.Errorf("left-handed %t, it is at %v, and the other at %v", leftHanded, primary, other)
		}
	}
}

func TestAPassingPanelIsShownWholeSoonerThanLarge(t *testing.T) {
	r := newRig(t)
	r.show(Panel{}.Saying(strings.Repeat("Only a run can move. ", 4)+"Last."), Berth{Rect: geom.XYWH(0, 0, 308, 148)}, 2)
	if size := r.caption("Last.").Size; r.Scrolls() || size <= textStyle.Size {
		t.Errorf("its letters have %v, and scrolling is %t", size, r.Scrolls())
	}
}
