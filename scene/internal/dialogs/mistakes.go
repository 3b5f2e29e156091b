package dialogs

import (
	"slices"

	"milligan/internal/record/stats"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

func dueMistakes(plan training.Plan, today stats.Date) (first training.Task, count int) {
	for i := range plan.Mistakes {
		if r := &plan.Mistakes[i]; r.DueBy(today) {
			if count++; count == 1 {
				first = r.Task()
			}
		}
	}
	return first, count
}

func repetition(plan training.Plan, task training.Task) (training.Repetition, bool) {
	i := slices.IndexFunc(plan.Mistakes, func(r training.Repetition) bool { return r.Task() == task })
	if i < 0 {
		return training.Repetition{}, false
	}
	return plan.Mistakes[i], true
}

// mistakesItem is left out until the player has made one.
func mistakesItem(e *Env, plan training.Plan) ui.Widget {
	_, due := dueMistakes(plan, e.Device.Today())
	open := ui.Action{ID: "set:3", Label: e.Say(words.Mistakes), Icon: sprites.IconRewind, Do: func() { e.Open(mistakes) }}
	return ui.When(len(plan.Mistakes) > 0, open.Item(e.Say(words.MistakesDue, due)))
}

// mistakes lists the endings that the player has lost, the newest first.
func mistakes(e *Env) ui.Dialog {
	return planned(e, ui.Dialog{Name: "mistakes", Title: e.Say(words.Mistakes), Focus: "mistake:0", Width: ui.Wide}, func(plan training.Plan) ui.Widget {
		return ui.Column(ui.Gap, ui.Note(e.Say(words.MistakesAbout)), studying(e),
			pictureList(len(plan.Mistakes), func(i int) pictureRow { return mistakeRow(e, i, plan.Mistakes[i]) }))
	})
}

func mistakeRow(e *Env, index int, r training.Repetition) pictureRow {
	game, _ := e.Games.Catalog().Record(r.Game)
	start, _ := rules.ParseGame(r.Position) // One that cannot be read is an empty table.
	row := pictureRow{
		id: numbered("mistake", index), do: func() { Course{e}.open(r.Task(), training.Series{Name: ofMistakes}) },
		position: start.Start, name: GameName(e.Language, game), when: playedOn(e, r.At.Time()),
		icon: sprites.IconClock, tone: ui.Muted, state: e.Say(words.MistakeDueOn, r.Due.Time()),
	}
	switch {
	case r.Learned():
		row.icon, row.state = sprites.IconCheck, e.Say(words.MistakeLearned)
	case r.DueBy(e.Device.Today()):
		row.tone, row.state = ui.Accent, e.Say(words.MistakeDueNow)
	}
	if r.Right > 0 && !r.Learned() {
		row.state = words.Facts(row.state, e.Say(words.MistakeRight, r.Right, training.TimesToLearn))
	}
	return row
}
