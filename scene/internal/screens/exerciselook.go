package screens

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/lessons"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

func (x *exerciseScreen) Look() Look {
	look := Look{
		Name: x.Screen, Position: x.Position(), Moves: x.shownMoves(), Advice: x.advice,
		ReadOnly: x.Lost() || x.InGame && x.Done(), Solved: x.Solved() && !x.GivenUp, Lives: x.Lives(),
		Status: x.status(), Buttons: x.toolbar(), Panel: x.panel(),
		Searching: x.judging.Running() || x.hinting.Running(),
	}
	if step, following := x.Step(); x.OnTrial() && !x.OutOfLives() && (!following || step.UndoWaive) {
		look.UndoWaive = x.undoWaive(x.Game(), x.backTo)
	}
	return look
}

func (x *exerciseScreen) shownMoves() []rules.Move {
	if x.InGame {
		return slices.Concat(x.From.Moves, x.Moves)
	}
	return x.Moves
}

func (x *exerciseScreen) status() Status {
	status := Status{Title: x.Title(x.Language), Counts: x.Say(words.MoveCount, len(x.Moves))}
	if lives := x.Lives(); lives != nil {
		status.Counts = x.Say(words.LivesLeft, *lives)
	}
	if series := x.Series; series.Steps > 0 {
		status.Counts = words.Facts(x.Say(words.ExercisePlace, series.Step, series.Steps), status.Counts)
	}
	return status
}

// toolbar has Hint and Restart. Where they would do nothing, it has the technique's lesson and Share.
func (x *exerciseScreen) toolbar() [4]ui.Action {
	unplayed := len(x.Moves) == 0
	buttons := [...]ui.Action{
		layout.MenuButton: x.done(),
		layout.HintButton: {ID: "hint", Label: x.Say(words.Hint), Icon: sprites.IconHint, Disabled: x.Done() || x.Lost() || x.reveal.Do != nil, Do: x.askHint},
		layout.UndoButton: {ID: "undo", Label: x.Say(words.Undo), Icon: sprites.IconUndo, Disabled: !x.CanUndo(), Do: x.undo},
		layout.RedoButton: {ID: "restart", Label: x.Say(words.Restart), Icon: sprites.IconRestart, Disabled: unplayed, Do: x.restart},
	}
	if x.Technique() != "" && x.Done() && x.Lesson.ID == "" {
		buttons[layout.HintButton] = ui.Action{ID: "lesson", Label: x.Say(words.ReviewLesson), Icon: sprites.IconLesson, Do: func() {
			lesson, _ := lessons.For(x.Technique()) // Each has one.
			task := exercise.OfLesson(lesson)
			task.Series = x.Series // so that it leads on in that, even after a reload
			x.screens.digress(task)
		}}
	}
	if link, host := x.Link(), x.dialogs.Host; link != "" && (unplayed || x.Done()) {
		buttons[layout.RedoButton] = ui.Action{ID: "share", Label: x.Say(words.Share), Icon: sprites.IconShare, Direct: true, Do: func() {
			host.Share(host.Address() + link)
		}}
	}
	return buttons
}

// marks returns what is drawn on the cards, until a hint is.
func (x *exerciseScreen) marks() table.Advice {
	switch step, following := x.Step(); {
	case step.Hold != 0:
		return table.Advice{Marks: marksOf(x.Position(), step.Hold)}
	case following && !step.UndoWaive:
		return table.Advice{Plan: []rules.Move{step.Move}, Since: x.Now}
	case x.InGame && len(x.Moves) == 0:
		return table.Advice{Lost: x.Puzzle.Trap}
	case x.Lost(), x.Judgement.Outcome == advice.DeadEnd:
		return table.Advice{Marks: x.Judgement.Loss.Marks}
	}
	return table.Advice{}
}

func marksOf(p rules.Position, card rules.Card) (marks []advice.Mark) {
	for _, pile := range rules.Piles() {
		if index := slices.Index(p.Piles[pile], card); index >= 0 {
			marks = append(marks, advice.Mark{Place: pile, Index: index, Role: advice.Key})
		}
	}
	return marks
}

