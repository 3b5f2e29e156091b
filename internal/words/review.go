package words

// A replay.
const (
	ReplayPlay    Message = "a replay|Play"
	ReplayPause   Message = "Pause"
	ReplayBack    Message = "one move in a replay|Earlier"
	ReplayForward Message = "one move in a replay|Later"
	ReplayPlace   Message = "Move {move} of {moves}"
	ReplayAfter   Message = "After {moves, plural, one {# move} other {# moves}}"
	ReplayNext    Message = "Next: {move}"
	ReplayEnd     Message = "This is where the game stands"
	ReplayAllHome Message = "Every card is home"
	ShowMeAbout   Message = "This is one way to win. Your own game stays as it was."
	ShowMeReturn  Message = "My game"
)

// A review.
const (
	ReviewKeyMove       Message = "Key move"
	ReviewNextKeyMove   Message = "Next key move"
	ReviewShowMe        Message = "the answer|Show me"
	ReviewGoOn          Message = "Go on"
	ReviewLesson        Message = "Lesson"
	SeeWhy              Message = "See why"
	PlayFromHere        Message = "Play from here"
	WalkWhy             Message = "What went wrong"
	WalkStep            Message = "Step {step} of {steps}"
	WalkReserveFree     Message = "The reserve is free again"
	WalkOver            Message = "This is where the better way leads"
	GotIt               Message = "Got it"
	LostBySlip          Message = "With this stock, no win was left"
	LostLater           Message = "The game was lost later on, but this choice is worth a look"
	ReviewWorking       Message = "Reviewing the game…"
	ReviewWinnableUntil Message = "The game could still be won before move {number}. Looking further…"
	ReviewChance        Message = "Chance of winning: {chance}"
	ReviewSmoothWin     Message = "A smooth win: no clear mistake was found"
	ReviewOnlyReplay    Message = "You can step through the game, but there are no verdicts or chances"
)

// Puzzles.
const (
	OneMoment     Message = "One moment…"
	PuzzlesSolved Message = "{solved} of {all} solved"
	NoSuchPuzzle  Message = "There is no such puzzle. They run from 1 to {last}."
)
