package play

import (
	"fmt"
	"slices"
	"time"

	"milligan/rules"
	"milligan/solve"
)

// A Game is one game with its history. Only its Session changes it.
type Game struct {
	id    string
	level solve.Level
	daily Date

	line     rules.Game // every move, with those that Redo would play
	at       int        // how many of them are played
	finish   int        // how many at the end of the line are auto complete's
	position rules.Position
	history  []rules.Position // after each of the line's first moves; filled on demand

	elapsed time.Duration
	played  bool // the player has made a move, so giving up is a loss
	aided   bool
	touched int64 // when it last changed, in Unix milliseconds; the latest game is on the table
}

// newGame checks a game and gives it an identity.
func newGame(line rules.Game) (*Game, error) {
	if !line.Deal.IsZero() {
		line.Start = line.Deal.Position()
	}
	if err := line.Start.Validate(); err != nil {
		return nil, fmt.Errorf("impossible position: %w", err)
	}
	if len(line.Moves) > rules.MaxMoves {
		return nil, errTooManyMoves
	}
	position, err := line.Position()
	if err != nil {
		return nil, err
	}
	line.Moves = slices.Clone(line.Moves)
	return &Game{
		id: newID(), level: solve.LevelOf(line.Deal),
		line: line, at: len(line.Moves), position: position,
		// A head start would otherwise set a best time that no game can beat.
		aided: len(line.Moves) > 0 || line.Deal.IsZero(),
	}, nil
}

// dealGame returns a deal with no move played.
func dealGame(deal rules.DealNumber, level solve.Level) *Game {
	line := rules.NewGame(deal)
	return &Game{id: newID(), level: level, line: line, position: line.Start}
}

// ID tells this game from every other, even of the same deal.
func (g *Game) ID() string { return g.id }

// Position returns where the cards are.
func (g *Game) Position() rules.Position { return g.position }

// Deal returns the deal's number, which is zero for a position of the player's own.
func (g *Game) Deal() rules.DealNumber { return g.line.Deal }

// Level returns the deal's grade, which is zero if it has none.
func (g *Game) Level() solve.Level { return g.level }

// Daily returns the date whose daily this game is, if it is one.
func (g *Game) Daily() (Date, bool) { return g.daily, !g.daily.IsZero() }

// Moves returns the moves played, auto complete's included. They are good
// until the game next changes.
func (g *Game) Moves() []rules.Move { return g.line.Moves[:g.at:g.at] }

// Record returns the game so far, to share.
func (g *Game) Record() rules.Game {
	return rules.Game{Deal: g.line.Deal, Start: g.line.Start, Moves: slices.Clone(g.Moves())}
}

// Won reports whether every card is home.
func (g *Game) Won() bool { return g.position.Won() }

// Aided reports whether the solver has helped, or the game was opened part-way.
func (g *Game) Aided() bool { return g.aided }

// Elapsed returns the time on the clock when the game last changed. For the
// game on the table, see [Session.Elapsed].
func (g *Game) Elapsed() time.Duration { return g.elapsed }

// autoCompleted returns how many of the last moves auto complete played.
func (g *Game) autoCompleted() int {
	if g.CanRedo() {
		return 0
	}
	return g.finish
}

// CanUndo reports whether there is a move to take back.
func (g *Game) CanUndo() bool { return g.at > 0 }

// CanRedo reports whether there is a move that was taken back.
func (g *Game) CanRedo() bool { return g.at < len(g.line.Moves) }

// CanUndoDeal reports whether the stock has dealt.
func (g *Game) CanUndoDeal() bool { return len(g.position.Stock) < len(g.line.Start.Stock) }

// inProgress reports whether the game is worth a place on the shelf.
func (g *Game) inProgress() bool { return len(g.line.Moves) > 0 && !g.Won() }

var errTooManyMoves = refuse("A game has room for %d moves", rules.MaxMoves)

// play makes a move in place of any that were taken back.
func (g *Game) play(move rules.Move, autoComplete bool) error {
	next, err := g.position.Apply(move)
	if err != nil {
		return err
	}
	var finish []rules.Move
	if autoComplete {
		finish = next.Finish()
	}
	if g.at+1+len(finish) > rules.MaxMoves {
		return errTooManyMoves
	}
	g.history = g.history[:min(len(g.history), g.at+1)]
	g.line.Moves = append(append(g.line.Moves[:g.at], move), finish...)
	g.finish, g.played = len(finish), true
	g.seek(len(g.line.Moves))
	return nil
}

func (g *Game) seek(moves int) { g.at, g.position = moves, g.after(moves) }

// after returns the position after that many of the line's moves.
func (g *Game) after(moves int) rules.Position {
	if len(g.history) == 0 {
		g.history = append(g.history, g.line.Start)
	}
	for last := len(g.history) - 1; last < moves; last++ {
		next, err := g.history[last].Apply(g.line.Moves[last])
		if err != nil {
			panic(err) // Every move was checked as it joined the line.
		}
		g.history = append(g.history, next)
	}
	return g.history[moves]
}

// undoStop and redoStop count auto complete as one step with the move before it.
func (g *Game) undoStop() int { return max(0, g.at-1-g.autoCompleted()) }

func (g *Game) redoStop() int {
	if g.at+1 >= len(g.line.Moves)-g.finish {
		return len(g.line.Moves)
	}
	return g.at + 1
}

// undoDealStop is just before the last deal.
func (g *Game) undoDealStop() int {
	for i, move := range slices.Backward(g.Moves()) {
		if move.IsDeal() {
			return i
		}
	}
	return g.at
}
