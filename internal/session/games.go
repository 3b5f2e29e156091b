package session

import (
	"errors"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

// Games is the player's games, and the ways to put one on the table.
type Games struct{ session *Session }

// Catalog returns the player's games, with their statistics and calendar. Ask afresh on each frame.
// It makes the frame wait if the session is [Session.Loading].
func (gs *Games) Catalog() *library.Catalog { return gs.session.account.Games() }

// choose is the command that puts the game that pick returns on the table. If the player asked
// for a game by its cards, the event passes that on whenever one of their own is resumed instead.
func (gs *Games) choose(asked *rules.Game, pick func() (game.Game, Why, error)) error {
	return gs.session.command(func() error {
		next, why, err := pick()
		if why != Resumed {
			asked = nil
		}
		if err == nil {
			gs.session.Table.put(next, Replaced{Why: why, Asked: asked})
		}
		return err
	})
}

// NewDeal deals another game, as the settings say.
func (gs *Games) NewDeal() {
	gs.choose(nil, func() (game.Game, Why, error) { return dealGame(gs.session.account.DrawDeal()), NewDeal, nil })
}

// OpenGame opens a game from a number, a link or a file. The deal of a daily is that daily. If
// the player has an unfinished game that begins with its moves, that is resumed. Otherwise a
// bare deal is a new game, a game that is won is [refusal.ErrFinished], and any other is practice.
func (gs *Games) OpenGame(from rules.Game) error {
	return gs.choose(&from, func() (game.Game, Why, error) {
		g, err := newUnfinished(from)
		if err != nil {
			return g, 0, err
		}
		return gs.ownOr(g)
	})
}

// ownOr returns the daily or the unfinished game that a new game stands for, or else that game.
// A deal that would count does not lead to practice.
func (gs *Games) ownOr(fresh game.Game) (game.Game, Why, error) {
	// Where a link's sender is, it may be tomorrow already.
	if date, ok := solve.DailyDate(fresh.Deal(), gs.session.Today().AddDays(1).Time()); ok && !fresh.Practice() {
		return gs.daily(stats.DateOf(date))
	}
	for _, record := range gs.Catalog().NotWon(fresh.Record()) {
		mine, why, err := gs.load(record, Opened)
		if err == nil && mine.BeginsWith(fresh.Played().Moves) && (fresh.Practice() || !mine.Practice()) {
			return mine, why, nil
		}
	}
	if fresh.Practice() {
		return fresh, Practice, nil
	}
	return fresh, Opened, nil
}

// Practise opens a game that has moves as new practice, and leaves the player's own games as they are.
func (gs *Games) Practise(from rules.Game) error {
	return gs.choose(nil, func() (game.Game, Why, error) {
		g, err := newUnfinished(from)
		return g, Practice, err
	})
}

func newUnfinished(from rules.Game) (game.Game, error) {
	g, err := game.New(from)
	if err == nil && g.Won() {
		err = refusal.ErrFinished
	}
	return g, err
}

// load opens a record for play. One that is begun is Resumed or, if its moves were not
// kept, StartedOver. Any other, such as one that has only had a hint, keeps its why.
func (gs *Games) load(record game.Record, why Why) (game.Game, Why, error) {
	if record.Begun != 0 {
		why = Resumed
	}
	if record.ID == gs.session.Table.game.ID() {
		return gs.session.Table.game, why, nil
	}
	g, err := game.Load(record)
	if errors.Is(err, refusal.ErrMovesNotKept) && record.StillToWin() {
		g, err = game.Restarted(record, gs.session.moment())
		why = StartedOver
	}
	return g, why, err
}

// OpenDaily opens a day's daily, where the player left it if it is unfinished.
func (gs *Games) OpenDaily(day stats.Date) error {
	day = day.AddDays(0) // The 32nd of one month is a day of the next.
	return gs.choose(nil, func() (game.Game, Why, error) {
		switch {
		case gs.session.Players.Current().Guest():
			return game.Game{}, 0, refusal.ErrNeedsPlayer
		case gs.session.Today().Before(day):
			return game.Game{}, 0, refusal.ErrFutureDaily
		case day.Before(stats.FirstDaily):
			return game.Game{}, 0, refusal.ErrEarlyDaily
		}
		return gs.daily(day)
	})
}

// daily opens a day's daily. It counts once, so after its win it is practice.
func (gs *Games) daily(day stats.Date) (game.Game, Why, error) {
	deal, level, err := solve.Daily(day.Year, day.Month, day.Day)
	if err != nil {
		return game.Game{}, 0, err
	}
	record, why := game.Record{ID: game.DailyID(day), Deal: deal, Level: level, Daily: day}, Daily
	kept, _ := gs.Catalog().Record(record.ID) // It may have had help before its first move.
	switch begun, ok := gs.Catalog().DailyNotWon(day); {
	case gs.Catalog().Calendar(day).Day(day).Won():
		record, why = game.Record{ID: game.NewID(), Deal: deal, Level: level, Practice: true}, DailyAgain
	case ok:
		record = begun
	default:
		record = record.Merge(kept)
	}
	return gs.load(record, why)
}

// Resume puts one of the player's games, or the last one that was replaced, on the table as it stood. An error is
// [refusal.ErrNoSuchGame], [refusal.ErrStartNotKept] or [refusal.ErrMovesNotKept].
func (gs *Games) Resume(id string) error {
	return gs.chooseRecord(id, func(record game.Record) (game.Game, Why, error) { return gs.load(record, Resumed) })
}

// ResumeLine resumes an unfinished game on one of its [game.Summary.OtherLines],
// counted from 1. The line that it stood on becomes one of them.
func (gs *Games) ResumeLine(id string, n int) error {
	return gs.chooseRecord(id, func(record game.Record) (game.Game, Why, error) {
		g, err := game.LoadLine(record, n)
		if err == nil && !record.Win.IsZero() {
			g, err = newUnfinished(g.Played())
		} else if err == nil {
			g = g.Seek(g.MoveCount(), gs.session.moment())
		}
		return g, Resumed, err
	})
}

// Replay plays one of the player's games again from its start. An unfinished game is
// restarted, and stays the same game. A won one is dealt as a new game.
func (gs *Games) Replay(id string) error {
	return gs.chooseRecord(id, func(record game.Record) (game.Game, Why, error) {
		g, why, err := gs.gameToReplay(record)
		if err != nil || why == DailyAgain {
			return g, why, err
		}
		if g.CanUndo() {
			g = g.Seek(g.BeforeFirstTurn(), gs.session.moment())
		}
		return g, Replayed, nil
	})
}

func (gs *Games) gameToReplay(record game.Record) (game.Game, Why, error) {
	start, err := record.Start()
	switch {
	case !record.Daily.IsZero() && (err != nil || !record.Win.IsZero()):
		return gs.daily(record.Daily)
	case err != nil:
		return game.Game{}, 0, err
	case record.Win.IsZero():
		return gs.load(record, Resumed)
	}
	g, err := game.New(start)
	if err != nil {
		return g, 0, err
	}
	return gs.ownOr(g)
}

func (gs *Games) chooseRecord(id string, pick func(game.Record) (game.Game, Why, error)) error {
	return gs.choose(nil, func() (game.Game, Why, error) {
		record, ok := gs.record(id)
		if !ok {
			return game.Game{}, 0, refusal.ErrNoSuchGame
		}
		return pick(record)
	})
}

// record returns the game with that id. One that has not been moved in is not in the Catalog,
// and is found only while it is on the table or was the last to leave it.
func (gs *Games) record(id string) (game.Record, bool) {
	t := gs.session.Table
	if id == t.game.ID() {
		return t.game.Record(), true
	}
	if r, ok := gs.Catalog().Record(id); ok {
		return r, true
	}
	return t.left, id != "" && id == t.left.ID
}
