// Package sprites draws Milligan's art: the cards, the table, the icons and the
// wordmark. Everything is vector art, rendered to ordinary images at the exact
// pixel size asked for, so it is sharp at any scale.
//
// The package has no state to set up and does not use Ebitengine. Its functions
// are deterministic and safe to call from any goroutine. Colour images are
// premultiplied; masks are for the caller to tint.
package sprites

import (
	_ "embed"
	"image"
	"sync"

	"milligan/sprites/internal/raster"
	"milligan/sprites/internal/sketch"
)

// The drawings, in the language of package sketch. They are strings because an
// embed.FS would add its code to the page.
var (
	//go:embed art/brand.txt
	brandArt string
	//go:embed art/faces.txt
	facesArt string
	//go:embed art/glyphs.txt
	glyphsArt string
	//go:embed art/icons.txt
	iconsArt string
	//go:embed art/jacks.txt
	jacksArt string
	//go:embed art/kings.txt
	kingsArt string
	//go:embed art/ornaments.txt
	ornamentsArt string
	//go:embed art/queens.txt
	queensArt string
	//go:embed art/regalia.txt
	regaliaArt string
)

// book panics on a fault in the embedded art, which any test of the package shows.
var book = sync.OnceValue(func() sketch.Book {
	drawings, err := sketch.Parse(brandArt + facesArt + glyphsArt + iconsArt + jacksArt + kingsArt + ornamentsArt + queensArt + regaliaArt)
	if err != nil {
		panic("sprites: " + err.Error())
	}
	return drawings
})

// newArtist returns an artist with the theme's inks and a clear canvas.
func newArtist(theme Theme, width, height int) *sketch.Artist {
	canvas := raster.Canvas{Image: image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))}
	return &sketch.Artist{Canvas: canvas, Book: book(), Inks: theme.inks()}
}

// mask renders a one-colour drawing.
func mask(name string, width, height int, m raster.Matrix) *image.Alpha {
	artist := newArtist(0, width, height)
	if !artist.Image.Rect.Empty() {
		artist.Draw(name, m)
	}
	return raster.AlphaOf(artist.Image)
}
