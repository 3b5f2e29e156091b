package screens

import "milligan/scene/internal/dialogs"

// outcome is a win, from its last move to the win screen.
type outcome struct {
	*playing
	celebration Celebration
}

func (o *outcome) celebrate() {
	o.celebration = Celebration{landing, o.Now}
	o.Table.Blur(o.Now)
}

// adopt takes on a game as it stands, which may have been won before it came here.
func (o *outcome) adopt() {
	o.celebration = Celebration{}
	o.closeWinScreen()
	if o.game().Won() {
		o.celebration.phase = over
	}
}

func (o *outcome) closeWinScreen() {
	if stack := o.dialogs.Stack; stack.Top().Outcome {
		stack.Close()
	}
}

func (o *outcome) update() {
	if !o.game().Won() {
		o.adopt()
	}
	if o.dialogs.Stack.Open() {
		return // a dialog holds the rest up
	}
	o.celebration.advance(o.Stage, o.atRest(o.game().Position()))
	if o.celebration.phase == over {
		o.celebration = Celebration{}
		o.dialogs.Open(dialogs.Win)
	}
}
