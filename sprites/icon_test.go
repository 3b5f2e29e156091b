package sprites

import (
	"image"
	"math"
	"slices"
	"testing"
)

// wantWhole checks that a mask has solid ink, and that its edges cut none off.
func wantWhole(t *testing.T, name string, mask *image.Alpha) {
	t.Helper()
	if slices.Max(mask.Pix) < 0xff {
		t.Errorf("%s has no solid ink", name)
	}
	for i, alpha := range mask.Pix {
		if p := image.Pt(i%mask.Stride, i/mask.Stride); alpha > 8 && !p.In(mask.Rect.Inset(1)) {
			t.Errorf("%s touches its edge at %v", name, p)
			return
		}
	}
}

func TestIconsAreWholeAndDistinct(t *testing.T) {
	owners := map[string]Icon{}
	for icon := range Icon(len(iconNames)) {
		mask := icon.Draw(48)
		wantWhole(t, iconNames[icon], mask)
		if twin, taken := owners[string(mask.Pix)]; taken {
			t.Errorf("%s looks like %s", iconNames[icon], iconNames[twin])
		}
		owners[string(mask.Pix)] = icon
	}
}

func TestWordmarkIsWhole(t *testing.T) { wantWhole(t, "the wordmark", Wordmark(100)) }

func TestAppIconTileHasClearCorners(t *testing.T) {
	for _, size := range []int{16, 256, 1024} {
		if tile := AppIcon(size, false); tile.RGBAAt(0, 0).A != 0 || tile.RGBAAt(size/2, size/2).A != 0xff {
			t.Errorf("at %d the tile is not a solid shape with clear corners", size)
		}
	}
}

func TestFullBleedIconSurvivesARoundMask(t *testing.T) {
	for _, size := range []int{192, 512} {
		icon := AppIcon(size, true)
		if !icon.Opaque() {
			t.Errorf("at %d it is not opaque", size)
		}
		for y := range size {
			for x := range size {
				if math.Hypot(float64(x-size/2), float64(y-size/2)) > .4*float64(size) && luminance(icon.RGBAAt(x, y)) > .2 {
					t.Fatalf("at %d a card reaches (%d, %d), outside the safe circle", size, x, y)
				}
			}
		}
	}
}

func TestNoRoomGivesAnEmptyImage(t *testing.T) {
	for _, size := range []int{-5, 0} {
		for i, img := range []image.Image{IconHint.Draw(size), Wordmark(size), AppIcon(size, false), Table(0, size, size)} {
			if !img.Bounds().Empty() {
				t.Errorf("image %d at size %d is %v", i, size, img.Bounds())
			}
		}
	}
}
