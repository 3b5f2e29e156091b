package app

import (
	"cmp"
	"fmt"
	"strings"

	"milligan/internal/cli/report"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/screens"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
)

// View is the game as tests and assistive tools read it. Its JSON is a
// contract: add to it, and change nothing.
type View struct {
	report.Report
	Moves  []string              `json:"moves"`
	Idle   bool                  `json:"idle"`
	Points map[string][2]float64 `json:"points"`
	Size   [2]float64            `json:"size"` // of the display that the points are on
	Scale  float64               `json:"scale"`

	Screen    string `json:"screen"`
	Solved    bool   `json:"solved"`
	Lives     *int   `json:"lives,omitempty"`
	Deal      string `json:"deal"`
	Dialog    string `json:"dialog"`
	Message   string `json:"message"`
	Hint      string `json:"hint"`
	Searching bool   `json:"searching"`
	Outlook   string `json:"outlook"`
	Player    string `json:"player"`
	Streak    int    `json:"streak"`
	Played    int    `json:"played"`
	Won       int    `json:"won"`
	Dragging  bool   `json:"dragging"`
	Cursor    string `json:"cursor"`
	Sound     bool   `json:"sound"`
	Frames    int    `json:"frames"` // the scene's to fill in
}

// View describes the table as it stands.
func (a *App) View() View {
	cards, dialog, look := a.stage.Table, a.dialogs.Stack.Top(), a.controls.look
	s, playing := a.session, a.screens.Playing()
	v := View{
		Report:    report.Of(cards.Board().Position, playing && s.Advisor.Stuck()),
		Moves:     report.Texts(look.Moves),
		Idle:      !a.moving && !a.language.awaited && !s.Loading() && !s.Saving() && a.screens.Settled(),
		Points:    a.points(),
		Size:      [2]float64{a.display.Size.X, a.display.Size.Y},
		Scale:     a.display.Scale,
		Screen:    look.Name,
		Solved:    look.Solved,
		Lives:     look.Lives,
		Dialog:    dialogName(dialog, look),
		Message:   a.stage.Language.Spoken(cmp.Or(dialog.Problem, a.controls.message)),
		Searching: look.Searching || dialog.Waiting,
		Player:    strings.ReplaceAll(words.Language{}.Player(s.Players.Current()), words.LeftToRight, ""),
		Dragging:  cards.Dragging(),
		Sound:     a.stage.Feedback.SoundStarted(),
	}
	if !s.Loading() {
		games := s.Games.Catalog()
		all := games.Statistics()
		v.Played, v.Won, v.Streak = all.Played, all.Won, games.Calendar(s.Today()).Streak()
	}
	if deal := s.Table.Game().Deal(); !deal.IsZero() {
		v.Deal = deal.String()
	}
	if plan := look.Advice.Plan; len(plan) > 0 {
		v.Hint = plan[0].String()
	}
	if verdict, pending := s.Advisor.Badge(); s.Profile.Settings().Badge && !pending {
		v.Outlook = verdict.String()
	}
	if focused, ok := a.mode().inUse().Focused(); ok {
		v.Cursor = focused.ID
	} else if spot, ok := cards.Cursor(); ok && !a.dialogs.Stack.Open() {
		v.Cursor = spotID(cards.Board(), spot)
	}
	return v
}

// dialogName counts the panel of a stuck game as a dialog.
func dialogName(open ui.Dialog, look screens.Look) string {
	if open.Name == "" && look.Stuck {
		return "stuck"
	}
	return open.Name
}

func placeID(at rules.Place) string {
	if at == rules.Stock {
		return "stock"
	}
	return at.String()
}

func spotID(board layout.Board, s layout.Spot) string {
	if len(board.Position.Cards(s.Place)) == 0 {
		return placeID(s.Place)
	}
	return fmt.Sprintf("%v:%d", s.Place, s.Index)
}

func (a *App) points() map[string][2]float64 {
	points, zoom, inDialog := map[string][2]float64{}, a.display.zoom(), a.dialogs.Stack.Open()
	add := func(id string, at geom.Pt) { points[id] = [2]float64{at.X * zoom, at.Y * zoom} }
	for _, e := range a.mode().inUse().Elements() {
		// The toolbar's buttons are always listed, whether or not they can be used.
		if e.Role != "" && e.Rect.H >= ui.Target/3 && !(e.Disabled && inDialog) {
			add(e.ID, e.Rect.Centre())
		}
	}
	if inDialog {
		return points
	}
	board := a.stage.Table.Board()
	for _, at := range rules.Places() {
		add(placeID(at), board.DropPoint(at))
		for i := range board.Position.Cards(at) {
			spot := layout.Spot{Place: at, Index: i}
			add(spotID(board, spot), a.stage.Table.PressPoint(spot))
		}
	}
	return points
}
