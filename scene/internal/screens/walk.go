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
	"milligan/scene/internal/ui"
)

// A walk is a line of the coach's, with stops at which it says one thing and waits.
// Go on plays the moves as far as the next. It can also be stepped like any replay.
type walk struct {
	replay
	subject
	stops   []stop
	reached int             // the stop that it is at, or has last passed
	reasons []advice.Reason // for each move, said if the player steps to it
}

// subject is what a walk is opened from.
type subject struct {
	name   string
	title  func() string // in the language of the moment
	before []rules.Move  // that led to its start
}

// A stop is what a walk says and marks after some of its moves. A panel with no
// Primary leads on to the next stop.
type stop struct {
	at     int
	advice table.Advice
	panel  func() ui.Panel
}

// whyWalk shows why a position is lost. Its line is the best try, which ends where the cause is in plain sight.
func (s *Stage) whyWalk(of subject, lost rules.Position, loss advice.Loss, onward func() ui.Action) *walk {
	w := &walk{replay: newReplay(s, rules.Game{Start: lost, Moves: loss.DeadEnd}), subject: of}
	panel := func() ui.Panel {
		said := ui.Panel{Tone: ui.Bad, Heading: s.Say(words.WalkWhy), Text: s.Language.Loss(loss), Primary: onward()}
		if w.at > 0 {
			said.Text = s.Language.Loss(advice.Loss{Reasons: loss.EndReasons})
		}
		if !w.atEnd() {
			said.Secondary = ui.Action{ID: "show-why", Label: s.Say(words.WalkBestTry), Do: func() { w.playTo(len(loss.DeadEnd)) }}
		}
		return said
	}
	w.stops = []stop{{0, table.Advice{Marks: loss.Marks}, panel}, {len(loss.DeadEnd), table.Advice{Marks: loss.EndMarks}, panel}}
	return w
}

// betterWalk shows what to do in place of the move that was played, if one was:
// both on one position, then each step that matters, then the rule.
func (s *Stage) betterWalk(of subject, start rules.Position, played rules.Move, m advice.Moment) *walk {
	better := m.Better
	w := &walk{replay: newReplay(s, rules.Game{Start: start, Moves: better.Moves}), subject: of, reasons: better.Reasons}
	w.stops = []stop{{0, table.Advice{Lost: played, Move: better.Moves[0], Marks: better.Marks}, func() ui.Panel {
		return ui.Panel{Tone: ui.Accent, Heading: s.Say(words.WhatToDo), Text: s.Language.Better(better)}
	}}}
	for i, step := range better.Steps {
		between := better.Moves[w.stops[i].at:step.Index]
		w.stops = append(w.stops, stop{step.Index, table.Advice{Move: better.Moves[step.Index], Marks: step.Marks}, func() ui.Panel {
			heading := words.Facts(s.Say(words.WalkStep, i+1, len(better.Steps)), w.later(len(between)))
			return ui.Panel{Tone: ui.Accent, Heading: heading, Text: words.Sentences(w.meanwhile(between), s.Language.Step(step))}
		}})
	}
	w.stops = append(w.stops, stop{at: better.Payoff, panel: func() ui.Panel { return w.conclusion(m.Technique) }})
	return w
}

// later says how many moves have led from the stop before, unless it is only the one that was shown there.
func (w *walk) later(moves int) string {
	if moves <= 1 {
		return ""
	}
	return w.Say(words.MovesLater, moves)
}

// meanwhile says what a long stretch of moves between two stops has done.
func (w *walk) meanwhile(moves []rules.Move) string {
	const longStretch = 5
	home := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return m.To != rules.Foundation })
	if len(moves) < longStretch || len(home) == 0 {
		return ""
	}
	return w.Say(words.WalkMeanwhile, len(home))
}

// conclusion gives the rule that the line shows, with the way to its lesson. With none, it says what has come of the line.
func (w *walk) conclusion(technique advice.Technique) ui.Panel {
	said := ui.Panel{Tone: ui.Good, Text: w.Say(words.WalkOver), Primary: ui.Action{ID: "next", Label: w.Say(words.GotIt), Do: w.screens.pop}}
	if lesson, taught := lessons.For(technique); taught {
		said.Heading, said.Text = w.Language.Technique(technique), w.Language.TechniqueRule(technique)
		said.Secondary = ui.Action{ID: "lesson", Label: w.Say(words.ReviewLesson), Do: func() { w.screens.digress(exercise.OfLesson(lesson)) }}
	} else if w.positions[len(w.line.Moves)].Won() {
		said.Text = w.Say(words.StillWinnable)
	}
	return said
}

// explain walks through what to do in place of a move that was played, and then comes back.
func (s *Stage) explain(of subject, before rules.Position, played rules.Move, m advice.Moment) {
	s.screens.push(s.betterWalk(of, before, played, m))
}

// showWin plays a whole win, and then comes back.
func (s *Stage) showWin(win rules.Game, reasons []advice.Reason) {
	of := subject{name: "show-me", title: func() string { return s.Say(words.ShowMe) }}
	w := &walk{replay: newReplay(s, win), subject: of, reasons: reasons}
	panel := func() ui.Panel {
		return ui.Panel{Text: s.Say(words.ShowMeAbout), Primary: ui.Action{ID: "my-game", Label: s.Say(words.ShowMeReturn), Do: s.screens.pop}}
	}
	w.stops = []stop{{at: 0, panel: panel}, {at: len(win.Moves), panel: panel}}
	w.togglePlaying()
	s.screens.push(w)
}

// Enter lets the cards fly, as a walk starts from what was on the table, or a move away.
func (w *walk) Enter() { w.arrival = flying }

func (w *walk) Leave() {}

func (w *walk) Update() {
	w.playOn()
	if w.stops[w.reached].at == w.at {
		return
	}
	i, atStop := slices.BinarySearchFunc(w.stops, w.at, func(s stop, at int) int { return s.at - at })
	if !atStop {
		i-- // the first is at the start
	}
	w.reached = i
}

// goOn plays as far as the next stop. Pressed again, it skips the wait.
func (w *walk) goOn() {
	if next := w.stops[w.reached+1].at; next > w.at && !w.playing {
		w.playTo(next)
		return
	}
	w.reached++
	w.seek(w.stops[w.reached].at)
}

// comment returns what there is to say of the position shown, and to draw on it.
// A stop's words stay while the moves after it are played.
func (w *walk) comment() (ui.Panel, table.Advice) {
	stop := w.stops[w.reached]
	said := stop.panel()
	said.Prompt = true
	if said.Primary.Do == nil {
		said.Primary = ui.Action{ID: "next", Label: w.Say(words.ReviewGoOn), Do: w.goOn}
	}
	switch {
	case w.playing:
		return said, table.Advice{}
	case w.at == stop.at:
		return said, stop.advice
	}
	said.Tone, said.Heading, said.Text = ui.Plain, "", w.describeNext()
	if w.at < len(w.reasons) {
		said.Text = cmp.Or(w.Language.Why(w.reasons[w.at]), said.Text)
	}
	return said, table.Advice{Move: w.next()}
}

func (w *walk) Look() Look {
	look := w.look(w.name, w.title())
	look.Moves = slices.Concat(w.before, look.Moves)
	look.Status.Counts = w.Say(words.ReplayAfter, len(look.Moves))
	look.Panel, look.Advice = w.comment()
	return look
}
