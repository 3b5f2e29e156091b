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
	narrowestDock = 210
)

// ForText returns a length that has that much text in it, grown with the text.
func (f *Frame) ForText(length, text float64) float64 {
	return length + math.Round(text*max(f.TextScale-1, 0))
}

// The heights of text at its usual size.
const labelHeight, statusLine = 16, 19

func (f *Frame) arrangeTall() {
	stripHeight := f.ForText(44, 2*statusLine) // two lines, or a button
	safe := f.Safe
	f.Shape = Tall
	f.Status = geom.XYWH(safe.X+8, safe.Y, safe.W-16, stripHeight)
	f.Message = f.Status
	bar := f.placeBar(f.ForText(geom.Clamp(safe.H/13, 52, 64), labelHeight))
	f.placeButtons(geom.Around(bar.Centre(), geom.XY(min(safe.W-12, f.ForText(440, 300)), bar.H)))
	top := math.Ceil(f.Status.Bottom()*f.Scale) / f.Scale
	f.Cloth = geom.XYWH(safe.X, top, safe.W, bar.Y-top)
	f.placeFoundationsOnTop(f.Cloth)
}

func (f *Frame) arrangeWide() {
	const margin, gap = 20, 12
	statusWidth, leastMessage := f.ForText(330, 330), f.ForText(400, 200)
	safe := f.Safe
	f.Shape = Wide
	bar := f.placeBar(f.ForText(60, 1.5*statusLine))
	width := buttonCount * min(f.ForText(geom.Clamp(safe.W/13, 72, 104), 60), safe.W/8)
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
	if room.W > room.H && f.Columns[0].H < f.longPileHeight() {
		f.placeFoundationsAtSide(room)
	}
}

// arrangeShort gives the piles the full height, and puts all else in a panel beside them.
func (f *Frame) arrangeShort() {
	const (
		gap, margin  = 3, 5
		leastPanel   = 192 // for four buttons
		usualBar     = 52
		shortStatus  = 44 // two lines, or a button
		leastMessage = 72
		suits        = foundationCount / 2
	)
	safe := f.Safe
	f.Shape = Short
	room := safe.Inset(3, margin)
	columnWidth := min((room.W-2*margin)/(columnCount+suits), (room.W-2*margin-leastPanel)/columnCount)
	pitch := f.sizeCards(columnWidth, (room.H-usualBar-leastMessage)/2-2*gap)
	panelWidth := max(suits*(f.Card.X+gap)+gap, leastPanel, min(room.W-2*margin-pitch*columnCount, 300))
	panel := geom.XYWH(room.Right()-panelWidth, room.Y, panelWidth, room.H)
	f.Cloth = geom.XYWH(safe.X, safe.Y, panel.X-gap-safe.X, safe.H)
	f.placeStockBeside(geom.XYWH(room.X, room.Y, panel.X-2*margin-room.X, room.H), pitch)

	barHeight := f.ForText(usualBar, labelHeight)
	buttons := geom.XYWH(panel.X, safe.Bottom()-barHeight, panel.W, barHeight)
	f.placeButtons(buttons)
	f.BarRadius = 12
	f.Bar = geom.At(buttons.Corner(), f.Size.Sub(buttons.Corner()).Add(geom.XY(f.BarRadius, f.BarRadius)))

	panel.H = buttons.Y - gap - panel.Y
	words := f.ForText(leastMessage-2*gap, leastMessage)
	if f.Docks.Side > 0 {
		words = f.ForText(shortStatus, 2*statusLine)
	}
	f.Message = f.placeSidePanel(panel, suits, gap, words)
	f.Status = f.Message.Inset(4, 0)
	f.Status.H = min(f.Status.H, f.ForText(3*statusLine+1, 3*statusLine))
	if f.Message.H < 2*statusLine { // the dock has it all
		f.Message.H, f.Status.H = 0, 0
	}
}

// placeSidePanel puts the foundations at the top of a panel, in that many columns,
// and the side dock at its foot. The foundations show only their tops if that is
// what it takes to keep a height spare between the two. It returns what is spare.
func (f *Frame) placeSidePanel(panel geom.Rect, columns int, gap, spare float64) geom.Rect {
	rows := foundationCount / columns
	least := f.snap(f.Index * 1.2)
	if panel.W >= narrowestDock {
		f.SideRoom = panel
		f.SideRoom.H = max(panel.H-float64(rows)*(least+gap)-1, 0)
		f.SideRoom.Y = panel.Bottom() - f.SideRoom.H
	}
	foot := panel.Bottom() - min(f.Docks.Side, f.SideRoom.H)
	size := f.Card
	if each := (foot-spare-1-panel.Y)/float64(rows) - gap; each < size.Y {
		size.Y = geom.Clamp(math.Floor(min(each, size.Y/2)), least, size.Y) // a smaller cut would look like a fault
	}
	step := size.Add(geom.XY(gap, gap))
	corner := geom.XY(panel.Centre().X-(float64(columns)*step.X-gap)/2, panel.Y)
	for i := range f.Foundations {
		column, row := i%columns, i/columns
		if rows == 2 { // a suit's two go one above the other
			column, row = i/rows, i%rows
		}
		f.Foundations[i] = geom.At(corner.Add(geom.XY(float64(column)*step.X, float64(row)*step.Y)), size)
	}
	top := panel.Y + float64(rows)*step.Y + 1
	return geom.XYWH(panel.X, top, panel.W, max(foot-top, 0))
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
		closest     = 1.07              // from one pile to the next, in cards
		leastHeight = 99                // below this, cards lose their pips and gain a taller index
	)
	room = room.Inset(geom.Clamp(room.W*0.01, 6, 20), 0)
	room.H -= 6
	pitch := f.sizeCards(room.W/across, room.H/5)
	for f.longPileHeight() > room.H && f.Card.Y > leastHeight {
		pitch = f.sizeCards(room.W/across, f.Card.Y-0.5)
	}
	// The piles close up, if that makes the panel wide enough for a dock.
	panelWidth := min(geom.Clamp(room.W/4, 310, 440), room.W-f.Card.X*closest*columnCount)
	if panelWidth < narrowestDock {
		panelWidth = 0
	}
	panelWidth = max(panelWidth, pitch*(across-columnCount))
	pitch = min(pitch, (room.W-panelWidth)/columnCount)
	room = room.Inset((room.W-pitch*columnCount-panelWidth)/2, 0)
	piles := geom.XYWH(room.X, room.Y, pitch*columnCount, room.H)
	f.placeStockBeside(piles, pitch)
	gap := f.snap(f.Card.X * 0.08)
	f.placeSidePanel(geom.XYWH(piles.Right()+gap, room.Y, panelWidth-gap, room.H), 2, gap, 0)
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
