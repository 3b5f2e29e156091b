package words

// What has happened to the game on the table.
const (
	TookBack         Message = "Took back {moves, plural, one {# move} other {# moves}}"
	PlayedAgain      Message = "Played {moves, plural, one {# move} other {# moves}} again"
	SentHome         Message = "{cards, plural, one {# safe card} other {# safe cards}} went home"
	UndoWaive        Message = "Undo waive"
	ChangedElsewhere Message = "This game has changed in another window"
	OpenedElsewhere  Message = "Another window opened this game"
	GameKept         Message = "Your last game is kept in your record"
	GameLeftUnplayed Message = "You left the last game before your first move"
	StuckNotice      Message = "No way of moving gets another card home"
	TryAnotherWay    Message = "To try another way, press Undo waive, above the reserve"
	BringBack        Message = "Bring it back"
	Resumed          Message = "Resumed your game of this deal, at move {moves}"
	ResumedPastLink  Message = "This is your own game, at move {moves}. The link is at another move"
	GoToLink         Message = "Go to move {moves}"
	StartedOver      Message = "This game's moves are no longer kept, so it starts again. Its clock goes on"
	PracticeOpened   Message = "This is practice, and not counted"
	PracticeAndKept  Message = "This is practice, and not counted. Your last game is in your record"
)

// What the solver has found.
const (
	HintReading         Message = "Hint: {move}"
	LookingForAWin      Message = "Looking for a way to win…"
	StillWinnable       Message = "You can still win from here"
	NoWinFoundHere      Message = "No win was found from this position, but there may be one"
	PositionCannotBeWon Message = "This position cannot be won"
	LostButDealWinnable Message = "This position cannot be won, but the deal can"
	NoWinFoundInGame    Message = "No win was found from any position in this game, but there may be one"
	LostFromStart       Message = "This game could not be won from its first position"
	DealCannotBeWon     Message = "This deal cannot be won"
)

// Tips.
const (
	TipReading     Message = "Tip: {tip}"
	DismissTip     Message = "Dismiss the tip"
	Welcome        Message = "Send all 104 cards home, from Ace to King. A few short lessons show how."
	TipToday       Message = "To win more often, train for ten minutes a day."
	WelcomeLessons Message = "Lessons"
	SendHomeOffer  Message = "Send safe cards home by themselves? It can never cost you a win."
	TurnOn         Message = "Turn on"
	TipBuildDown   Message = "Build down in alternating colours. Out of moves? Press the stock to deal onto every pile."
	TipSpace       Message = "Only a King, alone or with its run, can start an empty pile."
	TipReserve     Message = "The reserve is open. It holds one card or one run while you play what was under it."
	TipTrial       Message = "A waive is a trial. If the reserve will not come free again, the button above it takes you back."
	TipSpread      Message = "Press a long pile to spread it out, and pick any card from it."
	TipStock       Message = "Press and hold the stock to see which cards are still to come."
)

// The win screen.
const (
	YouWon           Message = "You won"
	YouWonWithHelp   Message = "You won, with help"
	WonWithNoUndo    Message = "A star for no Undo"
	WonInBestTime    Message = "Your best time"
	WonInFewestMoves Message = "Your fewest moves"
	WinIsPractice    Message = "This was practice, so it is not counted."
	WinIsTheFirst    Message = "These are the figures of this game's first win, which is the one that counts."
	WinIsARepeat     Message = "You had won this deal before, so it sets no record."
	WinTime          Message = "Time"
	WinMoves         Message = "Moves"
)
