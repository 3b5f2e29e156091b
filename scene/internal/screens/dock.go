package screens

import (
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

// remark is what a screen has to say about the position shown.
type remark struct {
	icon sprites.Icon
	tone ui.Tone
	text string
}

// dock puts a remark and some actions where the screen has room for them, with
// a game's strip if there is one. An action that does nothing is left out.
func (s *Stage) dock(look *Look, said remark, graph *strip, actions ...ui.Action) {
	const tileWidth, height, wide, widestSide = 72, 56, 900, 440
	var tiles []ui.Widget
	for _, action := range actions {
		if action.Do != nil {
			tiles = append(tiles, action.Tile(height-4))
		}
	}
	banner := func(height float64) ui.Widget { return ui.Banner(said.icon, said.tone, said.text, height) }
	graphOf := func(height float64) ui.Widget {
		if graph == nil {
			return nil
		}
		return graph.widget(height)
	}
	buttons, buttonsWidth := ui.When(len(tiles) > 0, ui.Grid(len(tiles), 4, tiles...)), float64(len(tiles))*(tileWidth+4)-4
	controls, controlsWidth := buttons, buttonsWidth
	if graph != nil {
		controls, controlsWidth = ui.Trailing(graphOf(height-4), buttons, buttonsWidth), wide/2
	}
	// The words keep most of a row, or else have one to themselves.
	look.Dock = ui.ByWidth(min(wide, controlsWidth+270), ui.Trailing(banner(height), controls, controlsWidth), ui.Column(4, banner(height), controls))
	switch side := s.Frame.SideRoom.H; {
	case side > 0:
		text, graph := geom.Clamp(side*0.3, 86, 170), geom.Clamp(side*0.4-64, ui.Target, 180)
		look.Dock = ui.ByWidth(widestSide, look.Dock, ui.Column(4, banner(text), graphOf(graph), buttons))
	case s.Frame.Shape == layout.Short: // the piles need the height, and the side has room for words
		look.Dock, look.Note.Text = controls, said.text
	}
}
