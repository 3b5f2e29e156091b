package words

import (
	"slices"
	"strings"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
)

// What a game is called.
const (
	DealName        Message = "Deal {number}"
	dailyName       Message = "Daily, {day}"
	positionName    Message = "Your own position"
	earlierGameName Message = "An earlier game"
	practiceName    Message = "Practice"
)

// How a game stands.
const (
	MarkName       Message = "{mark, select, clean {Clean win} unaided {Unaided win} other {Won with help}}"
	cardsHome      Message = "{cards, plural, one {# card} other {# cards}} home"
	gameLost       Message = "a game|Lost"
	gameUnfinished Message = "a game|Unfinished"
	gameInProgress Message = "a game|In progress"
	dayBegun       Message = "a day in the calendar|Begun"
	WonOnTheDay    Message = "Won on the day"
)

// My games.
const (
	FilterAll        Message = "games|All"
	FilterUnfinished Message = "games|Unfinished"
	FilterWon        Message = "games|Won"
	FilterLost       Message = "games|Lost"
	FilterDaily      Message = "games|Daily"
	MyGamesEmpty     Message = "No games here yet. A game joins My games at your first move, and stays."
	FilterEmpty      Message = "No games here. One that is in progress, or is practice, is listed under All."
	OnTheTable       Message = "On the table"
	Resume           Message = "Resume"
	PlayAgain        Message = "Play again"
	MovesNotKept     Message = "This game counts, but its moves are no longer kept."
	OtherLine        Message = "Another way it went ({number})"
	OtherLineDetail  Message = "Played on another device. Both ways are kept."
)

// Statistics.
const (
	GroupOther           Message = "games|Other"
	GamesPlayed          Message = "number of games|Played"
	GamesWon             Message = "number of games|Won"
	GamesLost            Message = "number of games|Lost"
	GamesUnfinished      Message = "number of games|Unfinished"
	WinRate              Message = "Win rate"
	UnaidedWins          Message = "Unaided wins: {wins}"
	HintsTaken           Message = "Hints: {hints}"
	Streak               Message = "Streak"
	BestStreak           Message = "Best streak"
	BestTime             Message = "Best time"
	AverageTime          Message = "Average time of a win"
	FewestMoves          Message = "Fewest moves"
	SaveResults          Message = "Save as CSV"
	CountedSince         Message = "Counted since {day, date, long}."
	ResetStatistics      Message = "Reset statistics"
	ResetStatisticsAbout Message = "The figures will start again from now. Your games and dailies all stay."
)

// The rules of the statistics.
const (
	WhatCounts     Message = "What counts"
	CountsWhen     Message = "A game counts when you win it, or once you make a move in another. A new deal alone counts nothing, and nor does practice."
	CountsAs       Message = "A game that you leave stuck is lost. Any other that you have not won is unfinished. Go back and win either, and it becomes a win."
	CountsInStreak Message = "A streak is wins in a row. A lost or unfinished game ends it."
	CountsForBests Message = "An unaided win had no help from the solver. Best time and fewest moves come from a deal's first win, if it was unaided."
)

// The daily.
const (
	DayStreak    Message = "Day streak"
	DaysWon      Message = "Days won"
	EarlierMonth Message = "Earlier month"
	LaterMonth   Message = "Later month"
	PlayToday    Message = "Play today's deal"
	ResumeToday  Message = "Go on with today's deal"
	ReplayToday  Message = "Play today's deal again"
)

// Facts sets short facts side by side, leaving out any that are empty.
func Facts(facts ...string) string {
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}

// GradedGame returns what a game is called, with its level or that it is practice.
func (l Language) GradedGame(r game.Record) string {
	name, grade := l.Say(earlierGameName), l.Level(r.Level)
	switch {
	case !r.Daily.IsZero():
		name = l.Say(dailyName, r.Daily.Time())
	case !r.Deal.IsZero():
		name = l.Say(DealName, r.Deal)
	case r.Position != "":
		return l.Say(positionName)
	}
	if r.Practice {
		grade = l.Say(practiceName)
	}
	return Facts(name, grade)
}

// Result says how a game was won, or how far it has got.
func (l Language) Result(g game.Summary) string {
	var state, home string
	switch {
	case g.Won():
		return l.Say(MarkName, g.Win.Mark.String())
	case g.Outcome == stats.Lost:
		state = l.Say(gameLost)
	case g.Outcome == stats.Unfinished:
		state = l.Say(gameUnfinished)
	case g.Stuck:
		state = l.Say(Stuck)
	case !g.Practice:
		state = l.Say(gameInProgress)
	}
	if g.StartKept {
		home = l.Say(cardsHome, g.CardsHome)
	}
	return Facts(state, home)
}

// DayResult says how a date's daily has gone, and "" if it has not been played.
func (l Language) DayResult(day stats.Day) string {
	switch {
	case day.WonOnTheDay:
		return Facts(l.Say(MarkName, day.Mark.String()), l.Say(WonOnTheDay))
	case day.Won():
		return l.Say(MarkName, day.Mark.String())
	case day.Begun:
		return l.Say(dayBegun)
	}
	return ""
}
