package paint

import (
	"testing"

	"milligan/scene/internal/ui/geom"
)

func TestALineStopsAtTheClip(t *testing.T) {
	c := NewCanvas(nil)
	frame := c.Frame(func() {
		c.Clip(geom.XYWH(0, 10, 100, 20))
		c.Line(geom.XY(50, 90), geom.XY(50, 0), 2, Grey(1))
		c.Line(geom.XY(0, 50), geom.XY(90, 60), 2, Grey(1))
	})
	quads := frame.Batches[0].Quads
	if len(quads) != 1 || quads[0].Corners[0].Y != 10 || quads[0].Corners[1].Y != 30 {
		t.Errorf("the lines are drawn as %+v", quads)
	}
}
