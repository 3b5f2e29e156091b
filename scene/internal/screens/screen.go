// Package screens has the uses that the table is put to: the player's game, and
// beside it a review, a walk through a line of the coach's and an exercise, none of
// which changes that game unasked. A [Navigator] gives the table to one at a time.
//
// A screen draws nothing. It holds its own state, and describes the cards and all
// that is around them afresh for each frame, as a [Look].
package screens

import (
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
)

// A Screen is one use of the table.
type Screen interface {
	// Enter is called when the screen gets the table, and Leave when it gives it
	// up, if only for a while. It must then stop whatever it has asked of the solver.
	Enter()
	Leave()
	// Update lets time pass, and takes in the solver's answers.
	Update()
	Look() Look
	// Play carries out a move, or the sending home of cards, or says why not.
	Play(table.Intent) error
	// Shortcut returns what a key does here, apart from pressing a button, or nil.
	Shortcut(input.Key) func()
}

// Look is what a screen shows.
type Look struct {
	Name     string // for view()
	Position rules.Position
	Moves    []rules.Move // that led to it
	Advice   table.Advice // drawn on the cards
	ReadOnly bool         // the cards cannot be moved
	Solved   bool         // it is an exercise, and is done
	Stuck    bool         // the panel says so
	Lives    *int         // that are left, in an ending

	Status Status
	// Buttons are in the order of layout's: the way out or the menu, help, back and forward.
	Buttons   [4]ui.Action
	Steps     bool      // back and forward go through a replay
	UndoWaive ui.Action // while a waive is on trial
	Panel     ui.Panel  // what the screen has to say

	Searching bool    // the player is waiting for the solver
	Progress  float64 // of that search, from 0 to 1, once it is worth showing
	Moving    bool    // the screen needs frames, with no input
}
