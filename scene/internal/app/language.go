package app

import (
	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// language is the one that the game speaks, which lags behind the one wanted
// while that is fetched.
type language struct {
	host    platform.Host
	locale  string // whose region its weeks and numbers follow
	spoken  words.Language
	setting string // as last followed; empty for the system's language
	wanted  string // a tag; empty before the first follow, and to try again
	failed  bool

	// Until the first language has come or failed, whatever was said would be in
	// English. So the game waits, and holds its input.
	awaited bool
	held    []input.Event
}

// follow sends for the language that a setting asks for, if that has changed.
func (l *language) follow(setting string) {
	if l.wanted != "" && setting == l.setting {
		return
	}
	first := l.wanted == "" && !l.failed
	l.setting, l.wanted, l.failed = setting, words.Match(append([]string{setting}, l.host.Languages()...)), false
	if english := words.Offered()[0].Tag; l.wanted == english {
		l.spoken, l.awaited = words.Language{}.In(l.locale), false
		l.host.UseLanguage(english)
		return
	}
	l.awaited = l.awaited || first
	l.host.FetchLanguage(l.wanted)
}

// receive takes in a language's file. If that is no good, the game goes on as it was speaking.
func (l *language) receive(file input.Language) {
	l.awaited = false
	loaded, err := words.Load(file.Data)
	if file.Err != nil || err != nil {
		l.failed = true
		return
	}
	l.spoken = loaded.In(l.locale)
	l.host.UseLanguage(file.Tag)
}

// takeLanguage says once that a language has not come, however often it is tried again.
func (a *App) takeLanguage(file input.Language) {
	if file.Tag != a.language.wanted {
		return
	}
	a.language.receive(file)
	failed, profile := a.language.failed, a.session.Profile
	if failed == profile.Settings().LanguageWarned {
		return
	}
	profile.ChangeSettings(func(s *library.Settings) { s.LanguageWarned = failed })
	if failed {
		a.stage.Report(words.Problem(words.LanguageFailed))
	}
}

// Failed reports whether the language that is wanted did not come.
func (l *language) Failed() bool { return l.failed }

// Retry has the next follow send again for a language that did not come.
func (l *language) Retry() {
	if l.failed {
		l.wanted = ""
	}
}

// admit returns the events to take in now: none while the first language is
// awaited, and then its file, followed by all that has waited for it.
func (l *language) admit(event input.Event) []input.Event {
	file, isLanguage := event.(input.Language)
	if l.awaited && (!isLanguage || file.Tag != l.wanted) {
		l.held = append(l.held, event)
		return nil
	}
	events := append([]input.Event{event}, l.held...)
	l.held = nil
	return events
}

// AwaitsLanguage reports whether the first language is still on its way. Whatever
// was painted before it came would have to be painted again, cards included.
func (a *App) AwaitsLanguage() bool { return a.language.awaited }
