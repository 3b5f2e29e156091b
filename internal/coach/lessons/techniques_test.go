package lessons

import (
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/rules"
)

// wins tries every line from p that has no banned move, with nothing pruned.
func wins(p rules.Position, banned func(rules.Position, rules.Move) bool) bool {
	seen := map[string]bool{}
	for open := []rules.Position{p}; len(open) > 0; {
		p, open = open[len(open)-1], open[:len(open)-1]
		if p.Won() {
			return true
		}
		for _, move := range p.Legal() {
			if next := must(p.Apply(move)); !banned(p, move) && !seen[next.String()] {
				seen[next.String()], open = true, append(open, next)
			}
		}
	}
	return false
}

func moved(p rules.Position, m rules.Move) rules.Card { return p.Cards(m.From)[p.FirstMoved(m)] }

func TestEachTechniquesLessonIsWonOnlyByItsKeyMove(t *testing.T) {
	// A King that goes from one space to another only renumbers the piles.
	idle := func(p rules.Position, m rules.Move) bool {
		return m.To.IsPile() && p.Top(m.To) == 0 && p.Settled(m.From)
	}
	for _, technique := range advice.Techniques() {
		t.Run(string(technique), func(t *testing.T) {
			lesson, _ := For(technique)
			start, key := lesson.Start, lesson.Solution[0]
			if !after(lesson, len(lesson.Steps)).Equal(start) {
				t.Error("its steps do not lead back to the start")
			}
			end := must(rules.Game{Start: start, Moves: lesson.Solution}.Position())
			if _, plain := obvious.Finish(end); !plain || len(end.Reserve) > 0 {
				t.Errorf("its solution ends in\n%v", end)
			}
			if wins(must(start.Apply(lesson.Trap)), idle) {
				t.Error("its trap wins")
			}
			idleOrKey := func(p rules.Position, m rules.Move) bool {
				return idle(p, m) || m == key && moved(p, m) == moved(start, key)
			}
			if wins(start, idleOrKey) {
				t.Error("it can be won without its key move")
			}
			if asks := lesson.Alone.In(english); !strings.Contains(asks, "Find") || strings.Contains(asks, moved(start, key).Name()) {
				t.Errorf("it asks: %s", asks)
			}
		})
	}
}

func TestAnUnknownTechniqueHasNoLesson(t *testing.T) {
	if lesson, ok := For("juggling"); ok {
		t.Errorf("got %v", lesson)
	}
}
