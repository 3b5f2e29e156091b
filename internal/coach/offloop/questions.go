package offloop

import (
	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// The questions.
const (
	// Search looks for a whole win.
	Search Question[Query, Win] = "search"
	// Hint chooses a move, and says what it is for.
	Hint Question[Query, advice.Hint] = "hint"
	// Analyse gives a verdict for each position of a game.
	Analyse Question[Query, solve.Analysis] = "analyse"
	// Review finds the moves of a game that mattered.
	Review Question[Query, advice.Review] = "review"
	// Explain says why an ending is lost.
	Explain Question[rules.Position, advice.Loss] = "explain"
	// Catalog lists the numbered puzzles, without their cards.
	Catalog Question[struct{}, advice.Catalog] = "catalog"
	// Puzzle fetches the puzzle with a number, or the zero Puzzle if there is none.
	Puzzle Question[int, advice.Puzzle] = "puzzle"
	// Judge says how a puzzle stands after the player's moves.
	Judge Question[JudgeQuery, advice.Judgement] = "judge"
	// Guide is Hint for a puzzle.
	Guide Question[JudgeQuery, advice.Hint] = "guide"
	// Ending makes the ending with a number.
	Ending Question[int, rules.Position] = "ending"
	// Defeats says how each of some games was lost.
	Defeats Question[[]rules.Game, []advice.Defeat] = "defeats"
)

// A Query is about a game, and the position that it has reached.
type Query struct {
	Game    rules.Game
	Budget  int            `json:",omitzero"` // in positions; zero is solve.DefaultPositions
	Fair    bool           `json:",omitzero"` // a hint must not look at the stock
	Earlier solve.Analysis `json:",omitzero"` // for an analysis to go on from
}

// A JudgeQuery is a puzzle with the moves made from its start.
type JudgeQuery struct {
	Puzzle advice.Puzzle
	Moves  []rules.Move
}

// A Win is a verdict, with the moves that win if it is Winnable.
type Win struct {
	Verdict solve.Verdict
	Moves   []rules.Move
	Reasons []advice.Reason // what each move is for, where that can be said
}
