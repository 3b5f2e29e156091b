package dialogs

import (
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// mistakes lists the endings that the player has lost, the newest first.
func mistakes(e *Env) ui.Dialog {
	all := e.Training.Log().Repetitions()
	body := ui.Column(ui.Gap, ui.Note(e.Say(words.MistakesAbout)), ui.List(len(all), gameRowHeight, 345, func(i int) ui.Widget { return mistakeRow(e, i, all[i]) }))
	if len(all) == 0 {
		body = ui.Text(e.Say(words.MistakesNone))
	}
	return ui.Dialog{
		Name: "mistakes", Title: e.Say(words.Mistakes), Focus: "mistake:0", Width: ui.Broad, Fill: len(all) > 0,
		Body: ui.Column(ui.Gap, studying(e), body),
	}
}

// mistakesGame names the game that a mistake is from.
func (e *Env) mistakesGame(m training.Mistake) string {
	record, _ := e.Games.Catalog().Record(m.Game)
	return e.Language.GradedGame(record)
}

func mistakeRow(e *Env, index int, r training.Repetition) ui.Widget {
	l, today := e.Language, e.Device.Today()
	name, when, standing := e.mistakesGame(r.Mistake), l.Day(r.At.Time().In(e.Host.Clock().Location())), l.Repetition(r, today)
	if r.Number > 0 {
		when = words.Facts(when, e.Say(words.MistakeMove, r.Number))
	}
	tone := ui.Muted
	if r.DueBy(today) {
		tone = ui.Accent
	}
	return ui.Fixed(gameRowHeight, ui.Element{
		ID: numbered("mistake", index), Role: ui.RoleButton, Label: words.Facts(name, when, standing), Do: func() { e.openMistake(r.Mistake, ui.Action{}) },
		Draw: func(c *paint.Canvas, box geom.Rect, state ui.State) {
			ui.Ground(c, box, c.Palette.Raised, state)
			picture := geom.XYWH(box.X+7, box.Y+7, 70, box.H-14)
			start, _ := rules.ParseGame(r.Position) // one that cannot be read is an empty table
			table.DrawThumbnail(c, start.Start, picture)
			line := geom.XYWH(picture.Right()+9, box.Y+6, box.Right()-picture.Right()-13, 19)
			ui.FitText(c, name, line, paint.Style{Size: 14, Strong: true, Colour: c.Palette.Text})
			ui.FitText(c, when, line.Add(geom.XY(0, line.H)), paint.Style{Size: 12, Colour: c.Palette.Muted})
			ui.FitText(c, standing, line.Add(geom.XY(0, 2*line.H)), paint.Style{Size: 12, Colour: tone.Of(c.Palette)})
		},
	})
}

func (e *Env) mistakesItem() ui.Widget {
	due := 0
	for _, r := range e.Training.Log().Repetitions() {
		if r.DueBy(e.Device.Today()) {
			due++
		}
	}
	return ui.Action{ID: "set:3", Label: e.Say(words.Mistakes), Icon: sprites.IconRewind, Do: func() {
		e.Training.Study()
		e.Open(mistakes)
	}}.Item(e.Say(words.MistakesDue, due))
}
