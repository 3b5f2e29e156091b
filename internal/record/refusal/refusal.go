// Package refusal has the reasons why the record does not do as it is asked, as
// plain values. It lets them be put into words with no knowledge of storage.
package refusal

import "errors"

// Why changes are not saved.
var (
	ErrNewer    = errors.New("the save is from a newer version of Milligan, and is left as it is")
	ErrFull     = errors.New("there is no storage space left")
	ErrReadOnly = errors.New("the save folder cannot be written to")
	ErrBlocked  = errors.New("the browser has blocked storage for this page")
	ErrNoFolder = errors.New("there is no configuration folder; name one with --data-dir")
	ErrInTheWay = errors.New("a file is in the way of the save folder")
)

// Why a player cannot be changed.
var (
	ErrNoSuchPlayer = errors.New("that player is not on this device")
	ErrUnreadable   = errors.New("part of the save cannot be read")
	ErrNameEmpty    = errors.New("the name is empty")
	ErrNameTooLong  = errors.New("the name is too long")
	ErrNameNotPlain = errors.New("the name is not one line of plain text")
	ErrNameTaken    = errors.New("the name is taken")
)

// Why a game is not put on the table.
var (
	ErrNoSuchGame   = errors.New("there is no such game")
	ErrMovesNotKept = errors.New("the game's moves are not kept")
	ErrStartNotKept = errors.New("the game's deal is not kept")
	ErrFinished     = errors.New("that is someone's finished game") // to be watched, not played
	ErrNeedsPlayer  = errors.New("the daily needs a logged-in player")
	ErrFutureDaily  = errors.New("that day has not come yet")
	ErrEarlyDaily   = errors.New("that day is before the first daily")
)

// Why a move is not made, though the rules allow it.
var (
	ErrTooManyMoves = errors.New("the game has no room for more moves")
	ErrTableChanged = errors.New("another window has changed the game")
)
