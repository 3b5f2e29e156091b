package words

// What a game is called, and how it stands.
const (
	DealName     Message = "Deal {number}"
	DailyName    Message = "Daily, {day}"
	OwnPosition  Message = "Your own position"
	EarlierGame  Message = "An earlier game"
	PracticeGame Message = "Practice"

	MarkName       Message = "{mark, select, clean {Won with no Undo} unaided {Won} other {Won with help}}"
	GameLost       Message = "a game|Lost"
	GameUnfinished Message = "a game|Unfinished"
	GameInProgress Message = "a game|In progress"
)

// The record.
const (
	Record          Message = "Your record"
	SomeOfAll       Message = "{some} of {all}"
	RecentWinsAbout Message = "{games, plural, =1 {won without help, in your first game} other {won without help, in your last # games}}"
	Goal            Message = "Goal: 1 in 2"
	FormReading     Message = "Graph of your wins without help. They began at {first}, were {best} at best, and are now {last}. The goal is one in two."
	NoGamesYet      Message = "No results yet"
	NoGamesYetAbout Message = "Finish a game, and your wins are drawn here on their way up to the goal."

	WhereLost       Message = "Where games are lost"
	NamedCount      Message = "{name}: {count}"
	LostInEnding    Message = "games|Lost in the ending"
	LostEarlier     Message = "games|Lost before the ending"
	LostUnexplained Message = "games|Lost, cause not known"
	LeftUnfinished  Message = "games|Left unfinished"
	WonWithHelp     Message = "games|Won with help"
	CauseOfLoss     Message = "{count, plural, one {# game was lost by breaking this rule} other {# games were lost by breaking this rule}}"
	Studying        Message = "Going over your games: {count} left"

	AllTime      Message = "All time"
	CountedSince Message = "Since {day, date, long}"
	GamesPlayed  Message = "number of games|Played"
	GamesWon     Message = "number of games|Won"
	BestStreak   Message = "Best streak"
	BestTime     Message = "Best time"
)

// The record's games.
const (
	Games           Message = "Your games"
	FilterAll       Message = "games|All"
	FilterWon       Message = "games|Won"
	SaveResults     Message = "Save as CSV"
	SaveForExcel    Message = "Save for Excel"
	SaveWithCommas  Message = "CSV with commas"
	OnTheTable      Message = "On the table"
	Resume          Message = "Resume"
	PlayAgain       Message = "Play again"
	MovesNotKept    Message = "This game counts, but its moves are no longer kept."
	OtherLine       Message = "Another way it went ({number})"
	OtherLineDetail Message = "Played on another device. Both ways are kept."
)

// The rules of the record.
const (
	WhatCounts           Message = "What counts"
	CountsWhen           Message = "A game counts once it is won, is known to be lost, or you have made a move in another. Practice never counts."
	CountsAs             Message = "Go back to a lost or unfinished game and win it, and it becomes a win."
	CountsAsHelp         Message = "Help is a hint, a review, or anything else that the solver showed you before the win. Undo is not help."
	ResetStatistics      Message = "Reset statistics"
	ResetStatisticsAbout Message = "The figures of {name} will start again from now. The games and dailies all stay."
)

// The daily.
const (
	DayStreak    Message = "Day streak"
	DailyStreak  Message = "{days, plural, one {# daily won} other {# dailies won in a row}}"
	DayBegun     Message = "a day in the calendar|Begun"
	EarlierMonth Message = "Earlier month"
	LaterMonth   Message = "Later month"
	PlayToday    Message = "Play today's deal"
	ResumeToday  Message = "Go on with today's deal"
	ReplayToday  Message = "Play today's deal again"
)
