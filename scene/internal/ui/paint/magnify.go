package paint

// Magnify runs draw with all its lengths and positions multiplied by k. What it
// draws is as sharp as the rest, since masks are made at the size that they show at.
func (c *Canvas) Magnify(k float64, draw func()) {
	scale, first := c.scale, len(c.captions)
	c.scale *= k
	draw()
	c.scale = scale
	for i := first; i < len(c.captions); i++ {
		c.captions[i].Rect, c.captions[i].Size = c.captions[i].Rect.Mul(k), c.captions[i].Size*k
	}
}
