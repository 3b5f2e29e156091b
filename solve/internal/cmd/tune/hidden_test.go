package main

import (
	"slices"
	"testing"

	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/board"
	"milligan/solve/internal/deallist"
	"milligan/solve/internal/eval"
)

func hiddenTeacher() *teacher {
	model := eval.Untuned()
	return newTeacher(model, &model.HiddenStock, 1)
}

func TestASampledDealComesFromTheUnseenCardsAndLeavesTheStock(t *testing.T) {
	sorted := func(rows []board.Row) (cards []board.Cards) {
		for _, row := range rows {
			cards = append(cards, row[:]...)
		}
		slices.Sort(cards)
		return cards
	}
	teacher, p := hiddenTeacher(), rules.NewDealNumber(deallist.FirstTuning).Position()
	teacher.begin(p)
	stock := board.Rows(p.Stock)
	for stage := 1; stage <= len(stock); stage++ {
		unseen, rows := stock[len(stock)-stage:], teacher.shuffled(stage)
		if !slices.Equal(sorted(rows), sorted(unseen)) || rows[0] == unseen[0] {
			t.Errorf("with %d deals left it drew %v from %v", stage, rows, unseen)
		}
	}
	if !slices.Equal(teacher.rows, stock) {
		t.Error("the game's own stock was shuffled")
	}
}

func TestAnEndingIsValuedOnTheSideOfItsVerdict(t *testing.T) {
	teacher, sides := hiddenTeacher(), map[bool]int{}
	var b board.Board
	for n := range uint64(100) {
		p := casual.Midway(deallist.FirstTuning + n)
		if p.DealsLeft() > 0 {
			continue
		}
		b.Set(p)
		if value := teacher.endingValue(&b); value != 0.5 {
			sides[value > 0.5]++
			if verdict := solve.Solve(t.Context(), p, solve.Options{}).Verdict; (value > 0.5) != (verdict == solve.Winnable) {
				t.Errorf("valued at %v, but %s:\n%s", value, verdict, p)
			}
		}
	}
	if len(sides) != 2 {
		t.Errorf("the endings above and below a half were %v", sides)
	}
}
