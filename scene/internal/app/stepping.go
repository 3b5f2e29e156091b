package app

import (
	"math"
	"time"

	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/gesture"
)

// stepping is the quick ways through a replay: holding its Back or Forward, and the wheel.
type stepping struct {
	held     string // the control under the press
	next     time.Duration
	distance float64 // that the wheel has turned since its last step
}

const (
	firstRepeat = 400 * time.Millisecond
	nextRepeat  = 110 * time.Millisecond
	wheelNotch  = 48
)

func (s *stepping) press(g gesture.Gesture, control string) {
	s.held, s.next = control, g.Time+firstRepeat
}

// repeatStep presses a replay's Back or Forward again, if it has been held for long enough.
func (a *App) repeatStep(now time.Duration) {
	s, look := &a.pointer.stepping, a.controls.look
	if !look.Steps || !a.pointer.gestures.Down() || now < s.next {
		return
	}
	for _, button := range look.Buttons {
		if button.ID == s.held && (button.Kind == ui.Undo || button.Kind == ui.Redo) {
			a.controls.around.Gesture(gesture.Gesture{Kind: gesture.Cancel}) // so that letting go is not one more
			s.next = now + nextRepeat
			button.Do()
		}
	}
}

// turnWheel steps through a replay, a move for each notch, or else scrolls.
func (a *App) turnWheel(distance float64) {
	if !a.controls.look.Steps || a.dialogs.Stack.Open() || a.controls.around.Scrolls() {
		a.mode().inUse().Scroll(distance)
		return
	}
	s, kind := &a.pointer.stepping, ui.Redo
	s.distance += distance
	if s.distance < 0 {
		kind = ui.Undo
	}
	if math.Abs(s.distance) >= wheelNotch {
		s.distance = 0
		if step := a.controls.around.ActionOf(kind); step != nil {
			step()
		}
	}
}
