package words

import (
	"errors"

	"milligan/internal/coach/advice"
)

// Why the coach gave no answer.
const (
	solverWouldNotStart Message = "This browser would not start the solver"
	solverDidNotLoad    Message = "The solver could not be loaded. Check your connection, and try again"
	solverTimedOut      Message = "The solver took too long to load. Try again"
	solverGarbled       Message = "The solver's answer could not be read. Try again"
	badPuzzleLink       Message = "A link to a puzzle ends with its number, as in #puzzle=12"
)

var solverFailures = map[advice.FailureKind]Message{
	advice.WouldNotStart: solverWouldNotStart,
	advice.DidNotLoad:    solverDidNotLoad,
	advice.TimedOut:      solverTimedOut,
	advice.Garbled:       solverGarbled,
}

func (l Language) coachError(err error) string {
	if failure, ok := errors.AsType[*advice.Failure](err); ok {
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
