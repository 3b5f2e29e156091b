package paint

import (
	"bytes"
	"image"
	"image/draw"
	"slices"
	"testing"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

func TestABackAloneIsTheDecksBackAndIsDrawnOnce(t *testing.T) {
	c, back, r := NewCanvas(nil), sprites.CardBackNamed("Stars"), geom.XYWH(5, 5, 28, 39)
	alone := c.Frame(func() { c.CardBack(back, r) }).Batches[0].Texture.Image
	deck, want := c.Deck(r.Size(), sprites.Style{CardBack: back}), image.NewRGBA(alone.Rect)
	deck.Draw(deck.Part(sprites.Back))
	draw.Draw(want, want.Rect, deck.Image, deck.Part(sprites.Back).Min, draw.Src)
	if !bytes.Equal(alone.Pix, want.Pix) {
		t.Error("it differs from the deck's")
	}
	if c.Frame(func() { c.CardBack(back, r) }).Changed {
		t.Error("it is drawn again for the next frame")
	}
}

func TestADeckIsFilledWithWhatIsShownAndNoMore(t *testing.T) {
	c, r := NewCanvas(nil), geom.XYWH(5, 5, 28, 39)
	deck := c.Deck(r.Size(), sprites.Style{})
	queen, back := deck.Face(rules.NewCard(rules.Queen, rules.Hearts)), deck.Part(sprites.Back)
	var frame Frame
	for _, cell := range []image.Rectangle{queen, back, queen} {
		frame = c.Frame(func() { c.Sprite(deck, cell, r, 0, Grey(1)) })
	}
	texture := frame.Batches[0].Texture
	if want := []image.Rectangle{queen, back}; !slices.Equal(texture.Filled, want) {
		t.Errorf("%v are filled, want %v", texture.Filled, want)
	}
	whole, want := sprites.NewAtlas(deck.style).Image, image.NewRGBA(texture.Image.Rect)
	for _, cell := range texture.Filled {
		draw.Draw(want, cell, whole, cell.Min, draw.Src)
	}
	if !bytes.Equal(texture.Image.Pix, want.Pix) {
		t.Error("the texture is not those cells of the whole atlas, on a clear ground")
	}
}
