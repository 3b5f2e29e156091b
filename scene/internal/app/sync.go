package app

import (
	"slices"

	"milligan/internal/play"
	"milligan/rules"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/words"
	"milligan/sprites"
)

// shown is the session as the table last showed it.
type shown struct {
	game     string
	revision int
	moves    int
	hint     play.Hint
	dialog   string
	problem  string
	focus    string
}

// sync makes everything on the screen follow the session.
func (a *App) sync() {
	settings, screen := a.session.Settings(), a.screen()
	if screen != a.frame.Screen {
		a.frame = layout.NewFrame(screen)
	}
	a.canvas.Configure(screen.Scale, sprites.ThemeNamed(settings.Theme))
	a.table.SetOptions(table.Options{Autoplay: settings.Autoplay, Pace: a.pace(), FourColour: settings.FourColour})

	a.session.SetPaused(a.hidden || a.dialogs.Open())
	a.syncTip()
	a.syncTable()
	a.syncHint()
	a.syncSearch()
	for _, notice := range a.session.Notices() {
		a.show(notice.Text, notice.Kind == play.NoticeNotSaving || notice.Kind == play.NoticeDamage)
	}
	a.syncEnding()
	a.layChrome()
	a.dialogs.Lay(a.canvas, a.frame.Safe)
	a.syncSpeech()
}

func (a *App) syncTable() {
	game, frame, before := a.session.Game(), a.frame, a.table.Board()
	if a.tip.showing {
		frame = frame.Above(a.tipBox().Y - 4)
	}
	if before.Frame != frame && a.shown.game != "" {
		a.table.Refit(layout.NewBoard(frame, before.Position), a.now)
	}
	if game.ID() == a.shown.game && a.session.Revision() == a.shown.revision {
		return
	}
	if board := layout.NewBoard(frame, game.Position()); game.ID() != a.shown.game {
		a.table.Deal(board, a.now)
		a.ending = ending{}
		a.play(sound.Shuffle)
		a.announce(words.GradedGame(game))
	} else {
		a.table.Move(board, a.now)
		a.ending.movedHere = true
		a.toast.dismiss(a.now)
		a.remarkOnMove(before.Position, game.Moves())
	}
	a.shown.game, a.shown.revision, a.shown.moves = game.ID(), a.session.Revision(), len(game.Moves())
	a.shown.hint = play.Hint{}
}

// remarkOnMove sounds and announces the step from a position to the present one.
func (a *App) remarkOnMove(before rules.Position, moves []rules.Move) {
	if len(moves) == a.shown.moves {
		return
	}
	if len(moves) < a.shown.moves {
		a.play(sound.Undo)
		a.announce("Took back " + words.Count(a.shown.moves-len(moves), "move"))
		return
	}
	move := moves[a.shown.moves]
	if !slices.Contains(before.Legal(), move) {
		return // another window has taken the game a different way
	}
	a.announce(words.Played(before, move))
	switch {
	case move.IsDeal():
		a.play(sound.Deal)
	case move.To != rules.Foundation:
		a.play(sound.Place)
	case a.pace() == 0: // otherwise it sounds as it lands
		a.play(sound.Home)
	}
}

func (a *App) syncHint() {
	hint := a.session.Hint()
	if hint == a.shown.hint || a.table.Dragging() {
		return
	}
	if a.shown.hint = hint; !hint.Ready {
		return
	}
	if hint.HasMove {
		a.table.ShowHint(hint.Move, a.now)
		a.play(sound.Hint)
		a.announce("Hint: " + words.Move(a.session.Game().Position(), hint.Move))
	}
	a.say(hint.Text)
}
