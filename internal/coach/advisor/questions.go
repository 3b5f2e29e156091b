package advisor

import (
	"milligan/internal/coach/advice"
	"milligan/internal/coach/offloop"
	"milligan/rules"
	"milligan/solve"
)

// Budgets, in positions.
const (
	budget       = solve.DefaultPositions
	reviewBudget = 2 * budget
)

// Hint looks for a hint. A fair one does not look at the stock.
func (a *Advisor) Hint(game rules.Game, fair bool) *Job[advice.Hint] {
	return ask(a, &game, offloop.Hint, offloop.Query{Game: game, Budget: budget, Fair: fair}, budget)
}

// Win looks for a whole win from where a game stands.
func (a *Advisor) Win(game rules.Game) *Job[offloop.Win] {
	return ask(a, &game, offloop.Search, offloop.Query{Game: game, Budget: budget}, budget)
}

// Review reviews a game. Its answer improves as it goes.
func (a *Advisor) Review(game rules.Game) *Job[advice.Review] {
	return ask(a, &game, offloop.Review, offloop.Query{Game: game, Budget: reviewBudget}, reviewBudget)
}

// Explain says why an ending is lost, if it is. It is asked of the position alone, and
// so tells nothing of the moves before it, and is not help.
func (a *Advisor) Explain(ending rules.Position) *Job[advice.Loss] {
	return ask(a, nil, offloop.Explain, ending, budget)
}

// Catalog lists the numbered puzzles, without their cards.
func (a *Advisor) Catalog() *Job[advice.Catalog] {
	return ask(a, nil, offloop.Catalog, struct{}{}, budget)
}

// Puzzle fetches the puzzle with a number, or the zero Puzzle if there is none.
func (a *Advisor) Puzzle(number int) *Job[advice.Puzzle] {
	return ask(a, nil, offloop.Puzzle, number, budget)
}

// Ending makes the ending with a number.
func (a *Advisor) Ending(number int) *Job[rules.Position] {
	return ask(a, nil, offloop.Ending, number, budget)
}

// Defeats says how each of some games was lost. That is no help, as long as it is only counted.
func (a *Advisor) Defeats(games []rules.Game) *Job[[]advice.Defeat] {
	return ask(a, nil, offloop.Defeats, games, budget)
}

// Judge says how a puzzle stands after some moves. Even with none, that is help with the game that it is about.
func (a *Advisor) Judge(about rules.Game, puzzle advice.Puzzle, moves []rules.Move) *Job[advice.Judgement] {
	return ask(a, &about, offloop.Judge, offloop.JudgeQuery{Puzzle: puzzle, Moves: moves}, budget)
}

// Guide looks for a hint in such a puzzle.
func (a *Advisor) Guide(about rules.Game, puzzle advice.Puzzle, moves []rules.Move) *Job[advice.Hint] {
	return ask(a, &about, offloop.Guide, offloop.JudgeQuery{Puzzle: puzzle, Moves: moves}, budget)
}

// ask starts a job that the player is waiting for, which the badge makes way for.
// Its answer is help with a game, unless that is nil.
func ask[Q, A any](a *Advisor, about *rules.Game, question offloop.Question[Q, A], query Q, budget int) *Job[A] {
	a.badge.stop()
	j := a.start(question.About(query).Ask, budget)
	j.about, a.asked = about, append(a.asked, j)
	return (*Job[A])(j)
}
