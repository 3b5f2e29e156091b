// Package sprites draws Milligan's art: the cards, the table, the icons and the
// wordmark. Everything is vector art, rendered to ordinary images at the exact
// pixel size asked for, so it is sharp at any scale.
//
// The package has no state to set up and does not use Ebitengine. Its functions
// are deterministic and safe to call from any goroutine. Colour images are
// premultiplied; masks are for the caller to tint.
package sprites

import (
	"embed"
	"image"
	"io/fs"
	"sync"

	"milligan/sprites/internal/paint"
	"milligan/sprites/internal/sketch"
)

// art holds the drawings, in the language of package sketch.
//
//go:embed art
var art embed.FS

// book panics on a fault in the embedded art, which any test of the package shows.
var book = sync.OnceValue(func() sketch.Book {
	var text []byte
	files, _ := fs.ReadDir(art, "art") // embedded files cannot fail to read
	for _, file := range files {
		data, _ := art.ReadFile("art/" + file.Name())
		text = append(text, data...)
	}
	drawings, err := sketch.Parse(string(text))
	if err != nil {
		panic("sprites: " + err.Error())
	}
	return drawings
})

// newArtist returns an artist with the theme's inks and a clear canvas.
func newArtist(theme Theme, width, height int) *sketch.Artist {
	canvas := paint.Canvas{Image: image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))}
	return &sketch.Artist{Canvas: canvas, Book: book(), Inks: theme.inks()}
}

// mask renders a one-colour drawing.
func mask(name string, width, height int, m paint.Matrix) *image.Alpha {
	artist := newArtist(0, width, height)
	artist.Draw(name, m)
	return paint.AlphaOf(artist.Image)
}
