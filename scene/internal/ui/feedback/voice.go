package feedback

import "milligan/internal/words"

// Voice is the player's language, and the means to speak to them in it. Every
// screen and dialog of a window shares one.
type Voice struct {
	Language words.Language
	Feedback *Feedback
}

// Say returns a message in the player's language.
func (v *Voice) Say(m words.Message, values ...any) string { return v.Language.Say(m, values...) }

// Report tells the player what went wrong, if anything did.
func (v *Voice) Report(err error) {
	if err != nil {
		v.Feedback.Say(v.Language.Reason(err))
	}
}
