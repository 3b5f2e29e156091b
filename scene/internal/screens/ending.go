package screens

import "milligan/scene/internal/dialogs"

// ending is what has been shown of the way that the game ended.
type ending struct {
	celebration Celebration
	stuckSeen   bool // the notice has been given since the game was last not stuck
}

func (n *ending) celebrate(e *Env) {
	n.celebration = Celebration{landing, e.Now}
	e.Table.Blur(e.Now)
}

// adopt takes on a game as it stands, which may have been won before it came here.
func (n *ending) adopt(e *Env) {
	*n = ending{}
	if e.Stack.Top().Ending {
		e.Stack.Close()
	}
	if e.Session.Game().Won() {
		n.celebration.stage = over
	}
}

func (n *ending) update(e *Env) {
	advisor, won := e.Session.Advisor(), e.Session.Game().Won()
	if !won {
		n.celebration = Celebration{}
	}
	if !advisor.Stuck() && !advisor.TestingStuck() {
		n.stuckSeen = false
	}
	if e.Stack.Top().Ending && !won && !n.stuckSeen {
		e.Stack.Close() // what it says is no longer so
	}
	n.celebration.advance(e)
	switch {
	case e.Stack.Open():
	case n.celebration.stage == over:
		n.celebration = Celebration{}
		e.Open(dialogs.Win(e.Env))
	case n.stuckNoticeDue(e) && !e.HandsOn && !e.Table.Moving(e.Now):
		n.stuckSeen = true
		e.Feedback.Announce(e.StuckNotice())
		e.Open(dialogs.Stuck)
	}
}

func (n *ending) stuckNoticeDue(e *Env) bool { return e.Session.Advisor().Stuck() && !n.stuckSeen }

func (n *ending) settled(e *Env) bool {
	return !e.Session.Advisor().TestingStuck() && (!n.stuckNoticeDue(e) || e.Stack.Open())
}
