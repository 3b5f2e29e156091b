package dialogs

import (
	"strconv"

	"milligan/internal/play"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

const aboutPlayers = "A player is a name on this device, with their own games, settings and record. There is no account or password, and nothing is sent anywhere."

// players lists the players, and goes on to next, if there is one, once somebody logs in.
func (s *Stack) players(next func()) {
	s.push(func() ui.Dialog {
		var rows []ui.Widget
		for i, player := range s.session.Players() {
			rows = append(rows, s.playerRow(strconv.Itoa(i), player, next))
		}
		guest := s.session.Player().Guest()
		create := ui.Action{ID: "create", Label: "New player", Icon: sprites.IconPlayer, Primary: len(rows) == 0, Direct: true, Do: func() { s.createPlayer(next) }}
		logOut := ui.Action{ID: "logout", Label: "Log out", Icon: sprites.IconLogOut, Disabled: guest, Do: s.then(func() {
			s.session.LogOut()
			s.say("Playing as the guest")
		})}
		export := ui.Action{ID: "export", Label: "Export", Icon: sprites.IconExport, Direct: true, Do: s.export}
		load := ui.Action{ID: "import", Label: "Import", Icon: sprites.IconImport, Direct: true, Do: s.importPlayer}
		buttons := []ui.Widget{create.Button(), logOut.Button(), export.Button(), load.Button()}
		return ui.Dialog{
			Name: "players", Title: "Players", Focus: "create", Wide: true,
			Body: ui.Column(ui.Gap, append(rows,
				ui.When(guest, ui.Text("You are playing as the guest.")),
				ui.Note(aboutPlayers+" Export a file to back up or change device."))...),
			Footer: ui.ByWidth(510, ui.Row(buttons...), ui.Grid(2, ui.Gap, buttons...)),
		}
	})
}

func (s *Stack) playerRow(index string, player play.Player, next func()) ui.Widget {
	logIn := ui.Action{ID: "login:" + index, Label: player.Name, Icon: sprites.IconPlayer, Do: s.then(func() {
		s.report(s.session.LogIn(player.ID), "Logged in as "+player.Name)
		if next != nil {
			next()
		}
	})}
	detail := "Log in"
	if player == s.session.Player() {
		logIn.Icon, detail = sprites.IconCheck, "Logged in"
	}
	rename := ui.Action{ID: "rename:" + index, Label: "Rename " + player.Name, Icon: sprites.IconEdit, Direct: true, Do: func() { s.rename(player) }}
	remove := ui.Action{ID: "delete:" + index, Label: "Delete " + player.Name, Icon: sprites.IconTrash, Do: func() {
		s.confirm("Delete player?", player.Name+" will be deleted, with all their games, statistics and dailies.", "Delete", func() {
			s.report(s.session.DeletePlayer(player.ID), "Deleted "+player.Name)
		})
	}}
	tools := ui.Grid(2, 0, rename.IconOnly(ui.ItemHeight), remove.IconOnly(ui.ItemHeight))
	return ui.Trailing(logIn.Item(detail), tools, 2*ui.Target)
}

// report says what went wrong, or else what was done.
func (s *Stack) report(err error, done string) {
	if err != nil {
		done = err.Error()
	}
	s.say(done)
}

// createPlayer asks for a new player's name, and goes on to next if there is one.
func (s *Stack) createPlayer(next func()) {
	adopt := s.session.CanAdoptGuest()
	s.prompt(prompt{
		name: "name", title: "New player", field: "name", label: "Name", about: aboutPlayers,
		button: ui.Action{Label: "Create", Icon: sprites.IconCheck},
		extra: func() ui.Widget {
			return ui.When(s.session.CanAdoptGuest(),
				ui.Switch("adopt", "Keep what I have played", "The guest's games and record", adopt, func(on bool) { adopt = on }))
		},
		submit: func(name string) error {
			if err := s.session.CreatePlayer(name, adopt); err != nil {
				return err
			}
			s.pop()
			s.say("Logged in as " + s.session.Player().Name)
			if next != nil {
				next()
			}
			return nil
		},
	})
}

func (s *Stack) rename(player play.Player) {
	s.prompt(prompt{
		name: "name", title: "Rename", field: "name", label: "Name", text: player.Name,
		button: ui.Action{Label: "Save", Icon: sprites.IconCheck},
		submit: func(name string) error {
			err := s.session.RenamePlayer(player.ID, name)
			if err == nil {
				s.pop()
			}
			return err
		},
	})
}

func (s *Stack) export() {
	name, data, err := s.session.Export()
	if err != nil {
		s.say(err.Error())
		return
	}
	s.save(name, data)
}

func (s *Stack) importPlayer() {
	if s.onPage() {
		s.host.Open("")
		return
	}
	s.prompt(prompt{
		name: "import", title: "Import", field: "path", label: "Path of the file",
		about:  "Or drop an exported file on this window. Importing twice counts nothing twice.",
		button: ui.Action{Label: "Open", Icon: sprites.IconImport},
		submit: func(path string) error {
			s.host.Open(path)
			return nil
		},
	})
}
