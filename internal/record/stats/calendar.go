package stats

import (
	"time"

	"milligan/solve"
)

// FirstDaily is the earliest day that has a daily.
var FirstDaily = Date{solve.FirstDailyYear, time.January, 1}

// A Day is how one date's daily has gone.
type Day struct {
	Begun bool // a game of it is unfinished
	Mark  Mark // of its first win; zero if it is not won
}

// Won reports whether the daily is won.
func (d Day) Won() bool { return d.Mark != 0 }

// A Calendar is a player's dailies up to today. A later day, which only a wrong
// clock can have opened, counts for nothing until it comes.
type Calendar struct {
	Today Date
	Days  map[Date]Day // that have been played
}

// Streak returns how many days running are won, whenever they were played.
func (c Calendar) Streak() int {
	return DaysRunning(c.Today, func(date Date) bool { return c.Days[date].Won() })
}

// DaysRunning counts the days in a row, up to today, on which something was done. A
// today on which it is not done yet does not break the row.
func DaysRunning(today Date, done func(Date) bool) (days int) {
	if done(today) {
		days++
	}
	for date := today.AddDays(-1); done(date); date = date.AddDays(-1) {
		days++
	}
	return days
}

// Day returns how a date's daily has gone.
func (c Calendar) Day(date Date) Day {
	if c.Today.Before(date) {
		return Day{}
	}
	return c.Days[date]
}

// Level returns the level of a date's daily, or zero if it has none.
func (c Calendar) Level(date Date) solve.Level {
	_, level, _ := solve.Daily(date.Year, date.Month, date.Day)
	return level
}
