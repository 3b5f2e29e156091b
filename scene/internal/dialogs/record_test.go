package dialogs

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/solve"
	"milligan/sprites"
)

func (r *rig) win(deal rules.DealNumber) {
	game := rules.NewGame(deal)
	openGame(r.Env, game)
	for _, move := range solve.Solve(context.Background(), game.Start, solve.Options{}).Moves {
		r.Table.Play(move) // The last few play themselves.
	}
}

// The casual player loses these deals' endings, at these moves. Deal 4 is lost before its ending.
var losingMoves = map[uint64]int{1: 77, 5: 61}

func TestAnEmptyRecordShowsTheGoal(t *testing.T) {
	r := newRig(t, "617")
	r.openFromMenu("shelf")
	r.Want("No results yet", "Goal: 1 in 2")
	r.WantNo("0 of 0")
}

func TestTheRecordCountsGamesThatWereLeftWhenAlreadyLost(t *testing.T) {
	r := newRig(t, "617")
	r.win(solve.Deals(solve.Easy)[0])
	r.playCasually(5, losingMoves[5])
	r.playCasually(1, losingMoves[1])
	r.Games.NewDeal()
	r.openFromMenu("shelf")
	r.Want("1 of 3 won without help", "Lost in the ending: 2", "3 Played 1 Won", "Deal 5 Lost", "Deal 1 Lost")

	r.lose(6) // and stay
	r.openFromMenu("shelf")
	r.Want("1 of 4 won without help", "Lost in the ending: 3", "4 Played 1 Won", "Deal 6 Lost · On the table")
	r.wantRead("Graph of your wins", "are now 25%")
	r.Press("csv")
	if mistakes := len(r.Training.Log().Mistakes); mistakes != 3 || bytes.Count(r.host.FileData, []byte(",lost,true,")) != 3 {
		t.Errorf("there are %d mistakes, and the CSV has:\n%s", mistakes, r.host.FileData)
	}
	cause := r.Training.Losses().Cause
	if got := r.start("practise").Puzzle.Techniques[0]; got != cause || !r.Has("technique:"+string(cause)) {
		t.Errorf("games are lost by %q, and %q is practised", cause, got)
	}
}

func TestTheRecordTellsLostFromUnfinished(t *testing.T) {
	r := newRig(t, "617")
	r.lose(4)
	r.playCasually(5, losingMoves[5]-1)
	r.playCasually(2, 20)
	r.playCasually(1, losingMoves[1]) // It is lost, which is not to be given away while it is played.
	r.openFromMenu("shelf")
	r.Want("0 of 3", "Lost before the ending: 1", "Left unfinished: 2", "Deal 1 In progress", "Deal 2 Unfinished", "Deal 5 Unfinished", "Deal 4 Lost")
	r.WantNo("in the ending")
	if r.Press("game:2", "resume"); r.Table.Game().MoveCount() != losingMoves[5]-1 || r.Table.Game().Record().Helped {
		t.Errorf("the table has %+v", r.Table.Game().Record())
	}
}

func TestAWinWithHelpIsAccountedForAndIsNoStepToTheGoal(t *testing.T) {
	r, deals := newRig(t, "617"), solve.Deals(solve.Easy)
	r.win(deals[0])
	openGame(r.Env, rules.NewGame(deals[1]))
	for hint := r.Advisor.Hint(r.Table.Game().Played(), false); hint.Running(); time.Sleep(time.Millisecond) {
		r.Update()
	}
	r.win(deals[1])
	r.playCasually(2, 20)
	r.openFromMenu("shelf", "filter:2")
	r.Want("1 of 2", "Won with help: 1", "2 Played 2 Won", "Easy Won with help", "Easy Won with no Undo")
	r.WantNo("Deal 2 ")
	r.Press("what-counts", "reset", "ok", "close")
	r.Want("No results yet", "Since 10 March 2026", "Easy Won with help")
}

func TestALongGraphKeepsItsLastValue(t *testing.T) {
	values := make([]float64, 30_000)
	values[len(values)-1] = 0.5
	if got := thinned(values); len(got) > mostPoints+1 || len(got) < mostPoints/2 || got[len(got)-1] != 0.5 || got[0] != 0 {
		t.Errorf("got %v", got)
	}
}

func TestTheMenuHasTenControlsAndTheLevelBesideNewDeal(t *testing.T) {
	r := newRig(t, "617")
	r.openFromMenu()
	r.Want("New deal Winnable Easy")
	controls := 0
	for _, e := range r.Stack.Controls().Elements() {
		if e.Role != "" && e.ID != "close" {
			controls++
		}
	}
	if r.Press("level", "level:hard", "new"); controls > 10 || r.Table.Game().Level() != solve.Hard {
		t.Errorf("it has %d controls, and deals a game that is %v", controls, r.Table.Game().Level())
	}
}

func TestTheResultsOpenInColumnsInTheRegionsExcelAndCommasStayOnOffer(t *testing.T) {
	r := newRig(t, "617", "d")
	r.Language = r.Language.In("en-DE")
	r.Open(record())
	for id, want := range map[string]string{"excel": "player;begun;", "csv": "player,begun,"} {
		if r.Press(id); !strings.Contains(string(r.host.FileData), want) {
			t.Errorf("%s saves %q", id, r.host.FileData)
		}
	}
}

func TestAGameThatCountedWhileItsTrialWasStuckCostsNothingOnceItIsWon(t *testing.T) {
	r := newRig(t, "617")
	r.win(solve.Deals(solve.Easy)[0])
	r.lose(5)
	if _, onTrial := r.Table.Game().Played().Trial(); !onTrial {
		t.Fatal("no waive is on trial")
	}
	r.openFromMenu("shelf")
	r.Want("1 of 2")
	for r.Table.Game().MoveCount() >= losingMoves[5] {
		r.Table.Undo()
	}
	for _, move := range solve.Solve(t.Context(), r.Table.Game().Position(), solve.Options{}).Moves {
		r.Table.Play(move) // The last few play themselves.
	}
	r.openFromMenu("shelf")
	r.Want("2 of 2 won without help", "2 Played 2 Won 2 Best streak")
	r.WantNo("lost")
}

func TestTheGoalIsDrawnAtOneInTwo(t *testing.T) {
	r := newRig(t, "617")
	c := paint.NewCanvas(nil)
	c.Configure(1, sprites.Themes()[0])
	labelAt := func(w ui.Widget) float64 {
		page := ui.Page{Canvas: c}
		w(&page, geom.Pt{}, 300)
		graph := page.Elements[len(page.Elements)-1]
		return c.Frame(func() { graph.Draw(c, geom.At(geom.Pt{}, graph.Rect.Size()), ui.State{}) }).Captions[0].Rect.Y
	}
	half := graph{high: 0.75, guides: []guide{{0.5, "Goal", ui.Good}}}
	if got, want := labelAt(form(r.Env)), labelAt(half.widget(150)); got != want {
		t.Errorf("the goal is drawn at %v, and a half at %v", got, want)
	}
}
