package app

import (
	"slices"
	"strings"
	"testing"

	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui"
)

// tipShowing returns the dismiss button's row, if there is a tip.
func (r *rig) tipShowing() (ui.Element, bool) {
	elements := r.panel().Elements()
	i := slices.IndexFunc(elements, func(e ui.Element) bool { return e.ID == "tip" })
	if i < 0 {
		return ui.Element{}, false
	}
	return elements[i], true
}

func TestATipCoversNoCardAndIsShownOnce(t *testing.T) {
	for _, display := range []Display{displayOf(568, 270, 1), displayOf(320, 420, 1)} {
		r := device{}.open(t)
		r.on = display
		r.openGame(longPile)
		r.Speech()
		shown := 0
		for tip, showing := r.tipShowing(); showing; tip, showing = r.tipShowing() {
			shown++
			for _, at := range rules.Places() {
				if r.table.Board().Extent(at).Intersect(tip.Rect).Area() > 0 {
					t.Errorf("tip %d covers %s", shown, at)
				}
			}
			r.press("tip")
		}
		said := r.Speech()
		r.openGame(twoToGo)
		if _, again := r.tipShowing(); shown != 4 || again || !strings.Contains(said, "Tip: The reserve is open") {
			t.Errorf("%d tips were shown, and again in the next game: %t. It said: %s", shown, again, said)
		}
	}
}

func TestATipIsNotSpentOnAGameThatALinkReplaced(t *testing.T) {
	r := device{}.open(t)
	r.press("tip")
	r.wantDrawn("Build down in alternating colours")
	r.Handle(input.Link{Text: "#deal=1&moves=d"})
	r.openGame("2")
	r.wantDrawn("Build down in alternating colours")
}

func TestTheWelcomeLeavesTheDealAndClockInSight(t *testing.T) {
	for _, width := range []float64{780, 1100, 1280} {
		r := device{}.open(t)
		r.on = displayOf(width, 700, 1)
		v := r.settle()
		r.wantDrawn("Send all 104 cards", v.Deal, "0 moves")
	}
}
