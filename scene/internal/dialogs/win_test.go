package dialogs

import (
	"testing"
	"time"

	"milligan/rules"
	"milligan/solve"
)

func TestAWinIsWonOrWonWithHelpAndOneWithNoUndoHasAStar(t *testing.T) {
	const star, help = "A star for no Undo", "with help"
	deal := solve.Deals(solve.Easy)[0]
	line := solve.Solve(t.Context(), deal.Position(), solve.Options{}).Moves
	for name, row := range map[string]struct {
		before       func(*rig)
		want, wantNo []string
	}{
		"straight": {func(*rig) {}, []string{star}, []string{help}},
		"with Undo": {func(r *rig) {
			r.Table.Play(line[0])
			r.Table.Undo()
		}, nil, []string{star, help}},
		"with a hint": {func(r *rig) {
			for hint := r.Advisor.Hint(r.Table.Game().Played(), false); hint.Running(); {
				r.Update()
			}
		}, []string{help}, []string{star}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, deal.String())
			row.before(r)
			for _, move := range line {
				r.Table.Play(move) // Auto complete may be quicker.
			}
			r.Open(Win)
			r.Want(append(row.want, "You won", "New deal", "Review")...)
			for _, text := range row.wantNo {
				r.WantNo(text)
			}
		})
	}
}

func TestABestTimeOnTheWinsSheetIsTheRecordsBestTime(t *testing.T) {
	r := newRig(t, "617")
	winIn := func(deal rules.DealNumber, seconds time.Duration) {
		openGame(r.Env, rules.NewGame(deal))
		for i, move := range solve.Solve(t.Context(), deal.Position(), solve.Options{}).Moves {
			if i == 1 {
				r.host.Now = r.host.Now.Add(seconds * time.Second)
			}
			r.Table.Play(move)
		}
		r.Open(Win)
	}
	easy, medium := solve.Deals(solve.Easy), solve.Deals(solve.Medium)
	winIn(easy[0], 20)
	winIn(medium[0], 40)
	winIn(medium[1], 30)
	r.WantNo("best time")
	winIn(medium[2], 10)
	r.Want("Your best time")
	r.openFromMenu("shelf")
	r.Want("0:10 Best time")
}
