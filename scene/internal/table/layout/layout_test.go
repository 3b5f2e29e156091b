package layout

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

func screenOf(width, height, scale float64) Screen {
	return Screen{Size: geom.XY(width, height), Safe: geom.XYWH(0, 0, width, height), Scale: scale}
}

// randomScreen is from 320x480, either way up, to 4K, with or without a notch.
func randomScreen(random *rand.Rand) Screen {
	long, short := 480*math.Pow(8, random.Float64()*random.Float64()), 320*math.Pow(6.75, random.Float64()*random.Float64())
	if random.IntN(2) == 0 {
		long, short = short, long
	}
	s := screenOf(math.Round(long), math.Round(short), []float64{1, 1.25, 1.5, 2, 3}[random.IntN(5)])
	s.LeftHanded = random.IntN(2) == 0
	if random.IntN(2) == 0 {
		s.PanelHeight = 400 * random.Float64()
	}
	if random.IntN(3) == 0 {
		s.TextScale = 1 + random.Float64()
	}
	if notch := random.IntN(3) == 0; notch && long > 667 {
		s.Safe = geom.XYWH(47, 0, s.Size.X-59, s.Size.Y-21)
	} else if notch && short > 667 {
		s.Safe = geom.XYWH(0, 47, s.Size.X, s.Size.Y-81)
	}
	return s
}

// randomPile has that many cards, each continuing a run by that chance.
func randomPile(random *rand.Rand, length int, runs float64) []rules.Card {
	var pile []rules.Card
	for len(pile) < length {
		card := rules.NewCard(rules.Rank(1+random.IntN(13)), rules.Suit(random.IntN(4)))
		if n := len(pile); n > 0 && pile[n-1].Rank() > rules.Ace && random.Float64() < runs {
			card = rules.NewCard(pile[n-1].Rank()-1, pile[n-1].Suit()^1)
		}
		pile = append(pile, card)
	}
	return pile
}

func inside(r, outer geom.Rect) bool {
	return math.Abs(r.Intersect(outer.Inset(-0.6, -0.6)).Area()-r.Area()) < 1e-6
}

func TestEveryScreenHoldsEveryPile(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	screens := []Screen{screenOf(320, 480, 1), screenOf(480, 320, 1), screenOf(568, 270, 2), screenOf(3840, 2160, 1), screenOf(3840, 480, 2), screenOf(320, 2160, 3)}
	for range 1500 {
		screens = append(screens, randomScreen(random))
	}
	for _, s := range screens {
		p := rules.Position{Stock: make([]rules.Card, 96), Reserve: randomPile(random, 1, 0)}
		for i := range p.Piles {
			p.Piles[i] = randomPile(random, min(i*7, 45), random.Float64())
		}
		for len(p.Reserve) < 13 && random.IntN(12) > 0 && p.Reserve[len(p.Reserve)-1].Rank() > rules.Ace {
			top := p.Reserve[len(p.Reserve)-1]
			p.Reserve = append(p.Reserve, rules.NewCard(top.Rank()-1, top.Suit()^1))
		}
		b := NewBoard(NewFrame(s), p)
		checkNothingOverlaps(t, b)
		checkCardsCanBeHit(t, b)
		if t.Failed() {
			t.Fatalf("on %+v", s)
		}
	}
}

func checkNothingOverlaps(t *testing.T, b Board) {
	var things []geom.Rect
	for _, at := range rules.Places() {
		things = append(things, b.Extent(at))
	}
	things[rules.Stock] = b.Stock // its thickness may rise into the margin
	for _, button := range b.Buttons {
		if button.W < 44 || button.H < 44 {
			t.Errorf("a button is %vx%v", button.W, button.H)
		}
	}
	if b.PanelHeight == 0 && (b.Status.W < 176 || b.Status.H < 36) {
		t.Errorf("the status has %v", b.Status.Size())
	}
	if (b.PanelHeight == 0 || b.Shape != Short) && b.Foundations[0].Size() != b.Card {
		t.Errorf("a foundation is cut to %v", b.Foundations[0])
	}
	panel := b.PanelRoom()
	if panel.W < 190 || panel.H < 100 {
		t.Errorf("the panel may have only %v", panel.Size())
	}
	height := min(b.PanelHeight, panel.H)
	things = append(append(things, b.Buttons[:]...), b.Status, geom.XYWH(panel.X, panel.Bottom()-height, panel.W, height))
	for i, r := range things {
		if !inside(r, b.Safe) {
			t.Errorf("thing %d at %+v is outside the safe area", i, r)
		}
		for j, other := range things[:i] {
			if r.Intersect(other).Area() > 1e-6 {
				t.Errorf("things %d and %d overlap", i, j)
			}
		}
	}
}

