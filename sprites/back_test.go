package sprites

import (
	"image"
	"image/draw"
	"testing"
)

func backPixels(theme Theme, back CardBack) string {
	atlas := NewAtlas(Style{Theme: theme, CardBack: back, Width: 20, Height: 28})
	picture := image.NewRGBA(image.Rect(0, 0, 20, 28))
	draw.Draw(picture, picture.Rect, atlas.Image, atlas.Part(Back).Min, draw.Src)
	return string(picture.Pix)
}

func TestABackIsChosenApartFromTheTheme(t *testing.T) {
	baize, claret := ThemeNamed("Baize"), ThemeNamed("Claret")
	seen := map[string]bool{}
	for _, back := range CardBacks()[1:] {
		pixels := backPixels(baize, back)
		if seen[pixels] || pixels != backPixels(claret, back) || CardBackNamed(back.Name()) != back {
			t.Errorf("%s is not one design of its own on every table", back.Name())
		}
		seen[pixels] = true
	}
	for _, following := range []CardBack{0, 200, CardBackNamed("Tartan")} {
		if backPixels(claret, following) != backPixels(claret, CardBackNamed("Trellis")) {
			t.Errorf("back %d does not follow the theme", following)
		}
	}
}
