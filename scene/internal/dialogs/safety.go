package dialogs

import (
	"slices"

	"milligan/internal/record/stats"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// HasRecord reports whether the player is known to have enough that they would mind losing it.
func (e *Env) HasRecord() bool {
	if e.Device.Loading() {
		return false // It is not known yet, and is not worth a wait.
	}
	const severalGames = 3
	all := e.Games.Catalog().Statistics()[stats.All]
	return !e.Players.Current().Guest() || all.Won > 0 || all.Played >= severalGames || slices.ContainsFunc(e.Training.Log().Attempts, func(a training.Attempt) bool { return a.Solved && a.Kind != training.Lesson })
}

// StorageWarning says how the browser may lose the save, or is empty if there
// is nothing that the player could do about it.
func (e *Env) StorageWarning() words.Message {
	switch s := e.Host.Safety(); {
	case s.IsApp():
		return ""
	case s.Storage == platform.Expiring:
		return words.WarnExpiring
	case s.Storage == platform.Temporary:
		return words.WarnTemporary
	case s.Storage == platform.Erasable:
		return words.WarnErasable
	}
	return ""
}

// recordExpires reports whether the player stands to lose their record just by staying away.
func (e *Env) recordExpires() bool {
	warning := e.StorageWarning()
	return (warning == words.WarnExpiring || warning == words.WarnTemporary) && e.HasRecord()
}

// safetyRow says when the record was last exported and, on a page, leads to the rest.
func safetyRow(e *Env) ui.Widget {
	if !e.onPage() {
		return ui.Column(2, ui.Note(e.Say(words.AboutExport)), ui.Note(lastExport(e)))
	}
	open := ui.Action{ID: "safety", Label: e.Say(words.SafetyTitle), Icon: sprites.IconInstall, Do: func() { e.Open(Safety) }}
	if e.recordExpires() {
		open.Icon = sprites.IconWarning
	}
	return open.Item(lastExport(e))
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
	s := e.Host.Safety()
	export, offered := e.exportAction(), s.Install == platform.InstallOffered
	export.Primary = !offered
	buttons := ui.Row(export.Button(), e.importAction().Button())
	install := ui.Action{ID: "install", Label: e.Say(words.InstallApp), Icon: sprites.IconInstall, Primary: true, Direct: true, Do: e.Host.Install}

	risk := ui.Column(6, storageLine(e), safetyAdvice(e))
	facts := ui.Column(0, statusLine(sprites.IconExport, ui.Muted, lastExport(e)), offlineLine(e))
	footer := buttons
	if offered {
		footer = ui.ByWidth(420, ui.Row(export.Button(), e.importAction().Button(), install.Button()), ui.Column(ui.Gap, install.Button(), buttons))
	}
	return ui.Dialog{
		Name: "safety", Title: e.Say(words.SafetyTitle), Width: ui.Wide, Focus: "export",
		Body: ui.Column(ui.Gap, risk, facts), Footer: footer,
	}
}

func statusLine(icon sprites.Icon, tone ui.Tone, text string) ui.Widget {
	const height = 32
	return ui.Banner(icon, tone, text, height)
}

func storageLine(e *Env) ui.Widget {
	switch s := e.Host.Safety(); {
	case e.StorageWarning() != "":
		return statusLine(sprites.IconWarning, ui.Bad, e.Language.Name(e.StorageWarning()))
	case s.IsApp():
		return statusLine(sprites.IconCheck, ui.Good, e.Say(words.StorageInApp))
	case s.Storage == platform.Kept:
		return statusLine(sprites.IconCheck, ui.Good, e.Say(words.StorageKept))
	}
	return statusLine(sprites.IconGames, ui.Muted, e.Say(words.StorageNotAsked))
}

func offlineLine(e *Env) ui.Widget {
	switch e.Host.Safety().Offline {
	case platform.OfflineReady:
		return statusLine(sprites.IconCheck, ui.Good, e.Say(words.OfflineReady))
	case platform.OfflinePending:
		return statusLine(sprites.IconClock, ui.Muted, e.Say(words.OfflinePending))
	}
	return statusLine(sprites.IconCross, ui.Muted, e.Say(words.OfflineImpossible))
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
