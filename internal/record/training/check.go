package training

import (
	"errors"
	"fmt"
	"slices"

	"milligan/internal/record/game"
	"milligan/rules"
)

// Bounds on single values, far above what play gives.
const (
	maxNumber        = 1 << 30
	maxNameBytes     = 64
	maxPositionBytes = 2000
	maxRating        = 10_000
)

// Check looks for values that no log can have. It is quick, and replays nothing.
func (l Log) Check() error {
	var open error
	if l.Open.At < 0 || l.Open.Task != (Task{}) && !l.Open.valid() || len(l.Open.Series.Name)+len(l.Open.Series.Theme) > 2*maxNameBytes {
		open = errors.New("what is open is impossible")
	}
	return errors.Join(
		checkList("attempts", l.Attempts, Attempt.valid),
		checkList("mistakes", l.Mistakes, Mistake.valid),
		checkList("findings", l.Findings, Finding.valid),
		open)
}

// Verify is Check that also reads each mistake's position, for a log from outside.
func (l Log) Verify() error {
	if err := l.Check(); err != nil {
		return err
	}
	if !l.Latest().Plausible() {
		return errors.New("the training has an impossible time")
	}
	return checkList("mistakes", l.Mistakes, func(m Mistake) bool {
		_, err := rules.ParseGame(m.Position)
		return err == nil
	})
}

func checkList[T any](name string, list []T, valid func(T) bool) error {
	if i := slices.IndexFunc(list, func(entry T) bool { return !valid(entry) }); i >= 0 {
		return fmt.Errorf("number %d of the %s is impossible", i+1, name)
	}
	return nil
}

func within(n, most int) bool { return 0 <= n && n <= most }

func (t Task) valid() bool {
	return slices.Contains(kinds, t.Kind) && within(t.Number, maxNumber) && len(t.Name) <= maxNameBytes
}

func (a Attempt) valid() bool {
	return a.Task.valid() && a.Begun > 0 && a.Changed >= 0 && within(a.Rating, maxRating) &&
		len(a.Moves) <= 2*rules.MaxMoves && within(a.Misses, maxNumber) && within(a.Hints, maxNumber)
}

func (m Mistake) valid() bool {
	return within(len(m.Position), maxPositionBytes) && len(m.Game) <= maxNameBytes && m.At >= 0 && within(m.Number, rules.MaxMoves)
}

func (f Finding) valid() bool {
	return game.ValidID(f.Game) && f.Changed >= 0 && !f.Date.IsZero() && len(f.Technique) <= maxNameBytes &&
		slices.Contains([]Outcome{Won, LostEnding, LostEarlier, Unsettled}, f.Outcome)
}
