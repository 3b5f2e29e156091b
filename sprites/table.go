package sprites

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"milligan/sprites/internal/raster"
)

// Table draws the cloth under a lamp. It has no fine detail, so it can be drawn
// small and stretched; lay [Felt] over it for the grain.
func Table(theme Theme, width, height int) *image.RGBA {
	s := theme.scheme()
	img := image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))
	for y := range height {
		dy := ((float64(y)+.5)/float64(height) - .4) / .82
		for x := range width {
			dx := ((float64(x)+.5)/float64(width) - .5) / .74
			// A curve through the three tones, by the square of the distance from the lamp.
			t := min(dx*dx+dy*dy, 1)
			t *= 1.35 - .35*t
			img.SetRGBA(x, y, bezier(rgb(s.lit), rgb(s.table), rgb(s.shaded), t))
		}
	}
	return img
}

func bezier(a, b, c color.RGBA, t float64) color.RGBA {
	at := func(a, b, c uint8) uint8 {
		return uint8((1-t)*(1-t)*float64(a) + 2*t*(1-t)*float64(b) + t*t*float64(c) + .5)
	}
	return color.RGBA{at(a.R, b.R, c.R), at(a.G, b.G, c.G), at(a.B, b.B, c.B), 0xff}
}

// Felt draws a seamless, translucent tile of the cloth's grain, to repeat over
// [Table] pixel for pixel. Scale is the number of device pixels to a CSS pixel.
func Felt(theme Theme, scale float64) *image.RGBA {
	const size, darkest, lightest = 256, .085, .06
	// The nap is many short fibres, each a little lighter or darker than the cloth.
	random := rand.NewPCG(1, 2)
	uniform := func() float64 { return float64(random.Uint64()>>11) / (1 << 53) }
	nap := make([]float64, size*size)
	length := int(3 * min(max(scale, 1), 4))
	for range 2 * size * size / length {
		x, y, tone := size*(1+uniform()), size*(1+uniform()), uniform()-.5
		dy, dx := math.Sincos(2 * math.Pi * uniform())
		for range length {
			nap[int(y)%size*size+int(x)%size] += tone
			x, y = x+dx, y+dy
		}
	}
	light := raster.Mix(rgb(theme.scheme().lit), rgb(0xffffff), .25)
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for i, tone := range nap {
		colour, strength := light, lightest
		if tone < 0 {
			colour, strength = rgb(0), darkest
		}
		img.SetRGBA(i%size, i/size, raster.Mix(color.RGBA{}, colour, strength*min(math.Abs(tone), 1)))
	}
	return img
}
