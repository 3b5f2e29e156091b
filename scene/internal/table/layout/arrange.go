package layout

import (
	"math"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

const (
	longPile      = 25  // cards: few games have a longer pile
	maxCardPixels = 330 // the widest card that fits an atlas
	suits         = foundationCount / 2
)

// ForText returns a length that has that much text in it, grown with the text.
func (f *Frame) ForText(length, text float64) float64 {
	return length + math.Round(text*max(f.TextScale-1, 0))
}

// The heights of text at its usual size.
const labelHeight, statusLine = 16, 19

func (f *Frame) arrangeTall() {
	stripHeight := f.ForText(46, statusLine) // two lines, or a button
	safe := f.Safe
	f.Shape = Tall
	f.Status = geom.XYWH(safe.X+8, safe.Y, safe.W-16, stripHeight)
	bar := f.placeBar(f.ForText(geom.Clamp(safe.H/13, 52, 64), labelHeight))
	f.placeButtons(geom.Around(bar.Centre(), geom.XY(min(safe.W-12, f.ForText(440, 300)), bar.H)))
	top := math.Ceil(f.Status.Bottom()*f.Scale) / f.Scale
	f.Cloth = geom.XYWH(safe.X, top, safe.W, bar.Y-top)
	f.placeFoundationsOnTop(f.Cloth)
}

func (f *Frame) arrangeWide() {
	const margin, gap = 20, 12
	safe := f.Safe
	f.Shape = Wide
	bar := f.placeBar(f.ForText(60, 1.5*statusLine))
	width := buttonCount * min(f.ForText(geom.Clamp(safe.W/13, 72, 104), 60), safe.W/8)
	buttons := geom.XYWH(bar.Right()-gap-width, bar.Y, width, bar.H)
	f.placeButtons(buttons)
	f.Status = geom.XYWH(bar.X+margin, bar.Y, min(f.ForText(320, 320), buttons.X-gap-bar.X-margin), bar.H)

	top := safe.Y + geom.Clamp(safe.H*0.016, 8, 20)
	f.Cloth = geom.XYWH(safe.X, top, safe.W, bar.Y-top)
	room := f.Cloth
	f.placeFoundationsOnTop(room)
	if room.W > 1.55*room.H && f.Columns[0].H < f.longPileHeight() {
		f.placeFoundationsAtSide(room)
	}
}

// arrangeShort gives the piles the full height, and puts all else beside them.
func (f *Frame) arrangeShort() {
	const (
		gap, margin = 3, 5
		leastSide   = 192 // for four buttons
		usualBar    = 52
		leastStatus = 72
		leastPanel  = 200
	)
	safe := f.Safe
	f.Shape = Short
	room := safe.Inset(3, margin)
	columnWidth := min((room.W-2*margin)/(columnCount+suits), (room.W-2*margin-leastSide)/columnCount)
	pitch := f.sizeCards(columnWidth, (room.H-usualBar-leastStatus)/2-2*gap)
	sideWidth := max(suits*(f.Card.X+gap)+gap, leastSide, min(room.W-2*margin-pitch*columnCount, 300))
	side := geom.XYWH(room.Right()-sideWidth, room.Y, sideWidth, room.H)
	f.Cloth = geom.XYWH(safe.X, safe.Y, side.X-gap-safe.X, safe.H)
	f.placeStockBeside(geom.XYWH(room.X, room.Y, side.X-2*margin-room.X, room.H), pitch)

	barHeight := f.ForText(usualBar, labelHeight)
	buttons := geom.XYWH(side.X, safe.Bottom()-barHeight, side.W, barHeight)
	f.placeButtons(buttons)
	f.BarRadius = 12
	f.Bar = geom.At(buttons.Corner(), f.Size.Sub(buttons.Corner()).Add(geom.XY(f.BarRadius, f.BarRadius)))

	// To make room for the panel, first the foundations' rows overlap as a pile's cards do,
	// and then the lower row is cut off. The status goes only where the panel would be too low.
	side.H = buttons.Y - gap - side.Y
	tops := f.snap(f.Index * 1.2)
	f.Panel = f.placeFoundationsBeside(side, gap, tops, tops)
	kept := 0.0 // for the status
	if f.Panel.H-2*statusLine >= f.ForText(leastPanel, leastPanel/2) {
		kept = 2*statusLine + gap + 1
	}
	f.Panel.Y, f.Panel.H = f.Panel.Y+kept, f.Panel.H-kept
	foot, upper := side.Bottom()-min(f.PanelHeight, f.Panel.H), f.Card.Y
	if foot-side.Y < 2*(f.Card.Y+gap+statusLine)+1 && f.PanelHeight > 0 {
		upper = tops
	}
	rest := f.placeFoundationsBeside(side, gap, upper, geom.Clamp(math.Floor(foot-kept-side.Y-upper-gap), tops, f.Card.Y))
	if foot-rest.Y >= 2*statusLine {
		f.Status = geom.XYWH(rest.X+4, rest.Y, rest.W-8, min(foot-rest.Y, f.ForText(3*statusLine+1, 3*statusLine)))
	}
}

// placeFoundationsBeside puts the foundations in two rows of those heights, at the top of a side. It returns what they leave.
func (f *Frame) placeFoundationsBeside(side geom.Rect, gap, upper, lower float64) geom.Rect {
	pitch, drop := f.Card.X+gap, upper
	if upper == f.Card.Y {
		drop += gap
	}
	for suit := range suits {
		left := side.Centre().X - (suits*pitch-gap)/2 + float64(suit)*pitch
		f.Foundations[2*suit] = geom.XYWH(left, side.Y, f.Card.X, upper)
		f.Foundations[2*suit+1] = geom.XYWH(left, side.Y+drop, f.Card.X, lower)
	}
	f.Beside = true
	taken := drop + lower + gap + 1
	return geom.XYWH(side.X, side.Y+taken, side.W, side.H-taken)
}

// placeBar lays the bar along the foot, and returns its safe part.
func (f *Frame) placeBar(height float64) geom.Rect {
	top := f.Safe.Bottom() - height
	f.Bar = geom.XYWH(0, top, f.Size.X, f.Size.Y-top)
	return geom.XYWH(f.Safe.X, top, f.Safe.W, height)
}

func (f *Frame) placeButtons(row geom.Rect) {
	width := row.W / buttonCount
	for i := range f.Buttons {
		f.Buttons[i] = geom.XYWH(row.X+float64(i)*width, row.Y, width, row.H).Inset(2, 4)
	}
}

func (f *Frame) placeFoundationsOnTop(room geom.Rect) {
	const cardsHigh = 5.15 // the top row, and enough below it for a long pile
	room = room.Inset(geom.Clamp(room.W*0.02-5, 2, 24), 0)
	pitch := f.sizeCards(room.W/columnCount, room.H/cardsHigh)
	left := room.Centre().X - pitch*columnCount/2 + (pitch-f.Card.X)/2
	top := room.Y + f.Card.Y + geom.Clamp(f.Card.Y*0.15, 8, 24)
	column := func(i int) geom.Rect {
		return geom.XYWH(left+float64(i)*pitch, top, f.Card.X, room.Bottom()-5-top)
	}
	f.Stock = geom.At(geom.XY(left, room.Y), f.Card)
	f.Columns[rules.Reserve] = column(0)
	for i := range rules.PileCount {
		f.Columns[i] = column(i + 1)
		f.Foundations[i] = geom.At(geom.XY(f.Columns[i].X, room.Y), f.Card)
	}
}

// placeFoundationsAtSide uses a wide screen's margin, for the foundations and the
// panel under them. It sizes the cards so that a long pile shows every rank and suit.
func (f *Frame) placeFoundationsAtSide(room geom.Rect) {
	const (
		across      = columnCount + suits - 0.1 // the foundations lie closer than the piles
		leastHeight = 99                        // below this, cards lose their pips and gain a taller index
	)
	room = room.Inset(geom.Clamp(room.W*0.01, 6, 20), 0)
	room.H -= 6
	f.sizeCards(room.W/across, room.H/5)
	for f.longPileHeight() > room.H && f.Card.Y > leastHeight {
		f.sizeCards(room.W/across, f.Card.Y-0.5)
	}
	gap := f.snap(f.Card.X * 0.05)
	sideWidth := suits*(f.Card.X+gap) - gap
	pitch := min(f.Card.X*1.24, (room.W-sideWidth-3*gap)/columnCount)
	room = room.Inset((room.W-pitch*columnCount-3*gap-sideWidth)/2, 0)
	piles := geom.XYWH(room.X, room.Y, pitch*columnCount, room.H)
	f.placeStockBeside(piles, pitch)
	f.Panel = f.placeFoundationsBeside(geom.XYWH(room.Right()-sideWidth, room.Y, sideWidth, room.H), gap, f.Card.Y, f.Card.Y)
	f.Panel.Y, f.Panel.H = f.Panel.Y+2*gap, f.Panel.H-2*gap
	f.Cloth.X, f.Cloth.W = piles.X, piles.W
}

// longPileHeight returns the height of a long pile at the usual size of text.
// Larger text does not make the cards smaller: their pile is squeezed.
func (f *Frame) longPileHeight() float64 { return f.Card.Y + (longPile-1)*f.indexHeight(1) }

func (f *Frame) indexHeight(textScale float64) float64 {
	style := sprites.Style{Width: int(math.Round(f.Card.X * f.Scale)), Scale: f.Scale, IndexScale: textScale}
	return float64(style.IndexHeight()) / f.Scale
}

// placeStockBeside puts the stock over the reserve, and the piles at full height to their right.
func (f *Frame) placeStockBeside(room geom.Rect, pitch float64) {
	left := room.Centre().X - pitch*columnCount/2 + (pitch-f.Card.X)/2
	f.Stock = geom.At(geom.XY(left, room.Y), f.Card)
	reserveTop := f.Stock.Bottom() + geom.Clamp(f.Card.Y*0.15, 10, 24)
	f.Columns[rules.Reserve] = geom.XYWH(left, reserveTop, f.Card.X, room.Bottom()-reserveTop)
	for i := range rules.PileCount {
		f.Columns[i] = geom.XYWH(left+float64(i+1)*pitch, room.Y, f.Card.X, room.H)
	}
}

// sizeCards picks the largest card that fits a column and a height, and
// returns the distance between columns.
func (f *Frame) sizeCards(columnWidth, maxHeight float64) (pitch float64) {
	narrow := geom.Clamp((100-columnWidth)/56, 0, 1) // 1 on a phone, where every pixel counts
	aspect := geom.Lerp(1.4, 1.5, geom.Clamp((56-columnWidth)/12, 0, 1))
	width := min(columnWidth*geom.Lerp(0.87, 0.945, narrow), maxHeight/aspect)
	pixels := math.Floor(geom.Clamp(width*f.Scale, 8, maxCardPixels))
	f.Card = geom.XY(pixels, math.Floor(pixels*aspect)).Mul(1 / f.Scale)
	f.Index = f.indexHeight(f.TextScale)
	return min(columnWidth, f.Card.X*1.24)
}
