package dialogs

import (
	"slices"
	"strconv"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
	"milligan/sprites"
)

// Win opens the win screen.
func (s *Stack) Win() {
	s.push(func() ui.Dialog {
		game, record := s.session.Game(), s.session.Statistics()
		streak, tally := ui.Figure(strconv.Itoa(record.Overall.Streak), "In a row"), record.ByLevel[game.Level()]
		if _, daily := game.Daily(); daily {
			streak, tally = ui.Figure(strconv.Itoa(s.session.Calendar().Streak), "Day streak"), record.Daily
		}
		elapsed, moves := s.session.Elapsed(), len(game.Moves())
		praise := "Won unaided"
		switch {
		case game.Aided():
			praise = "Won with help"
		case tally.Unaided > 1 && elapsed.Milliseconds() <= tally.BestTime.Milliseconds():
			praise = "Won unaided, in your best time"
		case tally.Unaided > 1 && moves <= tally.FewestMoves:
			praise = "Won unaided, in your fewest moves"
		}
		fresh, statistics, share := s.newDeal().Button(), s.statisticsAction().Button(), s.shareAction().Button()
		return ui.Dialog{
			Name: "win", Title: "You won", Focus: "new", Wide: true, Ending: true,
			Body: ui.Column(10,
				ui.Fixed(44, ui.Element{Draw: drawLaurel}),
				ui.Column(0, ui.Caption(words.GradedGame(game)), ui.Caption(praise)),
				ui.Row(ui.Figure(words.Clock(elapsed), "Time"), ui.Figure(strconv.Itoa(moves), "Moves"), streak)),
			Footer: ui.ByWidth(420, ui.Row(statistics, fresh, share), ui.Column(ui.Gap, fresh, ui.Row(statistics, share))),
		}
	})
}

func drawLaurel(c *paint.Canvas, r geom.Rect, _ ui.State) {
	c.Icon(sprites.IconStar, r.Centre(), 46, c.Palette.Accent)
	for i, across := range [...]float64{-74, -46, 46, 74} {
		c.Icon(sprites.IconClub+sprites.Icon(i), r.Centre().Add(geom.XY(across, 2)), 20, c.Palette.Text)
	}
	for _, across := range [...]float64{-122, 122} {
		c.Box(geom.Around(r.Centre().Add(geom.XY(across, 2)), geom.XY(48, 1)), 0, paint.Fade(c.Palette.Accent, 0.6))
	}
}

// Stuck opens the notice that no more cards can go home. Its Undo is at the
// toolbar's end, where a thumb may already be on its way, and New deal at the other.
func (s *Stack) Stuck() {
	s.push(func() ui.Dialog {
		game := s.session.Game()
		undo := ui.Action{
			ID: "undo", Label: "Undo", Icon: sprites.IconUndo, Disabled: !game.CanUndo(),
			Do: s.then(func() { s.session.Undo() }),
		}
		back, fresh := s.takeMeBack(), s.newDeal()
		back.Primary, fresh.Primary = true, false
		buttons := []ui.Widget{fresh.Button(), s.restart().Button(), back.Button(), undo.Button()}
		across := slices.Clone(buttons)
		if s.session.Settings().LeftHanded {
			slices.Reverse(across)
		}
		left := words.Count(rules.CardCount-game.Position().CardsHome(), "card")
		return ui.Dialog{
			Name: "stuck", Title: "Stuck", Focus: "undo", Wide: true, Ending: true,
			Body:   ui.Text("With " + left + " to go, no way of moving them gets another one home. An earlier position may still be winnable."),
			Footer: ui.ByWidth(600, ui.Row(across...), ui.ByWidth(420, ui.Grid(2, ui.Gap, across...), ui.Column(ui.Gap, buttons...))),
		}
	})
}
