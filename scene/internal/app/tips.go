package app

import (
	"slices"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// advice is a tip for a first game. Its index is its bit in the saved
// settings, so new ones go at the end.
type advice struct {
	text    string
	applies func(rules.Position) bool
}

func anyPile(p rules.Position, test func(length int) bool) bool {
	return slices.ContainsFunc(p.Piles[:], func(pile []rules.Card) bool { return test(len(pile)) })
}

var advices = [...]advice{
	{"Build down in alternating colours. Out of moves? Press the stock to deal onto every pile.",
		func(p rules.Position) bool { return p.DealsLeft() == rules.DealCount }},
	{"Only a King, alone or with its run, can start an empty pile.",
		func(p rules.Position) bool { return anyPile(p, func(n int) bool { return n == 0 }) }},
	{"The reserve is open. It holds one card or one run while you play what was under it.",
		func(p rules.Position) bool { return p.DealsLeft() == 0 }},
	{"Press and hold a long pile to spread it out and read it.",
		func(p rules.Position) bool { return anyPile(p, func(n int) bool { return n >= 16 }) }},
}

// tipMoves is how many moves a tip stays for, if it is not dismissed.
const tipMoves = 4

// tip is the advice on the table. The piles make room for it.
type tip struct {
	showing  bool
	index    int
	game     string
	revision int // the session's, when it was first shown
}

func (a *App) syncTip() {
	settings, game := a.session.Settings(), a.session.Game()
	due := func(i int) bool {
		return settings.Tips && !a.session.Showing() && settings.TipsSeen&(1<<i) == 0 && !game.Won() && advices[i].applies(game.Position())
	}
	switch {
	case !settings.Tips || a.session.Showing() || game.ID() != a.tip.game:
		a.tip = tip{} // it has not been read, so it may come again
	case !due(a.tip.index) || a.session.Revision() >= a.tip.revision+tipMoves:
		a.dismissTip()
		settings = a.session.Settings()
	}
	for i := range advices {
		if !a.tip.showing && due(i) {
			a.tip = tip{true, i, game.ID(), a.session.Revision()}
			a.announce("Tip: " + advices[i].text)
		}
	}
}

func (a *App) dismissTip() {
	settings := a.session.Settings()
	settings.TipsSeen |= 1 << a.tip.index
	a.session.SetSettings(settings)
	a.tip = tip{}
}

const tipIconRoom = 42

func (a *App) tipText() ([]string, paint.Style) {
	style := paint.Style{Size: 14, Colour: a.canvas.Palette.Text}
	return a.canvas.Wrap(advices[a.tip.index].text, a.frame.Footer(0).W-tipIconRoom-ui.Target, style), style
}

func (a *App) tipBox() geom.Rect {
	lines, style := a.tipText()
	return a.frame.Footer(max(float64(len(lines))*style.LineHeight()+16, ui.Target))
}

func (a *App) layTip(page *ui.Page) {
	box := a.tipBox()
	lines, style := a.tipText()
	page.Add(ui.Element{Rect: box, Label: "Tip: " + advices[a.tip.index].text, Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		c.Box(r, ui.Radius, paint.Fade(c.Palette.Panel, 0.85))
		c.Icon(sprites.IconHint, geom.XY(r.X+tipIconRoom/2+1, r.Centre().Y), 22, c.Palette.Accent)
		c.Lines(lines, geom.XYWH(r.X+tipIconRoom, r.Y, r.W-tipIconRoom-ui.Target, r.H), style)
	}})
	dismiss := ui.Action{ID: "tip", Label: "Dismiss the tip", Icon: sprites.IconClose, Do: a.dismissTip}
	dismiss.IconOnly(box.H)(page, geom.XY(box.Right()-ui.Target, box.Y), ui.Target)
}
