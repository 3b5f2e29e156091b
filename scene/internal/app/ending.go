package app

import (
	"time"

	"milligan/scene/internal/gesture"
	"milligan/scene/internal/motion"
	"milligan/scene/internal/sound"
)

// stage is how far a win has got on its way to the win screen.
type stage uint8

const (
	playing stage = iota
	landing       // the last cards are flying home
	dancing
	finished
)

// ending is what has been shown of the way that the game ended.
type ending struct {
	stage     stage
	since     time.Duration
	movedHere bool // a move has been made since the game came to the table
	stuckSeen bool // the notice has been given since the game was last not stuck
}

// celebrating reports whether a win is being played out. A dialog holds that up.
func (a *App) celebrating() bool {
	return (a.ending.stage == landing || a.ending.stage == dancing) && !a.dialogs.Open()
}

func (a *App) syncEnding() {
	e := &a.ending
	switch {
	case !a.session.Game().Won():
		e.stage = playing
		a.noticeStuck()
	case e.stage == playing:
		e.stage, e.since = landing, a.now
		a.table.Blur(a.now)
		if !e.movedHere { // it was won before it came to the table
			a.finish()
		}
	case e.stage == landing && !a.table.Moving(a.now) && !a.dialogs.Open():
		a.play(sound.Win)
		if e.stage, e.since = dancing, a.now; a.pace() == 0 {
			a.finish()
		}
	case e.stage == dancing && a.now >= e.since+motion.CelebrationTime:
		a.finish()
	}
}

func (a *App) skipCelebration() {
	// The second half of a double click on the last card is not a wish to skip.
	const grace = 300 * time.Millisecond
	if a.ending.stage == dancing || a.ending.stage == landing && a.now > a.ending.since+grace {
		a.finish()
	}
}

func (a *App) finish() {
	a.ending.stage = finished
	if !a.dialogs.Open() {
		a.intrude(a.dialogs.Win)
	}
}

// intrude opens a dialog that the player did not ask for. For a moment it takes
// no press, since one may already be on its way to the table.
func (a *App) intrude(open func()) {
	a.leaveTable()
	a.deaf = deafSpot{a.frame.Safe, a.now + gesture.DoubleClickTime}
	open()
}

// noticeStuck says so once the cards are at rest and the player's hands are off.
func (a *App) noticeStuck() {
	if !a.session.Stuck() && !a.session.Busy() {
		a.ending.stuckSeen = false
	}
	if !a.stuckNoticeDue() || a.dialogs.Open() || a.gestures.Down() || a.table.Moving(a.now) {
		return
	}
	a.ending.stuckSeen = true
	a.intrude(a.dialogs.Stuck)
}

func (a *App) stuckNoticeDue() bool { return a.session.Stuck() && !a.ending.stuckSeen }
