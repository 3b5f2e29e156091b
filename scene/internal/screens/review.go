package screens

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/solve"
)

// reviewScreen is a replay of a game with the coach's findings. The replay works
// before they come, and without them. What it does at a move that mattered is in moment.go.
type reviewScreen struct {
	replay
	record game.Record // zero for someone else's game

	job      *advisor.Job[advice.Review]
	found    advice.Review
	answered *int // the position whose answer has been shown, until the player leaves it
}

func (r *reviewScreen) Enter() {
	if !r.found.Done {
		r.job = r.session.Advisor.Review(r.line)
	}
}

func (r *reviewScreen) Leave() { r.job.Stop() }

func (r *reviewScreen) Update() {
	if state := r.job.State(); state.Answered && !r.found.Done {
		r.found = state.Answer
		r.keepMistake()
	}
	if !r.playerMoved {
		r.show(r.opening())
	}
	r.playOn()
	if !r.explained() {
		r.answered = nil
	}
}

// keepMistake has a proved losing move of the player's come back as an exercise, if it was made in the ending.
func (r *reviewScreen) keepMistake() {
	turn, _ := r.found.TurningPoint()
	if r.record.ID != "" && r.found.Done && turn.Kind == advice.Mistake && r.positions[turn.Index].DealsLeft() == 0 {
		r.session.Training.KeepMistake(r.record.ID, r.line, turn.Index+1)
	}
}

// opening returns the position to open at. Of a game that can still be won, that is the first thing to say.
func (r *reviewScreen) opening() int {
	end := len(r.line.Moves)
	if len(r.found.Moments) == 0 || r.found.Verdicts[end] == solve.Winnable && !r.positions[end].Won() {
		return end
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

func (r *reviewScreen) title() string {
	if r.record.ID == "" {
		return r.Say(words.SomeonesGame)
	}
	return dialogs.GameName(r.Language, r.record)
}

func (r *reviewScreen) Look() Look {
	look := r.look("review", r.title())
	_, asked := r.question()
	look.Panel, look.Advice = r.comment()
	look.Panel.Figure, look.ReadOnly, look.Searching = r.graph(), !asked, r.job.Running()
	if look.Searching {
		look.Progress = max(r.job.State().Progress, 0.05)
	}
	if r.job.State().Err == nil && !r.atKeyMove() {
		look.Status.Badge = verdictBadge(r.Voice, r.verdict(), look.Searching)
	}
	return look
}

// comment returns what there is to say of the position shown, and to draw on it.
func (r *reviewScreen) comment() (ui.Panel, table.Advice) {
	l, arrow := r.Language, table.Advice{Move: r.next()}
	if r.playing {
		arrow = table.Advice{}
	}
	if err := r.job.State().Err; err != nil {
		retry := ui.Action{ID: "retry", Label: l.Say(words.TryAgain), Do: r.Enter}
		return ui.Panel{Tone: ui.Bad, Text: words.Sentences(l.Reason(err), l.Say(words.ReviewOnlyReplay)), Primary: retry}, arrow
	}
	if m, ok := r.moment(); ok {
		return r.commentOn(m)
	}
	said := ui.Panel{Text: r.describeNext(), Primary: r.keyMove(), Secondary: r.playFromHere()}
	if r.atEnd() {
		said.Text = r.summary()
	}
	return said, arrow
}

// nextMoment returns which of the moments, the most telling first, comes after the one shown. From anywhere else it is the first.
func (r *reviewScreen) nextMoment() int {
	return slices.IndexFunc(r.found.Moments, func(m advice.Moment) bool { return m.Index == r.at }) + 1
}

// keyMove is the button that goes to that moment, if there is one.
func (r *reviewScreen) keyMove() ui.Action {
	next, label := r.nextMoment(), words.ReviewKeyMove
	switch {
	case next == len(r.found.Moments):
		return ui.Action{}
	case next > 0:
		label = words.ReviewNextKeyMove
	}
	return ui.Action{ID: "key-move", Label: r.Say(label), Do: func() { r.seek(r.found.Moments[next].Index) }}
}

// playFromHere gives the player the position shown. Their game goes to it, as with Undo
// and Redo, if that is unfinished on the table. Any other game is tried as an exercise, and stays as it is.
func (r *reviewScreen) playFromHere() ui.Action {
	g, label := r.session.Table.Game(), r.Say(words.PlayFromHere)
	if r.atEnd() && r.verdict() == solve.Lost || r.position().Won() {
		return ui.Action{}
	}
	if _, won := g.Win(); g.ID() == r.record.ID && !won && g.BeginsWith(r.played()) {
		return ui.Action{ID: "rewind", Label: label, Do: func() {
			r.screens.Play()
			r.session.Table.GoTo(r.at)
		}}
	}
	return ui.Action{ID: "try", Label: label, Disabled: r.verdict() != solve.Winnable, Do: func() {
		r.playerMoved = true
		r.screens.digress(exercise.OfGame(r.line.UpTo(r.at)))
	}}
}

// summary is what there is to say at the game's end.
func (r *reviewScreen) summary() string {
	turn, lost := r.found.TurningPoint()
	switch won := r.position().Won(); {
	case !r.found.Done:
		return r.Say(words.ReviewWorking)
	case won && len(r.found.Moments) == 0:
		return r.Say(words.ReviewSmoothWin)
	case won:
		return r.describeNext()
	case r.verdict() == solve.Winnable:
		return r.Say(words.StillWinnable)
	case lost:
		return r.Language.Moment(turn)
	}
	return r.Say(noWinAnywhere(r.line, r.found.Verdicts))
}

// noWinAnywhere says no more than is proved of a game in which no position is known to be winnable.
func noWinAnywhere(line rules.Game, verdicts []solve.Verdict) words.Message {
	switch {
	case len(verdicts) == 0 || verdicts[0] != solve.Lost:
		return words.NoWinFoundInGame
	case line.Deal.IsZero():
		return words.LostFromStart
	}
	return words.DealCannotBeWon
}
