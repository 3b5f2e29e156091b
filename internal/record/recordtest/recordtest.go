// Package recordtest makes up a heavy player's record, for tests and benchmarks.
package recordtest

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"milligan/internal/measure/casual"
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
	"milligan/rules"
	"milligan/solve"
)

// A played is a deal as the casual player played it.
type played struct {
	rules.Game
	line    game.Line
	mistake string // a position on the way
}

// pool returns some lost games, and some won.
var pool = sync.OnceValues(func() (lost, won []played) {
	for deal := uint64(1); len(won) < 8; deal++ {
		g := casual.Play(deal)
		end, _ := g.Position()
		before, _ := g.UpTo(len(g.Moves) * 2 / 3).Position()
		p := played{g, game.Line{Moves: game.Pack(game.Steps(g.Moves, 0)), Played: len(g.Moves), CardsHome: end.CardsHome(), Stuck: !end.Won()}, before.String()}
		if end.Won() {
			won = append(won, p)
		} else {
			lost = append(lost, p)
		}
	}
	return lost, won
})

// Heavy returns a player who, on so many days from the first daily's, has played ten games, three
// puzzles, an ending and two mistakes. The games are legal, and half are won, but their deals
// repeat. Every game has its finding, and a fifth have a mistake. The name decides all that is random.
func Heavy(name string, days int) library.File {
	var seed [32]byte
	copy(seed[:], name)
	h := history{random: rand.New(rand.NewChaCha8(seed))}
	h.Who = library.Identity{ID: h.id(), Profile: library.Profile{Name: name}}
	for day := range days {
		h.date = stats.FirstDaily.AddDays(day)
		h.now = game.StampAt(h.date.Time().Add(8 * time.Hour).UnixMilli())
		h.train(day)
		for i := range 10 {
			h.play(i == 0, i%5 == 1)
		}
	}
	h.Training = training.Join(h.Training)
	return h.File
}

type history struct {
	library.File
	random *rand.Rand
	date   stats.Date
	now    game.Stamp
}

func (h *history) id() string { return fmt.Sprintf("%016x", h.random.Uint64()) }

// later lets up to ten minutes pass.
func (h *history) later() game.Stamp {
	h.now += game.Stamp(60_000 + h.random.IntN(540_000))
	return h.now
}

func (h *history) play(daily, withMistake bool) {
	from, won := pool()
	if !withMistake && h.random.IntN(8) < 5 {
		from = won
	}
	p := from[h.random.IntN(len(from))]
	r := game.Record{ID: h.id(), Deal: p.Deal, Level: solve.Level(h.random.IntN(4)), Begun: h.later(), Changed: h.later(), Underway: true}
	r.Millis, p.line.Writer, p.line.Changed = int64(r.Changed-r.Begun), h.id()[:8], r.Changed
	r.Lines = []game.Line{p.line}
	if daily {
		r.Daily = h.date
	}
	finding := training.Finding{Game: r.ID, Changed: r.Changed, Date: h.date, Outcome: training.LostEarlier}
	if p.line.Stuck {
		r.Left = r.Changed + 1
	} else {
		r.Win = game.Win{At: r.Changed, Date: r.Daily, Mark: stats.Clean + stats.Mark(h.random.IntN(3)), Millis: r.Millis, Moves: p.line.Played, Line: p.line.Moves}
		finding.Outcome = training.Won
	}
	if withMistake {
		finding.Outcome, finding.Technique = training.LostEnding, "way-back"
		position := fmt.Sprintf("%s# %s\n", p.mistake, r.ID) // The comment makes it a task of its own.
		number := len(p.Moves) * 2 / 3
		h.Training.Mistakes = append(h.Training.Mistakes, training.Mistake{Position: position, Game: r.ID, At: r.Changed, Found: h.date, Move: p.Moves[number], Number: number + 1})
	}
	h.Games, h.Training.Findings = append(h.Games, r), append(h.Training.Findings, finding)
	h.Table = library.Table{Opened: r.Begun, Game: r}
}

func (h *history) train(day int) {
	attempt := func(a training.Attempt) {
		a.Begun, a.Changed, a.Date, a.Misses, a.Solved = h.later(), h.later(), h.date, h.random.IntN(4)/3, true
		h.Training.Attempts = append(h.Training.Attempts, a)
	}
	for i := range 3 {
		attempt(training.Attempt{Task: training.Task{Kind: training.Puzzle, Number: 1 + 3*day + i}, Rating: 900 + h.random.IntN(900)})
	}
	attempt(training.Attempt{Task: training.Task{Kind: training.Ending, Number: 1 + day}, Level: solve.Easy})
	for _, m := range h.Training.Mistakes[max(0, len(h.Training.Mistakes)-2):] {
		attempt(training.Attempt{Task: m.Task()})
	}
}