func (x *exerciseScreen) panel() ui.Panel {
	l, judged, hint := x.Language, x.judging.State(), x.hinting.State()
	panel := ui.Panel{Secondary: x.answer()}
	panel.Heading, panel.Text = x.Remark(l)
	switch step, _ := x.Step(); {
	case judged.Err != nil || hint.Err != nil:
		retry := ui.Action{ID: "retry", Label: l.Say(words.TryAgain), Do: x.Enter}
		return ui.Panel{Tone: ui.Bad, Text: l.Reason(cmp.Or(judged.Err, hint.Err)), Primary: retry}
	case x.Done():
		panel.Tone, panel.Primary, panel.Prompt = ui.Good, x.onward(), true
		panel.Text = words.Sentences(panel.Text, x.result)
	case x.OutOfLives():
		panel.Tone, panel.Primary, panel.Prompt = ui.Bad, x.onward(), true
		panel.Text = words.Sentences(panel.Text, x.result)
	case x.Lost():
		panel.Tone, panel.Primary, panel.Prompt = ui.Bad, ui.Action{ID: "take-back", Label: l.Say(words.Undo), Do: x.undo}, true
	case x.GivenUp:
		return x.solutionPanel()
	case hint.Answered:
		panel.Tone, panel.Heading, panel.Text = ui.Accent, "", sayHint(l, hint.Answer)
	case step.UndoWaive || x.Judgement.Outcome == advice.DeadEnd:
		panel.Primary, panel.Prompt = x.undoWaive(x.Game(), x.backTo), true
		panel.Primary.ID = "take-back"
	case x.Lesson.ID == lessons.Holding && x.Table.Caption() != "": // whose words take the place of the step's
		panel.Primary = ui.Action{ID: "got-it", Label: l.Say(words.ReviewGoOn), Do: func() { x.Table.Release(x.Now) }}
	case judged.Progress > 0: // which only a slow judgement reports
		panel.Heading, panel.Text = "", l.Say(words.PuzzleJudging)
	case panel.Heading != "":
		panel.Tone = ui.Good
	}
	return panel
}

// sayHint does not recommend a move from a trial that is lost, without saying so.
func sayHint(l words.Language, hint advice.Hint) string {
	if hint.Verdict == solve.Winnable {
		return l.Why(hint.Reason)
	}
	return words.Sentences(l.Caveat(hint), l.Why(hint.Reason))
}

// solutionPanel goes through the solution a move at a time, for the player to make or to have made.
func (x *exerciseScreen) solutionPanel() ui.Panel {
	l, skip := x.Language, x.onward()
	skip.Label = l.Say(words.SkipSolution) // "Next" would be taken for its next move.
	return ui.Panel{
		Tone: ui.Accent, Heading: l.Say(words.SolutionHeading), Text: sayHint(l, x.shown.State().Answer), Prompt: true, Secondary: skip,
		Primary: ui.Action{ID: "step", Label: l.Say(words.PlayThatMove), Do: func() {
			if move, known := x.hinting.State().Answer.Move(); known {
				x.Play(table.Intent{Move: &move})
			}
		}},
	}
}

// answer returns the button that spares the player some work, if there is one.
func (x *exerciseScreen) answer() ui.Action {
	switch {
	case x.Done() && len(x.rest) > 0 && !x.InGame:
		return ui.Action{ID: "finish", Label: x.Say(words.FinishForMe), Do: x.finish}
	case x.Done():
		return ui.Action{}
	case x.reveal.Do != nil:
		return x.reveal
	case x.WayToGiveUp() != "":
		return ui.Action{ID: "reveal", Label: x.Language.Name(x.WayToGiveUp()), Do: func() { x.advance(x.Surrendered()) }}
	case x.Lost() && len(x.Judgement.Better.Moves) > 0:
		return ui.Action{ID: "better", Label: x.Say(words.WhatToDo), Do: x.explain}
	}
	return ui.Action{}
}

// explain walks through what to do in the place of the move that lost, as a review does.
func (x *exerciseScreen) explain() {
	j, moves := x.Judgement, x.shownMoves()
	before, played := x.LastMove()
	of := subject{x.Screen, func() string { return x.Title(x.Language) }, moves[:len(moves)-1]}
	x.screens.push(x.betterWalk(of, before, played, advice.Moment{Loss: j.Loss, Better: j.Better, Technique: j.Loss.Technique}))
}

// onward returns the way on from an exercise that is over.
func (x *exerciseScreen) onward() ui.Action {
	next := x.next
	if next.Do == nil {
		next = x.done()
	}
	next.ID = "next"
	return next
}
