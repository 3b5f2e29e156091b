package screens

import (
	"cmp"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/solve"
)

// plight is how badly the player is told, unasked, that their game stands.
type plight uint8

const (
	noPlight plight = iota
	lost            // as Can I still win? has found
	locked          // the reserve can never be emptied
	stuck           // no more cards can go home
)

// firstGames is how many a player has played when a locked reserve is left for them to see.
const firstGames = 10

// deadEnd tells the player that their game is going nowhere, and why.
type deadEnd struct {
	*Stage
	about  rules.Position
	why    *advisor.Job[advice.Loss] // of that position
	whyDue time.Duration             // a stuck game waits no longer for it

	// What has been told stays through a move, which cannot mend it, until the next answer comes.
	told   plight
	loss   advice.Loss
	closed plight // the worst that the player has put away
}

// watchesReserve reports whether a new player is to be told of a locked reserve. That
// is not help: it is read from cards that are all face up, and only spares them the
// moves to a dead end, from which the way back is the same.
func (d *deadEnd) watchesReserve() bool {
	return len(d.about.Reserve) > 0 && d.settings().Tips && !d.session.Loading() &&
		d.session.Games.Catalog().Statistics().Played < firstGames
}

func (d *deadEnd) update() {
	if p := d.game().Position(); !p.Equal(d.about) {
		d.why.Stop()
		d.about, d.why, d.loss.GistMarks = p, nil, nil
	}
	if d.why == nil && (d.session.Advisor.Stuck() || d.watchesReserve()) {
		d.why, d.whyDue = d.session.Advisor.Explain(d.about), d.Now+briefSearch
	}
	if d.waiting() {
		return
	}
	d.closed = min(d.closed, d.plight())
	if !d.HandsOn && !d.Covered && d.atRest(d.about) {
		d.told, d.loss = d.plight(), d.why.State().Answer
	}
}

// waiting reports whether an answer is to come that is worth waiting for.
func (d *deadEnd) waiting() bool {
	_, pending := d.session.Advisor.Badge()
	return d.session.Advisor.TestingStuck() || d.why.Running() && (d.Now < d.whyDue || !d.session.Advisor.Stuck()) || pending && d.told == lost
}

func (d *deadEnd) plight() plight {
	switch {
	case d.session.Advisor.Stuck():
		return stuck
	case d.why.State().Answer.Cause == advice.LockedReserve && d.watchesReserve():
		return locked
	case d.badgeSaysLost():
		return lost
	}
	return noPlight
}

func (d *deadEnd) showing() bool { return d.told > d.closed }

// wantsPanel reports whether something is said, or may be about to be.
func (d *deadEnd) wantsPanel() bool { return d.showing() || d.waiting() || !d.settled() }

// settled reports whether nothing is about to be said.
func (d *deadEnd) settled() bool {
	return !d.session.Advisor.TestingStuck() && (d.Covered || d.told == d.plight())
}

// panel takes the way back from a waive, if one is on trial.
func (d *deadEnd) panel(undoWaive ui.Action) ui.Panel {
	said := ui.Panel{Text: d.Language.Why(d.loss.Gist), Secondary: d.seeWhy(), Close: d.close(func() { d.closed = d.told })}
	switch d.told {
	case lost:
		said.Text = d.Say(noWinHere(solve.Lost, d.game().Level()))
	case locked:
		said.Primary = undoWaive
		said.Primary.ID = "take-back" // as in an exercise
	case stuck:
		said.Tone, said.Heading, said.Text = ui.Bad, d.Say(words.Stuck), cmp.Or(said.Text, d.Say(words.StuckNotice))
		said.Primary, said.Secondary = d.seeWhy(), ui.Action{ID: "new", Label: d.Say(words.NewDeal), Do: d.session.Games.NewDeal}
		said.Prompt = undoWaive.Do == nil // in a trial, going back is as good a next step
		if !said.Prompt {
			said.Text = words.Sentences(said.Text, d.Say(words.TryAnotherWay))
		}
	}
	return said
}

func (d *deadEnd) addTo(look *Look) {
	look.Searching = look.Searching || d.why.Running()
	look.Moving = look.Moving || d.session.Advisor.Stuck() && d.waiting()
	if d.showing() {
		look.Panel, look.Advice, look.Stuck = d.panel(look.UndoWaive), table.Advice{Marks: d.loss.GistMarks}, d.told == stuck
		look.UndoWaive.Primary = d.told == stuck
	}
}
