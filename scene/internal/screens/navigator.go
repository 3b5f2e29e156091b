package screens

import (
	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/record/training"
	"milligan/internal/session"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
)

// Navigator is where the player is: in their game, or on a screen over it, each with
// its own dialogs. It makes the screens, and gives the table to one at a time.
type Navigator struct {
	Stage *Stage       // what its screens share
	Env   *dialogs.Env // what its dialogs share

	session *session.Session
	dialogs ui.Stack
	game    *gameScreen
	over    []layer        // the screens over the game, the last on top
	reopen  *training.Open // what was open at the last visit; nil after the first Update
}

// layer is a screen, and the dialogs that it has covered.
type layer struct {
	screen  Screen
	covered ui.Covered
}

// NewNavigator returns a Navigator that shows the session's game.
func NewNavigator(s *session.Session, voice *feedback.Voice, host platform.Host, translation dialogs.Translation) *Navigator {
	n := &Navigator{session: s}
	n.Env = &dialogs.Env{Session: s, Voice: voice, Host: host, Stack: &n.dialogs, Screens: n, Translation: translation}
	n.Stage = &Stage{Voice: voice, Table: &table.Table{}, session: s, dialogs: n.Env, screens: n}
	n.game, n.reopen = newGameScreen(n.Stage), new(s.Training.Opened())
	return n
}

// Current returns the screen that has the table.
func (n *Navigator) Current() Screen {
	if n.Playing() {
		return n.game
	}
	return n.over[len(n.over)-1].screen
}

// Playing reports whether that is the player's game.
func (n *Navigator) Playing() bool { return len(n.over) == 0 }

// Review implements dialogs.Screens.
func (n *Navigator) Review(own game.Game) { n.open(n.newReview(own.WholeLine(), own.Record())) }

// ReviewShared implements dialogs.Screens.
func (n *Navigator) ReviewShared(line rules.Game) { n.open(n.newReview(line, game.Record{})) }

func (n *Navigator) newReview(line rules.Game, record game.Record) *reviewScreen {
	review := &reviewScreen{replay: newReplay(n.Stage, line), record: record}
	review.at = len(line.Moves)
	return review
}

// Exercise implements dialogs.Screens.
func (n *Navigator) Exercise(task exercise.Task, next ui.Action) {
	n.open(n.newExercise(task, next))
	n.Stage.arrival = dealing
}

func (n *Navigator) newExercise(task exercise.Task, next ui.Action) *exerciseScreen {
	return &exerciseScreen{Stage: n.Stage, Exercise: n.session.Training.Begin(task), next: next}
}

// pushAfresh opens an exercise at its start, over the screen that has the table.
func (n *Navigator) pushAfresh(task exercise.Task, next ui.Action) *exerciseScreen {
	x := n.newExercise(task, next)
	x.Exercise = x.Afresh()
	n.push(x)
	return x
}

// digress is pushAfresh for an exercise that leads back to that screen. The session
// follows one exercise at a time, so one that is open already gives way to it.
func (n *Navigator) digress(task exercise.Task) {
	for _, l := range n.over {
		if open, ok := l.screen.(*exerciseScreen); ok {
			n.Exercise(task, open.next)
			return
		}
	}
	n.pushAfresh(task, n.Stage.comeBack())
}

// open puts a screen over the game, in place of any others.
func (n *Navigator) open(screen Screen) {
	if n.Playing() {
		n.push(screen)
		return
	}
	n.change(func() { n.over = []layer{{screen, n.over[0].covered}} })
}

func (n *Navigator) push(screen Screen) {
	n.change(func() { n.over = append(n.over, layer{screen, n.dialogs.Cover()}) })
}

// swap puts a screen in the place of the one on top.
func (n *Navigator) swap(screen Screen) { n.change(func() { n.over[len(n.over)-1].screen = screen }) }

func (n *Navigator) pop() {
	if last := len(n.over) - 1; last >= 0 {
		n.dialogs.Uncover(n.over[last].covered)
		n.change(func() { n.over = n.over[:last] })
	}
}

// Play implements dialogs.Screens.
func (n *Navigator) Play() {
	if !n.Playing() {
		n.change(func() { n.over = nil })
	}
}

// change hands the table from the screen that has it to the one that is on top afterwards.
func (n *Navigator) change(rearrange func()) {
	n.Current().Leave()
	rearrange()
	n.Stage.Feedback.Dismiss()
	n.Stage.Table.Blur(n.Stage.Now)
	n.Stage.arrival, n.Stage.said = jumping, ""
	n.Current().Enter()
}

// Depth returns how many steps Back has to take, besides closing the dialogs that are open.
func (n *Navigator) Depth() (steps int) {
	for _, l := range n.over {
		steps += 1 + len(l.covered)
	}
	return steps
}

// Back closes the dialog that is showing, or else the screen.
func (n *Navigator) Back() {
	if n.dialogs.Open() {
		n.dialogs.Pop()
		return
	}
	n.pop()
}

// Hear passes an event on to the game. A game that was opened in this window takes the table.
func (n *Navigator) Hear(event session.Event) {
	if replaced, ok := event.(session.Replaced); ok && replaced.Why != session.OtherWindow {
		n.Play()
	}
	n.game.events = append(n.game.events, event)
}

// Update lets time pass for the screen that has the table.
func (n *Navigator) Update() {
	if n.reopen != nil {
		n.resume(*n.reopen)
		n.reopen = nil
	}
	if then := n.dialogs.Top().Then; then != nil {
		then()
	}
	n.Current().Update()
	n.session.Training.SetOpen(n.openTask())
}

// TakeAnswers is the part of a frame's input that comes from the solver and changes the game.
func (n *Navigator) TakeAnswers() { n.game.coaching.takeAnswer() }

// Celebration returns the celebration of a win, which takes the input while it is Running.
func (n *Navigator) Celebration() *Celebration {
	if !n.Playing() {
		return &Celebration{}
	}
	return &n.game.celebration
}

// Settled reports whether nothing is about to be said of how the game has ended.
func (n *Navigator) Settled() bool { return !n.Playing() || n.game.deadEnd.settled() }
