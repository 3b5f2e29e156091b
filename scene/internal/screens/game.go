package screens

import (
	"errors"

	"milligan/internal/record/refusal"
	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// gameScreen is the player's own game. It gives the session commands, and shows what
// the session's events say has happened.
type gameScreen struct {
	*Stage
	events []session.Event // not shown yet, as another screen may have the table

	celebration Celebration
	coaching    coaching
	tips        tips
	deadEnd     deadEnd
}

func newGameScreen(s *Stage) *gameScreen {
	// The first game is shown as any other that is opened.
	return &gameScreen{
		Stage: s, events: []session.Event{session.Replaced{}},
		celebration: Celebration{Stage: s}, coaching: coaching{Stage: s}, tips: tips{Stage: s}, deadEnd: deadEnd{Stage: s},
	}
}

func (g *gameScreen) Enter() {}

func (g *gameScreen) Leave() { g.coaching.cancel() }

func (g *gameScreen) Play(intent table.Intent) error {
	if intent.SendHome {
		g.session.Table.SendHome()
		return nil
	}
	err := g.session.Table.Play(*intent.Move)
	if errors.Is(err, refusal.ErrTableChanged) {
		return nil // the other window's move is about to be shown
	}
	if err == nil && intent.HomeByHand() {
		g.tips.homeByHand++
	}
	return err
}

func (g *gameScreen) Shortcut(k input.Key) func() {
	switch name := k.Shortcut(); {
	case k.Command:
	case name == input.Escape && g.coaching.searching():
		return g.coaching.cancel
	case name == "u" && k.Shift:
		return g.session.Table.UndoDeal
	case name == "n", name == input.F2:
		return g.session.Games.NewDeal
	}
	return nil
}

func (g *gameScreen) Update() {
	for _, event := range g.events {
		g.show(event)
	}
	g.events = nil
	g.coaching.update()
	g.celebration.update()
	g.deadEnd.update()
	g.tips.update(g.coaching.shown || g.deadEnd.wantsPanel())
}

func (g *gameScreen) show(event session.Event) {
	switch event := event.(type) {
	case session.Moved:
		g.showTurn(event)
	case session.Undone:
		g.deadEnd.told = noPlight
		g.tellChange(sound.Undo, g.Say(words.TookBack, event.Count))
	case session.FalseStart:
		g.Feedback.Offer(g.Say(words.FalseStart), g.bringBack(event.Left))
	case session.Redone:
		g.tellChange(sound.Place, g.Say(words.PlayedAgain, event.Count))
	case session.Followed:
		g.deadEnd.told = noPlight
		g.tellChange(sound.Place, g.Say(words.ChangedElsewhere))
		g.celebration.adopt()
	case session.Replaced:
		g.showNewGame()
		g.sayWhereGamesWent(event)
	case session.Won:
		g.celebration.begin()
	}
}

func (g *gameScreen) showTurn(turn session.Moved) {
	g.tips.moves++
	g.tellMove(turn.Before, turn.Move)
	if sent := len(turn.Automatic) - turn.Finish; sent > 0 {
		g.Feedback.Announce(g.Say(words.SentHome, sent))
	}
}

func (g *gameScreen) showNewGame() {
	game := g.game()
	g.arrival, g.tips.showing = dealing, nil
	g.deadEnd.told, g.deadEnd.closed = noPlight, noPlight
	g.Feedback.Sound(sound.Shuffle)
	g.Feedback.Announce(dialogs.GameName(g.Language, game.Record()))
	g.celebration.adopt()
}

// sayWhereGamesWent says that a game was resumed, or where the one before it is,
// each with the way to undo that.
func (g *gameScreen) sayWhereGamesWent(replaced session.Replaced) {
	games := g.session.Games
	leftIsKept := func() bool {
		left, _ := games.Catalog().Record(replaced.Left)
		return left.Begun != 0
	}
	bringBack := g.bringBack(replaced.Left)
	switch why := replaced.Why; {
	case why == session.Resumed:
		g.sayResumed(replaced.Asked)
	case why == session.DailyAgain:
		g.Feedback.Say(g.Say(words.DailyAgain))
	case why == session.StartedOver:
		g.Feedback.Warn(g.Say(words.StartedOver))
	case why == session.OtherWindow:
		g.Feedback.Say(g.Say(words.OpenedElsewhere))
	case why == session.Practice && leftIsKept():
		g.Feedback.Offer(g.Say(words.PracticeAndKept), bringBack)
	case why == session.Practice:
		g.Feedback.Say(g.Say(words.PracticeOpened))
	case why == session.Imported, replaced.Left == "":
	case leftIsKept():
		g.Feedback.Offer(g.Say(words.GameKept), bringBack)
	case why == session.NewDeal:
		g.Feedback.Offer(g.Say(words.GameLeftUnplayed), bringBack)
	}
}

func (g *gameScreen) bringBack(id string) ui.Action {
	return ui.Action{ID: "bring-back", Label: g.Say(words.BringBack), Do: func() { g.Report(g.session.Games.Resume(id)) }}
}

// sayResumed says where a game stands. If it was opened by a link that names another position, it offers that.
func (g *gameScreen) sayResumed(asked *rules.Game) {
	at := g.game().MoveCount()
	switch {
	case asked != nil && len(asked.Moves) > 0 && len(asked.Moves) != at:
		g.Feedback.Offer(g.Say(words.ResumedPastLink, at), ui.Action{
			ID: "link-position", Label: g.Say(words.GoToLink, len(asked.Moves)), Do: func() { g.Report(g.session.Games.Practise(*asked)) },
		})
	case !g.game().CanUndo():
	case asked != nil && len(asked.Moves) == 0:
		g.Feedback.Offer(g.Say(words.Resumed, at), ui.Action{ID: "restart", Label: g.Say(words.Restart), Do: g.session.Table.Restart})
	default:
		g.Feedback.Say(g.Say(words.Resumed, at))
	}
}

func (g *gameScreen) Look() Look {
	game := g.game()
	look := Look{
		Name: "game", Position: game.Position(), Moves: game.Played().Moves, Status: g.status(),
		Buttons: [...]ui.Action{
			layout.MenuButton: {ID: "menu", Label: g.Say(words.Menu), Icon: sprites.IconMenu, Do: g.openMenu},
			layout.HintButton: {ID: "hint", Label: g.Say(words.Hint), Icon: sprites.IconHint, Disabled: game.Won(), Do: g.coaching.askHint},
			layout.UndoButton: {ID: "undo", Label: g.Say(words.Undo), Icon: sprites.IconUndo, Disabled: !game.CanUndo(), Do: g.session.Table.Undo},
			layout.RedoButton: {ID: "redo", Label: g.Say(words.Redo), Icon: sprites.IconRedo, Disabled: !game.CanRedo(), Do: g.session.Table.Redo},
		},
	}
	if len(look.Position.Reserve) > 0 { // which spares most frames a replay of the game
		look.UndoWaive = g.undoWaive(game.Played(), g.session.Table.GoTo)
	}
	// There is one panel, and each of these takes it from the one before.
	g.tips.addTo(&look)
	g.deadEnd.addTo(&look)
	g.coaching.addTo(&look)
	look.Moving = look.Moving || g.celebration.Running() && !g.dialogs.Stack.Open()
	return look
}

func (g *gameScreen) openMenu() {
	g.Feedback.Dismiss() // it would push the menu down, and let it jump back
	g.dialogs.Stack.Close()
	g.dialogs.Open(dialogs.Menu)
}

func (g *gameScreen) status() Status {
	game := g.game()
	status := Status{Title: dialogs.GameName(g.Language, game.Record()), Player: g.Language.Player(g.session.Players.Current()), Badge: g.badge()}
	if !g.settings().HideClock {
		status.Counts = words.Facts(g.Say(words.MoveCount, game.MoveCount()), g.Language.Minutes(game.Elapsed()))
	}
	return status
}

// badge returns the most pressing thing to say, if there is any.
func (g *gameScreen) badge() Badge {
	switch verdict, pending := g.session.Advisor.Badge(); {
	case g.session.SaveProblem() != nil:
		return Badge{Text: g.Say(words.BadgeNotSaving), Icon: sprites.IconWarning, Tone: ui.Bad}
	case g.session.Advisor.Stuck() && g.deadEnd.closed < stuck: // the panel says so
		return Badge{}
	case g.session.Advisor.Stuck():
		return Badge{Text: g.Say(words.Stuck), Icon: sprites.IconWarning, Tone: ui.Bad}
	case g.settings().Badge && !g.game().Won():
		return verdictBadge(g.Voice, verdict, pending)
	}
	if open, waits := dialogs.Reminder(g.dialogs); waits {
		return Badge{Text: open.Label, Icon: open.Icon, Tone: ui.Accent, ID: open.ID, Do: open.Do}
	}
	return Badge{}
}
