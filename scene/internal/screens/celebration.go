package screens

import (
	"time"

	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table/motion"
)

// Celebration is a win on its way to the win screen. The zero value is none.
type Celebration struct {
	phase phase
	since time.Duration
}

type phase uint8

const (
	noCelebration phase = iota
	landing             // the last cards are flying home
	dancing
	over // the win screen is due
)

// Running reports whether the win is still being played out.
func (c Celebration) Running() bool { return c.phase == landing || c.phase == dancing }

// Dancing returns how long the cards have danced for, if they are dancing.
func (c Celebration) Dancing(now time.Duration) (time.Duration, bool) {
	return now - c.since, c.phase == dancing
}

// advance moves on when a phase has ended.
func (c *Celebration) advance(s *Stage, atRest bool) {
	switch {
	case c.phase == landing && atRest:
		s.Feedback.Sound(sound.Win)
		c.phase, c.since = dancing, s.Now
		if s.Pace == 0 {
			c.phase = over
		}
	case c.phase == dancing && s.Now >= c.since+motion.CelebrationTime:
		c.phase = over
	}
}

// Skip goes straight to the win screen.
func (c *Celebration) Skip(now time.Duration) {
	// The second half of a double click on the last card is not a wish to skip.
	const grace = 300 * time.Millisecond
	if c.phase == dancing || c.phase == landing && now > c.since+grace {
		c.phase = over
	}
}
