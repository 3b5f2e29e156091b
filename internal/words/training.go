package words

// Today.
const (
	Today            Message = "list of exercises|Today"
	TodayAbout       Message = "About ten minutes of practice"
	TodayDone        Message = "Done for today"
	TodayStart       Message = "training|Start"
	TodayGoOn        Message = "training|Go on"
	StepsDone        Message = "{done} of {all} done"
	PracticeStreak   Message = "{days, plural, one {# day of practice} other {# days of practice in a row}}"
	TodayLearned     Message = "What you learned"
	Tomorrow         Message = "Tomorrow"
	MistakesComeBack Message = "{count, plural, one {# of your mistakes comes back} other {# of your mistakes come back}}"
	BackToGame       Message = "Back to your game"
	MorePractice     Message = "More practice"
	DailyAbout       Message = "The same deal for everyone"
	DailyForGuest    Message = "One deal for all. It needs your name."
	NextExercise     Message = "exercise|Next"

	ALesson  Message = "a step of training|Lesson"
	APuzzle  Message = "a step of training|Puzzle"
	AnEnding Message = "a step of training|Ending"
	AMistake Message = "One of your mistakes"
)

// The path.
const (
	Techniques   Message = "Techniques"
	UnitsLearned Message = "{learned} of {all} learned"
	NotBegun     Message = "a technique is|Not begun"
	UnitLearned  Message = "a technique is|Learned"
	UnitLesson   Message = "Find the key move"
	UnitEnding   Message = "Use it to win from the last deal"
	PractiseIt   Message = "Practise it"
)

// Endings.
const (
	Endings       Message = "Endings"
	EndingNumber  Message = "Ending {number}"
	EndingsAbout  Message = "Win a game from its last deal"
	EndingsScore  Message = "{played, plural, =1 {You won {won} of # so far} other {You won {won} of your last #}}"
	badEndingLink Message = "A link to an ending ends with a number from 1 to 1,000,000, as in #ending=12"
)

// Puzzles.
const (
	Easier          Message = "puzzles|Easier"
	UsualEffort     Message = "puzzles|Normal"
	Harder          Message = "puzzles|Harder"
	RetryMissed     Message = "Retry those you missed"
	PuzzlesMissed   Message = "{count, plural, one {# puzzle} other {# puzzles}}"
	PuzzlesAllTried Message = "You have tried every puzzle. They come round again, and are not rated."
	AllPuzzles      Message = "All puzzles"
	PuzzleRange     Message = "Puzzles {first} to {last}"
	SolvedAtOnce    Message = "Solved first try"
	SolvedSlowly    Message = "a puzzle was|Solved"
	Unsolved        Message = "a puzzle was|Tried"
)

// The rating.
const (
	PuzzleRating       Message = "Puzzle rating"
	ShowRating         Message = "Show my rating"
	RatingAfter        Message = "Rating {rating} ({change})"
	RatingAbout        Message = "Only your first try is rated"
	RatingUnsettled    Message = "Your rating appears after about ten puzzles. So far: {count}."
	RatingScale        Message = "Level: {level}. You would solve about half of the puzzles with this rating."
	RatingGraphReading Message = "Graph of your rating. It began at {first}, was {best} at best, and is now {last}."
)

// The player's own mistakes.
const (
	Mistakes         Message = "Your mistakes"
	MistakesToLearn  Message = "mistakes|{count} to learn"
	MistakesDue      Message = "{count, plural, =0 {None is due} one {# is due} other {# are due}}"
	MistakeMove      Message = "Move {number}"
	MistakeLearned   Message = "Learned"
	MistakeComesBack Message = "This position comes back on {day, date, short}"
)
