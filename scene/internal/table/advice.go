package table

import (
	"time"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/motion"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// The ghost makes a few trips and then leaves the marks, so that a hint left
// on the table draws nothing more.
const (
	tripTime = 850 * time.Millisecond
	trips    = 2
)

// hint is a move being shown.
type hint struct {
	move       rules.Move
	from       layout.Spot
	start, end time.Duration
}

// ShowHint shows a legal move until the position changes.
func (t *Table) ShowHint(move rules.Move, now time.Duration) {
	t.Release(now)
	t.hint = &hint{move: move, from: t.board.Top(rules.Stock), start: now, end: now}
	if !move.IsDeal() {
		t.hint.from = layout.Spot{Place: move.From, Index: t.board.Position.FirstMoved(move)}
	}
	if t.options.Pace > 0 {
		t.hint.end += trips * tripTime
	}
}

func (h *hint) travelling(now time.Duration) bool { return h != nil && now < h.end }

// hintTarget returns the spot that the hinted cards go on.
func (t *Table) hintTarget() layout.Spot {
	return t.board.Landing(t.cardAt(t.hint.from), t.hint.move.To)
}

// drawGhost draws see-through copies of the hinted cards on their way.
func (t *Table) drawGhost(c *paint.Canvas, now time.Duration) {
	if !t.hint.travelling(now) || t.hand != nil {
		return
	}
	b, from := &t.board, t.hint.from
	trip := float64((now-t.hint.start)%tripTime) / float64(tripTime)
	defer func() { c.Opacity = 1 }()
	if t.hint.move.IsDeal() {
		grown := b.Card.Mul(0.1 * motion.Ease(trip))
		c.Opacity = 1 - trip
		t.art.part(c, sprites.Glow, b.Rect(from).Inset(-grown.X, -grown.X), 0, c.Palette.Accent)
		return
	}
	to := b.Rect(t.hintTarget()).Corner()
	if t.hint.move.To.IsPile() && t.cardAt(t.hintTarget()) != 0 {
		to.Y += b.Index
	}
	along := motion.Ease(trip / 0.75)
	c.Opacity = 0.85 * geom.Clamp(min(trip*8, (1-trip)*6), 0, 1)
	for s := from; t.cardAt(s) != 0; s.Index++ {
		r := b.Rect(s).Add(to.Sub(b.Rect(from).Corner()).Mul(along))
		if s != b.Top(s.Place) { // only the strip, as see-through cards would muddle each other
			c.Clip(geom.XYWH(r.X, r.Y, r.W, b.Showing(s).H))
		}
		c.Sprite(t.art.deck, t.art.deck.Face(t.cardAt(s)), r, 0, paint.Grey(1))
		c.Unclip()
	}
}
