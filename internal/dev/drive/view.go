//go:build !js

package drive

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"milligan/rules"
)

// Point is an x and a y in CSS pixels, or in a window's pixels.
type Point [2]float64

// View is what window.milligan.view() returns, and what the window writes to
// the file named by MILLIGAN_VIEW.
type View struct {
	Stock       []rules.Card
	Foundations []rules.Card
	Reserve     []rules.Card
	Piles       [rules.PileCount][]rules.Card
	Status      string

	Deal   string
	Moves  []rules.Move
	Idle   bool
	Points map[string]Point
	Size   Point
	Scale  float64

	Screen    string
	Dialog    string
	Message   string
	Hint      string
	Searching bool
	Player    string
	Streak    int
	Won       int
	Frames    int
	Dragging  bool
	Cursor    string
	Sound     bool
}

func parseView(text []byte) (v View, err error) {
	if err := json.Unmarshal(text, &v); err != nil {
		return v, fmt.Errorf("%w: its view is unreadable: %v", errStopped, err)
	}
	return v, nil
}

// Position returns the cards on the table.
func (v View) Position() rules.Position {
	p := rules.Position{Stock: v.Stock, Reserve: v.Reserve, Piles: v.Piles}
	for _, top := range v.Foundations {
		pair := &p.Foundations[top.Suit()]
		pair[0], pair[1] = max(pair[0], top.Rank()), min(pair[0], top.Rank())
	}
	return p
}

// Has reports whether the named point can be pressed.
func (v View) Has(point string) bool {
	_, ok := v.Points[point]
	return ok
}

// String describes the view for a failure's message.
func (v View) String() string {
	return fmt.Sprintf("screen %q, deal %q, %d moves, %s, idle %t, dragging %t, searching %t, dialog %q, message %q, hint %q, cursor %q\n%vpoints: %v",
		v.Screen, v.Deal, len(v.Moves), v.Status, v.Idle, v.Dragging, v.Searching, v.Dialog, v.Message, v.Hint, v.Cursor,
		v.Position(), slices.Sorted(maps.Keys(v.Points)))
}

// CardPoint names the point of a card, counted from the bottom of its place.
func CardPoint(at rules.Place, index int) string {
	return fmt.Sprintf("%v:%d", at, index)
}
