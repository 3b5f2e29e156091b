//go:build !js

package app

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

const smallestText = 11

func TestEveryPanelAndDialogFitsEveryScreenInEveryLanguage(t *testing.T) {
	upright, sideways := displayOf(320, 568, 1), displayOf(568, 320, 1)
	displays := []Display{
		upright, withText(upright, 1.5), withText(upright, 2), sideways, withText(sideways, 2),
		displayOf(844, 390, 1), withText(displayOf(1280, 800, 1), 2),
	}
	for _, language := range words.Offered() {
		t.Run(language.Tag, func(t *testing.T) {
			t.Parallel()
			r, report := speaking(language.Tag).open(t), once(t)
			r.on = displayOf(390, 844, 1)
			r.tour(func(r *rig) {
				home, usual := r.on, usualSizes{}
				for _, roomy := range []Display{displayOf(1500, 940, 1), displayOf(600, 940, 1)} {
					r.lookAt(roomy, func() { usual.learn(r.captionsInFront()) })
				}
				for _, d := range displays {
					r.lookAt(d, func() {
						for _, fault := range slices.Concat(r.textFaults(usual), r.panelFaults()) {
							report(r, "at %v, text %v: %s", d.Size, r.stage.Frame.TextScale, fault)
						}
					})
				}
				r.lookAt(home, func() {})
			})
		})
	}
}

func TestAWordyGameFarDownTheRecordKeepsToItsRow(t *testing.T) {
	for _, language := range words.Offered() {
		r := speaking(language.Tag).play(t, "617")
		r.logIn("Ann")
		r.session.Games.OpenDaily(firstDay)
		for _, move := range dailyWin().Moves {
			r.session.Table.Play(move) // The last few play themselves.
		}
		for deal := range 7 {
			r.session.Games.OpenGame(rules.NewGame(rules.NewDealNumber(uint64(deal + 1))))
			r.session.Table.Play(rules.Deal())
		}
		r.host.Now = r.host.Now.AddDate(1, 0, 0)
		r.see("shelf")
		r.on = withText(displayOf(320, 568, 1), 2)
		r.settle()
		r.tabTo("game:7")
		row := r.panel().Under(r.point("game:7"))
		shown := r.panel().Elements()[slices.IndexFunc(r.panel().Elements(), func(e ui.Element) bool { return e.ID == row.ID })]
		if got, want := r.textIn(shown.Rect), strings.Join(strings.Fields(row.Label), ""); len(got) < len(want)-len(".") {
			t.Errorf("in %s, the row of %q holds %q", language.Name, want, got)
		}
	}
}

// lookAt goes to a display, and looks at what shows there: a page at a time, if it scrolls.
func (r *rig) lookAt(d Display, look func()) {
	const mostPages = 12
	r.on = d
	r.wait(0)
	r.panel().ScrollToTop()
	var before []ui.Element
	for range mostPages {
		r.wait(0)
		now := r.panel().Elements()
		if slices.EqualFunc(now, before, func(a, b ui.Element) bool { return a.Rect == b.Rect }) {
			break
		}
		look()
		before = now
		r.panel().Scroll(d.Size.Y / 2)
	}
	r.panel().ScrollToTop()
}

// captionsInFront returns the text of the dialog or, with none, of the controls.
func (r *rig) captionsInFront() []paint.Caption {
	return r.canvas.Frame(func() {
		r.panel().Draw(r.canvas)
		r.controls.overDialog.Draw(r.canvas)
	}).Captions
}

// usualSizes is the least size at which each word is drawn where there is ample room.
type usualSizes map[string]float64

func (u usualSizes) learn(captions []paint.Caption) {
	for _, c := range captions {
		for word := range strings.FieldsSeq(c.Text) {
			if size, ok := u[word]; !ok || c.Size < size {
				u[word] = c.Size
			}
		}
	}
}

// of returns the size that a line should have, going by its words.
func (u usualSizes) of(line string) float64 {
	size := math.Inf(1)
	for word := range strings.FieldsSeq(line) {
		size = min(size, max(u[word], smallestText))
	}
	return size
}

// breaks returns the word that a line ends in the middle of, if the next line has the rest.
func (u usualSizes) breaks(line, next string) (word string, broken bool) {
	start := line[strings.LastIndex(line, " ")+1:]
	rest, _, _ := strings.Cut(next, " ")
	return start + rest, u[start+rest] > 0 && u[start] == 0 && !strings.HasSuffix(start, "-")
}

