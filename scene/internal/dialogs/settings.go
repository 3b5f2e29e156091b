package dialogs

import (
	"strconv"

	"milligan/internal/play"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

func (s *Stack) settings() {
	s.push(func() ui.Dialog {
		// Controls edit this copy, which is made afresh after each of them.
		now := s.session.Settings()
		save := func() { s.session.SetSettings(now) }
		toggle := func(id, label, detail string, value *bool) ui.Widget {
			return ui.Switch(id, label, detail, *value, func(on bool) { *value = on; save() })
		}
		switches := []ui.Widget{
			toggle("autoplay", "Autoplay", "A click or tap moves a card", &now.Autoplay),
			toggle("autocomplete", "Auto complete", "Finishes a game that is in order", &now.AutoComplete),
			toggle("badge", "Can I still win?", "Shows the answer after each move", &now.Badge),
			toggle("nopeeking", "No peeking", "Hints do not look at the stock", &now.NoPeeking),
			ui.Switch("sound", "Sound", "Quiet card sounds", !now.Muted, func(on bool) { now.Muted = !on; save() }),
			toggle("fourcolour", "Four-colour deck", "Warm suits alternate with cool ones", &now.FourColour),
			toggle("lefthanded", "Left-handed", "Mirrors the table and buttons", &now.LeftHanded),
			ui.Switch("tips", "Tips", "Turn on again to see them afresh", now.Tips, func(on bool) { now.Tips, now.TipsSeen = on, 0; save() }),
		}
		var themes []ui.Widget
		for i, theme := range sprites.Themes() {
			themes = append(themes, swatch(i, theme, theme == sprites.ThemeNamed(now.Theme), func() { now.Theme = theme.Name(); save() }))
		}
		var speeds []ui.Option
		for speed, name := range [...]string{play.Slow: "Slow", play.Normal: "Normal", play.Fast: "Fast", play.Instant: "Instant"} {
			speeds = append(speeds, ui.Option{
				ID: "speed:" + strconv.Itoa(speed), Label: name, Chosen: now.Speed == play.Speed(speed),
				Choose: func() { now.Speed = play.Speed(speed); save() },
			})
		}
		table := ui.Column(6, ui.Heading("Table"), ui.Row(themes...))
		pace := ui.Column(6, ui.Heading("Card speed"), ui.Choice(speeds...))
		return ui.Dialog{Name: "settings", Title: "Settings", Focus: "autoplay", Wide: true, Body: ui.ByWidth(600,
			ui.Grid(2, 28, ui.Column(0, switches[:4]...), ui.Column(0, switches[4:]...), table, pace),
			ui.Column(10, ui.Column(0, switches...), table, pace),
		)}
	})
}

func swatch(index int, theme sprites.Theme, chosen bool, choose func()) ui.Widget {
	return ui.Fixed(ui.Target+4, ui.Element{
		ID: "theme:" + strconv.Itoa(index), Label: theme.Name(), Role: ui.RoleRadio, On: chosen, Do: choose,
		Draw: func(c *paint.Canvas, r geom.Rect, state ui.State) {
			palette := theme.Palette()
			ui.Ground(c, r, palette.Table, state)
			if chosen {
				c.Outline(r, ui.Radius, 2, c.Palette.Accent)
			} else {
				c.Outline(r, ui.Radius, 1, c.Palette.Line)
			}
			c.Text(theme.Name(), r, paint.Style{Size: 13, Strong: true, Colour: palette.Text, Align: paint.Centre})
		},
	})
}
