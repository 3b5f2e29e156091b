package screens

import (
	"cmp"
	"slices"

	"milligan/internal/advisor"
	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/feedback"
	"milligan/scene/internal/ui"
	"milligan/solve"
	"milligan/sprites"
)

// reviewScreen is a replay of a game with the coach's findings. The replay works
// before they come, and without them.
type reviewScreen struct {
	replay
	played line   // the replay's line, unless that is the better one
	title  string // what the game is called
	gameID string // in My games; empty for someone else's game

	job       *advisor.Job[advice.Review]
	found     advisor.State[advice.Review]
	inVariant bool
	marked    marked
	announced string
}

// marked is the arrows that are on the table.
type marked struct {
	at           int
	played, best rules.Move
}

// newReview starts reviewing a game, which is the player's own if it has an id.
func newReview(env *Env, game rules.Game, title, id string) *reviewScreen {
	played := newLine(game)
	r := &reviewScreen{replay: replay{env: env, line: played, at: played.length()}, played: played, title: title, gameID: id}
	r.start()
	return r
}

func (r *reviewScreen) start() { r.job = r.env.Session.Advisor().Review(r.played.game) }

func (r *reviewScreen) Leave() { r.job.Stop() }

func (r *reviewScreen) Update() {
	before := r.found
	r.found = r.job.State()
	if r.gameID != "" && len(before.Answer.Verdicts) == 0 && len(r.found.Answer.Verdicts) > 0 {
		r.markHelped()
	}
	if r.gameID != "" && r.found.Done && !before.Done {
		r.keepMistake()
	}
	if !r.handled {
		r.show(r.opening())
	}
	r.playOn()
	r.markMoves()
	if said := r.remark().text; said != r.announced && !r.playing && !r.env.HandsOn {
		r.announced = said
		r.env.Feedback.Announce(said)
	}
}

// markHelped notes that the game has been reviewed, and says so where that will change a win's mark.
func (r *reviewScreen) markHelped() {
	e := r.env
	if record, _ := e.Session.Games().Record(r.gameID); record.Unfinished() && !record.Helped && !record.Practice {
		e.Feedback.Say(e.Say(words.ReviewIsHelp))
	}
	e.Session.MarkHelped(r.gameID)
}

func (r *reviewScreen) keepMistake() {
	if puzzle, ok := r.found.Answer.Puzzle(r.played.game); ok {
		r.env.Session.KeepMistake(r.gameID, puzzle.Start.String())
	}
}

// moments returns the positions worth a look, the most telling first.
func (r *reviewScreen) moments() []int {
	if turn := r.found.Answer.Turn; turn != nil {
		return []int{turn.Index}
	}
	var moments []int
	for _, drop := range r.found.Answer.Drops {
		moments = append(moments, drop.Index)
	}
	return moments
}

// opening returns the position to open at. Of a game that is still to be won, that is the first thing to say.
func (r *reviewScreen) opening() int {
	moments := r.moments()
	if len(moments) == 0 || r.found.Answer.Turn == nil && !r.played.last().Won() {
		return r.played.length()
	}
	return moments[0]
}

// turnHere returns the turning point, if it is the move from the position shown.
func (r *reviewScreen) turnHere() *advice.Turn {
	if turn := r.found.Answer.Turn; turn != nil && turn.Index == r.at && !r.inVariant {
		return turn
	}
	return nil
}

func (r *reviewScreen) dropHere() *advice.Drop {
	drops := r.found.Answer.Drops
	if i := slices.IndexFunc(drops, func(d advice.Drop) bool { return d.Index == r.at }); i >= 0 {
		return &drops[i]
	}
	return nil
}

func (r *reviewScreen) markMoves() {
	want := marked{at: r.at, played: r.next()}
	if turn := r.turnHere(); turn != nil && len(turn.Better) > 0 {
		want.best = turn.Better[0]
	} else if drop := r.dropHere(); drop != nil {
		want.best, _ = drop.Better.Move()
	}
	if r.playing {
		want = marked{}
	}
	if want != r.marked {
		r.marked = want
		r.env.Table.ShowMoves(want.played, want.best)
	}
}

// nextMoment goes round the moments, back on the line that was played.
func (r *reviewScreen) nextMoment() {
	moments := r.moments()
	if len(moments) == 0 {
		return
	}
	r.line, r.inVariant, r.marked = r.played, false, marked{}
	r.at, r.playing, r.handled = moments[(slices.Index(moments, r.at)+1)%len(moments)], false, true
	r.Enter()
}

// playBetter plays the winning line in place of the move that turned the game.
func (r *reviewScreen) playBetter() {
	game := r.played.upTo(r.at).game
	game.Moves = append(game.Moves, r.turnHere().Better...)
	r.line, r.inVariant = newLine(game), true
	r.togglePlaying()
}

