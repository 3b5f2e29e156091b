// Package game is one game of Miss Milligan: its history, its clock and its marks.
//
// A [Game] is a value. Playing a move returns a new one and leaves the old as it
// was, so a Game can be handed to anything that wants to look. Its [Record] is
// what is saved, and [Record.Merge] settles two copies of it.
package game

import (
	"hash/crc32"
	"slices"
	"time"

	"milligan/internal/record/merge"
	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

// A Game is a Record that is open for play.
type Game struct {
	record Record
	writer string // under which this Game writes its Line
	line   Line   // the one that it stands on

	start    rules.Position
	steps    []Step // the line's, unpacked
	position rules.Position
	elapsed  time.Duration
}

// New checks a game from a deal, a link or a file, and gives it an identity. One
// that has moves already, or is no deal, is practice.
func New(from rules.Game) (Game, error) {
	r := Record{ID: NewID(), Deal: from.Deal, Level: solve.LevelOf(from.Deal), Practice: len(from.Moves) > 0 || from.Deal.IsZero()}
	if from.Deal.IsZero() {
		if err := from.Start.Validate(); err != nil {
			return Game{}, err
		}
		r.Position = from.Start.String()
	} else {
		from.Start = from.Deal.Position()
	}
	if len(from.Moves) > rules.MaxMoves {
		return Game{}, refusal.ErrTooManyMoves
	}
	reached, err := from.Position()
	if err != nil {
		return Game{}, err
	}
	if len(from.Moves) > 0 {
		r.Lines = []Line{{Writer: newWriter(), Moves: Pack(Steps(from.Moves, 0)), Played: len(from.Moves), CardsHome: reached.CardsHome()}}
	}
	return Load(r)
}

// Load opens a record where it stands.
func Load(r Record) (Game, error) { return LoadLine(r, 0) }

// LoadLine opens a record on its own line, which is 0, or on one of its
// [Summary.OtherLines], from 1.
func LoadLine(r Record, n int) (Game, error) {
	g, err := atStart(r)
	switch lines := liveLines(r.Lines); {
	case err != nil:
	case 0 <= n && n < len(lines):
		g.line = lines[n]
		g.steps, g.position, err = g.line.replay(g.start)
	case n != 0 || r.Begun != 0:
		err = refusal.ErrMovesNotKept
	}
	return g, err
}

// Restarted opens at its start a record whose moves are not kept.
func Restarted(r Record, now Moment) (Game, error) {
	r.Undone, r.Underway = true, true
	g, err := atStart(r)
	return g.Seek(0, now), err
}

func atStart(r Record) (Game, error) {
	start, err := r.Start()
	elapsed := time.Duration(r.Millis) * time.Millisecond
	return Game{record: r, writer: newWriter(), start: start.Start, position: start.Start, elapsed: elapsed}, err
}

// newWriter need only differ from the game's other writers.
func newWriter() string { return NewID()[:8] }

// Start returns the game before its first move.
func (r Record) Start() (rules.Game, error) {
	switch {
	case !r.Deal.IsZero():
		return rules.NewGame(r.Deal), nil
	case r.Position == "":
		return rules.Game{}, refusal.ErrStartNotKept
	}
	start, err := rules.ParseGame(r.Position)
	return rules.Game{Start: start.Start}, err
}

// Record returns what is to be kept of the game.
func (g Game) Record() Record {
	r := g.record
	r.Millis = g.elapsed.Milliseconds()
	return r
}

// ID tells this game from the player's others, even of the same deal.
func (g Game) ID() string { return g.record.ID }

// Deal returns the deal's number, which is zero for a game from a position.
func (g Game) Deal() rules.DealNumber { return g.record.Deal }

// Level returns the deal's grade, which is zero if it has none.
func (g Game) Level() solve.Level { return g.record.Level }

// Daily returns the date whose daily this game is, if it is one.
func (g Game) Daily() (stats.Date, bool) { return g.record.Daily, !g.record.Daily.IsZero() }

// Practice reports whether the game is kept without being counted.
func (g Game) Practice() bool { return g.record.Practice }

// Begun reports whether the player has made a move, which puts the game in their record.
func (g Game) Begun() bool { return g.record.Begun != 0 }

// Position returns where the cards are.
func (g Game) Position() rules.Position { return g.position }

// MoveCount returns how many moves are played, automatic ones included.
func (g Game) MoveCount() int { return g.line.Played }

// Played returns the start and the moves played, to share, solve or review.
func (g Game) Played() rules.Game { return g.from(g.steps[:g.line.Played]) }

// WholeLine returns the game as it was first won or else, so that going back hides
// nothing from a review, with all the moves that Redo has.
func (g Game) WholeLine() rules.Game {
	if steps, err := g.record.Win.Line.steps(); err == nil && len(steps) > 0 {
		return g.from(steps)
	}
	return g.from(g.steps)
}

func (g Game) from(steps []Step) rules.Game {
	return rules.Game{Deal: g.record.Deal, Start: g.start, Moves: movesOf(steps)}
}

// BeginsWith reports whether the game's moves, with those that Redo would play, begin with these.
func (g Game) BeginsWith(moves []rules.Move) bool {
	return len(moves) <= len(g.steps) && slices.Equal(movesOf(g.steps[:len(moves)]), moves)
}

// SamePlace reports whether another Game is this one, after as many moves and in the same position.
func (g Game) SamePlace(other Game) bool {
	return g.ID() == other.ID() && g.MoveCount() == other.MoveCount() && g.position.Equal(other.position)
}

// Won reports whether every card is home now. For whether they ever were, see Win.
func (g Game) Won() bool { return g.position.Won() }

// Win returns the game's first win, which is the one that counts.
func (g Game) Win() (win Win, ok bool) { return g.record.Win, !g.record.Win.IsZero() }

// OnWinningLine reports whether the game is won now, by the moves of its first win.
func (g Game) OnWinningLine() bool { return g.Won() && g.line.Moves == g.record.Win.Line }

// Mark returns the mark of the game's win or, before it, the mark that a win would get.
func (g Game) Mark() stats.Mark {
	switch r := g.record; {
	case !r.Win.IsZero():
		return r.Win.Mark
	case r.Helped:
		return stats.Helped
	case r.Undone:
		return stats.Unaided
	}
	return stats.Clean
}

// Stuck reports whether the position has been marked as stuck.
func (g Game) Stuck() bool { return g.line.Stuck }

// Elapsed returns the time on the game's clock.
func (g Game) Elapsed() time.Duration { return g.elapsed }

// Timed reports whether time counts, as it does from the first move until every card is home.
// The clock of a game that counts already waits for a move, so that a look changes no figure.
func (g Game) Timed() bool {
	return g.Begun() && !g.Won() && (g.record.Counted() == 0 || g.line.Writer == g.writer)
}

// Spend returns the game with time added to its clock, if it is Timed.
func (g Game) Spend(d time.Duration) Game {
	if g.Timed() {
		g.elapsed = min(g.elapsed+d, MaxMillis*time.Millisecond)
	}
	return g
}

// MarkStuck returns the game with its position marked as stuck, until it next changes.
func (g Game) MarkStuck() Game {
	if len(g.record.Lines) > 0 {
		g.line.Stuck = true
		g.record.Lines = mergeLines(g.record.Lines, []Line{g.line})
	}
	return g
}

// MarkHinted returns the game with a hint counted in its position, unless it has been won.
func (g Game) MarkHinted() Game {
	if g.record.Win.IsZero() && len(g.record.Hinted) < MaxHinted {
		g.record.Hinted = merge.Union(g.record.Hinted, []uint32{crc32.ChecksumIEEE([]byte(g.position.String()))})
	}
	return g
}

// Follow returns the game merged with another copy of its record. It reports
// whether that has changed the moves, as when another window has played on.
func (g Game) Follow(other Record) (followed Game, moved bool) {
	merged := g.Record().Merge(other)
	if lines := liveLines(merged.Lines); len(lines) > 0 && lines[0] != g.line {
		if loaded, err := Load(merged); err == nil {
			return loaded, loaded.line.Moves != g.line.Moves || loaded.line.Played != g.line.Played
		}
	}
	g.record, g.elapsed = merged, max(g.elapsed, time.Duration(merged.Millis)*time.Millisecond)
	return g, false
}
