package screens

import (
	"time"

	"milligan/scene/internal/motion"
	"milligan/scene/internal/sound"
)

// Celebration is a win on its way to the win screen. The zero value is none.
type Celebration struct {
	stage stage
	since time.Duration
}

type stage uint8

const (
	noCelebration stage = iota
	landing             // the last cards are flying home
	dancing
	over // the win screen is due
)

// Running reports whether the win is still being played out.
func (c Celebration) Running() bool { return c.stage == landing || c.stage == dancing }

// Dancing returns how long the cards have danced for, if they are dancing.
func (c Celebration) Dancing(now time.Duration) (time.Duration, bool) {
	return now - c.since, c.stage == dancing
}

// advance moves on when a stage has ended. A dialog holds the dance up.
func (c *Celebration) advance(e *Env) {
	switch {
	case c.stage == landing && !e.Table.Moving(e.Now) && !e.Stack.Open():
		e.Feedback.Sound(sound.Win)
		c.stage, c.since = dancing, e.Now
		if e.Pace == 0 {
			c.stage = over
		}
	case c.stage == dancing && e.Now >= c.since+motion.CelebrationTime:
		c.stage = over
	}
}

// Skip goes straight to the win screen.
func (c *Celebration) Skip(now time.Duration) {
	// The second half of a double click on the last card is not a wish to skip.
	const grace = 300 * time.Millisecond
	if c.stage == dancing || c.stage == landing && now > c.since+grace {
		c.stage = over
	}
}
