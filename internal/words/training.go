package words

import (
	"fmt"
	"strconv"
	"strings"

	"milligan/internal/record/stats"
	"milligan/internal/record/training"
)

// The day's list.
const (
	Today             Message = "list of exercises|Today"
	TodayAbout        Message = "About ten minutes, and the daily deal."
	TodayDone         Message = "That is all for today."
	TodayOnlyDaily    Message = "Today's training is done. Only the daily is left."
	TodayStart        Message = "training|Start"
	TodayGoOn         Message = "training|Go on"
	TodayPuzzles      Message = "{done} of {all} done"
	TodayFinished     Message = "an exercise is|Done"
	TodayDailyWaiting Message = "The same deal for everyone"
	TodayDailyLost    Message = "Played, and not won"
	NextExercise      Message = "exercise|Next"
)

// Endings.
const (
	Endings       Message = "Endings"
	AnEnding      Message = "An ending"
	EndingNumber  Message = "Ending {number}"
	EndingsAbout  Message = "Most games are lost after the last deal. An ending starts there, and can be won. A losing move costs one of three lives, and a win with a hint does not count."
	endingsScore  Message = "{played, plural, =1 {You won {won} of # so far} other {You won {won} of your last #}}"
	EndingsLevel  Message = "Your level: {level}"
	endingHinted  Message = "With a hint, it does not count as won."
	EndingPlay    Message = "Play an ending"
	EndingNext    Message = "Next ending"
	EndingShare   Message = "Share ending {number}"
	EndingMaking  Message = "Dealing the ending…"
	badEndingLink Message = "A link to an ending ends with a number from 1 to 1,000,000, as in #ending=12"
)

// Rated puzzles.
const (
	Rating            Message = "Rating"
	RatingProvisional Message = "Rating, so far"
	ratingAfter       Message = "Rating {rating} ({change})"
	ratingSoFar       Message = "Rating so far: {rating}"
	RatingAbout       Message = "Only your first try at a puzzle is rated, and a hint spoils it."
	SolvedAtOnce      Message = "Solved first try"
	SolvedSlowly      Message = "a puzzle was|Solved"
	Unsolved          Message = "a puzzle was|Tried"
	PractiseTechnique Message = "Practise one technique"
	AllPuzzles        Message = "All puzzles"
)

// The player's own mistakes.
const (
	Mistakes         Message = "Your mistakes"
	AMistake         Message = "One of your mistakes"
	MistakesAbout    Message = "Each comes back until you get it right three times running. Playing one counts as help with its deal."
	MistakeIsHelp    Message = "It is from the deal on the table, so a win of that game would count as helped."
	MistakesNone     Message = "When you lose an ending that could have been won, it comes here."
	MistakesDue      Message = "{count, plural, =0 {None is due} one {# is due} other {# are due}}"
	MistakeMove      Message = "Move {number}"
	mistakeDueNow    Message = "Due now"
	mistakeDueOn     Message = "Due {day, date, short}"
	mistakeRight     Message = "Right {times} of {needed}"
	mistakeComesBack Message = "It comes back on {day, date, short}"
	mistakeLearned   Message = "Learned"
)

// Progress.
const (
	Progress             Message = "Progress"
	ProgressReached      Message = "Reached a winnable ending"
	ProgressReachedShort Message = "Winnable ending"
	ProgressWon          Message = "Then won it"
	ProgressShare        Message = "{some} of {all}"
	ProgressWeek         Message = "Week of"
	ProgressReading      Message = "Week of {day, date, long}: reached a winnable ending in {reached} of {games}, and won {won}"
	ProgressCause        Message = "{count, plural, one {Commonest cause of loss: # game broke this rule} other {Commonest cause of loss: # games broke this rule}}"
	ProgressPractise     Message = "Practise it"
	ProgressNone         Message = "Finish a game, and this shows where yours are won and lost."
	ProgressWorking      Message = "Going over your games: {count} left"
)

// PuzzleMark names how a player has done at a puzzle, and is empty for one that is untried.
func (l Language) PuzzleMark(m training.Mark) string {
	return l.Name(map[training.Mark]Message{training.Unsolved: Unsolved, training.SolvedSlowly: SolvedSlowly, training.SolvedAtOnce: SolvedAtOnce}[m])
}

// EndingsScore says how the player's last endings went, and is empty if there were none.
func (l Language) EndingsScore(log training.Log) string {
	won, played := log.RecentEndings()
	if played == 0 {
		return ""
	}
	return l.Say(endingsScore, played, won)
}

// AttemptResult says what an attempt that is over has done to the player's rating, score or mistake.
func (l Language) AttemptResult(log training.Log, a training.Attempt) string {
	if change, rated := log.RatingChange(a); rated {
		rating, _ := log.Rating()
		if rating.Provisional() { // Its first swings are large, and mean little.
			return l.Say(ratingSoFar, strconv.Itoa(rating.Points()))
		}
		return l.Say(ratingAfter, strconv.Itoa(rating.Points()), strings.Replace(fmt.Sprintf("%+d", change), "-", "−", 1))
	}
	switch {
	case a.Kind == training.Ending && a.Solved && a.Hints > 0:
		return l.Say(endingHinted)
	case a.Kind == training.Ending:
		return l.EndingsScore(log)
	}
	for _, r := range log.Repetitions() {
		switch {
		case r.Task() != a.Task:
		case r.Learned():
			return l.Say(mistakeLearned)
		default:
			return l.Say(mistakeComesBack, r.Due.Time())
		}
	}
	return ""
}

// Repetition says when a mistake comes back, and how near it is to being learned.
func (l Language) Repetition(r training.Repetition, today stats.Date) string {
	due := l.Say(mistakeDueOn, r.Due.Time())
	switch {
	case r.Learned():
		return l.Say(mistakeLearned)
	case r.DueBy(today):
		due = l.Say(mistakeDueNow)
	}
	if r.Right == 0 {
		return due
	}
	return Facts(due, l.Say(mistakeRight, r.Right, training.TimesToLearn))
}
