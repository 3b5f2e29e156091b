package game

import (
	"errors"
	"slices"

	"milligan/internal/count"
	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

// A Moment is when something is done to a game.
type Moment struct {
	Stamp Stamp
	Date  stats.Date // where the player is
}

// Play returns the game after a move and those that follow it. They take the
// place of any that were taken back, unless they are the same.
func (g Game) Play(move rules.Move, auto Automation, now Moment) (Game, Turn, error) {
	turn, err := NewTurn(g.position, move, auto)
	if err != nil {
		return g, turn, err
	}
	g.record.Begun = first(g.record.Begun, now.Stamp)
	return g.add(turn, turn.steps(), now)
}

// SendSafeCardsHome returns the game after the moves that would follow one of the
// player's by themselves. They join the last turn, and do not begin the game.
func (g Game) SendSafeCardsHome(auto Automation, now Moment) (Game, Turn, error) {
	move, found := solve.SafeMove(g.position)
	if !found {
		return g, Turn{}, errNoSafeCard
	}
	turn, _ := NewTurn(g.position, move, auto) // A safe move is legal.
	steps := turn.steps()
	steps[0].Automatic = true
	return g.add(turn, steps, now)
}

var errNoSafeCard = errors.New("no card is safe to send home")

func (g Game) add(turn Turn, more []Step, now Moment) (Game, Turn, error) {
	steps := slices.Concat(g.steps[:g.line.Played], more)
	if len(steps) > rules.MaxMoves {
		return g, turn, refusal.ErrTooManyMoves
	}
	if !g.line.Moves.beginsWith(Pack(steps)) {
		g.steps = steps
	}
	return g.Seek(len(steps), now), turn, nil
}

// Seek returns the game with that many of its moves played, up to all that Redo has.
func (g Game) Seek(moves int, now Moment) Game {
	moves = min(max(moves, 0), len(g.steps))
	from := g.line.Played
	if moves < from {
		g.record.Undone = true
		g.position, from = g.start, 0
	}
	for _, step := range g.steps[from:moves] {
		g.position, _ = g.position.Apply(step.Move) // It was checked as it joined the line.
	}
	g = g.withLine(Line{
		Writer: g.writer, Changed: max(now.Stamp, g.line.Changed), Moves: Pack(g.steps), Played: moves,
		CardsHome: g.position.CardsHome(), AtStart: len(g.steps) > 0 && moves <= g.BeforeFirstTurn(),
	})
	g.record.Underway = g.record.Underway || g.turns() > fewTurns
	if g.Won() && g.record.Win.IsZero() {
		g.record.Begun = first(g.record.Begun, now.Stamp)
		g.record.Win = Win{At: now.Stamp, Mark: g.Mark(), Millis: g.elapsed.Milliseconds(), Moves: moves, Line: g.line.Moves}
		if !g.record.Daily.IsZero() {
			g.record.Win.Date = now.Date
		}
	}
	return g
}

// fewTurns is as far as a player may go in a game, and still take it all back at no cost.
const fewTurns = 3

// turns returns how many of the line's moves are the player's own, with those that Redo has.
func (g Game) turns() int {
	return count.Where(g.steps, func(s Step) bool { return !s.Automatic })
}

// withLine puts line in the record in place of the one that the game stood on,
// and of any that it continues. One that continues it becomes its moves to redo.
func (g Game) withLine(line Line) Game {
	var lines []Line
	for _, old := range g.record.Lines {
		switch {
		case old.Writer == line.Writer:
			continue
		case old.Replaced:
		case old.Writer == g.line.Writer, line.Moves.beginsWith(old.Moves), g.line.Moves.beginsWith(old.Moves):
			old = old.replaced()
		case old.Moves.beginsWith(line.Moves):
			if steps, _, err := old.replay(g.start); err == nil {
				line.Moves, g.steps = old.Moves, steps
			}
			old = old.replaced()
		}
		lines = append(lines, old)
	}
	g.line, g.record.Lines = line, mergeLines(lines, []Line{line})
	g.record.Changed = max(g.record.Changed, line.Changed)
	return g
}

// CanUndo reports whether there is a move to take back.
func (g Game) CanUndo() bool { return g.line.Played > g.BeforeFirstTurn() }

// CanRedo reports whether there is a move that was taken back.
func (g Game) CanRedo() bool { return g.line.Played < len(g.steps) }

// CanUndoDeal reports whether the stock has dealt.
func (g Game) CanUndoDeal() bool { return len(g.position.Stock) < len(g.start.Stock) }

// BeforeFirstTurn returns the number of moves that were made by themselves before the player's first.
func (g Game) BeforeFirstTurn() int {
	if first := slices.IndexFunc(g.steps, func(s Step) bool { return !s.Automatic }); first >= 0 {
		return first
	}
	return len(g.steps)
}

// BeforeLastTurn returns the number of moves that Undo leaves played.
func (g Game) BeforeLastTurn() int {
	return g.beforeLast(func(s Step) bool { return !s.Automatic })
}

// BeforeLastDeal returns the number of moves played before the stock last dealt, or all if it has not.
func (g Game) BeforeLastDeal() int {
	return g.beforeLast(func(s Step) bool { return s.Move.IsDeal() })
}

func (g Game) beforeLast(matches func(Step) bool) int {
	for i, step := range slices.Backward(g.steps[:g.line.Played]) {
		if matches(step) {
			return i
		}
	}
	return g.line.Played
}

// AfterNextTurn returns the number of moves that Redo leaves played.
func (g Game) AfterNextTurn() int {
	end := min(g.line.Played+1, len(g.steps))
	for end < len(g.steps) && g.steps[end].Automatic {
		end++
	}
	return end
}
