package dialogs

import (
	"strings"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// share offers a link on the page, and the game's text in a window.
func share(e *Env) ui.Dialog {
	current := e.Table.Game()
	game := current.Played()
	text, about := rules.Game.String, words.ShareTextAbout
	if e.onPage() {
		text, about = func(g rules.Game) string { return e.Host.Address() + g.Link() }, words.ShareLinkAbout
	}
	copies := func(id string, label words.Message, g rules.Game) ui.Action {
		return ui.Action{ID: id, Label: e.Say(label), Icon: sprites.IconLink, Direct: true, Do: e.then(func() { e.Host.Copy(text(g)) })}
	}
	_, won := current.Win()
	file := SaveGameAction(e)
	file.Do = e.then(file.Do)
	return ui.Dialog{Name: "share", Title: e.Say(words.Share), Focus: "copy-deal", Body: ui.Column(ui.Gap,
		ui.Caption(GameName(e.Language, current.Record())),
		ui.When(won, shareResultAction(e, words.ShareResult).Item(e.Say(words.ShareResultDetail))),
		copies("copy-deal", words.CopyDeal, opening(game)).Item(e.Say(words.CopyDealDetail)),
		copies("copy-game", words.CopyGame, game).Item(e.Say(words.CopyGameDetail, len(game.Moves))),
		file.Item(e.Say(words.SaveGameDetail)),
		ui.Note(e.Say(about)),
		ui.When(e.Host.Safety().Framed, ui.Note(e.Say(words.ShareLinkFramed))),
	)}
}

func opening(game rules.Game) rules.Game { return rules.Game{Deal: game.Deal, Start: game.Start} }

// SaveGameAction hands the player the game so far as a file.
func SaveGameAction(e *Env) ui.Action {
	return ui.Action{ID: "save-game", Label: e.Say(words.SaveGame), Icon: sprites.IconExport, Direct: true, Do: func() {
		game, name := e.Table.Game().Played(), "milligan-position.txt"
		if !game.Deal.IsZero() {
			name = "milligan-" + game.Deal.String() + ".txt"
		}
		e.Host.SaveFile(name, []byte(game.String()))
	}}
}

// shareResultAction shares how the game was won, and a link to its deal, with none of its moves.
func shareResultAction(e *Env, label words.Message) ui.Action {
	return ui.Action{ID: "share-result", Label: e.Say(label), Icon: sprites.IconShare, Direct: true, Do: func() {
		game := e.Table.Game()
		win, _ := game.Win()
		lines := []string{
			"Milligan · " + GameName(e.Language, game.Record()),
			e.Say(words.SharedWin, win.Mark.String(), win.Time(), win.Moves),
		}
		if _, daily := game.Daily(); daily && calendar(e).Streak() > 1 {
			lines = append(lines, e.Say(words.SharedStreak, calendar(e).Streak()))
		}
		e.Host.Share(strings.Join(append(lines, e.Host.Address()+opening(game.Played()).Link()), "\n"))
	}}
}
