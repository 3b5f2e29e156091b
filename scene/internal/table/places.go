package table

import (
	"image/color"
	"math"
	"strconv"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

func (d drawing) places() {
	b, white := &d.board, paint.Grey(1)
	d.part(sprites.StockSlot, b.Stock, 0, white)
	for slot, r := range b.Foundations {
		suit := rules.Suit(slot / 2)
		if r.H == b.Card.Y {
			d.Sprite(d.deck, d.deck.FoundationSlot(suit), r, 0, white)
			continue
		}
		d.Box(r, cornerRadius(r), paint.Fade(paint.Grey(0), 0.2))
		d.Icon(sprites.IconClub+sprites.Icon(suit), r.Centre(), math.Round(b.Index), paint.Fade(d.Palette.Text, 0.4))
	}
	for _, at := range rules.Sources() {
		part := sprites.PileSlot
		switch {
		case at == rules.Reserve && !b.Position.ReserveOpen():
			part = sprites.ReserveClosed
		case at == rules.Reserve:
			part = sprites.ReserveOpen
		}
		d.part(part, b.Rect(layout.Spot{Place: at}), 0, white)
	}
}

// reserveTray returns the outline of the reserve, with its name once it is open.
func (d drawing) reserveTray() geom.Rect {
	tray := d.board.Extent(rules.Reserve)
	if !d.board.Position.ReserveOpen() {
		return tray
	}
	rim := geom.Clamp(tray.W*0.05, 2, 5)
	tray = tray.Inset(-rim, -rim)
	tray.H += d.board.ReserveLabel() - rim
	return tray
}

// trayColour is wood, which no mark is.
var trayColour = color.RGBA{134, 84, 44, 255}

// reserve sets the open reserve apart from the piles beside it.
func (d drawing) reserve() {
	if !d.board.Position.ReserveOpen() {
		return
	}
	tray, name := d.reserveTray(), d.say(words.ReserveLabel)
	style := paint.Style{Size: geom.Clamp(tray.W/5, 11, d.board.ForText(12, 12)), Colour: d.Palette.Text, Align: paint.Centre}
	if len(d.board.Position.Reserve) > 0 {
		d.Box(tray, cornerRadius(tray)+2, trayColour)
	} else {
		style.Colour = d.Palette.Accent
	}
	label := geom.XYWH(tray.X, tray.Bottom()-d.board.ReserveLabel(), tray.W, d.board.ReserveLabel())
	if d.Width(name, style) <= label.W { // Under the smallest cards the tray speaks for itself.
		d.Text(name, label, style)
	}
}

func (d drawing) dealsLeft() {
	left := d.board.Position.DealsLeft()
	if left == 0 {
		return
	}
	side := geom.Clamp(d.board.Card.X*0.4, 25, 46)
	side = min(d.board.ForText(side, side), max(side, d.board.Card.X*0.9))
	disc := geom.Around(d.board.Rect(d.board.Top(rules.Stock)).Centre(), geom.XY(side, side))
	d.Box(disc, side, d.Palette.Panel)
	d.Outline(disc, side, 1.2, d.Palette.Accent)
	d.Text(strconv.Itoa(left), disc, paint.Style{Size: math.Round(side * 0.52), Strong: true, Colour: d.Palette.Text, Align: paint.Centre})
}

// pileNumbers writes under each pile the number that hints call it by. That is
// its key too, and looks like one while the keyboard is in use.
func (d drawing) pileNumbers() {
	size := math.Round(geom.Clamp(d.board.Index*0.63, d.board.ForText(12, 6), 24))
	side := size * 1.5
	for _, at := range rules.Sources() {
		pile, label := d.board.Extent(at), at.String()
		if at == rules.Reserve {
			if d.cursor == nil {
				continue
			}
			pile, label = d.reserveTray(), "R"
		}
		key := geom.XYWH(pile.Centre().X-side/2, pile.Bottom()+6, side, side)
		style := paint.Style{Size: size, Strong: true, Colour: paint.Fade(d.Palette.Text, 0.7), Align: paint.Centre}
		key.Y = min(key.Y, d.board.Columns[at].Bottom()+2-side)
		if key.Y < pile.Bottom()-4 { // a full column
			if d.cursor == nil {
				continue // on a card it would be taken for a count
			}
			key.X = pile.X
		}
		if d.cursor != nil || key.Y < pile.Bottom() {
			d.Box(key, 5, d.Palette.Panel)
			style.Colour = d.Palette.Text
		}
		d.Text(label, key, style)
	}
}
