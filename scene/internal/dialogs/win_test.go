package dialogs

import (
	"testing"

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
			r.session.Table.Play(line[0])
			r.session.Table.Undo()
		}, nil, []string{star, help}},
		"with a hint": {func(r *rig) {
			for hint := r.session.Advisor.Hint(r.Table.Game().Played(), false); hint.Running(); {
				r.session.Update()
			}
		}, []string{help}, []string{star}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, deal.String())
			row.before(r)
			for _, move := range line {
				r.session.Table.Play(move) // Auto complete may be quicker.
			}
			r.Open(Win)
			r.Want(append(row.want, "You won", "New deal", "Review")...)
			for _, text := range row.wantNo {
				r.WantNo(text)
			}
		})
	}
}
