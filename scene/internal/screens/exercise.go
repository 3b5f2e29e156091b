package screens

import (
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/feedback"
	"milligan/scene/internal/input"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// exercise is a set position that the player plays on from. Puzzle and Lesson
// add what they ask of the player.
type exercise struct {
	env  *Env
	line line
}

func (x *exercise) Enter() { x.env.Table.Deal(x.env.board(x.line.last()), x.env.Now) }

func (x *exercise) Shortcut(input.Key) func() { return nil }

func (x *exercise) play(move rules.Move) error {
	longer, err := x.line.then(move)
	if err == nil {
		x.env.showMove(x.line.last(), move, longer.last())
		x.line = longer
	}
	return err
}

func (x *exercise) backTo(moves int) {
	x.env.Feedback.Dismiss()
	x.env.Feedback.Sound(sound.Undo)
	x.env.Feedback.Announce(x.env.Say(words.TookBack, x.line.length()-moves))
	x.line = x.line.upTo(moves)
	x.env.Table.Move(x.env.board(x.line.last()), x.env.Now)
}

// look gives the exercise its toolbar, and puts a remark, with any way on, where there is room.
func (x *exercise) look(name, title string, said remark, onward ui.Action) Look {
	const buttonWidth, textHeight = 76, 56
	e := x.env
	look := Look{Name: name, Moves: x.line.game.Moves, Status: Status{Title: title, Counts: e.Say(words.MoveCount, x.line.length())}}
	look.Buttons[layout.MenuButton] = e.done()
	look.Buttons[layout.HintButton] = ui.Action{ID: "hint", Label: e.Say(words.Hint), Icon: sprites.IconHint}
	look.Buttons[layout.UndoButton] = ui.Action{ID: "undo", Label: e.Say(words.Undo), Icon: sprites.IconUndo, Disabled: x.line.length() == 0}
	look.Buttons[layout.RedoButton] = ui.Action{ID: "restart", Label: e.Say(words.Restart), Icon: sprites.IconRestart, Disabled: x.line.length() == 0}
	onward.Primary = true
	if e.Frame.Shape == layout.Short {
		look.Note = feedback.Message{Text: said.text, Button: onward} // the piles need the height
		return look
	}
	look.Dock = ui.Trailing(ui.Banner(said.icon, said.tone, said.text, textHeight), ui.When(onward.Do != nil, onward.Tile(textHeight)), buttonWidth)
	return look
}
