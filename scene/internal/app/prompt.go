package app

import (
	"slices"

	"milligan/scene/internal/screens"
	"milligan/scene/internal/ui"
)

// prompt is a panel that waits for its highlighted button. The zero prompt is none.
type prompt struct{ button, text string }

// followPrompt gives the keyboard to each new prompt, and takes it back afterwards.
func (k *controls) followPrompt(s *screens.Stage, stack *ui.Stack) {
	var next prompt
	if shown := k.look.Panel; shown.Prompt && !stack.Open() && k.around.Action(shown.Primary.ID) != nil {
		next = prompt{shown.Primary.ID, shown.Text}
	}
	before, focus := k.prompt, k.around.FocusID()
	k.prompt = next
	inToolbar := slices.ContainsFunc(k.look.Buttons[:], func(a ui.Action) bool { return a.ID == focus })
	switch {
	case next == before, inToolbar: // where Enter may be stepping through a game
	case next == prompt{}:
		k.around.Focus("", false)
	case stack.UsingKeyboard():
		k.focusPrompt(s)
	}
}

func (k *controls) focusPrompt(s *screens.Stage) {
	if k.prompt.button != "" {
		s.Table.Blur(s.Now)
		k.around.Focus(k.prompt.button, true)
	}
}
