package words

import (
	"errors"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/offloop"
)

// Why the coach gave no answer.
const (
	solverWouldNotStart Message = "This browser would not start the solver"
	solverDidNotLoad    Message = "The solver could not be loaded. Check your connection, and try again"
	solverTimedOut      Message = "The solver took too long to load. Try again"
	solverGarbled       Message = "The solver's answer could not be read. Try again"
	badPuzzleLink       Message = "A link to a puzzle ends with its number, as in #puzzle=12"
)

var solverFailures = map[offloop.FailureKind]Message{
	offloop.WouldNotStart: solverWouldNotStart,
	offloop.DidNotLoad:    solverDidNotLoad,
	offloop.TimedOut:      solverTimedOut,
	offloop.Garbled:       solverGarbled,
}

func (l Language) coachError(err error) string {
	if failure, ok := errors.AsType[*offloop.Failure](err); ok {
		return l.Say(solverFailures[failure.Kind])
	}
	if _, ok := errors.AsType[advice.PuzzleLinkError](err); ok {
		return l.Say(badPuzzleLink)
	}
	if _, ok := errors.AsType[advice.EndingLinkError](err); ok {
		return l.Say(badEndingLink)
	}
	return ""
}
