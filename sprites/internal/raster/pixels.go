package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
)

// pixel is a premultiplied colour as it lies in memory, red in the low byte.
type pixel uint32

func load(pix []uint8) pixel      { return pixel(binary.LittleEndian.Uint32(pix)) }
func (p pixel) store(pix []uint8) { binary.LittleEndian.PutUint32(pix, uint32(p)) }

// fade multiplies all four channels by alpha/255 at once, each in 16 bits of its own.
func (p pixel) fade(alpha uint8) pixel {
	const lanes, half = 0x00ff00ff00ff00ff, 0x0080008000800080
	wide := (uint64(p&0xff00ff00)<<24|uint64(p&0x00ff00ff))*uint64(alpha) + half
	wide = (wide + wide>>8&lanes) >> 8 & lanes
	return pixel(wide | wide>>24)
}

func (p pixel) over(under pixel) pixel { return p + under.fade(^uint8(p>>24)) }

// blend lays colour over a row of pixels, as far as each is covered.
func blend(row, cover []uint8, colour color.RGBA) {
	ink := pixel(colour.R) | pixel(colour.G)<<8 | pixel(colour.B)<<16 | pixel(colour.A)<<24
	for x, alpha := range cover {
		if alpha == 0 {
			continue
		}
		if at := row[4*x : 4*x+4]; alpha&colour.A == 0xff {
			ink.store(at)
		} else {
			ink.fade(alpha).over(load(at)).store(at)
		}
	}
}

// StampTwice lays layer over dst as it is, and again turned half round about
// dst's centre. The two share coordinates, and layer must lie within dst.
func StampTwice(dst, layer *image.RGBA) {
	far := dst.Rect.Min.Add(dst.Rect.Max).Sub(image.Pt(1, 1))
	for y := layer.Rect.Min.Y; y < layer.Rect.Max.Y; y++ {
		row := layer.Pix[layer.PixOffset(layer.Rect.Min.X, y):][:4*layer.Rect.Dx()]
		upright, turned := dst.PixOffset(layer.Rect.Min.X, y), dst.PixOffset(far.X-layer.Rect.Min.X, far.Y-y)
		for x := 0; x < len(row); x += 4 {
			if p := load(row[x:]); p>>24 == 0xff {
				p.store(dst.Pix[upright+x:])
				p.store(dst.Pix[turned-x:])
			} else if p != 0 {
				p.over(load(dst.Pix[upright+x:])).store(dst.Pix[upright+x:])
				p.over(load(dst.Pix[turned-x:])).store(dst.Pix[turned-x:])
			}
		}
	}
}

// AlphaOf returns the opacity of img.
func AlphaOf(img *image.RGBA) *image.Alpha {
	mask := image.NewAlpha(img.Rect)
	draw.Draw(mask, mask.Rect, img, img.Rect.Min, draw.Src)
	return mask
}
