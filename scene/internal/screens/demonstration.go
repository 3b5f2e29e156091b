package screens

import (
	"slices"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// A demonstration is a line of the coach's, played on the table to make one point.
type demonstration struct {
	replay
	subject
	about   remark
	reasons []advice.Reason      // for each move, said when the player stops at it
	marks   map[int]table.Advice // by the number of moves played
	actions func() []ui.Action
}

// subject is what a demonstration is opened from.
type subject struct {
	name, title string
	before      []rules.Move // that led to its start
}

// showLoss returns the demonstration of why a position is lost: its marks, and
// then the best try, as far as the dead end.
func showLoss(stage *Stage, of subject, lost rules.Position, loss advice.Loss, onward ui.Action) *demonstration {
	d := &demonstration{replay: newReplay(stage, rules.Game{Start: lost, Moves: loss.DeadEnd}), subject: of}
	d.about = remark{sprites.IconCross, ui.Bad, stage.Language.Loss(loss)}
	d.marks = map[int]table.Advice{len(loss.DeadEnd): marked(loss.EndMarks)}
	d.marks[0] = marked(loss.Marks)
	d.actions = func() []ui.Action { return []ui.Action{showWhy(stage, loss, d.playFromStart), onward} }
	return d
}

// showWhy is the button that plays a loss's dead end. It does nothing if the marks say it all.
func showWhy(stage *Stage, loss advice.Loss, show func()) ui.Action {
	if len(loss.DeadEnd) == 0 {
		return ui.Action{}
	}
	return ui.Action{ID: "show-why", Label: stage.Say(words.ShowWhy), Icon: sprites.IconQuestion, Do: show}
}

// playLoss is Show why from the player's own game or exercise, to which it comes back.
func (s *Stage) playLoss(of subject, lost rules.Position, loss advice.Loss) {
	d := showLoss(s, of, lost, loss, ui.Action{ID: "got-it", Label: s.Say(words.GotIt), Icon: sprites.IconCheck, Primary: true, Do: s.screens.pop})
	s.screens.push(d)
	d.playFromStart()
}

// showBetter returns the demonstration of a moment's better line, which plays as far as its payoff.
func showBetter(stage *Stage, of subject, start rules.Position, played rules.Move, better advice.Line, onward ui.Action) *demonstration {
	d := &demonstration{replay: newReplay(stage, rules.Game{Start: start, Moves: better.Moves[:better.Payoff]}), subject: of}
	d.about = remark{sprites.IconCheck, ui.Good, stage.Language.Better(better)}
	d.marks = map[int]table.Advice{0: {Played: played, Better: better.Moves[0]}}
	if better.Payoff > 1 {
		const mostNumbered = 5 // more arrows would hide the cards
		d.marks[0] = table.Advice{Plan: better.Moves[:min(better.Payoff, mostNumbered)]}
	}
	var wholeWin ui.Action
	if end, _ := (rules.Game{Start: start, Moves: better.Moves}).Position(); end.Won() && better.Payoff < len(better.Moves) {
		wholeWin = ui.Action{ID: "see-win", Label: stage.Say(words.ReviewSeeWin), Icon: sprites.IconPlay, Do: func() {
			win := showWin(stage, of, rules.Game{Start: start, Moves: better.Moves}, better.Reasons, onward)
			win.at = d.at
			stage.screens.swap(win)
		}}
	}
	d.actions = func() []ui.Action { return []ui.Action{wholeWin, onward} }
	d.playFromStart()
	return d
}

// explain walks through what to do in place of a move that was played, and then comes back.
func (s *Stage) explain(of subject, before rules.Position, played rules.Move, m advice.Moment) {
	s.screens.push(showBetter(s, of, before, played, m.Better, ui.Action{ID: "next", Label: s.Say(words.GotIt), Primary: true, Do: s.screens.pop}))
}

// showWin returns the demonstration of a whole win, which is playing.
func showWin(stage *Stage, of subject, win rules.Game, reasons []advice.Reason, onward ui.Action) *demonstration {
	d := &demonstration{replay: newReplay(stage, win), subject: of, reasons: reasons}
	d.about = remark{sprites.IconPlay, ui.Accent, stage.Say(words.ShowMeAbout)}
	d.actions = func() []ui.Action { return []ui.Action{onward} }
	d.togglePlaying()
	return d
}

func (d *demonstration) playFromStart() {
	const readFirst = 2500 * time.Millisecond
	d.show(0)
	d.playing, d.nextStep = !d.atEnd(), d.Now+readFirst
}

func (d *demonstration) Enter() {
	d.arrival = flying // it starts from what was on the table, or a move away
	d.Feedback.Announce(words.Sentences(d.about.text, d.describeAdvice(d.position(), d.marks[0])))
}

func (d *demonstration) Leave() {}

func (d *demonstration) Update() {
	d.playOn()
	if d.playerMoved {
		d.announce(d.remark().text)
	}
}

func (d *demonstration) remark() remark {
	said := d.about
	if !d.playing && d.at < len(d.reasons) {
		said.text = words.Sentences(d.describeNext(), d.Language.Why(d.reasons[d.at]))
	}
	return said
}

func (d *demonstration) Look() Look {
	look := d.look(d.name, d.title)
	look.Moves = slices.Concat(d.before, look.Moves)
	if marks, ok := d.marks[d.at]; ok {
		look.Advice = marks
	} else if !d.playing {
		look.Advice.Played = d.next()
	}
	var graph *strip
	if len(d.reasons) > 0 { // only a whole win is long enough to scrub
		graph = d.strip(slices.Repeat([]solve.Verdict{solve.Winnable}, len(d.positions)))
	} else {
		look.Status.Counts = d.Say(words.ReplayAfter, len(look.Moves))
	}
	d.dock(&look, d.remark(), graph, d.actions()...)
	return look
}
