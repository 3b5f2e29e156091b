package screens

import (
	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/obvious"
	"milligan/internal/record/game"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/solve"
)

// exerciseScreen plays an exercise of any kind. What it shows is in exerciselook.go.
type exerciseScreen struct {
	exercise.Exercise
	*Stage
	next   ui.Action // the way on, once it is over
	reveal ui.Action // gives the answer, in the place of hints

	judging *advisor.Job[advice.Judgement]
	hinting *advisor.Job[advice.Hint]
	shown   *advisor.Job[advice.Hint] // the last hint to be shown
	advice  table.Advice
	result  string       // what an exercise that is over did to the player's rating or score
	rest    []rules.Move // the obvious moves that win a solved exercise, if any do
}

func (x *exerciseScreen) Enter() { x.set(x.Exercise) }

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
			x.Table.Release(x.Now)
			x.advice.Since = x.Now // a lesson shows its move again
			return err
		}
		x.tellMove(after.Position(), move)
		after = next
	}
	x.advance(after)
	return nil
}

// movesFor returns the moves that an intent asks for. A press on the foundations
// sends every safe card home, but in a lesson's step only the one that it asks for.
func (x *exerciseScreen) movesFor(intent table.Intent) []rules.Move {
	if intent.Move != nil {
		return []rules.Move{*intent.Move}
	}
	if step, _ := x.Step(); step.Move.To == rules.Foundation {
		return []rules.Move{step.Move}
	}
	safe, _ := solve.SafeMove(x.Position())
	turn, _ := game.NewTurn(x.Position(), safe, game.Automation{SendHome: true}) // The table has seen that there is one.
	return append([]rules.Move{safe}, turn.Automatic...)
}

// Held hears that a card is being held for its ways out, which a lesson may be waiting for.
func (x *exerciseScreen) Held(card rules.Card) {
	if next, awaited := x.Exercise.Held(card); awaited {
		x.set(next)
	}
}

func (x *exerciseScreen) finish() {
	won := x.Exercise
	for _, move := range x.rest {
		won, _ = won.Play(move) // They were found from this position.
	}
	x.Feedback.Announce(x.Say(words.ReplayAllHome))
	x.set(won)
}

func (x *exerciseScreen) undo() { x.advance(x.Undo()) }

func (x *exerciseScreen) backTo(moves int) { x.advance(x.BackTo(moves)) }

// restart goes back to the start. Once the exercise is over, that is another attempt.
func (x *exerciseScreen) restart() {
	if x.Over() {
		x.advance(x.session.Training.Begin(x.Task))
		return
	}
	x.backTo(0)
}

// advance is set, with the sound of what has happened.
func (x *exerciseScreen) advance(next exercise.Exercise) {
	switch back := len(x.Moves) - len(next.Moves); {
	case next.Lost():
		x.Feedback.Sound(sound.Refuse)
	case next.Done() && !x.Done():
		x.Feedback.Sound(sound.Win)
	case back > 0:
		x.tellChange(sound.Undo, x.Say(words.TookBack, back))
	}
	x.set(next)
}

// set is the one place where the exercise changes. It saves the next value, and asks how it stands.
func (x *exerciseScreen) set(next exercise.Exercise) {
	x.Leave()
	x.Exercise, x.judging, x.hinting, x.rest = next, nil, nil, nil
	x.session.Training.Keep(x.Exercise)
	x.advice, x.result = x.marks(), ""
	if x.Over() {
		x.result = dialogs.Course{Env: x.dialogs}.Result(x.session.Training.Attempt())
	}
	switch {
	case x.NeedsJudging():
		x.judging = x.session.Advisor.Judge(x.About, x.Puzzle, x.Moves)
	case x.Done() && x.Position().ReserveOpen():
		x.rest, _ = obvious.Finish(x.Position())
	case x.GivenUp && !x.Lost():
		x.askHint()
	}
}

// askHint shows a lesson's step again. Elsewhere it asks for a hint, and then shows its plan.
func (x *exerciseScreen) askHint() {
	_, following := x.Step()
	switch hint := x.hinting.State(); {
	case following:
		x.Enter()
	case hint.Answered:
		x.advice = x.tellPlan(x.Position(), hint.Answer)
	case !x.hinting.Running():
		x.hinting = x.session.Advisor.Guide(x.About, x.Puzzle, x.Moves)
	}
}

func (x *exerciseScreen) Update() {
	if judged := x.judging.State(); judged.Answered {
		x.advance(x.Judged(judged.Answer))
	}
	if hint := x.hinting.State(); hint.Answered && x.shown != x.hinting {
		x.shown = x.hinting
		x.Hints++
		x.session.Training.Keep(x.Exercise)
		x.advice = x.tellHint(x.Position(), hint.Answer)
	}
	if !x.judging.Running() {
		x.followOtherWindows()
	}
}

// followOtherWindows takes up what has been played in them. An exercise that has ended there closes here.
func (x *exerciseScreen) followOtherWindows() {
	switch now, changed := x.session.Training.Follow(x.Exercise); {
	case !changed:
	case x.session.Training.Attempt().Over():
		x.screens.pop()
	default:
		x.set(now)
	}
}
