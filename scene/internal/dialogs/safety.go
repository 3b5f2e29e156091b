package dialogs

import (
	"slices"

	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// HasRecord reports whether the player is known to have enough that they would mind losing it.
func HasRecord(e *Env) bool {
	if e.Loading() {
		return false // It is not known yet, and is not worth a wait.
	}
	const severalGames = 3
	all := e.Games.Catalog().Statistics()
	return !e.Players.Current().Guest() || all.Won > 0 || all.Played >= severalGames || slices.ContainsFunc(e.Training.Log().Attempts, func(a training.Attempt) bool { return a.Solved && a.Kind != training.Lesson })
}

// StorageWarning says how the browser may lose the save, or is empty if there
// is nothing that the player could do about it.
func StorageWarning(e *Env) words.Message {
	if s := e.Host.Safety(); !s.IsApp() {
		return storageWarnings[s.Storage]
	}
	return ""
}

var storageWarnings = map[platform.Storage]words.Message{
	platform.Expiring: words.WarnExpiring, platform.Temporary: words.WarnTemporary, platform.Erasable: words.WarnErasable,
}

// recordExpires reports whether the player stands to lose their record just by staying away.
func recordExpires(e *Env) bool {
	warning := StorageWarning(e)
	return (warning == words.WarnExpiring || warning == words.WarnTemporary) && HasRecord(e)
}

func safetyRow(e *Env) ui.Widget {
	open := ui.Action{ID: "safety", Label: e.Say(words.SafetyTitle), Icon: sprites.IconInstall, Do: func() { e.Open(Safety) }}
	if recordExpires(e) {
		open.Icon = sprites.IconWarning
	}
	return open.Item("")
}

func lastExport(e *Env) string {
	when := e.Profile.Progress().Exported
	if when == 0 {
		return e.Say(words.NeverExported)
	}
	day := when.Time().In(e.Host.Clock().Location())
	if e.onPage() { // A browser does not say whether a download has arrived.
		return e.Say(words.LastExportTried, day)
	}
	return e.Say(words.LastExported, day)
}

// Safety says how safe the record is in a browser, and what would make it safer.
func Safety(e *Env) ui.Dialog {
	offered := e.Host.Safety().Install == platform.InstallOffered
	export := exportAction(e)
	export.Primary = !offered
	install := ui.Action{ID: "install", Label: e.Say(words.InstallApp), Icon: sprites.IconInstall, Direct: true, Do: e.Host.Install}
	return ui.Dialog{
		Name: "safety", Title: e.Say(words.SafetyTitle), Focus: "export",
		Body:   ui.Column(ui.Gap, storageLine(e), safetyAdvice(e), ui.When(offered, install.Lead("")), ui.Note(lastExport(e)), ui.Note(e.Language.Name(offlineLines[e.Host.Safety().Offline]))),
		Footer: ui.Row(export.Button(), importAction(e).Button()),
	}
}

func storageLine(e *Env) ui.Widget {
	switch s := e.Host.Safety(); {
	case StorageWarning(e) != "":
		return ui.Bad.Mark(ui.Text(e.Language.Name(StorageWarning(e))))
	case s.IsApp():
		return ui.Good.Mark(ui.Text(e.Say(words.StorageInApp)))
	case s.Storage == platform.Kept:
		return ui.Good.Mark(ui.Text(e.Say(words.StorageKept)))
	}
	return ui.Text(e.Say(words.StorageNotAsked))
}

var offlineLines = [...]words.Message{
	platform.OfflineReady: words.OfflineReady, platform.OfflinePending: words.OfflinePending, platform.OfflineImpossible: words.OfflineImpossible,
}

func safetyAdvice(e *Env) ui.Widget {
	s := e.Host.Safety()
	switch {
	case s.Framed:
		return ui.Text(e.Say(words.AdviseOwnTab, e.Host.Address()))
	case s.Storage == platform.Kept:
	case s.Install == platform.AddToHome:
		return stepsToApp(e, words.StepAddToHome)
	case s.Install == platform.AddToDock:
		return stepsToApp(e, words.StepAddToDock)
	case s.Install == platform.InstallOffered:
		return ui.Text(e.Say(words.AdviseInstall))
	}
	return ui.Text(e.Say(words.AdviseExport))
}

// stepsToApp leads the player into an app that starts with none of their games.
func stepsToApp(e *Env, install words.Message) ui.Widget {
	export := words.StepExport
	if len(e.Players.All()) > 1 {
		export = words.StepExportAll
	}
	rows := []ui.Widget{ui.Heading(e.Say(words.AdviseApp))}
	for i, step := range []words.Message{export, install, words.StepImport} {
		rows = append(rows, ui.Text(e.Language.Number(i+1)+". "+e.Language.Name(step)))
	}
	return ui.Column(4, rows...)
}
