package dialogs

import (
	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// players lists the players. If they are wanted for the daily, it goes on to that
// once somebody logs in.
func players(toDaily func()) Dialog {
	return func(e *Env) ui.Dialog {
		var rows []ui.Widget
		for i, player := range e.Players.All() {
			rows = append(rows, playerRow(e, i, player, toDaily))
		}
		guest := e.Players.Current().Guest()
		create := ui.Action{
			ID: "create", Label: e.Say(words.NewPlayer), Primary: guest && len(rows) == 1, Direct: true,
			Do: func() { e.Open(newPlayer(e, toDaily)) },
		}
		logOut := ui.Action{ID: "logout", Label: e.Say(words.LogOut), Disabled: guest, Do: e.then(e.Players.LogOut)}
		return ui.Dialog{
			Name: "players", Title: e.Say(words.Players), Focus: "create",
			Body: ui.Column(ui.Gap,
				ui.When(toDaily != nil, ui.Text(e.Say(words.DailyNeedsName))),
				ui.Rows(rows...),
				ui.Rows(exportAction(e).Item(lastExport(e)), importAction(e).Item(e.Say(words.ImportInstead)), ui.When(e.onPage(), safetyRow(e))),
				ui.Note(e.Say(words.AboutPlayers))),
			Footer: ui.Row(create.Button(), logOut.Button()),
		}
	}
}

func playerRow(e *Env, index int, player library.Player, toDaily func()) ui.Widget {
	name, current := e.Language.Player(player), e.Players.Current()
	rename := ui.Action{
		ID: numbered("rename", index), Label: e.Say(words.RenameSomeone, name), Icon: sprites.IconEdit, Direct: true,
		Do: func() { e.Open(renamePlayer(e, player, toDaily)) },
	}
	join := ui.Action{
		ID: numbered("join", index), Label: e.Say(words.JoinTwo, e.Language.Player(current), name), Icon: sprites.IconLink,
		Do: func() { e.Open(joinPlayers(e, current, player)) },
	}
	remove := ui.Action{ID: numbered("delete", index), Label: e.Say(words.DeleteSomeone, name), Icon: sprites.IconTrash, Do: func() {
		e.Open(confirm(e.Say(words.DeletePlayer), e.Say(words.DeletePlayerAbout, name), ui.Action{
			Label: e.Say(words.Delete), Bad: true,
			Do: func() { e.WarnOf(e.Players.Delete(player.ID), e.Say(words.CouldNotDelete)) },
		}))
	}}
	logIn := ui.Action{ID: numbered("login", index), Label: name, Icon: sprites.IconPlayer, Do: e.then(func() {
		e.Report(e.Players.LogIn(player.ID))
		goOn(e, toDaily)
	})}
	detail, tools := e.Say(words.LogIn), []ui.Widget{join.IconOnly(ui.ItemHeight), rename.IconOnly(ui.ItemHeight), remove.IconOnly(ui.ItemHeight)}
	if player == current {
		logIn.Icon, detail, tools = sprites.IconCheck, e.Say(words.LoggedIn), tools[1:]
	}
	if player == current && player.Guest() {
		logIn.Do, logIn.Direct, detail = rename.Do, true, e.Say(words.TakeAName)
	}
	return ui.Trailing(logIn.Item(detail), ui.Grid(len(tools), 0, tools...), float64(len(tools))*ui.Target)
}

// goOn goes on to the daily, if that is wanted and whoever is playing now has a name.
func goOn(e *Env, toDaily func()) {
	if toDaily != nil && !e.Players.Current().Guest() {
		toDaily()
	}
}

// newPlayer asks for a name. A guest who has played nothing takes it, and so keeps their settings.
func newPlayer(e *Env, toDaily func()) Dialog {
	about := words.AboutPlayers
	if toDaily != nil {
		about = words.DailyNeedsName
	}
	return prompt{
		name: "name", title: e.Say(words.NewPlayer), field: "name", label: e.Say(words.PlayerName), about: e.Say(about),
		button: ui.Action{Label: e.Say(words.CreatePlayer)},
		extra:  importAction(e).Item(e.Say(words.ImportInstead)),
		submit: func(name string) error {
			current := e.Players.Current()
			switch {
			case !current.Guest():
				return named(e, e.Players.Create(name), toDaily)
			case !e.Players.HasPlayed():
				return named(e, e.Players.Rename(current.ID, name), toDaily)
			}
			name, err := e.Players.FreeName(name)
			if err == nil {
				e.Open(askToAdopt(e, current, name, toDaily))
			}
			return err
		},
	}.dialog(e)
}

// askToAdopt asks whether a new player is the guest who has played here.
func askToAdopt(e *Env, guest library.Player, name string, toDaily func()) Dialog {
	who := e.Language.Player(library.Player{Name: name})
	return question("adopt", e.Say(words.AdoptTitle), e.Say(words.AdoptQuestion, e.Language.Player(guest), who),
		ui.Action{ID: "adopt", Label: e.Say(words.Adopt, who), Do: func() { e.Report(named(e, e.Players.Rename(guest.ID, name), toDaily)) }},
		keepAnswer(e.Say(words.StartFresh), func() { e.Report(named(e, e.Players.Create(name), toDaily)) }))
}

func renamePlayer(e *Env, player library.Player, toDaily func()) Dialog {
	title := words.Rename
	if player.Guest() {
		title = words.TakeAName
	}
	return prompt{
		name: "name", title: e.Say(title), field: "name", label: e.Say(words.PlayerName), text: player.Name,
		button: ui.Action{Label: e.Say(words.SaveName)},
		submit: func(name string) error { return named(e, e.Players.Rename(player.ID, name), toDaily) },
	}.dialog(e)
}

// named closes the prompt for a name, unless the name was refused.
func named(e *Env, refusal error, toDaily func()) error {
	if refusal == nil {
		e.Stack.Pop()
		goOn(e, toDaily)
	}
	return refusal
}

func joinPlayers(e *Env, keep, other library.Player) Dialog {
	text := e.Say(words.JoinAbout, e.Language.Player(keep), e.Language.Player(other))
	return confirmJoin(e, text, e.Players.Resets(library.File{}, keep, other), func() { e.WarnOf(e.Players.Join(keep.ID, other.ID), e.Say(words.CouldNotJoin)) })
}

func confirmJoin(e *Env, text string, resets bool, join func()) Dialog {
	if resets {
		text = words.Sentences(text, e.Say(words.JoinResets))
	}
	return confirm(e.Say(words.JoinTitle), text, ui.Action{Label: e.Say(words.JoinPlayers), Bad: true, Do: join})
}
