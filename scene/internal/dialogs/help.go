package dialogs

import (
	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/lessons"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// howToPlay offers the lessons on the rules, the rules to look up, and how to win more.
func howToPlay(e *Env) ui.Dialog {
	var basics, techniques []ui.Widget
	for i, lesson := range lessons.OnRules() {
		start := ui.Action{ID: numbered("lesson", i), Label: lesson.Title(e.Language), Icon: sprites.IconLesson, Do: func() { Course{e}.OpenLesson(i) }}
		done := e.Training.Log().HasSolved(training.Task{Kind: training.Lesson, Name: string(lesson.ID)})
		if done {
			start.Icon = sprites.IconCheck
		}
		basics = append(basics, start.Item(e.Say(words.LessonDetail, done, i+1)))
	}
	for _, t := range advice.Techniques() {
		techniques = append(techniques, techniqueAction(e, t).Item(e.Language.TechniqueWorth(t)))
	}
	section := func(heading words.Message, paragraphs ...words.Message) ui.Widget {
		text := []ui.Widget{ui.Heading(e.Say(heading))}
		for _, paragraph := range paragraphs {
			text = append(text, ui.Note(e.Say(paragraph)))
		}
		return ui.Column(6, text...)
	}
	playing := ui.Column(16, ui.Rows(basics...),
		section(words.RulesHeading, words.RuleFoundations, words.RulePiles, words.RuleStock, words.RuleReserve),
		section(words.HandlingHeading, words.HandlingMove, words.HandlingHold, words.HandlingStock, words.HandlingFoundations))
	winning := ui.Column(16,
		section(words.StrategyHeading, words.StrategyTrials, words.StrategyWaive, words.StrategyMoves, words.StrategySpace, words.StrategyStrays),
		ui.Column(6, ui.Rows(techniques...), ui.Note(e.Language.StudentRecord())))
	return ui.Dialog{
		Name: "help", Title: e.Say(words.HowToPlay), Focus: "lesson:0", Wide: true, Body: ui.Columns(playing, winning),
		Corner: []ui.Action{e.opens("keys", words.Keys, sprites.IconKeyboard, Keys)},
	}
}

// OpenLesson starts a lesson on the rules, by its place from 0. The last leads to a game.
func (c Course) OpenLesson(index int) {
	all := lessons.OnRules()
	next := ui.Action{Label: c.Say(words.LessonPlay), Do: c.Screens.Play}
	if index+1 < len(all) {
		next = ui.Action{Label: c.Say(words.LessonNext), Do: func() { c.OpenLesson(index + 1) }}
	}
	c.Screens.Exercise(exercise.OfLesson(all[index]), next)
}

// Keys lists the keyboard's shortcuts.
func Keys(e *Env) ui.Dialog {
	var rows []ui.Widget
	for _, row := range [...]struct {
		keys    string
		meaning words.Message
	}{
		{"D, 0", words.KeyDeal},
		{"1–8, R", words.KeyPlace},
		{"F", words.KeyFoundation},
		{"A", words.SendHome},
		{e.Say(words.ArrowKeys), words.KeyPoint},
		{e.Say(words.EnterKey), words.KeyClick},
		{e.Say(words.SpaceKey), words.KeyPickUp},
		{"V", words.KeySpread},
		{"W", words.KeyWaysOut},
		{"S", words.KeyStock},
		{"U, " + e.Say(words.ControlKey, "Z"), words.Undo},
		{"Y, " + e.Say(words.ControlKey, "Y"), words.Redo},
		{e.Say(words.ShiftKey, "U"), words.UndoDeal},
		{"B", words.UndoWaive},
		{"H", words.KeyHint},
		{"N, F2", words.NewDeal},
		{"M", words.Menu},
		{e.Say(words.EscapeKey), words.KeyEscape},
		{e.Say(words.TabKey), words.KeyTab},
		{e.Say(words.ControlKey, "V"), words.KeyPaste},
		{"F11", words.KeyFullScreen},
		{"?", words.Keys},
	} {
		rows = append(rows, keyRow(row.keys, e.Say(row.meaning)))
	}
	return ui.Dialog{Name: "shortcuts", Title: e.Say(words.Keys), Focus: "close", Wide: true, Body: ui.Column(ui.Gap,
		ui.ByWidth(510, ui.Grid(2, 3, rows...), ui.Column(3, rows...)),
		ui.Note(e.Say(words.KeysInReplays)),
	)}
}

func keyRow(keys, meaning string) ui.Widget {
	const keyWidth = 86
	key := func(c *paint.Canvas, r geom.Rect) {
		r.W = keyWidth
		c.Box(r, 6, c.Palette.Raised)
		c.Text(keys, r.Inset(2, 0), paint.Style{Size: 13, Strong: true, Colour: c.Palette.Accent, Align: paint.Centre})
	}
	row := ui.Spoken(keys+": "+meaning, ui.Signed(key, keyWidth+10, meaning))
	return ui.ByWidth(240, row, ui.Column(0, ui.Heading(keys), ui.Text(meaning), ui.Space(6)))
}