func checkCardsCanBeHit(t *testing.T, b Board) {
	for _, at := range rules.Sources() {
		for i := range b.Position.Cards(at) {
			spot := Spot{at, i}
			if corner := b.Rect(spot).Corner().Mul(b.Scale); math.Abs(corner.X-math.Round(corner.X))+math.Abs(corner.Y-math.Round(corner.Y)) > 1e-6 {
				t.Errorf("%v is between pixels, at %v", spot, corner)
			}
			showing := b.Showing(spot)
			if hit, ok := b.Hit(showing.Centre()); i >= b.Position.RunStart(at) && (b.PanelHeight == 0 || b.Beside) && (!ok || hit != spot || showing.H < 3) {
				t.Errorf("%v shows %v px, and a press there hits %v", spot, showing.H, hit)
			}
		}
		checkSpread(t, b, b.Spread(at))
	}
}

func checkSpread(t *testing.T, b Board, spread Spread) {
	for i, card := range spread.Cards {
		showing := spread.Showing(i)
		if hit, ok := spread.Hit(showing.Centre()); !ok || hit.Index != i || !inside(card, b.Cloth) {
			t.Errorf("spread out, card %d of %v is at %v, where a press hits %v", i, spread.Place, card, hit)
		}
		if (b.PanelHeight == 0 || b.Beside) && showing.H < b.Index-1/b.Scale-1e-6 {
			t.Errorf("spread out, card %d of %v cannot be read", i, spread.Place)
		}
	}
}

func TestAWideScreenShowsEveryRankAndSuitOfALongPile(t *testing.T) {
	var p rules.Position
	p.Piles[0] = randomPile(rand.New(rand.NewPCG(1, 2)), 25, 0.7)
	for _, s := range []Screen{screenOf(1280, 800, 1), screenOf(1366, 768, 1), screenOf(1366, 650, 1), screenOf(1440, 790, 2), screenOf(1093, 614, 1.25)} {
		b := NewBoard(NewFrame(s), p)
		for i := range p.Piles[0] {
			if showing := b.Showing(Spot{0, i}).H; showing < b.Index-1e-6 || b.Card.X < 70 {
				t.Fatalf("at %v, card %d is %v px wide, and shows %v px of %v", s.Size, i, b.Card.X, showing, b.Index)
			}
		}
	}
}

func TestThePanelChangesNoCardsSizeAndMovesNoShortPile(t *testing.T) {
	var p rules.Position
	p.Piles[0] = randomPile(rand.New(rand.NewPCG(1, 2)), 8, 0.5)
	for _, s := range []Screen{screenOf(320, 568, 1), screenOf(390, 664, 3), screenOf(750, 342, 3), screenOf(1024, 768, 1), screenOf(1280, 800, 1)} {
		plain := NewBoard(NewFrame(s), p)
		s.PanelHeight = 130
		if b := NewBoard(NewFrame(s), p); b.Panel != plain.Panel || b.Card != plain.Card || b.Extent(0) != plain.Extent(0) {
			t.Errorf("at %v a pile goes from %v to %v", s.Size, plain.Extent(0), b.Extent(0))
		}
	}
}

func TestThePanelLeavesAPileReadable(t *testing.T) {
	large := func(s Screen) Screen {
		s.TextScale = 2
		return s
	}
	for s, longest := range map[Screen]int{
		screenOf(320, 568, 2): 24, large(screenOf(320, 568, 2)): 16, screenOf(360, 640, 3): 25, large(screenOf(360, 640, 3)): 20,
		large(screenOf(390, 844, 3)): 25, large(screenOf(640, 360, 3)): 25, large(screenOf(1280, 800, 1)): 25,
	} {
		for length := 2; length <= longest; length++ {
			var p rules.Position
			p.Piles[0] = randomPile(rand.New(rand.NewPCG(1, 2)), length, 0.5)
			s.PanelHeight = NewBoard(NewFrame(s), p).PanelRoom().H
			b := NewBoard(NewFrame(s), p)
			for i := range length {
				if strip := b.Showing(Spot{0, i}).H; strip < b.LeastStrip()-1/b.Scale-1e-6 {
					t.Fatalf("at %v and text %v, card %d of %d shows %v px of %v", s.Size, s.TextScale, i, length, strip, b.LeastStrip())
				}
			}
		}
	}
}

func TestOnAWideScreenThePanelIsRightUnderWholeFoundations(t *testing.T) {
	for _, s := range []Screen{screenOf(1280, 800, 1), screenOf(1366, 650, 1), screenOf(1500, 844, 2)} {
		plain := NewFrame(s)
		s.PanelHeight = plain.Panel.H
		f := NewFrame(s)
		if gap := f.Panel.Y - f.Foundations[7].Bottom(); f.Foundations[7].Size() != f.Card || gap < 0 || gap > 24 || f.Panel.W < 300 || f.Columns != plain.Columns {
			t.Errorf("at %v the panel has %v, and a foundation %v", s.Size, f.Panel, f.Foundations[7])
		}
	}
}

