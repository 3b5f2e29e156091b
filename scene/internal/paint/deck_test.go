package paint

import (
	"bytes"
	"image"
	"image/draw"
	"testing"

	"milligan/scene/internal/geom"
	"milligan/sprites"
)

func TestABackAloneIsTheDecksBackAndIsDrawnOnce(t *testing.T) {
	c, back, r := NewCanvas(nil), sprites.CardBackNamed("Stars"), geom.XYWH(5, 5, 28, 39)
	alone := c.Frame(func() { c.CardBack(back, r) }).Batches[0].Texture
	deck, want := c.Deck(r.Size(), false, back), image.NewRGBA(alone.Rect)
	draw.Draw(want, want.Rect, deck.Image, deck.Part(sprites.Back).Min, draw.Src)
	if !bytes.Equal(alone.Pix, want.Pix) {
		t.Error("it differs from the deck's")
	}
	if c.Frame(func() { c.CardBack(back, r) }).Changed {
		t.Error("it is drawn again for the next frame")
	}
}