func (r *reviewScreen) Look() Look {
	e, review := r.env, r.found.Answer
	look := r.look("review", r.title)
	look.Searching = r.job.Running()
	look.Status.Badge = r.badge()
	graph := strip{chances: review.Chances, verdicts: review.Verdicts}
	if r.inVariant {
		graph = winningStrip(r.line)
	}
	graph.moments = r.moments()
	if look.Searching {
		look.Progress = max(r.found.Progress, 0.05)
	}

	first := ui.Action{ID: "key-move", Label: e.Say(words.ReviewKeyMove), Icon: sprites.IconFlag, Disabled: len(r.moments()) == 0, Do: r.nextMoment}
	if turn := r.turnHere(); turn != nil && len(turn.Better) > 0 {
		first = ui.Action{ID: "see-win", Label: e.Say(words.ReviewSeeWin), Icon: sprites.IconPlay, Do: r.playBetter}
	} else if r.found.Err != nil {
		first = ui.Action{ID: "retry", Label: e.Say(words.TryAgain), Icon: sprites.IconRestart, Do: r.start}
	}
	try := ui.Action{ID: "try", Label: e.Say(words.ReviewTryFromHere), Icon: sprites.IconArrow, Primary: true, Disabled: r.position().Won(), Do: r.tryFromHere}
	r.explain(&look, r.remark(), graph, first, try)
	return look
}

// tryFromHere goes back in the unfinished game on the table, as Undo would. Any
// other game is left as it is, and the position is played as practice.
func (r *reviewScreen) tryFromHere() {
	e, current := r.env, r.env.Session.Game()
	e.Return()
	e.Stack.Close()
	if _, won := current.Win(); current.ID() == r.gameID && !won && !r.inVariant {
		e.Session.BackTo(r.at)
		return
	}
	e.Report(e.Session.Practise(r.line.upTo(r.at).game))
}

func (r *reviewScreen) verdict() solve.Verdict {
	if verdicts := r.found.Answer.Verdicts; !r.inVariant && r.at < len(verdicts) {
		return verdicts[r.at]
	}
	if r.inVariant {
		return solve.Winnable
	}
	return solve.Unknown
}

func (r *reviewScreen) badge() Badge {
	if r.found.Err != nil {
		return Badge{}
	}
	return verdictBadge(r.env, r.verdict(), r.job.Running())
}

func (r *reviewScreen) remark() remark {
	l := r.env.Language
	better := func(h advice.Hint) string {
		if move, ok := h.Move(); ok {
			return l.Say(words.ReviewBetter, cmp.Or(l.Why(h.Reason), l.Move(r.position(), move)))
		}
		return ""
	}
	turn, drop := r.turnHere(), r.dropHere()
	switch {
	case r.found.Err != nil:
		return remark{sprites.IconWarning, ui.Bad, feedback.Sentences(l.Reason(r.found.Err), l.Say(words.ReviewOnlyReplay))}
	case r.inVariant:
		return remark{sprites.IconCheck, ui.Good, feedback.Sentences(l.Say(words.ReviewVariant), r.describeNext())}
	case turn != nil && !r.found.Done && turn.Kind == advice.Unproved:
		return remark{sprites.IconClock, ui.Muted, l.Say(words.ReviewWinnableUntil, turn.Index+1)}
	case turn != nil:
		return remark{sprites.IconFlag, ui.Bad, feedback.Sentences(l.Turn(*turn), l.Why(turn.Spoiled), better(turn.Hint))}
	case drop != nil:
		fall := l.Say(words.ReviewDrop, drop.Index+1, l.Percent(drop.From), l.Percent(drop.To))
		if len(drop.Better.Plan) == 0 && r.next().IsDeal() {
			return remark{sprites.IconFlag, ui.Muted, feedback.Sentences(fall, l.Say(words.ReviewUnluckyDeal))}
		}
		return remark{sprites.IconFlag, ui.Accent, feedback.Sentences(fall, better(drop.Better))}
	case r.atEnd() && r.at == r.opening():
		return remark{sprites.IconReview, ui.Accent, l.Say(r.summary())}
	}
	return remark{sprites.IconReview, ui.Accent, feedback.Sentences(r.describeChance(), r.describeNext())}
}

func (r *reviewScreen) describeChance() string {
	if chances := r.found.Answer.Chances; r.at < len(chances) && !r.position().Won() {
		return r.env.Say(words.ReviewChance, r.env.Language.Percent(chances[r.at]))
	}
	return ""
}

// summary is what there is to say of a game that has no moment to point out.
func (r *reviewScreen) summary() words.Message {
	verdicts := r.found.Answer.Verdicts
	switch {
	case !r.found.Done:
		return words.ReviewWorking
	case r.position().Won():
		return words.ReviewSmoothWin
	case r.verdict() == solve.Winnable:
		return words.StillWinnable
	}
	return noWinAnywhere(r.played.game, verdicts)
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
