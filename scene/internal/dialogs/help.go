package dialogs

import (
	"fmt"
	"math"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// lesson is one page of How to play.
type lesson struct {
	heading string
	picture string // as illustration reads it
	text    []string
}

func lessons() []lesson {
	return []lesson{
		{"Send both decks home", "AH > 2H > 3H .. KH", []string{
			"Build the eight foundations up in suit, from Ace to King. A card that is home stays there.",
			"Click or tap a card to send it to the first place it fits, or drag it where you like.",
		}},
		{"Build down, in alternating colours", "8D/7C/6H > 9S | KC/QD > space", []string{
			"Cards built that way are a run. A run moves as one, and so does its upper part. Only a King can start an empty pile.",
			"Dimmed cards are buried. Press and hold a pile, or right-click it, to spread it out and read it.",
		}},
		{"Deal when you have no more to do", "stock > 9S/8D/3C JH/KD 5H/4S/TS", []string{
			"The stock puts one card on every pile, empty ones too. There are twelve deals, and no redeal.",
		}},
		{"Then use the reserve", "AS/9D/8C > reserve", []string{
			"When the stock is empty, the reserve opens. It takes one card or one run, which is called waiving.",
			"Nothing builds on it. Play its cards back to the piles or home, and you can use it again.",
		}},
		{"Strategy: before each deal", "2D/JC > QH | space", []string{
			"A deal buries every pile, so finish your moves first. Shift the cards that break a run while they are few.",
			"A space is still useful before a deal: the card dealt into it covers nothing.",
		}},
		{"Strategy: the ending", "3H/TC > reserve > JD", []string{
			"Waive what covers a card you need, then clear the reserve for the next.",
			"Point at a card to mark its twin in blue, and the cards it can build on in green.",
		}},
	}
}

func (s *Stack) help() {
	pages, at := lessons(), 0
	s.push(func() ui.Dialog {
		body := func(l lesson) ui.Widget {
			text := []ui.Widget{ui.Heading(l.heading)}
			for _, paragraph := range l.text {
				text = append(text, ui.Text(paragraph))
			}
			picture := illustration(l.picture, s.session.Settings().FourColour)
			words := ui.Column(6, text...)
			beside := ui.ByWidth(600, ui.Trailing(words, picture, 300), ui.Trailing(words, picture, 268))
			return ui.ByWidth(500, beside, ui.Column(12, picture, words))
		}
		var all []ui.Widget
		for _, l := range pages {
			all = append(all, body(l))
		}
		turn := func(by int) func() {
			return func() {
				at += by
				s.top().sheet.Scroll(math.Inf(-1))
			}
		}
		previous := ui.Action{ID: "previous", Label: "Back", Icon: sprites.IconBack, Disabled: at == 0, Do: turn(-1)}
		next := ui.Action{ID: "next", Label: "Next", Icon: sprites.IconNext, Primary: true, Do: turn(1)}
		if at == len(pages)-1 {
			next.Label, next.Icon, next.Do = "Play", sprites.IconPlay, s.Close
		}
		keys := ui.Action{ID: "keys", Label: "Keys", Icon: sprites.IconKeyboard, Do: s.Shortcuts}
		return ui.Dialog{
			Name: "help", Title: fmt.Sprintf("How to play, %d of %d", at+1, len(pages)), Focus: "next", Wide: true,
			Body:   ui.OneOf(at, all...),
			Footer: ui.Row(keys.Button(), previous.Button(), next.Button()),
		}
	})
}

// Shortcuts opens the sheet of keys.
func (s *Stack) Shortcuts() {
	s.push(func() ui.Dialog {
		var rows []ui.Widget
		for _, row := range [...][2]string{
			{"D or 0", "Deal"},
			{"1 to 8, R", "Pick up or put down a run"},
			{"F", "Send to a foundation"},
			{"Arrows", "Point at a card"},
			{"Up, Down", "Hold more or fewer cards"},
			{"Enter", "Move it, as a click does"},
			{"Space", "Pick up or put down"},
			{"V", "Spread the pile out"},
			{"U, Ctrl+Z", "Undo (Cmd+Z on a Mac)"},
			{"Y, Ctrl+Y", "Redo"},
			{"Shift+U", "Undo the last deal"},
			{"H", "Hint"},
			{"M", "Menu"},
			{"Escape", "Put back, close, or menu"},
			{"Tab", "Next button"},
			{"Ctrl+V", "Open a copied game"},
			{"F11", "Full screen"},
			{"?", "This sheet"},
		} {
			rows = append(rows, shortcut(row[0], row[1]))
		}
		return ui.Dialog{Name: "shortcuts", Title: "Keys", Focus: "close", Wide: true,
			Body: ui.ByWidth(510, ui.Grid(2, 3, rows...), ui.Column(3, rows...))}
	})
}

func shortcut(keys, meaning string) ui.Widget {
	return ui.Fixed(26, ui.Element{Label: keys + ": " + meaning, Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		const keyWidth = 86
		key := geom.XYWH(r.X, r.Y, keyWidth, r.H)
		c.Box(key, 6, c.Palette.Raised)
		c.Text(keys, key, paint.Style{Size: 13, Strong: true, Colour: c.Palette.Accent, Align: paint.Centre})
		c.Text(meaning, geom.XYWH(key.Right()+10, r.Y, r.W-keyWidth-10, r.H), paint.Style{Size: 14, Colour: c.Palette.Text})
	}})
}
