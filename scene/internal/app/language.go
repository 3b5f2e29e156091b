package app

import (
	"milligan/internal/words"
	"milligan/scene/internal/input"
	"milligan/scene/internal/platform"
)

// language is the one that the game speaks, which lags behind the one wanted
// while that is fetched.
type language struct {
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
func (l *language) follow(host platform.Host, setting string) {
	if l.wanted != "" && setting == l.setting {
		return
	}
	first := l.wanted == "" && !l.failed
	l.setting, l.wanted, l.failed = setting, words.Match(append([]string{setting}, host.Languages()...)), false
	if english := words.Offered()[0].Tag; l.wanted == english {
		l.spoken, l.awaited = words.Language{}, false
		host.UseLanguage(english)
		return
	}
	l.awaited = l.awaited || first
	host.FetchLanguage(l.wanted)
}

// receive takes in a language's file. If that is no good, the game goes on as it was speaking.
func (l *language) receive(host platform.Host, file input.Language) error {
	if file.Tag != l.wanted {
		return nil
	}
	l.awaited = false
	loaded, err := words.Load(file.Data)
	if file.Err != nil || err != nil {
		l.failed = true
		return words.Problem(words.LanguageFailed)
	}
	l.spoken = loaded
	host.UseLanguage(file.Tag)
	return nil
}

// retry has the next follow send again for a language that did not come.
func (l *language) retry() {
	if l.failed {
		l.wanted = ""
	}
}

// takeLanguage takes in a language's file, and then any input that has waited for it.
func (a *App) takeLanguage(file input.Language) {
	a.env.Report(a.language.receive(a.env.Host, file))
	a.catchUp()
	held := a.language.held
	a.language.held = nil
	for _, event := range held {
		a.Handle(event)
	}
}
