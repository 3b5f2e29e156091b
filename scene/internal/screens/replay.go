package screens

import (
	"time"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// replay is a line that can be stepped, scrubbed or played. A review and a
// walk add what they have to say about it.
type replay struct {
	*Stage
	line      rules.Game
	positions []rules.Position // the start, and one after each move
	at        int              // how many moves are shown played

	playing     bool
	until       int // where the playing stops
	nextStep    time.Duration
	playerMoved bool // along the line, so that it is no longer moved for them
}

func newReplay(stage *Stage, line rules.Game) replay {
	return replay{Stage: stage, line: line, positions: line.Positions()}
}

func (r *replay) position() rules.Position { return r.positions[r.at] }

func (r *replay) played() []rules.Move { return r.line.Moves[:r.at] }

func (r *replay) atEnd() bool { return r.at == len(r.line.Moves) }

// next returns the move that comes next, or the zero Move at the end.
func (r *replay) next() rules.Move {
	if r.atEnd() {
		return rules.Move{}
	}
	return r.line.Moves[r.at]
}

// Play is never asked of a table that is read-only.
func (r *replay) Play(table.Intent) error { return nil }

// show goes to a position. The cards fly for one step, and jump for more.
func (r *replay) show(at int) {
	from := r.at
	r.at = min(max(at, 0), len(r.line.Moves))
	switch step := r.at - from; {
	case step == 0:
	case step == 1:
		r.tellMove(r.positions[from], r.line.Moves[from])
	case step == -1:
		r.Feedback.Sound(sound.Undo)
	default:
		r.arrival = jumping
	}
}

// seek is show at the player's wish, which stops the playing.
func (r *replay) seek(at int) {
	r.playing, r.playerMoved = false, true
	r.show(at)
}

func (r *replay) togglePlaying() {
	if r.atEnd() {
		r.show(0)
	}
	r.playing, r.playerMoved, r.until, r.nextStep = !r.playing, true, len(r.line.Moves), r.Now
}

// playTo plays on as far as a later position.
func (r *replay) playTo(at int) { r.playing, r.until, r.nextStep = true, at, r.Now }

// playOn makes the next move when its time has come.
func (r *replay) playOn() {
	if !r.playing || r.Now < r.nextStep || r.Covered {
		return
	}
	pause := (1 + r.Pace) * 300 * float64(time.Millisecond)
	r.nextStep = r.Now + time.Duration(pause)
	r.show(r.at + 1)
	r.playing = r.at < r.until
}

// seekDeal goes to just before the next deal that way, or else to the line's end.
func (r *replay) seekDeal(step int) {
	at := r.at + step
	for 0 < at && at < len(r.line.Moves) && !r.line.Moves[at].IsDeal() {
		at += step
	}
	r.seek(at)
}

func (r *replay) Shortcut(k input.Key) func() {
	return map[string]func(){
		input.ArrowLeft:  func() { r.seek(r.at - 1) },
		input.ArrowRight: func() { r.seek(r.at + 1) },
		input.PageUp:     func() { r.seekDeal(-1) },
		input.PageDown:   func() { r.seekDeal(1) },
		input.Home:       func() { r.seek(0) },
		input.End:        func() { r.seek(len(r.line.Moves)) },
		input.Space:      r.togglePlaying,
	}[k.Shortcut()]
}

func (r *replay) look(name, title string) Look {
	play := ui.Action{ID: "play", Label: r.Say(words.ReplayPlay), Icon: sprites.IconPlay, Do: r.togglePlaying, Disabled: len(r.line.Moves) == 0}
	if r.playing {
		play.Label, play.Icon = r.Say(words.ReplayPause), sprites.IconPause
	}
	return Look{
		Name: name, Position: r.position(), Moves: r.played(), ReadOnly: true, Moving: r.playing, Steps: true,
		Status: Status{Title: title, Counts: r.describePlace()},
		Buttons: [...]ui.Action{
			layout.MenuButton: r.done(),
			layout.HintButton: play,
			layout.UndoButton: {ID: "step-back", Label: r.Say(words.ReplayBack), Icon: sprites.IconStepBack, Disabled: r.at == 0, Do: func() { r.seek(r.at - 1) }},
			layout.RedoButton: {ID: "step", Label: r.Say(words.ReplayForward), Icon: sprites.IconStepForward, Disabled: r.atEnd(), Do: func() { r.seek(r.at + 1) }},
		},
	}
}

// describePlace counts as the arrow on the table does: by the move that comes next.
func (r *replay) describePlace() string {
	if r.atEnd() {
		return r.Say(words.ReplayAfter, r.at)
	}
	return r.Say(words.ReplayPlace, r.at+1, len(r.line.Moves))
}

func (r *replay) describeNext() string {
	switch l := r.Language; {
	case r.position().Won():
		return l.Say(words.ReplayAllHome)
	case r.atEnd():
		return l.Say(words.ReplayEnd)
	default:
		return l.Say(words.ReplayNext, l.Move(r.position(), r.next()))
	}
}
