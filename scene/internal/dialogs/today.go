package dialogs

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// OpenToday opens the day's training.
func (c Course) OpenToday() {
	c.Training.Study()
	c.Open(today)
}

func todayAction(e *Env) ui.Action {
	return ui.Action{ID: "today-list", Label: e.Say(words.Today), Icon: sprites.IconFlame, Do: Course{e}.OpenToday}
}

// Reminder is the way to what waits for the player today: the practice that keeps
// their streak going, or else a daily that is neither played nor on the table.
func Reminder(e *Env) (open ui.Action, waits bool) {
	if e.Loading() { // It is not worth holding the table up for.
		return open, false
	}
	if e.Training.Streak().Waits {
		return todayAction(e), true
	}
	days := calendar(e)
	onTable, _ := e.Table.Game().Daily()
	waits = days.Day(days.Today) == stats.Day{} && onTable != days.Today && !days.Today.Before(stats.FirstDaily)
	return ui.Action{ID: "todays-deal", Label: e.Say(words.TodaysDeal), Icon: sprites.IconCalendar, Do: func() { OpenDaily(e) }}, waits
}

// today leads with the one next step. The other ways to practise are beneath it.
func today(e *Env) ui.Dialog {
	unstudied, err := e.Training.Studying() // which may yet add a mistake
	d := ui.Dialog{Name: "today", Title: e.Say(words.Today), Focus: "start", Wide: true, Waiting: unstudied > 0 && err == nil}
	daily, dailyDetail, dailyDone := dailyStep(e)
	dailyLeads := !dailyDone && e.Training.Plan().Answer.Today.AllDone()
	if dailyLeads {
		d.Focus = daily.ID
	}
	return planned(e, d, func(plan training.Plan) ui.Widget {
		var lead, summary ui.Widget
		switch {
		case !plan.Today.AllDone():
			lead = nextStep(e, plan.Today)
		case dailyLeads:
			lead, summary = daily.Lead(dailyDetail), daysEnd(e, plan)
		default:
			lead, summary = ui.Action{ID: "start", Label: e.Say(words.BackToGame), Icon: sprites.IconPlay, Do: e.Stack.Close}.Lead(""), daysEnd(e, plan)
		}
		done := e.Say(words.StepsDone, plan.Today.Done(), len(plan.Today))
		return ui.Columns(
			ui.Column(ui.Gap, ui.Heading(dayHeading(e, plan.Today)), track(plan.Today, done), streak(e, words.PracticeStreak, e.Training.Streak().Days), lead, summary),
			ui.Section(e.Say(words.MorePractice),
				techniquesAction(e).Item(e.Say(words.UnitsLearned, unitsLearned(plan), len(plan.Units))),
				e.opens("puzzles", words.Puzzles, sprites.IconPuzzle, puzzleMenu).Item(""),
				ui.Action{ID: "endings", Label: e.Say(words.Endings), Icon: sprites.IconFlag, Do: Course{e}.goOn(training.Series{Name: ofEndings})}.
					Item(cmp.Or(endingsScore(e), e.Say(words.EndingsAbout))),
				mistakesItem(e, plan),
				ui.When(!dailyLeads, daily.Item(dailyDetail))))
	})
}

func dayHeading(e *Env, day training.Steps) string {
	switch day.Done() {
	case 0:
		return e.Say(words.TodayAbout)
	case len(day):
		return e.Say(words.TodayDone)
	}
	return e.Say(words.StepsDone, day.Done(), len(day))
}

func nextStep(e *Env, day training.Steps) ui.Widget {
	start := ui.Action{ID: "start", Label: e.Say(words.TodayStart), Icon: sprites.IconPlay, Do: Course{e}.goOn(training.Series{Name: ofToday})}
	if day.Done() > 0 {
		start.Label = e.Say(words.TodayGoOn)
	}
	return start.Lead(stepName(e, day[day.Next()]))
}

func stepName(e *Env, step training.Step) string {
	return words.Facts(e.Language.Name(kinds[step.Kind].name), e.Language.Technique(step.Technique))
}

// daysEnd says what was learned, and what comes tomorrow.
func daysEnd(e *Env, plan training.Plan) ui.Widget {
	const most = 2 // techniques
	var learned []ui.Widget
	for _, technique := range techniquesOf(plan.Today) {
		learned = append(learned, unitAction(e, plan.Unit(technique)).Item(e.Language.TechniqueRule(technique)))
	}
	tomorrow := []ui.Widget{ui.Subheading(e.Say(words.Tomorrow)), ui.Text(stepName(e, plan.Tomorrow[0]))}
	if back := len(plan.Tomorrow.Of(training.OwnMistake)); back > 0 {
		tomorrow = append(tomorrow, ui.Text(e.Say(words.MistakesComeBack, back)))
	}
	return ui.Column(10, ui.Space(0), ui.When(len(learned) > 0, ui.Section(e.Say(words.TodayLearned), learned[:min(len(learned), most)]...)), ui.Column(2, tomorrow...))
}

// techniquesOf returns the techniques that some steps practise, each once.
func techniquesOf(steps training.Steps) (techniques []advice.Technique) {
	for _, step := range steps {
		if step.Technique != "" && !slices.Contains(techniques, step.Technique) {
			techniques = append(techniques, step.Technique)
		}
	}
	return techniques
}

// dailyStep is the way to the daily, and how today's stands. It is done once it is won or stuck.
func dailyStep(e *Env) (open ui.Action, detail string, done bool) {
	days := calendar(e)
	day := days.Day(days.Today)
	open = ui.Action{ID: "daily", Label: e.Say(words.Daily), Icon: sprites.IconCalendar, Direct: true, Do: func() { OpenDaily(e) }}
	switch {
	case e.Players.Current().Guest():
		return open, e.Say(words.DailyForGuest), false
	case day.Begun && !day.Won():
		if game, _ := e.Games.Catalog().DailyNotWon(days.Today); e.Training.Log().Lost(game) {
			return open, e.Say(words.GameLost), true
		}
	}
	return open, cmp.Or(dayResult(e, day), e.Say(words.DailyAbout)), day.Won()
}

// mistakesItem is left out while there is none to learn.
func mistakesItem(e *Env, plan training.Plan) ui.Widget {
	open := ui.Action{ID: "set:3", Label: e.Say(words.Mistakes), Icon: sprites.IconRewind, Do: func() {
		Course{e}.open(plan.NextMistake, training.Series{Name: ofMistakes})
	}}
	return ui.When(plan.Unlearned > 0, open.Item(words.Facts(e.Say(words.MistakesToLearn, plan.Unlearned), e.Say(words.MistakesDue, plan.Due))))
}

// endingsScore says how the player's last endings went, and is empty if there were none.
func endingsScore(e *Env) string {
	won, played := e.Training.Log().RecentEndings()
	if played == 0 {
		return ""
	}
	return e.Say(words.EndingsScore, played, won)
}