func TestLargerTextHasLargerRanksAndMoreRoom(t *testing.T) {
	for s, growth := range map[Screen]float64{screenOf(360, 640, 3): 1.08, screenOf(844, 390, 3): 1.4, screenOf(1280, 800, 1): 1.9} {
		usual := NewFrame(s)
		s.TextScale = 2
		f := NewFrame(s)
		if f.Index < usual.Index*growth || f.Status.H < 3*statusLine || f.Buttons[0].H < usual.Buttons[0].H+labelHeight {
			t.Errorf("at %v ranks go from %v to %v, with a status of %v and a button of %v", s.Size, usual.Index, f.Index, f.Status, f.Buttons[0])
		}
	}
}

func TestLongPilesCanBeReadOnAPhone(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	portrait := screenOf(390, 844, 3)
	portrait.Safe = geom.XYWH(0, 47, 390, 763)
	for range 200 {
		var p rules.Position
		p.Piles[0] = randomPile(random, 25, random.Float64())
		tall, short := NewBoard(NewFrame(portrait), p), NewBoard(NewFrame(screenOf(844, 390, 3)), p)
		for i := range p.Piles[0] {
			if showing := tall.Showing(Spot{0, i}).H; showing < tall.Index-0.34 {
				t.Fatalf("in portrait, card %d shows %v px of %v", i, showing, tall.Index)
			}
			if showing := short.Showing(Spot{0, i}).H; showing < short.Index*0.6-0.34 {
				t.Fatalf("in landscape, card %d shows %v px of %v", i, showing, short.Index)
			}
		}
	}
}

func boardOf(piles string) Board {
	var p rules.Position
	for i, pile := range strings.Split(piles, "|") {
		for word := range strings.FieldsSeq(pile) {
			card, _ := rules.ParseCard(word)
			p.Piles[i] = append(p.Piles[i], card)
		}
	}
	return NewBoard(NewFrame(screenOf(1280, 800, 1)), p)
}

func TestADropGoesWhereItWasAimed(t *testing.T) {
	b := boardOf("2C | 8H | 2D | 9S | 9C | AD")
	between := func(left, right rules.Place, share float64) geom.Rect {
		return geom.At(b.Columns[left].Corner().Lerp(b.Columns[right].Corner(), share), b.Card)
	}
	for name, c := range map[string]struct {
		from, want rules.Place // the same for no place
		card       geom.Rect
	}{
		"well onto a pile that fits":  {1, 3, between(2, 3, 0.45)},
		"grazing a pile that fits":    {1, 2, between(2, 3, 0.25)},
		"well onto the reserve":       {1, 0, between(0, rules.Reserve, 0.45)},
		"mostly on the reserve":       {1, rules.Reserve, between(0, rules.Reserve, 0.7)},
		"the nearer of two that fit":  {1, 4, between(3, 4, 0.6)},
		"far down the column":         {1, 3, between(3, 4, 0).Add(geom.XY(0, 380))},
		"put back":                    {1, 1, between(1, 2, 0.2)},
		"on the cloth":                {1, 1, geom.At(geom.XY(1150, 600), b.Card)},
		"on the stock":                {1, rules.Stock, b.Stock},
		"any slot of the foundations": {5, rules.Foundation, b.Foundations[7]},
	} {
		fits := func(to rules.Place) bool {
			_, err := b.Position.Drop(c.from, 0, to)
			return err == nil
		}
		if got, aimed := b.Aim(c.from, c.card, c.card.Centre(), fits); got != c.want || aimed != (c.want != c.from) {
			t.Errorf("%s: got %v, %t; want %v", name, got, aimed, c.want)
		}
	}
}

func TestLeftHandedMirrorsAllButThePilesOrder(t *testing.T) {
	for _, s := range []Screen{screenOf(390, 844, 3), screenOf(844, 390, 3)} {
		s.LeftHanded = true
		f := NewFrame(s)
		if f.Stock.X < f.Columns[7].X || f.Columns[rules.Reserve].X < f.Columns[7].X || f.Columns[0].X > f.Columns[7].X {
			t.Errorf("at %v the stock is at %v, and piles 1 and 8 at %v and %v", s.Size, f.Stock.X, f.Columns[0].X, f.Columns[7].X)
		}
		if undo := f.Buttons[UndoButton]; undo.X > s.Size.X/4 {
			t.Errorf("at %v Undo is at %v, away from a left thumb", s.Size, undo.X)
		}
	}
}
