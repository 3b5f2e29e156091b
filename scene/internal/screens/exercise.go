package screens

import (
	"cmp"
	"slices"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// exerciseScreen is an exercise of any kind. Each move is judged as it is made.
type exerciseScreen struct {
	exercise.Exercise
	stage    *Stage
	coach    exerciseCoach
	attempts attempts
	next     ui.Action // the way on, once it is over
	reveal   ui.Action // gives the answer, in the place of hints

	judging *advisor.Job[advice.Judgement]
	hinting *advisor.Job[advice.Hint]
	advice  table.Advice
	result  string // what an exercise that is over did to the player's rating or score
	rest    replay // of a solved exercise, which plays itself out
}

type exerciseCoach interface {
	Judge(from rules.Game, puzzle advice.Puzzle, moves []rules.Move) *advisor.Job[advice.Judgement]
	Hint(game rules.Game, fair bool) *advisor.Job[advice.Hint]
}

// attempts is where an exercise is saved.
type attempts interface {
	Begin(exercise.Task) exercise.Exercise
	Keep(exercise.Exercise)
	GiveUp()
	Attempt() training.Attempt
	Log() training.Log
}

func (x *exerciseScreen) Enter() {
	if !x.Lost() && !x.Solved() { // which stand as they were, after Show why
		x.set(x.Exercise)
	}
}

func (x *exerciseScreen) Leave() {
	x.judging.Stop()
	x.hinting.Stop()
}

func (x *exerciseScreen) Shortcut(input.Key) func() { return nil }

func (x *exerciseScreen) Play(intent table.Intent) error {
	after := x.Exercise
	for _, move := range x.movesFor(intent) {
		next, err := after.Play(move)
		if err != nil {
			x.stage.Table.Release(x.stage.Now)
			x.advice.Since = x.stage.Now // a lesson shows its move again
			return err
		}
		x.stage.tellMove(after.Position(), move)
		after = next
	}
	x.set(after)
	return nil
}

// movesFor returns the moves that an intent asks for. A press on the foundations
// sends every safe card home, but in a lesson only the one that it asks for.
func (x *exerciseScreen) movesFor(intent table.Intent) []rules.Move {
	if intent.Move != nil {
		return []rules.Move{*intent.Move}
	}
	if _, wanted, ok := x.Wanted(); ok && wanted.To == rules.Foundation {
		return []rules.Move{wanted}
	}
	safe, _ := solve.SafeMove(x.Position())
	turn, _ := game.NewTurn(x.Position(), safe, game.Automation{SendHome: true}) // The table has seen that there is one.
	return append([]rules.Move{safe}, turn.Automatic...)
}

func (x *exerciseScreen) backTo(moves int) {
	x.stage.tellChange(sound.Undo, x.stage.Say(words.TookBack, len(x.Moves)-moves))
	x.set(x.BackTo(moves))
}

// restart goes back to the start. Once the exercise is over, that is another attempt.
func (x *exerciseScreen) restart() {
	if x.Over() {
		again := x.attempts.Begin(x.Task)
		x.Misses, x.Hints = again.Misses, again.Hints
	}
	x.backTo(0)
}

// set is the one place where the exercise changes. It saves the next value, and says how it stands.
func (x *exerciseScreen) set(next exercise.Exercise) {
	x.Leave()
	x.Exercise, x.judging, x.hinting, x.advice, x.rest = next, nil, nil, table.Advice{}, replay{}
	x.attempts.Keep(x.Exercise)
	if x.Over() {
		x.result = x.stage.Language.AttemptResult(x.attempts.Log(), x.attempts.Attempt())
	}
	if x.NeedsJudging() {
		x.judging = x.coach.Judge(x.From, x.Puzzle, x.Moves)
		return
	}
	x.stage.Feedback.Announce(x.remark().text)
	switch _, wanted, inLesson := x.Wanted(); {
	case inLesson:
		x.advice = table.Advice{Plan: []rules.Move{wanted}, Since: x.stage.Now}
	case x.Kind == training.Decision && len(x.Moves) == 0:
		x.advice = table.Advice{Played: x.Puzzle.Trap, Wrong: true}
	case x.Lost():
		x.advice = marked(x.Judgement.Loss.Marks)
		x.stage.Feedback.Sound(sound.Refuse)
		x.stage.Feedback.Announce(x.stage.describeAdvice(x.Position(), x.advice))
	case x.Solved():
		const admire = 900 * time.Millisecond
		x.stage.Feedback.Sound(sound.Win)
		x.rest = newReplay(x.stage, rules.Game{Start: x.Position(), Moves: x.Rest()})
		x.rest.hurry(admire)
	}
}

// askHint shows a lesson's move again. Elsewhere it asks for a hint, and then shows its plan.
func (x *exerciseScreen) askHint() {
	switch hint := x.hinting.State(); {
	case x.Kind == training.Lesson:
		x.set(x.Exercise)
	case hint.Answered:
		x.advice = x.stage.tellPlan(x.Position(), hint.Answer)
	case !x.hinting.Running():
		x.hinting = x.coach.Hint(x.Game(), false)
	}
}

func (x *exerciseScreen) Update() {
	if judged := x.judging.State(); judged.Answered {
		x.set(x.Judged(judged.Answer))
	}
	if hint := x.hinting.State(); len(hint.Answer.Plan) > 0 && len(x.advice.Plan) == 0 {
		x.Hints++
		x.attempts.Keep(x.Exercise)
		x.advice = x.stage.tellHint(x.Position(), hint.Answer)
		x.stage.Feedback.Announce(x.remark().text)
	}
	x.rest.playOn()
}

func (x *exerciseScreen) Look() Look {
	s, unplayed := x.stage, len(x.Moves) == 0
	look := Look{
		Name: "puzzle", Position: x.Position(), Moves: x.Moves, Advice: x.advice, ReadOnly: x.Solved() || x.Lost(), Solved: x.Solved(),
		Status:    Status{Title: s.Language.Task(x.Task), Counts: s.Say(words.MoveCount, len(x.Moves))},
		Searching: x.judging.Running() || x.hinting.Running(), Moving: x.rest.playing,
	}
	switch x.Kind {
	case training.Lesson:
		look.Name = "lesson"
	case training.Decision:
		look.Name, look.Moves = "review", x.Game().Moves
	case training.Ending:
		look.Name, look.Status.Counts = "ending", s.Say(words.EndingLives, x.Lives())
	}
	if x.Solved() {
		look.Position, look.Moves = x.rest.position(), slices.Concat(look.Moves, x.rest.played())
	}
	look.Buttons = [...]ui.Action{
		layout.MenuButton: s.done(),
		layout.HintButton: {ID: "hint", Kind: ui.Hint, Label: s.Say(words.Hint), Icon: sprites.IconHint, Disabled: look.ReadOnly || x.reveal.Do != nil, Do: x.askHint},
		layout.UndoButton: {ID: "undo", Kind: ui.Undo, Label: s.Say(words.Undo), Icon: sprites.IconUndo, Disabled: unplayed || x.Over(), Do: x.undo},
		layout.RedoButton: {ID: "restart", Label: s.Say(words.Restart), Icon: sprites.IconRestart, Disabled: unplayed, Do: x.restart},
	}
	why := showWhy(s, x.Judgement.Loss, func() {
		s.playLoss(subject{look.Name, look.Status.Title, look.Moves}, look.Position, x.Judgement.Loss)
	})
	s.dock(&look, x.remark(), nil, why, x.onward())
	return look
}

func (x *exerciseScreen) undo() { x.backTo(len(x.Moves) - 1) }

// onward returns what to do next, apart from making a move.
func (x *exerciseScreen) onward() ui.Action {
	s := x.stage
	switch {
	case x.Lost() && !x.Over():
		return ui.Action{ID: "take-back", Label: s.Say(words.PuzzleTakeBack), Icon: sprites.IconUndo, Primary: true, Do: x.undo}
	case x.Over():
		next := x.next
		next.ID, next.Primary = "next", true
		return next
	case x.judging.State().Err != nil:
		return ui.Action{ID: "retry", Label: s.Say(words.TryAgain), Icon: sprites.IconRestart, Do: x.Enter}
	case x.canSkip():
		return ui.Action{ID: "skip", Label: s.Say(words.ReviewSkip), Icon: sprites.IconNext, Do: func() {
			x.attempts.GiveUp()
			x.next.Do()
		}}
	}
	return x.reveal
}

// canSkip reports whether the attempt has failed already, so that going on to the next costs
// nothing more. That is not offered straight after Take it back, whose place it would take.
func (x *exerciseScreen) canSkip() bool {
	playedOn := x.Judgement.Outcome != "" || x.NeedsJudging() || x.hinting.State().Answered
	counts := x.Kind != training.Decision && x.Kind != training.Try
	return counts && x.next.Do != nil && playedOn && x.attempts.Attempt().Failed()
}

func (x *exerciseScreen) remark() remark {
	l, hint := x.stage.Language, x.hinting.State()
	switch err := cmp.Or(x.judging.State().Err, hint.Err); {
	case err != nil:
		return remark{sprites.IconWarning, ui.Bad, l.Reason(err)}
	case hint.Answered:
		return remark{sprites.IconHint, ui.Accent, l.Why(hint.Answer.Reason)}
	case x.NeedsJudging():
		return remark{sprites.IconClock, ui.Muted, l.Say(words.PuzzleJudging)}
	}
	said := remark{sprites.IconPuzzle, ui.Accent, l.Standing(x.Exercise)}
	if x.Over() {
		said.text = words.Sentences(said.text, x.result)
	}
	switch x.Judgement.Outcome {
	case advice.Solved:
		said.icon = sprites.IconStar
	case advice.Loses, advice.NoBetter:
		said.icon, said.tone = sprites.IconCross, ui.Bad
	case advice.StillWins:
		said.icon, said.tone = sprites.IconCheck, ui.Good
	case advice.NotSure:
		said.icon, said.tone = sprites.IconQuestion, ui.Muted
	}
	return said
}
