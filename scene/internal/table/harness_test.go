package table

import (
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
)

const ms = time.Millisecond

var (
	desktop  = geom.XY(1280, 800)
	upright  = geom.XY(390, 664)
	sideways = geom.XY(750, 342)
)

// Positions that tests start from.
const (
	// The Ace of Hearts is on top of pile 2.
	threeDeals = "deal: 617\nmoves: d d d"
	// The 10 and Jack of Hearts can go safely home from pile 1, one after the other.
	twoSafe = "foundations: KC KC KD KD KH 9H KS TS\n1: KS QS JS JH TH\n2: QH KH"
	// The 9 of Hearts can go home from pile 1. The 10 under it then can, but a black 9 may need it.
	secondUnsafe = "foundations: KC 7C KD KD KH 8H KS KS\n1: KH QH JH TH 9H\n2: 8C 9C TC JC QC KC"
	// Pile 1 has 25 cards, of which the Queen of Spades and the ten on it can move. Piles 2 and 3 take parts of that run.
	longRun = "foundations: KC AC KD AD KH AH KS AS\n" +
		"1: 2C 4C 6C 8C TC QC 2D 4D 6D 8D TD QD 3C KC QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S\n" +
		"2: KH KS 3D 5D 9D\n3: JS JD 7C 5C 7D\n4: 9C JC KD 2H 4H 6H 3S\n5: 8H TH QH 5S 7S 9S"
)

// rig is a table with a pointer, a clock and the rules, and no screen.
type rig struct {
	Table
	*view
	t        testing.TB
	pointer  gesture.Recogniser
	canvas   *paint.Canvas
	now      time.Duration
	touch    bool
	moves    []string
	said     string // the latest note or refusal
	intended Intent // the latest that asked for anything
}

func newRig(t testing.TB, size geom.Pt, game string) *rig {
	t.Helper()
	return rigAt(t, size, positionOf(t, game))
}

func rigAt(t testing.TB, size geom.Pt, p rules.Position) *rig {
	r := &rig{t: t, touch: size != desktop, canvas: paint.NewCanvas(nil)}
	r.view = &r.Table.view
	r.SetOptions(Options{Autoplay: true, Pace: 1})
	r.Jump(layout.NewBoard(frameOf(size), p))
	return r
}

func frameOf(size geom.Pt) layout.Frame {
	return layout.NewFrame(layout.Screen{Size: size, Safe: geom.At(geom.Pt{}, size), Scale: 1})
}

