package words

import (
	"errors"
	"io/fs"
	"time"

	"milligan/internal/record/person"
	"milligan/internal/record/refusal"
	"milligan/rules"
)

// Trouble with the save.
const (
	notSaving       Message = "Not saving. {reason}"
	SavingAgain     Message = "Saving works again"
	SaveUnreadable  Message = "Part of your save cannot be read, so some games may be missing. It has been left as it is."
	SaveDamaged     Message = "Part of your save is damaged, so some games or settings may be missing."
	damageMended    Message = "Your save was damaged, and has been set aside. It is back from its copy of {day, date, long}, so later games may be missing."
	lossMended      Message = "Your save was missing. It is back from its copy of {day, date, long}, so later games may be missing."
	damageLost      Message = "Your save was damaged, and has been set aside. No sound copy was left."
	saveErased      Message = "Your save has been erased."
	LossTitle       Message = "Trouble with your save"
	ImportToRecover Message = "If you have an exported file, import it to get its games back."
	CouldNotImport  Message = "Nothing was imported."
	CouldNotJoin    Message = "The players were not joined."
	CouldNotDelete  Message = "The player was not deleted."
)

// Why the record refuses a command, or does not save.
const (
	nameTooLong  Message = "A name can have up to {most} characters"
	tooManyMoves Message = "A game has room for {most} moves"
)

var recordRefusals = map[error]Message{
	refusal.ErrNewer:        "The save is from a newer version of Milligan, and is left as it is",
	refusal.ErrFull:         "There is no storage space left",
	refusal.ErrReadOnly:     "The save folder cannot be written to",
	refusal.ErrBlocked:      "The browser has blocked storage for this page",
	refusal.ErrNoFolder:     "There is no configuration folder: name one with --data-dir",
	refusal.ErrInTheWay:     "A file is in the way of the save folder",
	refusal.ErrNameEmpty:    "Type a name",
	refusal.ErrNameNotPlain: "A name must be one line of plain text",
	refusal.ErrNameTaken:    "That name is taken",
	refusal.ErrNoSuchPlayer: "That player is no longer on this device",
	refusal.ErrUnreadable:   "Part of the save cannot be read",
	refusal.ErrNoSuchGame:   "That game is no longer on this device",
	refusal.ErrMovesNotKept: MovesNotKept,
	refusal.ErrStartNotKept: "That game's deal is no longer kept",
	refusal.ErrNeedsPlayer:  "Log in to play the daily",
	refusal.ErrFutureDaily:  "That day has not come yet",
	refusal.ErrEarlyDaily:   "That day is before the first daily",
	refusal.ErrFinished:     SomeonesGameAbout,
	refusal.ErrTableChanged: ChangedElsewhere,
	fs.ErrNotExist:          "There is no such file",
	fs.ErrPermission:        "You do not have permission to use that file",
}

// What is wrong with a file to import.
var fileProblems = map[refusal.FileProblem]Message{
	refusal.FileEmpty:      "The file is empty",
	refusal.FileNotText:    "It is not text, so it is not an exported player or a game",
	refusal.FileNotExport:  "It is not an exported player or a game",
	refusal.FileNotUnicode: "It has been saved again in another encoding, which spoils its letters. Use the file as it was exported, or save it as UTF-8.",
	refusal.FileTooLarge:   "It is too large to be an exported player",
	refusal.FileNewer:      "It is from a newer version of Milligan",
	refusal.FileCutShort:   "It is an exported player, but its end is missing",
	refusal.FileBadSyntax:  "It is damaged at line {line}, column {column}",
	refusal.FileBadValue:   "It is damaged: “{field}” has a wrong value",
	refusal.FileBadGame:    "It is damaged: entry {number} of “{field}” is not a possible game",
	refusal.FileTooMany:    "It has too many entries: “{field}” may have up to {most}",
}

// NotSaving says that changes are not being saved, and why.
func (l Language) NotSaving(reason error) string { return l.Say(notSaving, l.Reason(reason)) }

// SaveLoss says that the save was found damaged or gone, and which day's copy has taken its place, if any has.
func (l Language) SaveLoss(damaged bool, copied time.Time) string {
	switch {
	case damaged && copied.IsZero():
		return l.Say(damageLost)
	case damaged:
		return l.Say(damageMended, copied)
	case copied.IsZero():
		return l.Say(saveErased)
	}
	return l.Say(lossMended, copied)
}

func (l Language) savesError(err error) string {
	if e, ok := errors.AsType[*refusal.FileError](err); ok {
		return l.sayByName(fileProblems[e.Problem], map[string]any{"line": e.Line, "column": e.Column, "field": e.Field, "number": e.Number, "most": e.Number})
	}
	for known, reason := range recordRefusals {
		if errors.Is(err, known) {
			return l.Say(reason)
		}
	}
	switch {
	case errors.Is(err, refusal.ErrNameTooLong):
		return l.Say(nameTooLong, person.MaxNameLength)
	case errors.Is(err, refusal.ErrTooManyMoves):
		return l.Say(tooManyMoves, rules.MaxMoves)
	}
	return ""
}
