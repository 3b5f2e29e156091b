package screens

import (
	"time"

	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table/motion"
)

// Celebration is a win on its way to the win screen. The zero value is none.
type Celebration struct {
	*Stage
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
func (c *Celebration) Running() bool { return c.phase == landing || c.phase == dancing }

// Dancing returns how long the cards have danced for, if they are dancing.
func (c *Celebration) Dancing(now time.Duration) (time.Duration, bool) {
	return now - c.since, c.phase == dancing
}

func (c *Celebration) begin() {
	c.phase, c.since = landing, c.Now
	c.Table.Blur(c.Now)
}

// adopt takes on a game as it stands, which may have been won before it came here.
func (c *Celebration) adopt() {
	if stack := c.dialogs.Stack; stack.Top().Outcome {
		stack.Close()
	}
	c.phase = noCelebration
	if c.game().Won() {
		c.phase = over
	}
}

// update moves on when a phase has ended.
func (c *Celebration) update() {
	switch {
	case !c.game().Won():
		c.adopt()
	case c.dialogs.Stack.Open(): // which holds the rest up
	case c.phase == landing && c.atRest(c.game().Position()):
		c.Feedback.Sound(sound.Win)
		c.phase, c.since = dancing, c.Now
		if c.Pace == 0 {
			c.finish()
		}
	case c.phase == over, c.phase == dancing && c.Now >= c.since+motion.CelebrationTime:
		c.finish()
	}
}

func (c *Celebration) finish() {
	c.phase = noCelebration
	c.dialogs.Open(dialogs.Win)
}

// Skip goes straight to the win screen.
func (c *Celebration) Skip(now time.Duration) {
	// The second half of a double click on the last card is not a wish to skip.
	const grace = 300 * time.Millisecond
	if c.phase == dancing || c.phase == landing && now > c.since+grace {
		c.phase = over
	}
}
