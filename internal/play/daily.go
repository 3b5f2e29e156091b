package play

import (
	"slices"
	"time"

	"milligan/internal/play/tally"
	"milligan/internal/stats"
	"milligan/solve"
)

// Why OpenDaily may refuse.
const (
	ErrNeedsPlayer refusal = "Log in to play the daily"
	errFutureDaily refusal = "That day has not come yet"
	errEarlyDaily  refusal = "That day is before the first daily"
)

var firstDaily = Date{Year: solve.FirstDailyYear, Month: time.January, Day: 1}

// Today returns the player's local date.
func (s *Session) Today() Date { return stats.DateOf(s.now()) }

// OpenDaily shelves the game on the table and opens that day's daily, where
// the player left it if it is begun.
func (s *Session) OpenDaily(day Date) error {
	day = day.AddDays(0) // The 32nd of one month is a day of the next.
	switch {
	case s.player.Guest():
		return ErrNeedsPlayer
	case s.Today().Before(day):
		return errFutureDaily
	case day.Before(firstDaily):
		return errEarlyDaily
	case s.game.daily == day && !s.game.Won():
		return nil
	}
	game := s.findOther(func(g *Game) bool { return g.daily == day })
	if game == nil {
		deal, level, err := solve.Daily(day.Year, day.Month, day.Day)
		if err != nil {
			return err
		}
		game = dealGame(deal, level)
		game.daily = day
	}
	s.putOnTable(game)
	return nil
}

// A Calendar is a player's dailies. It is good until the Session next changes.
type Calendar struct {
	First, Today       Date // the days that can be played
	Streak, BestStreak int  // days won in a row, whenever they were played
	DaysWon            int

	record *tally.Record
	games  []*Game
}

// Calendar returns the player's dailies.
func (s *Session) Calendar() Calendar {
	record, summary, today := &s.folder.record, s.Statistics(), s.Today()
	return Calendar{
		First: firstDaily, Today: today,
		Streak: record.DailyStreak(today), BestStreak: summary.BestDailyStreak, DaysWon: summary.DaysWon,
		record: record, games: append([]*Game{s.game}, s.others...),
	}
}

// Won reports whether that day's daily has been won.
func (c Calendar) Won(day Date) bool { return c.record.WonDaily(day) }

// Begun reports whether a game of that day's daily is in progress.
func (c Calendar) Begun(day Date) bool {
	return slices.ContainsFunc(c.games, func(g *Game) bool { return g.daily == day && g.inProgress() })
}
