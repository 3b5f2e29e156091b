package dialogs

import (
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
	"milligan/sprites"
)

// prompt is a dialog that asks for one line of text.
type prompt struct {
	name, title, about string
	field, label, text string
	numeric            bool
	extra              func() ui.Widget // under the field
	button             ui.Action
	submit             func(text string) error // closes the dialog, or says what is wrong
}

func (s *Stack) prompt(p prompt) {
	in, problem := &ui.Input{Text: p.text, Numeric: p.numeric, Native: s.onPage()}, ""
	p.button.ID, p.button.Primary = "ok", true
	p.button.Do = func() {
		if err := p.submit(in.Text); err != nil {
			problem = words.Sentence(err.Error())
		}
	}
	s.push(func() ui.Dialog {
		var extra ui.Widget
		if p.extra != nil {
			extra = p.extra()
		}
		return ui.Dialog{Name: p.name, Title: p.title, Focus: p.field, AtTop: true, Problem: problem, Body: ui.Column(10,
			ui.Space(0),
			ui.Trailing(ui.Field(p.field, p.label, in, p.button.Do), p.button.Button(), 108),
			ui.Problem(problem),
			extra,
			ui.Note(p.about),
		)}
	})
}

// confirm asks before something that cannot be undone.
func (s *Stack) confirm(title, text, verb string, do func()) {
	s.push(func() ui.Dialog {
		return ui.Dialog{Name: "confirm", Title: title, Focus: "keep", Body: ui.Text(text), Footer: ui.Row(
			ui.Action{ID: "keep", Label: "Keep", Icon: sprites.IconCheck, Do: s.pop}.Button(),
			ui.Action{ID: "ok", Label: verb, Icon: sprites.IconTrash, Danger: true, Do: func() { s.pop(); do() }}.Button(),
		)}
	})
}
