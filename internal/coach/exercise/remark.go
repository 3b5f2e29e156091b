package exercise

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/internal/words"
	"milligan/rules"
)

// Remark says what the exercise asks of the player, or how their moves have been judged.
func (x Exercise) Remark(l words.Language) (heading, text string) {
	j := x.Judgement
	switch step, following := x.Step(); {
	case following:
		return "", step.Says.In(l)
	case x.Done():
		return x.closingWords(l)
	case x.Lost():
		return x.wrongMove(l)
	case j.Outcome == advice.DeadEnd:
		return l.Say(words.TrialDeadEnd), words.Sentences(l.Loss(j.Loss), l.Say(words.TrialCostNothing))
	case x.OnTrial() && x.bySolver():
		return "", l.Say(words.TrialOpen)
	case j.Outcome == advice.NotSure:
		return "", l.Say(words.NoWinFoundHere)
	case x.foundKeyMove():
		return l.Say(words.GoodMove), x.Lesson.Found.In(l)
	case j.Progress:
		heading = l.Say(words.GoodMove)
	}
	return heading, x.asks(l, x.Task)
}

// foundKeyMove reports whether a lesson's key move is among those that are judged.
// No other move from its pile wins, so its pile is enough to know it by.
func (x Exercise) foundKeyMove() bool {
	isKey := func(m rules.Move) bool { return m.From == x.Lesson.Solution[0].From }
	return x.Lesson.Found.Message != "" && slices.ContainsFunc(x.Moves[:x.judged], isKey)
}

func (x Exercise) wrongMove(l words.Language) (heading, text string) {
	if x.Judgement.Outcome == advice.NoBetter {
		return "", l.Say(words.NoBetterMove)
	}
	heading, text = l.Say(words.MoveLoses), l.Loss(x.Judgement.Loss)
	if x.dropped > 0 {
		before, move := x.LastMove()
		heading, text = l.Say(words.EarlierMoveLoses), words.Sentences(l.Move(before, move), text)
	}
	if lives := x.Lives(); lives != nil {
		heading = words.Facts(heading, l.Say(words.LivesLeft, *lives))
	}
	return heading, text
}

// LastMove returns the last move, and the position that it was made in.
func (x Exercise) LastMove() (before rules.Position, move rules.Move) {
	last := len(x.Moves) - 1
	return x.Game().Positions()[last], x.Moves[last]
}

func (x Exercise) closingWords(l words.Language) (heading, text string) {
	switch {
	case x.Lesson.ID != "":
		return l.Say(words.LessonDone), cmp.Or(x.Lesson.End.In(l), l.TechniqueRule(x.Lesson.Technique))
	case x.InGame:
		return "", l.Name(x.solved)
	case x.GivenUp:
		heading = l.Say(words.SolutionHeading)
	default:
		heading = l.Say(words.ExerciseSolved)
	}
	if t := x.Technique(); t != "" {
		text = l.Say(words.TechniqueWas, l.Technique(t))
	}
	if x.Kind.HasLives() && x.Hints > 0 && !x.GivenUp {
		text = words.Sentences(text, l.Say(words.WonWithHint))
	}
	if len(x.Moves) == x.judged && !x.Position().Won() {
		text = words.Sentences(text, l.Name(x.solved))
	}
	return heading, text
}

func saying(m words.Message) func(words.Language, Task) string {
	return func(l words.Language, _ Task) string { return l.Name(m) }
}

func numbered(m words.Message) func(words.Language, Task) string {
	return func(l words.Language, t Task) string {
		return words.Facts(l.Say(m, t.Puzzle.Number), l.Level(t.Puzzle.Level))
	}
}

func lessonTitle(l words.Language, t Task) string { return t.Lesson.Title(l) }

func lessonTask(l words.Language, t Task) string { return t.Lesson.Alone.In(l) }

func mistakeTitle(l words.Language, t Task) string {
	if t.From.Deal.IsZero() {
		return l.Say(words.OwnPuzzleName)
	}
	return words.Facts(l.Say(words.DealName, t.From.Deal), l.Say(words.MistakeMove, len(t.From.Moves)+1))
}

// puzzleGoal names a card that stays buried if the trap is sprung and the obvious moves follow. That
// says where to look, and is no card that can move yet. It is the lowest of those that the solution
// frees or, if that leaves them all to the plain moves after it, the lowest of all.
func puzzleGoal(l words.Language, t Task) string {
	start := t.Puzzle.Start
	sprung, _ := start.Apply(t.Puzzle.Trap)
	for moves := obvious.Moves(sprung); len(moves) > 0; moves = obvious.Moves(sprung) {
		sprung, _ = sprung.Apply(moves[0])
	}
	solved, _ := rules.Game{Start: start, Moves: t.Puzzle.Solution}.Position()
	type goal struct {
		card rules.Card
		pile rules.Place
	}
	var freed, stillBuried []goal
	for _, pile := range rules.Piles() {
		for i, card := range start.Piles[pile][:min(start.RunStart(pile), sprung.RunStart(pile))] {
			if i < solved.RunStart(pile) {
				stillBuried = append(stillBuried, goal{card, pile})
			} else {
				freed = append(freed, goal{card, pile})
			}
		}
	}
	for _, goals := range [][]goal{freed, stillBuried} {
		if len(goals) > 0 {
			lowest := slices.MinFunc(goals, func(a, b goal) int { return cmp.Compare(a.card.Rank(), b.card.Rank()) })
			return l.Say(words.PuzzleGoal, lowest.card, lowest.pile)
		}
	}
	return l.Say(words.PuzzleTask)
}
