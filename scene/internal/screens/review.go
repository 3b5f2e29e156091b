package screens

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/exercise"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// reviewScreen is a replay of a game with the coach's findings. The replay works
// before they come, and without them. What it does at a move that mattered is in moment.go.
type reviewScreen struct {
	replay
	title string
	coach reviewer
	own   ownGame

	awaitsConsent bool // the review would mark a win as helped, and the player has not heard so
	job           *advisor.Job[advice.Review]
	found         advice.Review
	answered      *int // the position whose answer has been shown, until the player leaves it
}

type reviewer interface {
	Review(rules.Game) *advisor.Job[advice.Review]
}

func newReview(stage *Stage, coach reviewer, game rules.Game, title string, own ownGame) *reviewScreen {
	r := &reviewScreen{replay: newReplay(stage, game), title: title, coach: coach, own: own, awaitsConsent: own.needsWarning(game)}
	r.at = len(game.Moves)
	return r
}

func (r *reviewScreen) Enter() {
	r.announced = "" // so that a screen reader hears where it has come back to
	if !r.found.Done && !r.awaitsConsent {
		r.job = r.coach.Review(r.line)
	}
}

func (r *reviewScreen) Leave() { r.job.Stop() }

func (r *reviewScreen) start() {
	r.awaitsConsent, r.playerMoved = false, false
	r.Enter()
}

func (r *reviewScreen) Update() {
	if state := r.job.State(); state.Answered && !r.found.Done {
		r.found = state.Answer
		if turn, ok := r.found.TurningPoint(); ok && r.found.Done && turn.Kind == advice.Mistake {
			r.own.keepMistake(r.line, turn.Index)
		}
	}
	if !r.playerMoved {
		r.show(r.opening())
	}
	r.playOn()
	if !r.explained() {
		r.answered = nil
	}
	said, marks, _ := r.comment()
	r.announce(said.text, r.describeAdvice(r.position(), marks))
}

// opening returns the position to open at. Of a game that can still be won, that is the first thing to say.
func (r *reviewScreen) opening() int {
	_, lost := r.found.TurningPoint()
	if len(r.found.Moments) == 0 || !lost && !r.positions[len(r.line.Moves)].Won() {
		return len(r.line.Moves)
	}
	return r.found.Moments[0].Index
}

func (r *reviewScreen) verdict() solve.Verdict {
	if r.at < len(r.found.Verdicts) {
		return r.found.Verdicts[r.at]
	}
	return solve.Unknown
}

func (r *reviewScreen) Play(intent table.Intent) error {
	if m, asked := r.question(); asked {
		return r.answer(m, intent)
	}
	return nil
}

// Shortcut leaves the cursor's keys to the cards, once it is on them and a better move is wanted.
func (r *reviewScreen) Shortcut(k input.Key) func() {
	_, asked := r.question()
	_, onCards := r.Table.Cursor()
	if asked && onCards && slices.Contains([]string{input.ArrowLeft, input.ArrowRight, input.Space}, k.Name) {
		return nil
	}
	return r.replay.Shortcut(k)
}

func (r *reviewScreen) Look() Look {
	look := r.look("review", r.title)
	said, marks, actions := r.comment()
	_, asked := r.question()
	look.Advice, look.ReadOnly, look.Searching = marks, !asked, r.job.Running()
	if look.Searching {
		look.Progress = max(r.job.State().Progress, 0.05)
	}
	if !r.awaitsConsent && r.job.State().Err == nil {
		look.Status.Badge = verdictBadge(r.Voice, r.verdict(), look.Searching)
	}
	graph := r.strip(r.found.Verdicts)
	graph.moments = r.found.Moments
	for at := range min(len(r.found.Chances), len(r.found.Verdicts)) {
		graph.chances = append(graph.chances, r.found.ChanceAt(at))
	}
	r.dock(&look, said, graph, actions...)
	return look
}

