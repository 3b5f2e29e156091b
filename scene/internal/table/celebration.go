package table

import (
	"math"
	"time"

	"milligan/internal/words"
	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// celebration draws the table during the dance after a win.
func (d drawing) celebration(cards []motion.Placed, elapsed time.Duration) {
	dance := motion.Celebration{Stage: d.board.Safe, Card: d.board.Card, Time: elapsed}
	presence := dance.Presence()
	dance.Dance(cards)
	d.places()
	d.Box(geom.At(geom.Pt{}, d.board.Size), 0, paint.Fade(d.Palette.Panel, 0.82*presence))
	d.cards(cards)

	d.Opacity = dance.Openness()
	centre, clearing := dance.Stage.Centre(), dance.Clearing()
	d.Wordmark(centre.Add(geom.XY(0, -clearing*0.12)), math.Round(clearing*0.5), d.Palette.Accent)
	style := paint.Style{Size: math.Round(geom.Clamp(clearing*0.17, 14, 30)), Strong: true, Colour: d.Palette.Text, Align: paint.Centre}
	d.Text(d.say(words.CelebrationTitle), geom.Around(centre.Add(geom.XY(0, clearing*0.36)), geom.XY(2*clearing, 0)), style)
	size := math.Round(geom.Clamp(d.board.Card.X*0.2, 12, 22))
	for _, spark := range dance.Sparks() {
		d.Opacity = presence * min(spark.Life*2.5, 1)
		icon, tint := sprites.IconStar, d.Palette.Accent
		if spark.Kind%3 == 0 {
			icon, tint = sprites.IconClub+sprites.Icon(spark.Kind%4), d.Palette.Text
		}
		d.Icon(icon, spark.At, size, tint)
	}
	d.Opacity = 1
}
