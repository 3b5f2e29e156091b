package scene

import (
	"image"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// renderer puts painted frames on the GPU, a draw call for each batch.
type renderer struct {
	screen *ebiten.Image // the one last drawn on; a resize replaces it
	cloth  cloth
	masks  *ebiten.Image
	decks  map[*paint.Texture]*uploaded

	vertices  []ebiten.Vertex
	indices   []uint32
	drawCalls int // in the last frame
}

func newRenderer() renderer { return renderer{decks: map[*paint.Texture]*uploaded{}} }

// uploaded is a painted texture's copy on the GPU.
type uploaded struct {
	image *ebiten.Image
	cells int // how many of the filled ones it has
}

// draw draws a frame unless the screen already shows it, and reports whether it did.
func (r *renderer) draw(screen *ebiten.Image, frame paint.Frame, theme sprites.Theme, scale float64) bool {
	if newCloth := r.cloth.fit(screen.Bounds().Size(), theme, scale); !frame.Changed && !newCloth && screen == r.screen {
		return false
	}
	r.screen, r.drawCalls = screen, 1+len(frame.Batches)
	r.patch(frame.Patches)
	screen.DrawImage(r.cloth.image, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	for _, batch := range frame.Batches {
		r.drawBatch(screen, batch)
	}
	r.dropUnusedDecks(frame)
	return true
}

func (r *renderer) patch(patches []paint.Patch) {
	if r.masks == nil {
		r.masks = newTexture(image.Pt(paint.SheetSize, paint.SheetSize))
	}
	for _, p := range patches {
		white := image.NewRGBA(image.Rectangle{p.At, p.At.Add(p.Mask.Rect.Size())})
		draw.DrawMask(white, white.Rect, image.White, image.Point{}, p.Mask, p.Mask.Rect.Min, draw.Over)
		r.masks.SubImage(white.Rect).(*ebiten.Image).WritePixels(white.Pix)
	}
}

func (r *renderer) drawBatch(screen *ebiten.Image, batch paint.Batch) {
	r.vertices, r.indices = r.vertices[:0], r.indices[:0]
	for _, q := range batch.Quads {
		first := uint32(len(r.vertices))
		r.indices = append(r.indices, first, first+1, first+2, first+1, first+3, first+2)
		for i, corner := range q.Corners {
			r.vertices = append(r.vertices, ebiten.Vertex{
				DstX: float32(corner.X), DstY: float32(corner.Y),
				SrcX: float32(q.Source.X + float64(i%2)*q.Source.W), SrcY: float32(q.Source.Y + float64(i/2)*q.Source.H),
				ColorR: float32(q.Tint.R) / 255, ColorG: float32(q.Tint.G) / 255, ColorB: float32(q.Tint.B) / 255, ColorA: float32(q.Tint.A) / 255,
			})
		}
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if batch.Smooth {
		options.Filter = ebiten.FilterLinear
	}
	screen.DrawTriangles32(r.vertices, r.indices, r.texture(batch.Texture), &options)
}

// texture returns the GPU's copy of a texture, brought up to date.
func (r *renderer) texture(t *paint.Texture) *ebiten.Image {
	if t == nil {
		return r.masks
	}
	if r.decks[t] == nil {
		r.decks[t] = &uploaded{image: newTexture(t.Image.Rect.Size())}
	}
	deck := r.decks[t]
	for _, cell := range t.Filled[deck.cells:] {
		alone := image.NewRGBA(cell) // WritePixels takes no gaps between rows.
		draw.Draw(alone, cell, t.Image, cell.Min, draw.Src)
		deck.image.SubImage(cell).(*ebiten.Image).WritePixels(alone.Pix)
	}
	deck.cells = len(t.Filled)
	return deck.image
}

func (r *renderer) dropUnusedDecks(frame paint.Frame) {
	for t, deck := range r.decks {
		if !slices.ContainsFunc(frame.Batches, func(batch paint.Batch) bool { return batch.Texture == t }) {
			deck.image.Deallocate()
			delete(r.decks, t)
		}
	}
}

// newTexture returns an image with a texture of its own. The few that the
// game has are large, and would only crowd Ebitengine's shared one.
func newTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func upload(picture *image.RGBA) *ebiten.Image {
	texture := newTexture(picture.Rect.Size())
	texture.WritePixels(picture.Pix)
	return texture
}
