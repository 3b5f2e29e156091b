package stats

import (
	"maps"
	"slices"
	"sort"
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

// Dailies is a player's days, ready to be looked at from any date.
type Dailies struct {
	days map[Date]Day
	runs []run // one for each day won, in order
}

// A run is the streak that ends on a day.
type run struct {
	last   Date
	length int
}

// NewDailies sums up the days that have been played.
func NewDailies(days map[Date]Day) Dailies {
	var runs []run
	var previous run
	for _, date := range slices.SortedFunc(maps.Keys(days), Date.Compare) {
		if !days[date].Won() {
			continue
		}
		length := 1
		if previous.last.AddDays(1) == date {
			length += previous.length
		}
		previous = run{date, length}
		runs = append(runs, previous)
	}
	return Dailies{days, runs}
}

// A Calendar is a player's dailies up to today. A later day, which only a wrong
// clock can have opened, counts for nothing until it comes.
type Calendar struct {
	First, Today Date // the days that can be played

	// Days won in a row, whenever they were played. A today that is not won
	// yet does not break Streak.
	Streak int

	days map[Date]Day
}

// Calendar returns the dailies as they stand on a date.
func (d Dailies) Calendar(today Date) Calendar {
	c := Calendar{First: FirstDaily, Today: today, days: d.days}
	won := sort.Search(len(d.runs), func(i int) bool { return today.Before(d.runs[i].last) })
	if won > 0 && !d.runs[won-1].last.Before(today.AddDays(-1)) {
		c.Streak = d.runs[won-1].length
	}
	return c
}

// Day returns how a date's daily has gone.
func (c Calendar) Day(date Date) Day {
	if c.Today.Before(date) {
		return Day{}
	}
	return c.days[date]
}

// Level returns the level of a date's daily, or zero if it has none.
func (c Calendar) Level(date Date) solve.Level {
	_, level, _ := solve.Daily(date.Year, date.Month, date.Day)
	return level
}
