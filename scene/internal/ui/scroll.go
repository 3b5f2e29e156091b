package ui

import (
	"math"
	"time"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
)

// scroller is a window onto something taller, which coasts when flung.
type scroller struct {
	window geom.Rect
	most   float64 // how much does not fit
	offset float64

	held  bool
	lastY float64
	last  time.Duration
	speed float64 // pixels a second
}

// Scroll moves the contents by a distance.
func (s *scroller) Scroll(distance float64) { s.offset = geom.Clamp(s.offset+distance, 0, s.most) }

// Scrolls reports whether they are too long to show at once.
func (s *scroller) Scrolls() bool { return s.most > 0 }

// ScrollToTop shows their start.
func (s *scroller) ScrollToTop() { s.offset, s.speed = 0, 0 }

func (s *scroller) canMove(distance float64) bool {
	return geom.Clamp(s.offset+distance, 0, s.most) != s.offset
}

// Coasting reports whether a fling is still moving the contents.
func (s *scroller) Coasting() bool { return !s.held && math.Abs(s.speed) >= 20 && s.canMove(s.speed) }

func (s *scroller) reveal(r geom.Rect) {
	const margin = 24
	s.Scroll(geom.Clamp(s.offset, r.Bottom()+margin-s.window.Bottom(), r.Y-margin-s.window.Y) - s.offset)
}

func (s *scroller) grab(g gesture.Gesture) {
	s.held, s.lastY, s.last, s.speed = s.most > 0 && s.window.Has(g.At), g.At.Y, g.Time, 0
}

func (s *scroller) drag(g gesture.Gesture) {
	distance := s.lastY - g.At.Y
	if elapsed := (g.Time - s.last).Seconds(); elapsed > 0 {
		s.speed = geom.Lerp(s.speed, distance/elapsed, min(elapsed/0.05, 1))
	}
	s.Scroll(distance)
	s.lastY, s.last = g.At.Y, g.Time
}

func (s *scroller) release(g gesture.Gesture) {
	s.held = false
	if g.Kind != gesture.Drop {
		s.speed = 0
	}
}

// Tick lets flung contents coast, and reports whether they still are.
func (s *scroller) Tick(now time.Duration) bool {
	const friction = 4 // the speed falls by e this many times a second
	if !s.Coasting() {
		return false
	}
	kept := math.Exp(-friction * max(now-s.last, 0).Seconds())
	s.Scroll(s.speed * (1 - kept) / friction)
	s.speed, s.last = s.speed*kept, now
	return true
}

func (s *scroller) draw(c *paint.Canvas) {
	if s.most <= 0 {
		return
	}
	w := s.window
	length := max(w.H*w.H/(w.H+s.most), 24)
	c.Box(geom.XYWH(w.Right()-5, w.Y+(w.H-length)*s.offset/s.most, 3, length).Inset(0, 3), 2, paint.Fade(c.Palette.Muted, 0.7))
	if s.offset > 0 {
		c.Box(geom.XYWH(w.X, w.Y, w.W, 1), 0, c.Palette.Line)
	}
	if s.offset < s.most {
		c.Box(geom.XYWH(w.X+Radius, w.Bottom()-1, w.W-2*Radius, 1), 0, c.Palette.Line)
	}
}