// textFaults lists the text that is cut short, shrunken, broken, or out of its place.
// Around the cards, where height is scarce, large text need only be larger than usual.
func (r *rig) textFaults(usual usualSizes) (faults []string) {
	captions, elements, scale := r.captionsInFront(), r.panel().Elements(), 1.0
	if r.stack.Open() && r.controls.message == "" {
		scale = r.stage.Frame.TextScale
	}
	for i, c := range captions {
		word, broken := usual.breaks(captions[max(i-1, 0)].Text, c.Text)
		switch {
		case c.Cut && !strings.Contains(c.Text, tourist[:2]): // a name may be of any length
			faults = append(faults, fmt.Sprintf("%q is cut short", c.Text))
		case c.Size < usual.of(c.Text)*scale-0.01 && !r.inPicture(c):
			faults = append(faults, fmt.Sprintf("%q has shrunk to %.1f pixels", c.Text, c.Size))
		case broken && !strings.ContainsAny(word, "0123456789"):
			faults = append(faults, fmt.Sprintf("%q is broken", word))
		case !holds(r.on.Safe, c.Rect):
			faults = append(faults, fmt.Sprintf("%q is off the screen", c.Text))
		}
		for _, under := range captions[:i] {
			if c.Rect.Intersect(under.Rect).Area() > 0 {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", c.Text, under.Text))
			}
		}
		for _, e := range elements {
			if e.Role != "" && strings.Contains(e.Label, c.Text) && e.Rect.Intersect(c.Rect).Area() > 1 && !holds(e.Rect.Inset(-2, 0), c.Rect) {
				faults = append(faults, fmt.Sprintf("%q crosses the edge of %s", c.Text, e.ID))
			}
		}
	}
	return faults
}

// inPicture reports whether a caption is a short mark in a calendar, or is on a card's place. Those grow only with their picture.
func (r *rig) inPicture(c paint.Caption) bool {
	return c.Size >= smallestText && (len([]rune(c.Text)) <= 3 || !r.stack.Open() && holds(r.stage.Frame.Stock, c.Rect))
}

func holds(outer, inner geom.Rect) bool {
	return outer.Inset(-1, -1).Intersect(inner).Area() > inner.Area()-0.01
}

// panelFaults lists the panel's buttons that are not whole and in sight, and the cards that it covers or crushes.
func (r *rig) panelFaults() (faults []string) {
	const longPile = 15 // a longer one may have to be spread out, on the smallest screen with the largest text
	if r.stack.Open() {
		return nil
	}
	shown, elements, board := r.stage.Feedback.Over(r.controls.look.Panel), r.panel().Elements(), r.table.Board()
	for _, button := range []ui.Action{shown.Primary, shown.Secondary, shown.Close} {
		i := slices.IndexFunc(elements, func(e ui.Element) bool { return e.ID == button.ID && holds(board.Panel, e.Rect) })
		switch {
		case button.Do == nil:
		case i < 0 || elements[i].Rect.H < ui.Target-0.01:
			faults = append(faults, fmt.Sprintf("%s is not in sight", button.ID))
		case button.ID != shown.Close.ID && r.textIn(elements[i].Rect) != strings.Join(strings.Fields(button.Label), ""):
			faults = append(faults, fmt.Sprintf("%s shows %q", button.ID, r.textIn(elements[i].Rect)))
		}
	}
	for _, at := range rules.Places() {
		for _, e := range elements {
			if at != rules.Stock && e.Rect.Intersect(board.Extent(at)).Area() > 1 {
				faults = append(faults, fmt.Sprintf("%q covers the cards at %v", e.Label, at))
			}
		}
		if at.IsSource() && len(board.Position.Cards(at)) <= longPile && !readable(board, at) {
			faults = append(faults, fmt.Sprintf("a pile of %d cannot be read", len(board.Position.Cards(at))))
		}
	}
	if board.Shape != layout.Short && board.Foundations[0].Size() != board.Card {
		faults = append(faults, "the foundations are cut")
	}
	return faults
}

func readable(b layout.Board, at rules.Place) bool {
	for i := range b.Position.Cards(at) {
		if b.Showing(layout.Spot{Place: at, Index: i}).H < b.LeastStrip()-1 {
			return false
		}
	}
	return true
}

// textIn returns the letters that are drawn in a rectangle.
func (r *rig) textIn(rect geom.Rect) (text string) {
	for _, c := range r.captionsInFront() {
		if holds(rect, c.Rect) {
			text += strings.Join(strings.Fields(c.Text), "")
		}
	}
	return text
}
