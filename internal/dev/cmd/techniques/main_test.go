package main

import (
	"strings"
	"testing"

	"milligan/internal/coach/advice"
)

func TestTheTableSaysHowFarEachPlayerLooks(t *testing.T) {
	var table strings.Builder
	figures := deals{1, 2}.measure(&table)
	count := len(advice.Techniques())
	if len(figures) != count+3 || strings.Count(table.String(), "%\n") != 5 || strings.Count(table.String(), "±") != count ||
		!strings.Contains(table.String(), "\nstudent                2 ") {
		t.Errorf("got %v, and\n%s", figures, &table)
	}
}

func TestAStatedFigureMustBeTheMeasuredOne(t *testing.T) {
	if err := check([]figure{{"near", 7, 7.4}, {"far", 7, 7.6}}); err == nil || err.Error() != "far is 7.6, not 7" {
		t.Errorf("got %v", err)
	}
}
