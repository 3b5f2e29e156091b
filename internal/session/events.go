package session

import (
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/store"
	"milligan/rules"
)

// An Event is something that has happened. It is one of the types below.
type Event interface{ event() }

type (
	// Moved is a move on the table, with those that followed it by themselves.
	Moved struct{ game.Turn }

	// Undone is Undo, Undo deal, Restart or GoTo, by so many moves.
	Undone struct{ Count int }

	// FalseStart follows an Undone that leaves a game counting nothing, if the player may want back the one before it.
	FalseStart struct{ Left string }

	// Redone is Redo, by so many moves.
	Redone struct{ Count int }

	// Followed is a change to the moves on the table by another window or an import.
	Followed struct{}

	// Replaced is another game on the table.
	Replaced struct {
		Why  Why
		Left string // the id of the game that was there, if the player may want it back: see [Games.Resume]

		// Asked is the game that was asked for, if one of the player's own was resumed instead.
		Asked *rules.Game
	}

	// Won is every card coming home by a move or Redo in this window.
	Won struct{}

	// PlayerChanged is another player, or a new name for the same one.
	PlayerChanged struct{ Before library.Player }

	// NotSaving is a new reason why changes wait in memory. It is one of
	// package refusal's errors where one fits.
	NotSaving struct{ Reason error }

	// SavingAgain ends NotSaving, with all that waited written.
	SavingAgain struct{}

	// Lost is the database being found damaged or gone. A copy may have taken its place.
	Lost struct{ store.Loss }

	// Damaged is a record of the save that makes no sense, and is passed over.
	Damaged struct{}

	// Unreadable is part of the player's save being there but closed to this
	// program. It is left as it is, and merged in once it can be read.
	Unreadable struct{}
)

func (Moved) event()         {}
func (Undone) event()        {}
func (FalseStart) event()    {}
func (Redone) event()        {}
func (Followed) event()      {}
func (Replaced) event()      {}
func (Won) event()           {}
func (PlayerChanged) event() {}
func (NotSaving) event()     {}
func (SavingAgain) event()   {}
func (Lost) event()          {}
func (Damaged) event()       {}
func (Unreadable) event()    {}

// Why is the reason for another game on the table.
type Why int

// The reasons.
const (
	NewDeal     Why = iota // by New deal
	Opened                 // a deal, by its number, a link or a file
	Resumed                // one of the player's games, as it stood
	StartedOver            // one of the player's games, from its start since its moves were not kept
	Replayed               // one of the player's games, from its start
	Practice               // a position, or a game part-way
	Daily                  // a daily, from its start
	DailyAgain             // a daily that is won already, as practice
	OtherWindow            // another window opened it
	OtherPlayer            // it is the game of the player who is now logged in
	Imported               // it was on the table in an imported file
)

// TakeEvents returns what has happened since it was last called, in order.
func (s *Session) TakeEvents() []Event {
	events := s.events
	s.events = nil
	return events
}

func (s *Session) emit(e Event) { s.events = append(s.events, e) }
