package coach

import (
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

func TestADefeatNamesTheMoveThatLostAWinnableEnding(t *testing.T) {
	for name, test := range map[string]struct {
		game rules.Game
		want advice.Defeat
	}{
		"lost by a waive":           {casual.Play(8_300_003), advice.Defeat{Ending: solve.Winnable, Move: 76, Technique: advice.WayBack}},
		"lost by a card home":       {casual.Play(8_300_002), advice.Defeat{Ending: solve.Winnable, Move: 74, Technique: advice.KeepBase}},
		"lost before the last deal": {casual.Play(8_300_049), advice.Defeat{Ending: solve.Lost}},
		"left while it could win":   {casual.Play(8_300_013), advice.Defeat{Ending: solve.Winnable}},
		"left with a stock":         {casual.Play(8_300_003).UpTo(10), advice.Defeat{}},
	} {
		if got := new(Coach).Defeat(t.Context(), test.game, Options{}); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}
