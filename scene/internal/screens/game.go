package screens

import (
	"errors"

	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/input"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// gameScreen is the player's own game. It gives the session commands, and shows what
// the session's events say has happened.
type gameScreen struct {
	env    *Env
	events []session.Event // not shown yet, as another screen may have the table

	ending   ending
	coaching coaching
	tips     tips
	// The player's last input was a click that the click rule sent to the reserve.
	clickWaived, toldOfWaiving bool
}

func (g *gameScreen) Enter() {
	g.env.Table.Jump(g.env.board(g.env.Session.Game().Position()))
	g.coaching.restore()
}

func (g *gameScreen) Leave() { g.env.Session.Advisor().Cancel() }

func (g *gameScreen) Play(intent table.Intent) error {
	s := g.env.Session
	if intent.SendHome {
		s.SendHome()
		return nil
	}
	err := s.Play(*intent.Move)
	if errors.Is(err, session.ErrTableChanged) {
		return nil // the other window's move is about to be shown
	}
	g.clickWaived = err == nil && intent.Clicked && intent.Move.To == rules.Reserve
	if err == nil && intent.HomeByHand() {
		g.tips.homeByHand++
	}
	return err
}

func (g *gameScreen) Shortcut(k input.Key) func() {
	switch name := k.Shortcut(); {
	case k.Command:
	case name == "u" && k.Shift:
		return func() { g.env.Session.UndoDeal() }
	case name == "n", name == input.F2:
		return g.env.Session.NewDeal
	}
	return nil
}

func (g *gameScreen) Update() {
	for _, event := range g.events {
		g.show(event)
	}
	g.events = nil
	g.coaching.update(g.env)
	g.ending.update(g.env)
	g.tips.update(g.env)
}

func (g *gameScreen) show(event session.Event) {
	e := g.env
	switch event := event.(type) {
	case session.Moved:
		g.showTurn(event)
	case session.Undone:
		g.showChange(sound.Undo, e.Say(words.TookBack, event.Count))
	case session.Redone:
		g.showChange(sound.Place, e.Say(words.PlayedAgain, event.Count))
	case session.Followed:
		g.showChange(sound.Place, e.Say(words.ChangedElsewhere))
		g.ending.adopt(e)
	case session.Replaced:
		g.showNewGame()
		g.sayWhereGamesWent(event)
	case session.Won:
		g.ending.celebrate(e)
	default:
		g.coaching.hear(e, event)
	}
}

func (g *gameScreen) showTurn(turn session.Moved) {
	e := g.env
	g.positionChanged()
	e.showMove(turn.Before, turn.Move, e.Session.Game().Position())
	if sent := len(turn.Automatic) - turn.Finish; sent > 0 {
		e.Feedback.Announce(e.Say(words.SentHome, sent))
	}
	if g.clickWaived && !g.toldOfWaiving && !e.Session.Game().Won() {
		g.toldOfWaiving = true
		e.Feedback.Offer(e.Say(words.Waived), ui.Action{ID: "unwaive", Label: e.Say(words.Undo), Do: func() { e.Session.Undo() }})
	}
	g.clickWaived = false
}

func (g *gameScreen) showChange(effect sound.Effect, said string) {
	e := g.env
	g.positionChanged()
	e.Table.Move(e.board(e.Session.Game().Position()), e.Now)
	e.Feedback.Dismiss()
	e.Feedback.Sound(effect)
	e.Feedback.Announce(said)
}

func (g *gameScreen) positionChanged() {
	g.coaching = coaching{}
	g.tips.moves++
}

func (g *gameScreen) showNewGame() {
	e, game := g.env, g.env.Session.Game()
	g.coaching, g.tips.showing = coaching{}, nil
	e.Table.Deal(e.board(game.Position()), e.Now)
	e.Feedback.Sound(sound.Shuffle)
	e.Feedback.Announce(e.Language.GradedGame(game.Record()))
	g.ending.adopt(e)
}

// sayWhereGamesWent says that a game was resumed, or where the one before it is,
// each with the way to undo that.
func (g *gameScreen) sayWhereGamesWent(replaced session.Replaced) {
	e := g.env
	left, wasLeft := e.Session.Games().Record(replaced.Left)
	bringBack := ui.Action{ID: "bring-back", Label: e.Say(words.BringBack), Do: func() { e.Report(e.Session.Resume(left.ID)) }}
	switch {
	case replaced.Why == session.Resumed && e.Session.Game().CanUndo():
		restart := ui.Action{ID: "restart", Label: e.Say(words.Restart), Do: func() { e.Session.Restart() }}
		e.Feedback.Offer(e.Say(words.Resumed, e.Session.Game().MoveCount()), restart)
	case replaced.Why == session.OtherWindow:
		e.Feedback.Say(e.Say(words.OpenedElsewhere))
	case replaced.Why == session.Practice && wasLeft:
		e.Feedback.Offer(e.Say(words.PracticeAndKept), bringBack)
	case replaced.Why == session.Practice:
		e.Feedback.Say(e.Say(words.PracticeOpened))
	case wasLeft && replaced.Why != session.Imported:
		e.Feedback.Offer(e.Say(words.GameKept), bringBack)
	}
}

func (g *gameScreen) Look() Look {
	e, game := g.env, g.env.Session.Game()
	look := Look{
		Name: "game", Moves: game.Played().Moves, Status: g.status(), Moving: g.ending.celebration.Running() && !e.Stack.Open(),
		Buttons: [...]ui.Action{
			layout.MenuButton: {ID: "menu", Label: e.Say(words.Menu), Icon: sprites.IconMenu, Do: g.openMenu},
			layout.HintButton: {ID: "hint", Label: e.Say(words.Hint), Icon: sprites.IconHint, Disabled: game.Won(), Do: func() { g.coaching.ask(e) }},
			layout.UndoButton: {ID: "undo", Label: e.Say(words.Undo), Icon: sprites.IconUndo, Disabled: !game.CanUndo(), Do: func() { e.Session.Undo() }},
			layout.RedoButton: {ID: "redo", Label: e.Say(words.Redo), Icon: sprites.IconRedo, Disabled: !game.CanRedo(), Do: func() { e.Session.Redo() }},
		},
	}
	g.tips.addTo(e, &look)
	g.coaching.addTo(e, &look)
	return look
}

func (g *gameScreen) openMenu() {
	g.env.Feedback.Dismiss() // it would push the menu down, and let it jump back
	g.env.Stack.Close()
	g.env.Open(dialogs.Menu)
}

func (g *gameScreen) status() Status {
	e, game := g.env, g.env.Session.Game()
	status := Status{Title: e.Language.GradedGame(game.Record()), Player: e.Language.Player(e.Session.Player()), Badge: g.badge()}
	if !e.Session.Settings().HideClock {
		status.Counts = words.Facts(e.Say(words.MoveCount, game.MoveCount()), e.Language.Minutes(game.Elapsed()))
	}
	return status
}

// badge returns the most pressing thing to say, if there is any.
func (g *gameScreen) badge() Badge {
	e := g.env
	switch verdict, pending := e.Session.Advisor().Outlook(); {
	case e.Session.SaveProblem() != nil:
		return Badge{Text: e.Say(words.BadgeNotSaving), Icon: sprites.IconWarning, Tone: ui.Bad}
	case e.Session.Advisor().Stuck():
		return Badge{Text: e.Say(words.Stuck), Icon: sprites.IconCross, Tone: ui.Bad}
	case e.Session.Settings().Badge && !e.Session.Game().Won():
		return verdictBadge(e, verdict, pending)
	case e.DailyWaiting():
		return Badge{Text: e.Say(words.TodaysDeal), Icon: sprites.IconCalendar, Tone: ui.Accent, ID: "todays-deal", Do: e.OpenDaily}
	}
	return Badge{}
}
