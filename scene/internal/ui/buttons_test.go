package ui

import (
	"testing"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

func TestAnActionInACardsPlaceHasItsWordsOnlyIfTheyFit(t *testing.T) {
	for label, wantLines := range map[string]int{"Undo waive": 2, "Zurücknehmen bitte": 0} {
		c := paint.NewCanvas(nil)
		c.Configure(1, sprites.Themes()[0])
		page := Page{Canvas: c}
		Action{ID: "back", Label: label, Do: func() {}}.AsCard(&page, geom.XYWH(0, 0, 40, 60))
		var controls Controls
		controls.Set(page)
		if got := c.Frame(func() { controls.Draw(c) }).Captions; len(got) != wantLines {
			t.Errorf("%q is drawn as %v", label, got)
		}
	}
}
