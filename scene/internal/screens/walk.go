package screens

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/lessons"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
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
	prelude *walk           // that led on to this one, if any
}

// subject is what a walk is opened from.
type subject struct {
	name   string
	title  func() string // in the language of the moment
	before []rules.Move  // that led to its start
}

// A stop is what a walk says and marks after some of its moves. A panel with no
// Primary leads on to the next stop, or ends the walk.
type stop struct {
	at     int
	advice table.Advice
	panel  func() ui.Panel
}

// whyWalk tells the parts of a loss along the line that the game took after the move, and leads on to a sequel.
func (s *Stage) whyWalk(of subject, line rules.Game, parts []advice.Account, sequel *walk) *walk {
	w := &walk{replay: newReplay(s, line), subject: of}
	for i, part := range parts {
		w.stops = append(w.stops, stop{part.Later, table.Advice{Marks: part.Marks}, func() ui.Panel {
			goOn := ui.Action{ID: "better", Label: s.Say(words.ReviewGoOn), Do: w.skip}
			if i == len(parts)-1 {
				goOn.Do = func() { s.screens.swap(sequel) }
			}
			return ui.Panel{Tone: ui.Bad, Heading: cmp.Or(w.later(i), s.Say(words.WalkWhy)), Text: s.Language.Reasons(part.Reasons), Primary: goOn}
		}})
	}
	w.at, sequel.prelude = parts[0].Later, w
	return w
}

// betterWalk shows what to do in place of the move that was played, if one was:
// both on one position, then each step that matters, then the rule.
func (s *Stage) betterWalk(of subject, start rules.Position, played rules.Move, m advice.Moment) *walk {
	better := m.Better
	plan := func() ui.Panel {
		return ui.Panel{Tone: ui.Accent, Heading: s.Say(words.WhatToDo), Text: s.Language.Better(better)}
	}
	if m.Excused { // The move to make is the one that was played.
		return &walk{replay: newReplay(s, rules.Game{Start: start}), subject: of, stops: []stop{{0, table.Advice{Move: played, Marks: better.Marks}, plan}}}
	}
	w := &walk{replay: newReplay(s, rules.Game{Start: start, Moves: better.Moves}), subject: of, reasons: better.Reasons}
	w.stops = []stop{{0, table.Advice{Lost: played, Move: better.Moves[0], Marks: better.Marks}, plan}}
	for i, step := range better.Steps {
		w.stops = append(w.stops, stop{step.Index, table.Advice{Move: better.Moves[step.Index], Marks: step.Marks}, func() ui.Panel {
			heading := words.Facts(s.Say(words.WalkStep, i+1, len(better.Steps)), w.later(i+1))
			return ui.Panel{Tone: ui.Accent, Heading: heading, Text: s.Language.Why(step.Reason)}
		}})
	}
	w.stops = append(w.stops, stop{at: better.Payoff, panel: func() ui.Panel { return w.conclusion(played, m) }})
	return w
}

// later says how many moves have led to a stop from the one before, unless it is only the move that was shown there.
func (w *walk) later(stop int) string {
	moves := w.stops[stop].at
	if stop > 0 {
		moves -= w.stops[stop-1].at
	}
	if moves <= 1 {
		return ""
	}
	return w.Say(words.MovesLater, moves)
}

// conclusion says what has come of the line, and gives the rule that it shows, with the way to its lesson.
func (w *walk) conclusion(played rules.Move, m advice.Moment) ui.Panel {
	said := ui.Panel{Tone: ui.Good}
	var freed, wins, rule string
	if lastStep := w.stops[len(w.stops)-2].at; len(w.positions[lastStep].Reserve) > 0 && len(w.positions[m.Better.Payoff].Reserve) == 0 {
		freed = w.Say(words.WalkReserveFree)
	}
	if w.positions[len(w.line.Moves)].Won() {
		wins = w.Say(words.StillWinnable)
	}
	if lesson, taught := lessons.For(m.Technique); taught {
		said.Heading, rule = w.Language.Technique(m.Technique), w.Language.RuleFor(m, played.To == rules.Reserve)
		said.Secondary = ui.Action{ID: "lesson", Label: w.Say(words.ReviewLesson), Do: func() { w.screens.digress(exercise.OfLesson(lesson)) }}
	}
	said.Text = cmp.Or(words.Sentences(freed, wins, rule), w.Say(words.WalkOver))
	return said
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
	// Of the stops that share a position, it comes to the nearest.
	for w.reached > 0 && w.stops[w.reached].at > w.at {
		w.reached--
	}
	for w.reached+1 < len(w.stops) && w.stops[w.reached].at < w.at && w.stops[w.reached+1].at <= w.at {
		w.reached++
	}
}

// goOn plays as far as the next stop. Pressed again, it skips the wait.
func (w *walk) goOn() {
	if next := w.stops[w.reached+1].at; next > w.at && !w.playing {
		w.playTo(next)
	} else {
		w.skip()
	}
}

// skip jumps to the next stop.
func (w *walk) skip() {
	w.reached++
	w.seek(w.stops[w.reached].at)
}

// turnBack returns the way back to the stop before, where no move leads from there to this one. Otherwise it is nil.
func (w *walk) turnBack() func() {
	switch {
	case w.reached > 0 && w.stops[w.reached-1].at == w.at:
		return func() { w.reached, w.playing = w.reached-1, false }
	case w.at == 0 && w.prelude != nil:
		return func() { w.screens.swap(w.prelude) }
	}
	return nil
}

func (w *walk) Shortcut(k input.Key) func() {
	if back := w.turnBack(); back != nil && k.Shortcut() == input.ArrowLeft {
		return back
	}
	return w.replay.Shortcut(k)
}

// comment returns what there is to say of the position shown, and to draw on it.
// A stop's words stay while the moves after it are played.
func (w *walk) comment() (ui.Panel, table.Advice) {
	stop := w.stops[w.reached]
	said := stop.panel()
	said.Prompt = true
	if said.Primary.Do == nil {
		said.Primary = ui.Action{ID: "next", Label: w.Say(words.ReviewGoOn), Do: w.goOn}
		if w.reached == len(w.stops)-1 {
			said.Primary.Label, said.Primary.Do = w.Say(words.GotIt), w.screens.pop
		}
	}
	switch {
	case w.playing && w.at >= stop.at:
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
	if back := w.turnBack(); back != nil {
		look.Buttons[layout.UndoButton].Do, look.Buttons[layout.UndoButton].Disabled = back, false
	}
	return look
}
