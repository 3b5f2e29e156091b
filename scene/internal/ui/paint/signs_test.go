package paint

import (
	"image/color"
	"slices"
	"testing"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

func signOf(rank rules.Rank, suit rules.Suit) string {
	return words.Language{}.WithSigns().Name(rules.NewCard(rank, suit))
}

func TestACardInASentenceHasTheDecksLettersAndInk(t *testing.T) {
	for want, look := range map[string]sprites.Style{
		"Move Q♦ or 10♠": {},
		"Move Д♦ or 10♠": {Letters: "ТВДК", FourColour: true},
	} {
		c := newTestCanvas(nil)
		c.Cards = look
		frame := c.Frame(func() {
			c.Text("Move "+signOf(rules.Queen, rules.Diamonds)+" or "+signOf(10, rules.Spades), geom.XYWH(0, 0, 300, 30), body)
		})
		if got := frame.Captions[0].Text; got != want {
			t.Errorf("drew %q, want %q", got, want)
		}
		for _, ink := range []color.RGBA{Paper, look.SuitColour(rules.Diamonds), look.SuitColour(rules.Spades)} {
			if !slices.ContainsFunc(frame.Batches[0].Quads, func(q Quad) bool { return q.Tint == ink }) {
				t.Errorf("%q has nothing in %v", want, ink)
			}
		}
	}
}

func TestACardIsNeverBrokenOverALine(t *testing.T) {
	ten := signOf(10, rules.Hearts)
	if got := newTestCanvas(nil).Wrap(ten+" "+ten, 1, body); !slices.Equal(got, []string{ten, ten}) {
		t.Errorf("wrapped as %q", got)
	}
}

func TestAPileKeepsItsNumberOnItsLineWhileThereIsRoom(t *testing.T) {
	c := newTestCanvas(nil)
	for room, want := range map[string][]string{
		"Look in pile.": {"Look in", "pile 5, or", "move 12"},
		"move.":         {"Look", "in", "pile", "5, or", "move", "12"},
	} {
		if got := c.Wrap("Look in pile 5, or\nmove 12", c.Width(room, body), body); !slices.Equal(got, want) {
			t.Errorf("with room for %q, wrapped as %q", room, got)
		}
	}
}
