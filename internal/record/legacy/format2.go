package legacy

import (
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/training"
)

// A Player2 is a player as format 2 has them, in a file or put together from a save.
type Player2 struct {
	library.File
	Progress Progress2   `json:"progress"`
	Hints    []HintCount `json:"hints"`
}

// Progress2 is the progress of format 2, whose first release kept the training in it.
type Progress2 struct {
	library.Progress
	Puzzles  []int    `json:"puzzles"` // those that are solved
	Lessons  []string `json:"lessons"`
	Mistakes []struct {
		training.Mistake
		Solved bool `json:"solved"`
	} `json:"mistakes"`
}

// A HintCount is how many hints a game has had.
type HintCount struct {
	Game  string `json:"game"`
	Hints int    `json:"hints"`
}

// Check looks for values that no count can have.
func (h HintCount) Check() error { return game.Record{ID: h.Game, OldHints: h.Hints}.Check() }

// Converted returns the player with the hints in their games, and all the training in one log.
func (p Player2) Converted() library.File {
	f := p.File
	f.Progress, f.Training = p.Progress.Progress, f.Training.Merge(p.Progress.log())
	hints := map[string]int{}
	for _, h := range p.Hints {
		hints[h.Game] = max(hints[h.Game], h.Hints)
	}
	count := func(r *game.Record) { r.OldHints = max(r.OldHints, hints[r.ID]) }
	f.Games = f.Games.Merge(nil)
	for i := range f.Games {
		count(&f.Games[i])
	}
	count(&f.Table.Game)
	return f
}

func (p Progress2) log() (log training.Log) {
	solved := func(t training.Task) { log.Attempts = append(log.Attempts, training.SolvedBefore(t)) }
	for _, number := range p.Puzzles {
		solved(training.Task{Kind: training.Puzzle, Number: number})
	}
	for _, name := range p.Lessons {
		solved(training.Task{Kind: training.Lesson, Name: name})
	}
	for _, m := range p.Mistakes {
		log.Mistakes = append(log.Mistakes, m.Mistake)
		if m.Solved {
			solved(m.Task())
		}
	}
	return log
}
