package game

import (
	"errors"
	"slices"

	"milligan/rules"
)

// MaxMillis bounds a game's clock, at about 250 years, so that it fits a Duration.
const MaxMillis = 8e12

// MaxHinted is far more positions than have a hint in any game.
const MaxHinted = 5000

const maxOldHints = 1_000_000

// maxLines is far more ways than one game ever goes on a player's devices.
const maxLines = 100

var (
	errBadID   = errors.New("the game has no proper id")
	errBadTime = errors.New("the game has an impossible time")
	errBadWin  = errors.New("the game has an impossible win")
	errBadHint = errors.New("the count of hints is impossible")
	errBadLine = errors.New("the game's history does not fit its moves")
)

// Check looks for values that no game can have. It is quick, and replays nothing.
func (r Record) Check() error {
	validMillis := func(n int64) bool { return 0 <= n && n <= MaxMillis }
	validMoves := func(n int) bool { return 0 <= n && n <= rules.MaxMoves }
	validHome := func(n int) bool { return 0 <= n && n <= rules.CardCount }
	badLine := func(l Line) bool { return !l.Changed.valid() || !validMoves(l.Played) || !validHome(l.CardsHome) }
	switch {
	case !ValidID(r.ID):
		return errBadID
	case !r.Begun.valid(), !r.Changed.valid(), !r.Left.valid(), !r.Win.At.valid(), !validMillis(r.Millis), !validMillis(r.Win.Millis):
		return errBadTime
	case r.Win.IsZero() && r.Win != Win{}, !r.Win.IsZero() && r.Win.Mark == 0, !validMoves(r.Win.Moves):
		return errBadWin
	case !validMoves(r.Moves), !validHome(r.CardsHome), slices.ContainsFunc(r.Lines, badLine):
		return errBadLine
	case r.OldHints < 0, r.OldHints > maxOldHints:
		return errBadHint
	}
	return nil
}

// Verify is Check that also replays every line, for a record from outside.
func (r Record) Verify() error {
	if err := r.Check(); err != nil {
		return err
	}
	lines := slices.DeleteFunc(slices.Clone(r.Lines), func(l Line) bool { return l.Replaced })
	switch {
	case !r.Latest().Plausible():
		return errBadTime
	case len(lines) > maxLines:
		return errBadLine
	case r.Position == "" && len(lines) == 0 && r.Win.Line == "":
		return nil
	}
	start, err := r.Start()
	if err != nil {
		return err
	}
	if r.Win.Line != "" {
		lines = append(lines, Line{Moves: r.Win.Line, Played: r.Win.Moves, CardsHome: rules.CardCount})
	}
	for _, line := range lines {
		if _, _, err := line.replay(start.Start); err != nil {
			return err
		}
	}
	return nil
}

// replay checks the whole line, and returns it with the position where it stands.
func (l Line) replay(start rules.Position) (steps []Step, at rules.Position, err error) {
	steps, err = l.Moves.steps()
	if err != nil {
		return nil, at, err
	}
	if l.Played > len(steps) {
		return nil, at, errBadLine
	}
	moves := movesOf(steps)
	at, err = rules.Game{Start: start, Moves: moves[:l.Played]}.Position()
	if err == nil {
		_, err = rules.Game{Start: at, Moves: moves[l.Played:]}.Position()
	}
	if err == nil && at.CardsHome() != l.CardsHome {
		err = errBadLine
	}
	return steps, at, err
}
