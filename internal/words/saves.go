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
	saveIsNewer     Message = "The save is from a newer version of Milligan, and is left as it is"
	storageFull     Message = "There is no storage space left"
	folderReadOnly  Message = "The save folder cannot be written to"
	storageBlocked  Message = "The browser has blocked storage for this page"
	noSaveFolder    Message = "There is no configuration folder: name one with --data-dir"
	fileInTheWay    Message = "A file is in the way of the save folder"
)

// Why a command is refused.
const (
	nameEmpty      Message = "Type a name"
	nameTooLong    Message = "A name can have up to {most} characters"
	nameNotPlain   Message = "A name must be one line of plain text"
	nameTaken      Message = "That name is taken"
	noSuchPlayer   Message = "That player is no longer on this device"
	partUnreadable Message = "Part of the save cannot be read"
	noSuchGame     Message = "That game is no longer on this device"
	tooManyMoves   Message = "A game has room for {most} moves"
	startNotKept   Message = "That game's deal is no longer kept"
	needsPlayer    Message = "Log in to play the daily"
	futureDaily    Message = "That day has not come yet"
	earlyDaily     Message = "That day is before the first daily"
	noSuchFile     Message = "There is no such file"
	fileForbidden  Message = "You do not have permission to use that file"
)

// What is wrong with a file to import.
const (
	importEmpty      Message = "The file is empty"
	importNotText    Message = "It is not text, so it is not an exported player or a game"
	importNotExport  Message = "It is not an exported player or a game"
	importNotUnicode Message = "It has been saved again in another encoding, which spoils its letters. Use the file as it was exported, or save it as UTF-8."
	importTooLarge   Message = "It is too large to be an exported player"
	importNewer      Message = "It is from a newer version of Milligan"
	importCutShort   Message = "It is an exported player, but its end is missing"
	importBadSyntax  Message = "It is damaged at line {line}, column {column}"
	importBadValue   Message = "It is damaged: “{field}” has a wrong value"
	importTooMany    Message = "It has too many entries: “{field}” may have up to {most}"
	importBadGame    Message = "It is damaged: entry {number} of “{field}” is not a possible game"
)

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
	if file, ok := errors.AsType[*refusal.FileError](err); ok {
		return l.badImport(file)
	}
	for _, known := range [...]struct {
		err    error
		reason Message
	}{
		{refusal.ErrNewer, saveIsNewer}, {refusal.ErrFull, storageFull}, {refusal.ErrReadOnly, folderReadOnly},
		{refusal.ErrBlocked, storageBlocked}, {refusal.ErrNoFolder, noSaveFolder}, {refusal.ErrInTheWay, fileInTheWay},
		{refusal.ErrNameEmpty, nameEmpty}, {refusal.ErrNameNotPlain, nameNotPlain}, {refusal.ErrNameTaken, nameTaken},
		{refusal.ErrNoSuchPlayer, noSuchPlayer}, {refusal.ErrUnreadable, partUnreadable}, {refusal.ErrNoSuchGame, noSuchGame},
		{refusal.ErrMovesNotKept, MovesNotKept}, {refusal.ErrStartNotKept, startNotKept},
		{refusal.ErrNeedsPlayer, needsPlayer}, {refusal.ErrFutureDaily, futureDaily}, {refusal.ErrEarlyDaily, earlyDaily},
		{refusal.ErrFinished, SomeonesGameAbout}, {refusal.ErrTableChanged, ChangedElsewhere},
		{fs.ErrNotExist, noSuchFile}, {fs.ErrPermission, fileForbidden},
	} {
		if errors.Is(err, known.err) {
			return l.Name(known.reason)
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

func (l Language) badImport(e *refusal.FileError) string {
	switch e.Problem {
	case refusal.FileEmpty:
		return l.Say(importEmpty)
	case refusal.FileNotText:
		return l.Say(importNotText)
	case refusal.FileNotUnicode:
		return l.Say(importNotUnicode)
	case refusal.FileTooLarge:
		return l.Say(importTooLarge)
	case refusal.FileNewer:
		return l.Say(importNewer)
	case refusal.FileCutShort:
		return l.Say(importCutShort)
	case refusal.FileBadSyntax:
		return l.Say(importBadSyntax, e.Line, e.Column)
	case refusal.FileBadValue:
		return l.Say(importBadValue, e.Field)
	case refusal.FileBadGame:
		return l.Say(importBadGame, e.Number, e.Field)
	case refusal.FileTooMany:
		return l.Say(importTooMany, e.Field, e.Number)
	}
	return l.Say(importNotExport)
}
