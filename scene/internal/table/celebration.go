package table

import (
	"math"
	"time"

	"milligan/internal/words"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/motion"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// DrawCelebration draws the table during the dance after a win.
func (t *Table) DrawCelebration(c *paint.Canvas, now, elapsed time.Duration) {
	t.art.refresh(c, t.board.Card, t.options, now)
	dance := motion.Celebration{Stage: t.board.Safe, Card: t.board.Card, Time: elapsed}
	cards, presence := t.Sprites(now), dance.Presence()
	dance.Dance(cards)
	t.drawPlaces(c)
	c.Box(geom.At(geom.Pt{}, t.board.Size), 0, paint.Fade(c.Palette.Panel, 0.82*presence))
	t.drawCards(c, cards)

	c.Opacity = dance.Openness()
	centre, clearing := dance.Stage.Centre(), dance.Clearing()
	c.Wordmark(centre.Add(geom.XY(0, -clearing*0.12)), math.Round(clearing*0.5), c.Palette.Accent)
	style := paint.Style{Size: math.Round(geom.Clamp(clearing*0.17, 14, 30)), Strong: true, Colour: c.Palette.Text, Align: paint.Centre}
	c.Text(t.say(words.CelebrationTitle), geom.Around(centre.Add(geom.XY(0, clearing*0.36)), geom.XY(2*clearing, 0)), style)
	size := math.Round(geom.Clamp(t.board.Card.X*0.2, 12, 22))
	for _, spark := range dance.Sparks() {
		c.Opacity = presence * min(spark.Life*2.5, 1)
		icon, tint := sprites.IconStar, c.Palette.Accent
		if spark.Kind%3 == 0 {
			icon, tint = sprites.IconClub+sprites.Icon(spark.Kind%4), c.Palette.Text
		}
		c.Icon(icon, spark.At, size, tint)
	}
	c.Opacity = 1
}
