package screens

import (
	"slices"

	"milligan/rules"
)

// line is a game with every position that it passes through.
type line struct {
	game      rules.Game
	positions []rules.Position // the start, and one after each move
}

// newLine plays a game through, as far as it is legal.
func newLine(game rules.Game) line {
	l := line{rules.Game{Deal: game.Deal, Start: game.Start}, []rules.Position{game.Start}}
	for _, move := range game.Moves {
		next, err := l.last().Apply(move)
		if err != nil {
			break
		}
		l.game.Moves, l.positions = append(l.game.Moves, move), append(l.positions, next)
	}
	return l
}

func (l line) length() int { return len(l.game.Moves) }

func (l line) last() rules.Position { return l.positions[l.length()] }

// upTo returns the line's first moves.
func (l line) upTo(moves int) line {
	l.game.Moves, l.positions = slices.Clip(l.game.Moves[:moves]), slices.Clip(l.positions[:moves+1])
	return l
}

// then returns the line with one more move, or why that cannot be made.
func (l line) then(move rules.Move) (line, error) {
	next, err := l.last().Apply(move)
	if err != nil {
		return l, err
	}
	l = l.upTo(l.length())
	l.game.Moves, l.positions = append(l.game.Moves, move), append(l.positions, next)
	return l, nil
}
