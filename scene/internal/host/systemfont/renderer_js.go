package systemfont

import (
	"image"
	"strconv"
	"syscall/js"
)

// Renderer draws lines of text. The zero Renderer is ready, and makes its
// canvas when first used. It is not safe for concurrent use.
type Renderer struct {
	canvas, context js.Value
}

// Draw renders text on one line, in type sizePx tall. The mask is never empty.
func (r *Renderer) Draw(text string, sizePx float64) *image.Alpha {
	if r.canvas.IsUndefined() {
		r.canvas = js.Global().Get("document").Call("createElement", "canvas")
		r.context = r.canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	// The isolate lets the text's first letter choose its direction.
	text = "\u2068" + oneLine(text) + "\u2069"
	font := strconv.FormatFloat(sizePx, 'f', 2, 64) + "px system-ui, sans-serif"
	r.context.Set("font", font)
	mask, baseline := newLine(r.context.Call("measureText", text).Get("width").Float(), sizePx)
	width, height := mask.Rect.Dx(), mask.Rect.Dy()

	r.canvas.Set("width", width) // which clears it, and resets the font
	r.canvas.Set("height", height)
	r.context.Set("font", font)
	r.context.Set("fillStyle", "#fff")
	r.context.Call("fillText", text, 0, baseline)

	pixels := make([]byte, 4*len(mask.Pix))
	js.CopyBytesToGo(pixels, r.context.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := range mask.Pix {
		p := pixels[4*i:] // not premultiplied
		mask.Pix[i] = uint8(int(coverage(p[0], p[1], p[2])) * int(p[3]) / 255)
	}
	return mask
}
