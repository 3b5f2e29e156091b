package words

import (
	"errors"

	"milligan/internal/coach/advice"
)

const badPuzzleLink Message = "A link to a puzzle ends with its number, as in #puzzle=12"

// Where a review or a walk stands.
const (
	ChanceBeforeMove Message = "Chance before this move: {chance}"
	MovesLater       Message = "{moves, plural, one {# move} other {# moves}} later"
)

// Why the coach gave no answer.
var solverFailures = map[advice.FailureKind]Message{
	advice.WouldNotStart: "This browser would not start the solver",
	advice.DidNotLoad:    "The solver could not be loaded. Check your connection, and try again",
	advice.TimedOut:      "The solver took too long to load. Try again",
	advice.Garbled:       "The solver's answer could not be read. Try again",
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
