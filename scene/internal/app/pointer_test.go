package app

import (
	"math/rand/v2"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

func TestNoInputAtAnyMomentLosesACard(t *testing.T) {
	keys := []string{"d", "u", "y", "Shift+U", "1", "2", "3", "r", "f", "v", " ", input.Enter, input.Escape, input.Tab, input.ArrowLeft, input.ArrowUp, input.ArrowDown}
	displays := []Display{displayOf(390, 844, 1), displayOf(844, 390, 1), displayOf(320, 480, 1.25)}
	wins := 0
	for seed, game := range []string{"deal: 1", "deal: 2\nmoves: d d d d d d d d d d d", nearlyWon, twoToGo, longPile} {
		random := rand.New(rand.NewPCG(uint64(seed), 9))
		r := newRig(t, game)
		r.on = displays[0]
		somewhere := func() geom.Pt {
			board := r.table.Board()
			for spot := range board.Cards() {
				if random.IntN(6) == 0 {
					return board.Rect(board.Top(spot.Place % 9)).Centre()
				}
			}
			return geom.XY(random.Float64()*r.on.Size.X, random.Float64()*r.on.Size.Y)
		}
		for step := range 1500 {
			switch r.touch = random.IntN(2) == 0; random.IntN(12) {
			case 0, 1, 2:
				r.click(somewhere())
			case 3, 4, 5, 6:
				r.Handle(input.Pointer{Phase: input.Phase(random.IntN(3)), ID: random.IntN(9) / 8, At: somewhere(), Time: r.clock, Secondary: random.IntN(9) == 0})
			case 7, 8, 9:
				r.keys(keys[random.IntN(len(keys))])
			case 10:
				r.keys("Ctrl+z")
			case 11:
				if r.Handle(input.Interrupt{}); random.IntN(8) == 0 {
					r.on = displays[random.IntN(len(displays))]
				}
			}
			r.wait(time.Duration(random.IntN(3)*random.IntN(120)) * time.Millisecond)
			if r.session.Table.Game().Won() {
				wins++
			}
			if r.stack.Close(); step%10 == 0 {
				r.Paint()
			}
			if step%100 == 99 {
				r.Handle(input.Interrupt{})
				r.table.Release(r.clock)
				r.wantSettled()
			}
		}
	}
	if wins == 0 {
		t.Error("no input came during auto complete")
	}
}

func TestFiveTapsInOneFrameAreFiveDeals(t *testing.T) {
	r := newRig(t, "617")
	for range 5 {
		r.click(r.point("stock"))
	}
	r.wantMoves("d d d d d")
	r.wantSettled()
}

func TestADoubleClickMakesOneMove(t *testing.T) {
	r := newRig(t, twoToGo)
	at := r.point("1:5")
	r.click(at)
	r.wait(150 * time.Millisecond)
	r.click(at)
	r.wantMoves("1-f")
	r.wait(300 * time.Millisecond)
	r.click(r.point("1:4"))
	r.wantMoves("1-f 1-f")
}

func TestADoubleClickOnAButtonDoesNotPressWhatComesUnderIt(t *testing.T) {
	r := newRig(t, "1")
	r.on = displayOf(390, 844, 1)
	r.settle()
	at := r.point("menu")
	r.click(at)
	r.wait(150 * time.Millisecond)
	if r.click(at); r.settle().Dialog != "menu" {
		t.Errorf("the dialog is %q", r.View().Dialog)
	}
}

func TestAnInterruptedDragGoesBackAndTheNextTapWorks(t *testing.T) {
	for name, interrupt := range map[string]func(*rig){
		"cancel or lost focus": func(r *rig) { r.Handle(input.Interrupt{}) },
		"hidden":               func(r *rig) { r.Handle(input.Visibility{Hidden: true}) },
		"a second finger":      func(r *rig) { r.Handle(input.Pointer{Phase: input.Down, ID: 2, At: r.point("stock")}) },
		"rotation":             func(r *rig) { r.on = displayOf(844, 390, 1); r.wait(frameTime) },
		"release outside":      func(r *rig) { r.send(input.Up, geom.XY(-300, -300)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, twoToGo)
			if r.lift("1:5", "f"); !r.View().Dragging {
				t.Fatal("nothing was picked up")
			}
			interrupt(r)
			r.send(input.Up, r.point("f"))
			r.wantSettled()
			r.wantMoves("")
			r.press("1:5")
			r.wantMoves("1-f")
		})
	}
}

func TestARefusalGivesItsReason(t *testing.T) {
	r := newRig(t, twoToGo)
	r.drag("1:5", "4")
	r.wantMessage("Only a King can start an empty pile")
	r.wantSettled()
	r.press("1:0")
	r.wantMessage("Only a run can move")
	r.wantMoves("")
}

func TestWithAutoplayOffOnlyADragMovesACard(t *testing.T) {
	r := newRig(t, "1")
	r.change(func(s *library.Settings) { s.Autoplay = false })
	r.press("stock", "3:1")
	r.wantMoves("d")
	r.drag("3:1", "f")
	r.wantMoves("d 3-f")
}

func TestADraggedCardShowsAboveTheFinger(t *testing.T) {
	r := newRig(t, twoToGo)
	r.on, r.touch = displayOf(390, 844, 1), true
	r.settle()
	finger := r.point("5")
	r.lift("1:5", "5")
	r.settle()
	sprites := r.table.Sprites(r.clock)
	if clear := finger.Y - sprites[len(sprites)-1].At.Y - r.stage.Frame.Index; clear < 24 {
		t.Errorf("the index is %v px above the touch", clear)
	}
}

func TestEveryScaleIsSharpAndHitsTrue(t *testing.T) {
	for _, d := range []Display{
		displayOf(401, 700, 1), displayOf(401, 700, 1.25), displayOf(401, 700, 1.5), displayOf(401, 700, 2), displayOf(401, 700, 3), displayOf(2560, 1440, 1),
	} {
		r := newRig(t, "1")
		r.on = d
		r.settle()
		r.Paint()
		r.press("stock", "3:1")
		r.wantMoves("d 3-f")
		for _, batch := range r.Paint().Batches {
			for _, q := range batch.Quads {
				size, corner := q.Corners[3].Sub(q.Corners[0]), q.Corners[0]
				onPixels := corner == geom.XY(float64(int(corner.X)), float64(int(corner.Y)))
				if batch.Smooth || !onPixels || batch.Texture != nil && size != q.Source.Size() {
					t.Fatalf("at %v, a sprite of %v is drawn at %v, size %v", d.Scale, q.Source.Size(), corner, size)
				}
			}
		}
	}
}

func (r *rig) doubleClick(point string) View {
	at := r.point(point)
	r.click(at)
	r.wait(150 * time.Millisecond)
	r.click(at)
	return r.settle()
}

func TestADoubleClickDoesNotPressTheButtonThatTakesTheFirstOnesPlace(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock", "stock", "stock", "menu", "new")
	r.doubleClick("bring-back")
	r.wantMoves("d d d")
	r.doubleClick("undo")
	r.wantMoves("d")

	r = device{}.open(t)
	r.doubleClick("tip")
	r.wantDrawn("Build down in alternating colours")
}
