package words

import (
	"cmp"
	"errors"
)

// Reason says why something failed. An error that no subject knows, such as
// one from the operating system, is given in its own words.
func (l Language) Reason(err error) string {
	// Each of these puts one subject's errors into words, and returns "" for
	// any other. One whose errors wrap another's comes before it.
	known := cmp.Or(l.ownError(err), l.savesError(err), l.badInput(err), l.coachError(err), l.refusal(err))
	return cmp.Or(known, Sentence(Verbatim(err.Error())))
}

// A Problem is an error that is only a message, with no placeholders.
type Problem Message

func (p Problem) Error() string { return Message(p).English() }

func (l Language) ownError(err error) string {
	if p, ok := errors.AsType[Problem](err); ok {
		return l.Name(Message(p))
	}
	return ""
}
