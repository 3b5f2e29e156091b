package layout

import (
	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/sprites"
)

const (
	longPile      = 25  // cards: few games have a longer pile
	maxCardPixels = 330 // the widest card that fits an atlas
)

func (f *Frame) arrangeTall() {
	const stripHeight = 44 // two lines, or a button
	safe := f.Safe
	f.Shape = Tall
	f.Status = geom.XYWH(safe.X+8, safe.Y, safe.W-16, stripHeight)
	f.Message = f.Status
	bar := f.placeBar(geom.Clamp(safe.H/13, 52, 64))
	f.placeButtons(geom.Around(bar.Centre(), geom.XY(min(safe.W-12, 440), bar.H)))
	f.Cloth = geom.XYWH(safe.X, f.Status.Bottom(), safe.W, bar.Y-f.Status.Bottom())
	f.placeFoundationsOnTop(f.Cloth)
}

func (f *Frame) arrangeWide() {
	const (
		margin, gap  = 20, 12
		statusWidth  = 330
		leastMessage = 400
	)
	safe := f.Safe
	f.Shape = Wide
	bar := f.placeBar(60)
	width := buttonCount * geom.Clamp(safe.W/13, 72, 104)
	buttons := geom.XYWH(bar.Right()-gap-width, bar.Y, width, bar.H)
	f.placeButtons(buttons)
	f.Status = geom.XYWH(bar.X+margin, bar.Y, buttons.X-gap-bar.X-margin, bar.H)
	f.Message = f.Status
	if rest := f.Status.W - statusWidth - gap; rest >= leastMessage {
		f.Message.X, f.Message.W = f.Status.Right()-rest, rest
		f.Status.W = statusWidth
	}

	top := safe.Y + geom.Clamp(safe.H*0.016, 8, 20)
	f.Cloth = geom.XYWH(safe.X, top, safe.W, bar.Y-top)
	room := f.Cloth
	f.placeFoundationsOnTop(room)
	if room.W > room.H && f.Columns[0].H < f.Card.Y+(longPile-1)*f.Index {
		f.placeFoundationsAtSide(room)
	}
}

// arrangeShort gives the piles the full height, and puts all else in a panel beside them.
func (f *Frame) arrangeShort() {
	const (
		gap, margin  = 3, 5
		leastPanel   = 192 // for four buttons
		barHeight    = 52
		statusHeight = 58 // three lines
		leastMessage = 72
		suits        = foundationCount / 2
	)
	safe := f.Safe
	f.Shape = Short
	room := safe.Inset(3, margin)
	columnWidth := min((room.W-2*margin)/(columnCount+suits), (room.W-2*margin-leastPanel)/columnCount)
	pitch := f.sizeCards(columnWidth, (room.H-barHeight-leastMessage)/2-2*gap)
	panelWidth := max(suits*(f.Card.X+gap)+gap, leastPanel, min(room.W-2*margin-pitch*columnCount, 300))
	panel := geom.XYWH(room.Right()-panelWidth, room.Y, panelWidth, room.H)
	f.Cloth = geom.XYWH(safe.X, safe.Y, panel.X-gap-safe.X, safe.H)
	f.placeStockBeside(geom.XYWH(room.X, room.Y, panel.X-2*margin-room.X, room.H), pitch)

	step := f.Card.Add(geom.XY(gap, gap))
	corner := geom.XY(panel.Centre().X-(suits*step.X-gap)/2, panel.Y)
	for i := range f.Foundations {
		f.Foundations[i] = geom.At(corner.Add(geom.XY(float64(i/2)*step.X, float64(i%2)*step.Y)), f.Card)
	}

	buttons := geom.XYWH(panel.X, safe.Bottom()-barHeight, panel.W, barHeight)
	f.placeButtons(buttons)
	f.BarRadius = 12
	f.Bar = geom.At(buttons.Corner(), f.Size.Sub(buttons.Corner()).Add(geom.XY(f.BarRadius, f.BarRadius)))
	top := panel.Y + 2*step.Y + 1
	f.Message = geom.XYWH(panel.X, top, panel.W, buttons.Y-gap-top)
	f.Status = geom.XYWH(panel.X, top, panel.W, statusHeight).Inset(4, 0)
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

// placeFoundationsAtSide uses a wide screen's margin, and sizes the cards so
// that a long pile shows every rank and suit.
func (f *Frame) placeFoundationsAtSide(room geom.Rect) {
	const (
		across      = columnCount + 2.2 // two columns of foundations, set a little apart
		leastHeight = 99                // below this, cards lose their pips and gain a taller index
	)
	room = room.Inset(geom.Clamp(room.W*0.01, 6, 20), 0)
	room.H -= 6
	pitch := f.sizeCards(room.W/across, room.H/5)
	for f.Card.Y+(longPile-1)*f.Index > room.H && f.Card.Y > leastHeight {
		pitch = f.sizeCards(room.W/across, f.Card.Y-0.5)
	}
	room = room.Inset((room.W-pitch*across)/2, 0)
	piles := geom.XYWH(room.X, room.Y, pitch*columnCount, room.H)
	f.placeStockBeside(piles, pitch)
	gap := f.snap(f.Card.X * 0.08)
	step := f.Card.Add(geom.XY(gap, gap))
	left := room.Right() - (pitch-f.Card.X)/2 - f.Card.X - step.X
	for i := range f.Foundations {
		f.Foundations[i] = geom.At(geom.XY(left+float64(i%2)*step.X, room.Y+float64(i/2)*step.Y), f.Card)
	}
	f.Cloth.X, f.Cloth.W = piles.X, piles.W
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
	style := sprites.Style{Width: int(geom.Clamp(width*f.Scale, 8, maxCardPixels)), Scale: f.Scale}
	style.Height = int(float64(style.Width) * aspect)
	f.Card = geom.XY(float64(style.Width), float64(style.Height)).Mul(1 / f.Scale)
	f.Index = float64(style.IndexHeight()) / f.Scale
	return min(columnWidth, f.Card.X*1.24)
}
