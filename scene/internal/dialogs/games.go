package dialogs

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"milligan/internal/play"
	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
	"milligan/sprites"
)

// choose asks for a deal number. A pasted link does as well.
func (s *Stack) choose() {
	s.prompt(prompt{
		name: "choose", title: "Choose deal", field: "number", label: "Deal number", numeric: true,
		about:  "Any number of up to 20 digits. A number gives the same cards on every device.",
		button: ui.Action{Label: "Play", Icon: sprites.IconPlay},
		submit: func(text string) error {
			game, err := rules.ParseGame(text)
			if strings.TrimSpace(text) == "" {
				err = errors.New("type a deal number")
			} else if err != nil && !strings.ContainsAny(text, ":=") {
				_, err = rules.ParseDealNumber(text)
			}
			if err == nil {
				err = s.session.OpenGame(game)
			}
			if err == nil {
				s.Close()
			}
			return err
		},
	})
}

// shelf lists the games that were put aside.
func (s *Stack) shelf() {
	s.push(func() ui.Dialog {
		games := s.session.Shelved()
		rows := []ui.Widget{ui.When(len(games) == 0, ui.Text("The shelf is empty."))}
		for i, game := range games {
			resume := ui.Action{
				ID: "resume:" + strconv.Itoa(i), Label: words.GradedGame(game), Icon: sprites.IconPlay,
				Do: s.then(func() { s.session.Resume(game.ID()) }),
			}
			discard := ui.Action{ID: "discard:" + strconv.Itoa(i), Label: "Give up " + words.Game(game), Icon: sprites.IconTrash, Do: func() {
				s.confirm("Give up?", words.Game(game)+" will leave the shelf for good.", "Give up", func() { s.session.GiveUp(game.ID()) })
			}}
			detail := fmt.Sprintf("%s · %d home · %s", words.Count(len(game.Moves()), "move"), game.Position().CardsHome(), words.Minutes(game.Elapsed()))
			rows = append(rows, ui.Trailing(resume.Item(detail), discard.IconOnly(ui.ItemHeight), ui.Target))
		}
		rows = append(rows, ui.Note(fmt.Sprintf(
			"A game in progress waits here when you start another. The shelf holds %d; one that is given up or drops off counts as a loss.", play.ShelfSize)))
		return ui.Dialog{Name: "shelf", Title: "Shelf", Focus: "resume:0", Body: ui.Column(ui.Gap, rows...)}
	})
}

// share copies a link on the page, and the game's text in a window.
func (s *Stack) share() {
	s.push(func() ui.Dialog {
		game := s.session.Game().Record()
		start := rules.Game{Deal: game.Deal, Start: game.Start}
		form, text := "as text", rules.Game.String
		about := "Paste the text into Milligan, or save it and drop the file on the table."
		if s.onPage() {
			form, text = "as a link", func(g rules.Game) string { return s.host.Address() + g.Link() }
			about = "Whoever opens the link gets the same cards, and keeps their own game."
		}
		copies := func(id, label string, g rules.Game) ui.Action {
			return ui.Action{ID: id, Label: label, Icon: sprites.IconShare, Direct: true, Do: s.then(func() { s.host.Copy(text(g)) })}
		}
		file := ui.Action{ID: "save-game", Label: "Save as a file", Icon: sprites.IconExport, Direct: true, Do: s.then(func() {
			name := "milligan-position.txt"
			if !game.Deal.IsZero() {
				name = "milligan-" + game.Deal.String() + ".txt"
			}
			s.save(name, []byte(game.String()))
		})}
		return ui.Dialog{Name: "share", Title: "Share", Focus: "copy-deal", Body: ui.Column(ui.Gap,
			ui.Caption(words.GradedGame(s.session.Game())),
			copies("copy-deal", "Copy the deal", start).Item("From the start, "+form),
			copies("copy-game", "Copy the game so far", game).Item("With "+words.Count(len(game.Moves), "move")+", "+form),
			file.Item("The game so far, as text"),
			ui.Note(about),
		)}
	})
}

func (s *Stack) save(name string, data []byte) {
	if where, err := s.host.Save(name, data); err != nil {
		s.say("Could not save the file: " + err.Error())
	} else {
		s.say("Saved " + where)
	}
}
