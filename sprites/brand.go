package sprites

import (
	"image"
	"math"

	"milligan/sprites/internal/raster"
)

// Wordmark renders the name Milligan as a mask, about three times as wide as it is tall.
func Wordmark(heightPx int) *image.Alpha {
	const width, height = 425, 147
	scale := float64(heightPx) / height
	return mask("wordmark", int(math.Ceil(width*scale)), heightPx, raster.At(0, 0, scale))
}

// AppIcon renders the program's icon, sizePx a side. It is a rounded tile with
// clear corners, or with fullBleed an opaque square whose picture keeps to the
// middle four fifths, for systems that cut their own shape.
func AppIcon(sizePx int, fullBleed bool) *image.RGBA {
	size := float64(sizePx)
	artist := newArtist(0, sizePx, sizePx)
	artist.Contour = .25 + size/450
	artist.Coarse = sizePx < 48
	cloth := Theme(0).scheme()
	artist.Inks["cloth"] = raster.Ink{Top: rgb(cloth.lit), Bottom: rgb(cloth.shaded)}
	name := "app-tile"
	if fullBleed {
		name = "app-square"
	}
	artist.Draw(name, raster.At(size/2, size/2, size/100))
	return artist.Image
}
