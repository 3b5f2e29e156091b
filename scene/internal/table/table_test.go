package table

import (
	"math/rand/v2"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
)

func TestAnyInputAtAnyMomentLeavesEveryCardInItsPlace(t *testing.T) {
	keys := []string{"d", "1", "2", "3", "r", "f", "v", "a", "s", "w", input.Space, input.Enter, input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowUp, input.ArrowDown}
	for seed, game := range []string{"617", threeDeals, longRun, longRun, twoSafe} {
		random := rand.New(rand.NewPCG(uint64(seed), 4))
		r := newRig(t, []geom.Pt{upright, sideways}[seed%2], game)
		start := r.board
		for step := range 1500 {
			at := r.board.Rect(layout.Spot{Place: rules.Place(random.IntN(11)), Index: random.IntN(20)}).Centre()
			legal := append(r.board.Position.Legal(), rules.Move{})
			switch random.IntN(16) {
			case 0, 1, 2, 3, 4, 5:
				r.follow(r.pointer.Pointer(input.Pointer{
					Phase: input.Phase(random.IntN(3)), At: at, Time: r.now, Touch: random.IntN(2) == 0, Secondary: random.IntN(6) == 0,
				}))
			case 6:
				r.stroke(at, at, 0)
			case 7:
				random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
				r.hint(legal...)
			case 8:
				r.Advise(Advice{Marks: []advice.Mark{{Place: rules.Place(random.IntN(11)), Index: random.IntN(8)}}, Lost: legal[random.IntN(len(legal))], Move: legal[random.IntN(len(legal))]}, r.now)
			case 9:
				screen := r.board.Screen
				screen.PanelHeight, r.options.ReadOnly = float64(random.IntN(300)), random.IntN(5) == 0
				r.Refit(layout.NewBoard(layout.NewFrame(screen), r.board.Position), r.now)
			default:
				r.keys(keys[random.IntN(len(keys))])
			}
			r.wait(time.Duration(random.IntN(3)*random.IntN(500)) * ms)
			r.picture()
			if step%100 == 99 {
				r.Release(r.now)
				r.wantSettled()
				r.Move(start, r.now)
			}
		}
	}
}

func (r *rig) wantSettled() {
	r.t.Helper()
	sprites, i := r.Sprites(r.now+5*time.Second), 0
	for spot, card := range r.board.Cards() {
		if s := sprites[i]; s.Card != card || s.At != r.board.Rect(spot).Corner() || s.Raised {
			r.t.Fatalf("the %v at %v is drawn as %+v", card, spot, s)
		}
		i++
	}
}

func TestAJumpAndAPanelDoNotRedrawOrStrandCards(t *testing.T) {
	r := newRig(t, upright, threeDeals)
	r.Jump(layout.NewBoard(r.board.Frame, positionOf(t, longRun)))
	if r.Animating(r.now) {
		t.Error("a jump is animated")
	}
	screen := r.board.Screen
	screen.PanelHeight = 170
	r.Refit(layout.NewBoard(layout.NewFrame(screen), r.board.Position), r.now)
	if !r.Moving(r.now) {
		t.Error("the cards jump for the panel")
	}
	r.wantSettled()
}

func TestTheKeyboardReachesEachFoundation(t *testing.T) {
	r := newRig(t, desktop, "617")
	r.keys(input.ArrowUp, input.ArrowUp, input.ArrowUp, input.ArrowUp)
	if want := "The Ace of Diamonds goes here next. It is in the stock."; r.intended.Reading != want {
		t.Errorf("it reads %q", r.intended.Reading)
	}
	r.keys(input.ArrowDown, input.ArrowDown, input.ArrowDown)
	if cursor, _ := r.Cursor(); cursor != r.board.Top(0) {
		t.Errorf("the cursor is at %v", cursor)
	}
}
