package layout

import (
	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

const panelGap = 6 // round a panel at the foot of the piles

// placePanelAtFoot takes the panel's height from the columns. Only a pile that would reach it closes up.
func (f *Frame) placePanelAtFoot() {
	top := max(f.Columns[rules.Reserve].Y+f.Card.Y+f.ReserveLabel(), f.Columns[0].Y+f.Card.Y+4*f.Index) + panelGap
	width := min(f.Cloth.W-2*panelGap, f.ForText(760, 400))
	f.Panel = geom.XYWH(f.Cloth.Centre().X-width/2, top, width, f.Cloth.Bottom()-panelGap-top)
	if f.PanelHeight == 0 {
		return
	}
	end := f.Panel.Bottom() - min(f.PanelHeight, f.Panel.H) - panelGap
	for i := range f.Columns {
		f.Columns[i].H = end - f.Columns[i].Y
	}
	f.Cloth.H = end - f.Cloth.Y
}

// PanelRoom returns the room that the panel may have beside these piles. At their
// foot that is what they do not use. If that is little they close up, as far as
// they can still be read, and further only for the panel's buttons and two lines.
func (b Board) PanelRoom() geom.Rect {
	room := b.Panel
	if b.Beside {
		return room
	}
	covered := 0
	for _, pile := range b.Position.Piles {
		covered = max(covered, len(pile)-1)
	}
	spare := func(strip float64) float64 {
		return room.Bottom() - panelGap - b.Columns[0].Y - b.Card.Y - float64(covered)*strip - 1
	}
	ample, least := b.ForText(200, 60), b.ForText(118, 30)
	height := min(max(spare(b.Index), min(spare(b.LeastStrip()), ample), least), room.H)
	return geom.XYWH(room.X, room.Bottom()-height, room.W, height)
}
