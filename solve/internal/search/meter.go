package search

import "context"

// pollEvery is the work between looks at the context: about a millisecond.
const pollEvery = 1 << 9

// Meter counts the positions scored, and says when a search must stop.
type Meter struct {
	Positions int // scored so far
	Limit     int

	ctx       context.Context
	progress  func(positions int)
	steps     int
	cancelled bool
}

// NewMeter returns a meter that allows that many positions. The progress
// function may be nil.
func NewMeter(ctx context.Context, limit int, progress func(positions int)) *Meter {
	return &Meter{Limit: limit, ctx: ctx, progress: progress, cancelled: ctx.Err() != nil}
}

// Spent reports whether the search must stop.
func (m *Meter) Spent() bool { return m.cancelled || m.Positions >= m.Limit }

// Cancelled reports whether the context was done when last looked at.
func (m *Meter) Cancelled() bool { return m.cancelled }

// Step notes a move tried, whether or not it leads to a position to score.
// It reports false once the search has been cancelled.
func (m *Meter) Step() bool {
	m.steps++
	if m.steps%pollEvery == 0 {
		m.poll()
	}
	return !m.cancelled
}

func (m *Meter) poll() {
	if m.progress != nil {
		m.progress(m.Positions)
	}
	m.cancelled = m.ctx.Err() != nil
}

// Allow returns a function that counts one more position, unless it has counted
// that many or the meter is spent.
func (m *Meter) Allow(positions int) func() bool {
	until := m.Positions + positions
	return func() bool {
		if m.Positions >= until || m.Spent() {
			return false
		}
		m.Positions++
		m.Step()
		return true
	}
}