func gameOf(t testing.TB, text string) rules.Game {
	t.Helper()
	game, err := rules.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func positionOf(t testing.TB, text string) rules.Position {
	t.Helper()
	p, err := gameOf(t, text).Position()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func storedGame(t testing.TB, path string) rules.Game {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return gameOf(t, string(text))
}

func movesOf(t testing.TB, text string) []rules.Move {
	t.Helper()
	var moves []rules.Move
	for word := range strings.FieldsSeq(text) {
		move, err := rules.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	return moves
}

// carryOut does what the app does with an Intent.
func (r *rig) carryOut(intent Intent) {
	if intent != (Intent{}) {
		r.intended = intent
	}
	switch {
	case intent.Refusal != nil:
		r.said = r.options.Language.Reason(intent.Refusal)
	case intent.Note != "":
		r.said = intent.Note
	case intent.Move != nil:
		next, err := r.board.Position.Apply(*intent.Move)
		if err != nil {
			r.t.Fatalf("the table asks for %v: %v", intent.Move, err)
		}
		r.moves = append(r.moves, intent.Move.String())
		r.Move(layout.NewBoard(r.board.Frame, next), r.now)
	}
}

func (r *rig) follow(steps []gesture.Gesture) {
	for _, g := range steps {
		r.carryOut(r.Gesture(g, r.now))
	}
}

func (r *rig) wait(d time.Duration) {
	r.now += d
	r.follow(r.pointer.Tick(r.now))
}

func (r *rig) send(phase input.Phase, at geom.Pt) {
	r.follow(r.pointer.Pointer(input.Pointer{Phase: phase, At: at, Time: r.now, Touch: r.touch}))
}

// stroke presses at one point, and lets go at another after a time.
func (r *rig) stroke(from, to geom.Pt, lasting time.Duration) {
	const steps = 4
	r.send(input.Down, from)
	for i := range steps {
		r.wait(lasting / steps)
		r.send(input.Move, from.Lerp(to, float64(i+1)/steps))
	}
	r.send(input.Up, to)
}

// dragTo, tapAt and holdAt each leave time for the table to settle.
func (r *rig) dragTo(from, to geom.Pt) {
	r.stroke(from, to, 200*ms)
	r.wait(time.Second)
}

func (r *rig) tapAt(at geom.Pt) { r.dragTo(at, at) }

func (r *rig) holdAt(at geom.Pt) {
	r.stroke(at, at, 800*ms)
	r.wait(time.Second)
}

func (r *rig) rightClick(at geom.Pt) {
	for _, phase := range []input.Phase{input.Down, input.Up} {
		r.follow(r.pointer.Pointer(input.Pointer{Phase: phase, At: at, Time: r.now, Secondary: true}))
	}
	r.wait(time.Second)
}

func (r *rig) pointAt(at geom.Pt) {
	r.send(input.Move, at)
	r.wait(time.Second)
}

func (r *rig) hint(plan ...rules.Move) { r.Advise(Advice{Plan: plan, Since: r.now}, r.now) }

func (r *rig) keys(names ...string) {
	for _, name := range names {
		intent, _ := r.Key(name, r.now)
		r.carryOut(intent)
	}
}

// spotOf finds a card that is on the table once, or the first of two.
func (r *rig) spotOf(name string) layout.Spot {
	r.t.Helper()
	for spot, card := range r.board.Cards() {
		if card.String() == name && spot.Place.IsSource() {
			return spot
		}
	}
	r.t.Fatalf("%s is not on the table", name)
	return layout.Spot{}
}

func (r *rig) card(name string) geom.Pt { return r.PressPoint(r.spotOf(name)) }

func (r *rig) place(at rules.Place) geom.Pt { return r.board.DropPoint(at) }

func (r *rig) wantMoves(want string) {
	r.t.Helper()
	if got := strings.Join(r.moves, " "); got != want {
		r.t.Fatalf("the moves are %q, want %q (it said %q)", got, want, r.said)
	}
}

func (r *rig) wantSaid(want string) {
	r.t.Helper()
	if r.said != want {
		r.t.Errorf("it said %q, want %q", r.said, want)
	}
	r.said = ""
}

func (r *rig) picture() paint.Frame {
	return r.canvas.Frame(func() { r.Draw(r.canvas, r.now, func() {}) })
}

// inked returns the bounds of each quad that is drawn in a colour.
func (r *rig) inked(colour color.RGBA) []geom.Rect {
	var bounds []geom.Rect
	for _, batch := range r.picture().Batches {
		for _, q := range batch.Quads {
			if batch.Texture == nil && q.Tint == colour {
				box := geom.At(q.Corners[0], geom.Pt{})
				for _, corner := range q.Corners {
					box = box.Union(geom.At(corner, geom.Pt{}))
				}
				bounds = append(bounds, box)
			}
		}
	}
	return bounds
}

// slanted returns the middle of each turned quad in a colour, as an arrow has and a ring has not.
func (r *rig) slanted(colour color.RGBA) (middles []geom.Pt) {
	for _, batch := range r.picture().Batches {
		for _, q := range batch.Quads {
			if q.Tint == colour && q.Corners[0].Y != q.Corners[1].Y {
				middles = append(middles, q.Corners[0].Lerp(q.Corners[3], 0.5))
			}
		}
	}
	return middles
}

// ringed reports whether a colour is drawn at all four corners of what shows of a card.
func (r *rig) ringed(colour color.RGBA, card geom.Rect) bool {
	ink := r.inked(colour)
	for _, corner := range []geom.Pt{card.Corner(), {X: card.Right(), Y: card.Y}, {X: card.X, Y: card.Bottom()}, {X: card.Right(), Y: card.Bottom()}} {
		if !touches(ink, corner) {
			return false
		}
	}
	return true
}

func touches(ink []geom.Rect, at geom.Pt) bool {
	return slices.ContainsFunc(ink, func(r geom.Rect) bool { return r.Inset(-2, -2).Has(at) })
}

// wantRinged checks that those cards are ringed in a colour, and no others on the table.
func (r *rig) wantRinged(colour color.RGBA, want ...layout.Spot) {
	r.t.Helper()
	for spot, card := range r.board.Cards() {
		if spot.Place.IsSource() && r.ringed(colour, r.showing(spot)) != slices.Contains(want, spot) {
			r.t.Errorf("the %v at %v is wrongly marked or not, in %v; want %v", card, spot, colour, want)
		}
	}
}

// tintOf returns the tint in which the card at a spot is drawn.
func (r *rig) tintOf(s layout.Spot) (tint color.RGBA) {
	for _, batch := range r.picture().Batches {
		for _, q := range batch.Quads {
			if batch.Texture != nil && q.Corners[0].Sub(r.rect(s).Corner()).Len() < 1 {
				tint = q.Tint
			}
		}
	}
	return tint
}

// wantLit checks that those cards of the piles and the reserve are bright, and all others dimmed.
func (r *rig) wantLit(want string) {
	r.t.Helper()
	var lit []string
	for spot, card := range r.board.Cards() {
		if !spot.Place.IsSource() {
			continue
		}
		if tint := r.tintOf(spot); tint == paint.Grey(1) {
			lit = append(lit, card.String())
		} else if tint != dimTint {
			r.t.Fatalf("the %v is tinted %v", card, tint)
		}
	}
	if got := strings.Join(lit, " "); got != want {
		r.t.Errorf("%s are lit, want %s", got, want)
	}
}

// wantArrow checks that a colour is drawn from the edge of one rectangle to inside another.
func (r *rig) wantArrow(colour color.RGBA, from, to geom.Rect) {
	r.t.Helper()
	ink := r.slanted(colour)
	for _, end := range []geom.Rect{from.Inset(-12, -12), to.Inset(to.W/4, 0)} {
		if !slices.ContainsFunc(ink, end.Has) {
			r.t.Errorf("no arrow in %v reaches %v", colour, end)
		}
	}
}

// written returns where a text is last drawn, if it is.
func (r *rig) written(text string) (geom.Rect, bool) {
	for _, caption := range slices.Backward(r.picture().Captions) {
		if caption.Text == text && !caption.Cut {
			return caption.Rect, true
		}
	}
	return geom.Rect{}, false
}

// writtenOn returns the texts that are drawn within a rectangle.
func (r *rig) writtenOn(area geom.Rect) string {
	var texts []string
	for _, caption := range r.picture().Captions {
		if area.Has(caption.Rect.Centre()) {
			texts = append(texts, caption.Text)
		}
	}
	return strings.Join(texts, " ")
}

func (r *rig) wantWritten(text string, want bool) {
	r.t.Helper()
	if _, got := r.written(text); got != want {
		r.t.Errorf("%q is drawn: %t", text, got)
	}
}
