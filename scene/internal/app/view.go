package app

import (
	"fmt"

	"milligan/internal/report"
	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/ui"
)

// View is the game as tests and assistive tools read it. Its JSON is a
// contract: add to it, and change nothing.
type View struct {
	report.Report
	Moves  []string              `json:"moves"`
	Idle   bool                  `json:"idle"`
	Points map[string][2]float64 `json:"points"`

	Deal      string `json:"deal"`
	Dialog    string `json:"dialog"`
	Message   string `json:"message"`
	Hint      string `json:"hint"`
	Searching bool   `json:"searching"`
	Outlook   string `json:"outlook"`
	Player    string `json:"player"`
	Streak    int    `json:"streak"`
	Won       int    `json:"won"`
	Dragging  bool   `json:"dragging"`
	Cursor    string `json:"cursor"`
	Sound     bool   `json:"sound"`
	Frames    int    `json:"frames"` // the scene's to fill in
}

// View describes the game as it stands.
func (a *App) View() View {
	s, game := a.session, a.session.Game()
	v := View{
		Report:   report.Of(game.Position(), s.Stuck()),
		Moves:    report.Texts(game.Moves()),
		Idle:     !a.moving && !s.Busy() && (!a.stuckNoticeDue() || a.dialogs.Open()),
		Points:   a.points(),
		Player:   s.Player().Name,
		Streak:   s.Calendar().Streak,
		Won:      s.Statistics().Overall.Won,
		Dragging: a.table.Dragging(),
		Sound:    a.sounding,
	}
	_, v.Searching = s.Searching()
	if !game.Deal().IsZero() {
		v.Deal = game.Deal().String()
	}
	if hint := s.Hint(); hint.HasMove {
		v.Hint = hint.Move.String()
	}
	if verdict, pending := s.Outlook(); s.Settings().Badge && !pending {
		v.Outlook = verdict.String()
	}
	if a.dialogs.Open() {
		dialog, _ := a.dialogs.Top()
		v.Dialog, v.Message = dialog.Name, dialog.Problem
	}
	if v.Message == "" {
		v.Message, _ = a.message()
	}
	if e, ok := a.panel().Focused(); ok {
		v.Cursor = e.ID
	} else if spot, ok := a.table.Cursor(); ok && !a.dialogs.Open() {
		v.Cursor = a.spotID(spot)
	}
	return v
}

// panel returns the controls that can be used now.
func (a *App) panel() *ui.Panel {
	if a.dialogs.Open() {
		_, panel := a.dialogs.Top()
		return panel
	}
	return &a.toolbar
}

func placeID(at rules.Place) string {
	if at == rules.Stock {
		return "stock"
	}
	return at.String()
}

func (a *App) spotID(s layout.Spot) string {
	if len(a.table.Board().Position.Cards(s.Place)) == 0 {
		return placeID(s.Place)
	}
	return fmt.Sprintf("%v:%d", s.Place, s.Index)
}

func (a *App) points() map[string][2]float64 {
	points := map[string][2]float64{}
	add := func(id string, at geom.Pt) { points[id] = [2]float64{at.X * a.zoom, at.Y * a.zoom} }
	for _, e := range a.panel().Elements() {
		// The toolbar's buttons are always listed, whether or not they can be used.
		if e.Role != "" && e.Rect.H >= ui.Target/3 && !(e.Disabled && a.dialogs.Open()) {
			add(e.ID, e.Rect.Centre())
		}
	}
	if a.dialogs.Open() {
		return points
	}
	board := a.table.Board()
	for at := range rules.Stock + 1 {
		add(placeID(at), board.DropPoint(at))
		for i := range board.Position.Cards(at) {
			spot := layout.Spot{Place: at, Index: i}
			add(a.spotID(spot), board.Showing(spot).Centre())
		}
	}
	return points
}
