package dialogs

import (
	"milligan/internal/words"
	"milligan/scene/internal/ui"
)

// prompt is a dialog that asks for one line of text.
type prompt struct {
	name, title, about string
	field, label, text string
	numeric            bool
	extra              ui.Widget // under the field
	button             ui.Action
	submit             func(text string) error // closes the dialog, or says what is wrong
}

func (p prompt) dialog(e *Env) Dialog {
	in, problem := &ui.Input{Text: p.text, Numeric: p.numeric, Native: e.onPage()}, ""
	p.button.ID, p.button.Primary = "ok", true
	p.button.Do = func() {
		problem = ""
		if err := p.submit(in.Text); err != nil {
			problem = e.Language.Reason(err)
		}
	}
	return func(*Env) ui.Dialog {
		return ui.Dialog{Name: p.name, Title: p.title, Focus: p.field, AtTop: true, Problem: problem, Body: ui.Column(10,
			ui.Space(0),
			ui.Trailing(ui.Field(p.field, p.label, in, p.button.Do), p.button.Button(), 116),
			ui.Problem(problem),
			ui.Note(p.about),
			p.extra,
		)}
	}
}

// confirm asks before an action that cannot be undone.
func confirm(title, text string, action ui.Action) Dialog {
	action.ID = "ok"
	return func(e *Env) ui.Dialog {
		return question("confirm", title, text, keepAnswer(e.Say(words.Cancel), func() {}), action)(e)
	}
}

// keepAnswer is the answer that keeps things as they are, which has the focus.
func keepAnswer(label string, do func()) ui.Action {
	return ui.Action{ID: "keep", Label: label, Do: do}
}

// question has two answers, each of which closes it. One is a keepAnswer, and belongs on the
// side of the button that led here, so that a second tap does no harm.
func question(name, title, text string, left, right ui.Action) Dialog {
	return func(e *Env) ui.Dialog {
		button := func(answer ui.Action) ui.Widget {
			do := answer.Do
			answer.Do = func() {
				e.Stack.Pop()
				do()
			}
			return answer.Button()
		}
		return ui.Dialog{Name: name, Title: title, Focus: "keep", Body: ui.Text(text), Footer: ui.Row(button(left), button(right))}
	}
}