// comment returns what there is to say of the position shown, to draw on it, and to do there.
func (r *reviewScreen) comment() (remark, table.Advice, []ui.Action) {
	l, arrow := r.Language, table.Advice{Played: r.next()}
	if r.playing {
		arrow = table.Advice{}
	}
	m, atMoment := r.moment()
	switch err := r.job.State().Err; {
	case r.awaitsConsent:
		start := ui.Action{ID: "start-review", Label: l.Say(words.Review), Icon: sprites.IconReview, Primary: true, Do: r.start}
		return remark{sprites.IconWarning, ui.Accent, l.Say(words.ReviewIsHelp)}, arrow, []ui.Action{start}
	case err != nil:
		retry := ui.Action{ID: "retry", Label: l.Say(words.TryAgain), Icon: sprites.IconRestart, Do: r.Enter}
		return remark{sprites.IconWarning, ui.Bad, words.Sentences(l.Reason(err), l.Say(words.ReviewOnlyReplay))}, arrow, []ui.Action{retry}
	case atMoment:
		return r.commentOn(m)
	}
	try := ui.Action{
		ID: "try", Label: l.Say(words.ReviewTryFromHere), Icon: sprites.IconArrow, Disabled: r.position().Won() || r.verdict() != solve.Winnable,
		Do: func() { r.pushAfresh(r.newTry()) },
	}
	actions := []ui.Action{r.rewind(), try, r.keyMove()}
	if turn, ok := r.found.TurningPoint(); ok && r.at == turn.Index+1 && turn.Loss.Cause != "" && !r.playing {
		return remark{sprites.IconCross, ui.Bad, l.Loss(turn.Loss)}, marked(turn.Loss.Marks), actions
	}
	if way := r.found.WayOn; r.atEnd() && len(way.Better.Moves) > 0 {
		return r.commentOnWayOn(way, try)
	}
	if r.atEnd() {
		return remark{sprites.IconReview, ui.Accent, r.summary()}, arrow, actions
	}
	return remark{sprites.IconReview, ui.Accent, words.Sentences(r.describeChance(), r.describeNext())}, arrow, actions
}

// newTry returns the exercise of playing on from the position shown, as the player last left it.
func (r *reviewScreen) newTry() *exerciseScreen {
	return r.screens.newExercise(exercise.OfGame(r.line.UpTo(r.at)), r.backToReview())
}

// pushAfresh opens an exercise at its start, which is the position shown.
func (r *reviewScreen) pushAfresh(x *exerciseScreen) {
	x.Exercise, r.playerMoved = x.Afresh(), true
	r.screens.push(x)
}

func (r *reviewScreen) backToReview() ui.Action {
	return ui.Action{Label: r.Say(words.Review), Icon: sprites.IconReview, Do: r.screens.pop}
}

// keyMove is the button that goes round the moments, the most telling first.
func (r *reviewScreen) keyMove() ui.Action {
	moments := r.found.Moments
	next := slices.IndexFunc(moments, func(m advice.Moment) bool { return m.Index == r.at }) + 1
	action := ui.Action{ID: "key-move", Label: r.Say(words.ReviewKeyMove), Icon: sprites.IconFlag, Primary: true, Disabled: len(moments) == 0}
	if next > 0 {
		action.Label = r.Say(words.ReviewNextKeyMove)
	}
	action.Do = func() {
		r.answered = nil
		r.seek(moments[next%len(moments)].Index)
	}
	return action
}

// rewind is the one button that changes the player's game. It does nothing unless that game is on the table.
func (r *reviewScreen) rewind() ui.Action {
	if !r.own.canGoTo(r.line.UpTo(r.at)) {
		return ui.Action{}
	}
	return ui.Action{ID: "rewind", Label: r.Say(words.ReviewRewind), Icon: sprites.IconRewind, Do: func() {
		r.screens.Play()
		r.own.table.GoTo(r.at)
	}}
}

func (r *reviewScreen) describeChance() string {
	if r.at >= len(r.found.Chances) || r.verdict() == solve.Lost { // which the badge says
		return ""
	}
	return r.Say(words.ReviewChance, r.Language.Percent(r.found.Chances[r.at]))
}

// summary is what there is to say at the game's end: the rule that it illustrates, if any.
func (r *reviewScreen) summary() string {
	moments, won := r.found.Moments, r.position().Won()
	_, lost := r.found.TurningPoint()
	taught := slices.IndexFunc(moments, func(m advice.Moment) bool { return m.Technique != "" })
	switch {
	case !r.found.Done:
		return r.Say(words.ReviewWorking)
	case won && len(moments) == 0:
		return r.Say(words.ReviewSmoothWin)
	case !won && r.verdict() == solve.Winnable:
		return r.Say(words.StillWinnable)
	case lost && taught >= 0:
		return r.Language.Rule(moments[taught].Technique)
	case won || lost:
		return r.describeNext()
	}
	return r.Say(noWinAnywhere(r.line, r.found.Verdicts))
}

// noWinAnywhere says no more than is proved of a game in which no position is known to be winnable.
func noWinAnywhere(game rules.Game, verdicts []solve.Verdict) words.Message {
	switch {
	case len(verdicts) == 0 || verdicts[0] != solve.Lost:
		return words.NoWinFoundInGame
	case game.Deal.IsZero():
		return words.LostFromStart
	}
	return words.DealCannotBeWon
}
