package game

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"milligan/internal/record/merge"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

// A Record is all that is kept of a game. Its JSON is part of the save format.
type Record struct {
	ID       string           `json:"id"`
	Deal     rules.DealNumber `json:"deal,omitzero"`
	Position string           `json:"position,omitzero"` // the start's text, if it is no deal
	Level    solve.Level      `json:"level,omitzero"`
	Daily    stats.Date       `json:"daily,omitzero"`
	Practice bool             `json:"practice,omitzero"`

	Begun   Stamp `json:"begun,omitzero"`   // the player's first move
	Changed Stamp `json:"changed,omitzero"` // their latest move, Undo or Redo
	Left    Stamp `json:"left,omitzero"`    // when it first counted as not won
	Millis  int64 `json:"ms,omitzero"`      // on the clock
	Undone  bool  `json:"undone,omitzero"`  // a move has been taken back
	Helped  bool  `json:"helped,omitzero"`
	Win     Win   `json:"win,omitzero"`

	Underway bool     `json:"underway,omitzero"` // it has got past its first few moves
	Hinted   []uint32 `json:"hinted,omitempty"`  // a hash of each position that has had a hint, in order
	OldHints int      `json:"hints,omitzero"`    // those of format 2, which kept only their number

	Lines []Line `json:"lines,omitempty"`
	// How far a game had got, if format 1 or 2 has let its moves go.
	Moves     int   `json:"moves,omitzero"`
	CardsHome int   `json:"home,omitzero"`
	StuckAt   Stamp `json:"stuckAt,omitzero"` // its Changed, if it was stuck
}

// A Win is a game's first win. Nothing that happens later changes it.
type Win struct {
	At     Stamp      `json:"at"`
	Date   stats.Date `json:"date,omitzero"` // where the player was, for a daily
	Mark   stats.Mark `json:"mark"`
	Millis int64      `json:"ms"`
	Moves  int        `json:"moves"`
	Line   Packed     `json:"line,omitzero"` // empty if it is not kept
}

// IsZero reports whether there is no win.
func (w Win) IsZero() bool { return w.At == 0 }

// Time returns the time on the clock at the win.
func (w Win) Time() time.Duration { return time.Duration(w.Millis) * time.Millisecond }

// Merge returns what two copies of one game come to. It is commutative,
// associative and idempotent.
func (r Record) Merge(other Record) Record {
	return Record{
		// Two copies differ in these only where format 1 kept a result without its game.
		ID:       max(r.ID, other.ID),
		Deal:     merge.Greater(r.Deal, other.Deal, compareDeals),
		Position: max(r.Position, other.Position),
		Level:    max(r.Level, other.Level),
		Daily:    merge.Greater(r.Daily, other.Daily, stats.Date.Compare),
		Practice: r.Practice && other.Practice,

		Begun:   first(r.Begun, other.Begun),
		Changed: max(r.Changed, other.Changed),
		Left:    first(r.Left, other.Left),
		Millis:  max(r.Millis, other.Millis),
		Undone:  r.Undone || other.Undone,
		Helped:  r.Helped || other.Helped,
		Win:     merge.Greater(r.Win, other.Win, compareWins),

		Underway: r.Underway || other.Underway,
		Hinted:   merge.Union(r.Hinted, other.Hinted),
		OldHints: max(r.OldHints, other.OldHints),

		Lines:     mergeLines(r.Lines, other.Lines),
		Moves:     max(r.Moves, other.Moves),
		CardsHome: max(r.CardsHome, other.CardsHome),
		StuckAt:   max(r.StuckAt, other.StuckAt),
	}
}

func compareDeals(a, b rules.DealNumber) int { return cmp.Compare(a.String(), b.String()) }

// compareWins is a total order in which the first win is the greatest.
func compareWins(a, b Win) int {
	return cmp.Or(
		compareBools(!a.IsZero(), !b.IsZero()), cmp.Compare(b.At, a.At), cmp.Compare(a.Mark, b.Mark),
		cmp.Compare(a.Millis, b.Millis), cmp.Compare(a.Moves, b.Moves), a.Date.Compare(b.Date), cmp.Compare(a.Line, b.Line))
}

// Equal reports whether two records are the same in every part.
func (r Record) Equal(other Record) bool { return reflect.DeepEqual(r, other) }

// Counted returns the game's place in a streak: when it was won, or else when it
// was left. It is zero if the game does not count.
func (r Record) Counted() Stamp {
	if r.Practice || r.FalseStart() {
		return 0
	}
	return cmp.Or(r.Win.At, r.Left)
}

// InProgress reports whether the game is begun, is to count, and does not count yet.
func (r Record) InProgress() bool {
	return r.Begun != 0 && !r.Practice && !r.FalseStart() && r.Counted() == 0
}

// FalseStart reports whether the game is back at its start, and never got past its first few moves.
func (r Record) FalseStart() bool {
	atStart := func(l Line) bool { return l.AtStart }
	return !r.Underway && r.Win.IsZero() && slices.ContainsFunc(r.Lines, atStart) && atStart(append(liveLines(r.Lines), Line{})[0])
}

// Hints returns how many hints the game has had. Those in one position are one.
func (r Record) Hints() int { return r.OldHints + len(r.Hinted) }

// Stuck reports whether a game that has never been won is proved stuck where it stands.
func (r Record) Stuck() bool {
	switch {
	case !r.Win.IsZero():
		return false
	case len(r.Lines) == 0:
		return r.StuckAt != 0 && r.StuckAt == r.Changed
	case !slices.ContainsFunc(r.Lines, func(l Line) bool { return l.Stuck }):
		return false // This spares most games the sorting of their lines.
	}
	lines := liveLines(r.Lines)
	return len(lines) > 0 && lines[0].Stuck
}

// StillToWin reports whether the game is begun and has never been won.
func (r Record) StillToWin() bool { return r.Begun != 0 && r.Win.IsZero() }

// Latest returns the latest Stamp in the record.
func (r Record) Latest() Stamp {
	latest := max(r.Begun, r.Changed, r.Left, r.Win.At)
	for _, line := range r.Lines {
		latest = max(latest, line.Changed)
	}
	return latest
}

// Leave returns the record of a game that counts as not won from now, unless it counts already.
func (r Record) Leave(now Stamp) Record {
	if r.InProgress() {
		r.Left = now
	}
	return r
}

// A Summary is a Record with what its lines come to.
type Summary struct {
	Record
	Moves, CardsHome int // where the game stands, or stood when it was won

	StartKept  bool // false for a result from format 1, which kept no deal and no cards home
	MovesKept  bool
	OtherLines int // how many more ways it went, on other devices
}

// Won reports whether the game has ever been won.
func (s Summary) Won() bool { return !s.Win.IsZero() }

// Time returns the time on the clock, at the win if there is one.
func (s Summary) Time() time.Duration {
	if s.Won() {
		return s.Win.Time()
	}
	return time.Duration(s.Millis) * time.Millisecond
}

// Summary sums the record up without replaying it.
func (r Record) Summary() Summary {
	s := Summary{Record: r, Moves: r.Moves, CardsHome: r.CardsHome, StartKept: !r.Deal.IsZero() || r.Position != ""}
	if lines := liveLines(r.Lines); len(lines) > 0 {
		s.Moves, s.CardsHome = lines[0].Played, lines[0].CardsHome
		s.MovesKept, s.OtherLines = true, len(lines)-1
	}
	if s.Won() {
		s.Moves, s.CardsHome = r.Win.Moves, rules.CardCount
	}
	return s
}
