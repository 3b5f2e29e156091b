package sprites

import (
	"image"
	"image/color"
	"math"

	"milligan/rules"
	"milligan/sprites/internal/raster"
)

// margin is how far a part reaches beyond the card, as a fraction of its width.
func (part Part) margin() float64 {
	return [partCount]float64{Shadow: .08, LiftShadow: .22, Glow: .13}[part]
}

func (p *press) part(cell *image.RGBA, part Part) {
	margin := float64(cell.Rect.Dx()-p.style.Width) / 2
	white := rgb(0xffffff)
	switch part {
	case Back:
		p.back(cell)
	case Shadow:
		// Faint at the sides, where a pile's shadows add up, and tending to the
		// cloth's own shade, not to black.
		p.halo(cell, rgb(p.style.Theme.scheme().shaded), .4*margin, .17*margin, func(d float64) float64 {
			return .62 * fade(d, -.6*margin, .83*margin)
		})
	case LiftShadow:
		p.halo(cell, rgb(0), 0, 0, func(d float64) float64 { return .45 * fade(d, -.7*margin, margin) })
	case Glow:
		line := max(1.5*p.style.scale(), 2*p.unit)
		p.halo(cell, white, 0, 0, func(d float64) float64 {
			return fade(-d, .5, 1.5) * max(fade(d, line-.5, line+.5), .8*fade(d, -.4*margin, margin))
		})
	case Veil:
		p.Image = cell
		p.Fill(p.outline(0), raster.Solid(white))
	case PileSlot:
		const size = .38
		king := glyphs[p.style.Letters.Of(rules.King)]
		p.emptySlot(cell)
		p.Inks["pen"] = p.Inks["chalk"]
		p.Draw(king.drawing, p.centre().Scale(size, size).Move(-king.width/2, -glyphUnits/2))
	case StockSlot:
		p.slot(cell, "slot-stock")
	case ReserveOpen:
		p.slot(cell, "slot-open")
		p.rule(0, p.slotLine(), "gilt")
	case ReserveClosed:
		p.slot(cell, "slot-closed")
	}
}

// slot draws an empty place, marked on the cloth with an emblem.
func (p *press) slot(cell *image.RGBA, emblem string) {
	p.emptySlot(cell)
	p.Draw(emblem, p.centre())
}

func (p *press) emptySlot(cell *image.RGBA) {
	if p.well == nil {
		p.well = image.NewRGBA(cell.Rect)
		p.Image = p.well
		p.Fill(p.outline(0), p.Inks["well"])
		p.rule(0, p.slotLine(), "chalk")
	}
	p.startFrom(p.well, cell)
}

func (p *press) slotLine() float64 {
	return max(math.Round(p.style.scale()), math.Round(1.1*p.unit), 1)
}

func (p *press) back(cell *image.RGBA) {
	design := p.style.CardBack.on(p.style.Theme).design()
	design.addInks(p.Inks)
	p.startCard(cell)
	border := math.Round(4.5 * p.unit)
	p.Fill(p.outline(border), p.Inks["back"])
	inner := border + math.Round(3*p.unit)
	p.Within(p.outline(inner), func() {
		p.Draw(design.pattern, p.centre())
		for _, flip := range [...]raster.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
			corner := raster.At(p.width/2, p.height/2, 1).Scale(flip.X, flip.Y).Move(inner-p.width/2, inner-p.height/2)
			p.Draw("back-corner", corner.Scale(p.unit, p.unit))
		}
	})
	p.rule(inner, p.style.hairline(), "gold")
	p.Draw("back-medallion", p.centre())
}

// halo fills cell with a colour whose opacity depends on the distance in pixels
// outside the card's edge, once that is narrowed at each side and dropped.
func (p *press) halo(cell *image.RGBA, colour color.RGBA, narrow, drop float64, opacity func(distance float64) float64) {
	width, height := cell.Rect.Dx(), cell.Rect.Dy()
	radius := p.style.cornerRadius()
	for y := range height {
		dy := math.Abs(float64(y)+.5-float64(height)/2-drop) - p.height/2 + radius
		last, shade := math.NaN(), color.RGBA{}
		for x := range (width + 1) / 2 {
			dx := float64(width)/2 - float64(x) - .5 - p.width/2 + narrow + radius
			distance := max(dx, dy)
			if dx > 0 && dy > 0 {
				distance = math.Sqrt(dx*dx + dy*dy)
			}
			if distance != last {
				last, shade = distance, raster.Mix(color.RGBA{}, colour, opacity(distance-radius))
			}
			cell.SetRGBA(x, y, shade)
			cell.SetRGBA(width-1-x, y, shade)
		}
	}
}

// fade falls from 1 at from to 0 at to, with a long tail like a blur's.
func fade(x, from, to float64) float64 {
	t := min(max((to-x)/(to-from), 0), 1)
	return t * t * t * (2.5 - 1.5*t)
}
