package dialogs

import (
	"milligan/internal/record/export"
	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

func exportAction(e *Env) ui.Action {
	return ui.Action{ID: "export", Label: e.Say(words.Export), Icon: sprites.IconExport, Direct: true, Do: func() {
		name, data, err := e.Players.Export()
		if err != nil {
			e.Report(err)
			return
		}
		e.exporting = true
		e.Host.SaveFile(name, data)
	}}
}

// FileSaved takes the outcome of handing the player a file. An export is dated
// only now, as they may have closed the share sheet.
func FileSaved(e *Env, err error) {
	if e.exporting && err == nil {
		e.Players.ConfirmExport()
	}
	e.exporting = false
}

func importAction(e *Env) ui.Action {
	return ui.Action{ID: "import", Label: e.Say(words.Import), Icon: sprites.IconImport, Direct: true, Do: func() {
		if e.onPage() {
			e.Host.Open("")
		} else {
			e.Open(importPath(e))
		}
	}}
}

func importPath(e *Env) Dialog {
	return prompt{
		name: "import", title: e.Say(words.Import), field: "path", label: e.Say(words.ImportPath), about: e.Say(words.ImportAbout),
		button: ui.Action{Label: e.Say(words.OpenFile)},
		submit: func(path string) error {
			e.Host.Open(path)
			return nil
		},
	}.dialog(e)
}

// Loss tells of a save that was found damaged or gone, and offers Import.
func Loss(text string) Dialog {
	return func(e *Env) ui.Dialog {
		return ui.Dialog{
			Name: "loss", Title: e.Say(words.LossTitle), Focus: "import", Problem: text,
			Body: ui.Column(ui.Gap, ui.Text(text), ui.Text(e.Say(words.ImportToRecover))), Footer: importAction(e).Button(),
		}
	}
}

// importPlayer imports a file, once the player has said whose it is, if that is not known.
func importPlayer(e *Env, data []byte) error {
	file, err := export.Read(data)
	if err != nil {
		return err
	}
	switch p := e.Players.Preview(file); {
	case p.Likely.ID != "":
		e.Open(askWhose(e, file, p.Likely))
	case len(p.Owners) > 1:
		e.Open(askToJoinOwners(e, file, p.Owners))
	default:
		importAskingOfReset(e, file, "", p.Owners...)
	}
	return nil
}

func askWhose(e *Env, file library.File, likely library.Player) Dialog {
	l := e.Language
	text := words.Sentences(e.Say(words.StrangerFile, file.GamesBegun(), l.Player(file.Player())), e.Say(words.StrangerQuestion, l.Player(likely)))
	return question("join", e.Say(words.StrangerTitle), text,
		keepAnswer(e.Say(words.KeepApart), func() { importNow(e, file, "") }),
		ui.Action{ID: "join", Label: e.Say(words.AddTo, l.Player(likely)), Do: func() { importAskingOfReset(e, file, likely.ID, likely) }})
}

func askToJoinOwners(e *Env, file library.File, owners []library.Player) Dialog {
	var names []string
	for _, owner := range owners {
		names = append(names, e.Language.Player(owner))
	}
	text := e.Say(words.FileJoins, e.Language.List(names))
	return confirmJoin(e, text, e.Players.Resets(file, owners...), func() { importNow(e, file, "") })
}

// importAskingOfReset asks first, if the file would take any of these players' games out of the statistics.
func importAskingOfReset(e *Env, file library.File, addTo string, players ...library.Player) {
	if !e.Players.Resets(file, players...) {
		importNow(e, file, addTo)
		return
	}
	e.Open(question("confirm", e.Say(words.FileResetsTitle), e.Say(words.FileResets),
		ui.Action{ID: "ok", Label: e.Say(words.ResetStatistics), Bad: true, Do: func() { importNow(e, file, addTo) }},
		keepAnswer(e.Say(words.KeepFigures), func() { importNow(e, file.WithoutReset(), addTo) })))
}

func importNow(e *Env, file library.File, addTo string) {
	imported, err := e.Players.Import(file, addTo)
	if err != nil {
		e.WarnOf(err, e.Say(words.CouldNotImport))
		return
	}
	e.Stack.Close()
	e.Feedback.Warn(e.Language.Imported(imported))
}
