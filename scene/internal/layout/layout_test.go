package layout

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"milligan/rules"
	"milligan/scene/internal/geom"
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
	screens := []Screen{screenOf(320, 480, 1), screenOf(480, 320, 1), screenOf(3840, 2160, 1), screenOf(3840, 480, 2), screenOf(320, 2160, 3)}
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
	for at := range rules.Stock + 1 {
		things = append(things, b.Extent(at))
	}
	things[rules.Stock] = b.Stock // its thickness may rise into the margin
	for _, button := range b.Buttons {
		if things = append(things, button); button.W < 44 || button.H < 44 {
			t.Errorf("a button is %vx%v", button.W, button.H)
		}
	}
	for i, r := range things {
		if !inside(r, b.Safe) {
			t.Errorf("thing %d at %+v is outside the safe area", i, r)
		}
		for j, other := range things[:i] {
			if r.Intersect(other).Area() > 0 {
				t.Errorf("things %d and %d overlap", i, j)
			}
		}
	}
}

func checkCardsCanBeHit(t *testing.T, b Board) {
	for at := range rules.Reserve + 1 {
		for i := range b.Position.Cards(at) {
			spot := Spot{at, i}
			if corner := b.Rect(spot).Corner().Mul(b.Scale); math.Abs(corner.X-math.Round(corner.X))+math.Abs(corner.Y-math.Round(corner.Y)) > 1e-6 {
				t.Errorf("%v is between pixels, at %v", spot, corner)
			}
			showing := b.Showing(spot)
			if hit, ok := b.Hit(showing.Centre()); i >= b.Position.RunStart(at) && (!ok || hit != spot || showing.H < 3) {
				t.Errorf("%v shows %v px, and a press there hits %v", spot, showing.H, hit)
			}
		}
		corners := b.Spread(at, true)
		for i, corner := range corners {
			if !inside(geom.At(corner, b.Card), b.Safe) {
				t.Errorf("spread out, card %d of %v is off the screen", i, at)
			}
			if i > 0 && corner.X == corners[i-1].X && corner.Y-corners[i-1].Y < b.Index-1/b.Scale-1e-6 {
				t.Errorf("spread out, card %d of %v cannot be read", i-1, at)
			}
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
		starts := 0
		startsRun := func(i int) bool { return i == 0 || !p.Piles[0][i].BuildsOn(p.Piles[0][i-1]) }
		for i := range p.Piles[0] {
			if startsRun(i) {
				starts++
			}
		}
		tall, short := NewBoard(NewFrame(portrait), p), NewBoard(NewFrame(screenOf(844, 390, 3)), p)
		for i := range p.Piles[0] {
			if showing := tall.Showing(Spot{0, i}).H; showing < tall.Index-0.34 {
				t.Fatalf("in portrait, card %d shows %v px of %v", i, showing, tall.Index)
			}
			// Twelve deals break a pile at most twelve times.
			if showing := short.Showing(Spot{0, i}).H; starts <= 13 && startsRun(i) && showing < short.Index-0.34 {
				t.Fatalf("in landscape, card %d, one of %d that start a run, shows %v px of %v", i, starts, showing, short.Index)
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

func TestADropGoesToTheLegalPlaceItOverlapsMost(t *testing.T) {
	b := boardOf("8H | 2C | 9S | 9C | AD")
	between := func(left, right rules.Place, share float64) geom.Rect {
		return geom.At(b.Columns[left].Corner().Lerp(b.Columns[right].Corner(), share), b.Card)
	}
	for name, c := range map[string]struct {
		from  rules.Place
		card  geom.Rect
		want  rules.Place
		meant bool
	}{
		"more on an illegal pile":     {0, between(1, 2, 0.3), 2, true},
		"the nearer of two legal":     {0, between(2, 3, 0.6), 3, true},
		"far down the column":         {0, between(2, 3, 0).Add(geom.XY(0, 380)), 2, true},
		"only an illegal pile":        {0, between(1, 2, 0), 1, true},
		"put back":                    {0, between(0, rules.Reserve, 0.1), 0, false},
		"on the cloth":                {0, geom.At(geom.XY(1200, 400), b.Card), 0, false},
		"any slot of the foundations": {4, b.Foundations[7], rules.Foundation, true},
	} {
		if got, meant := b.Drop(Spot{Place: c.from}, c.card); got != c.want || meant != c.meant {
			t.Errorf("%s: got %v, %t; want %v, %t", name, got, meant, c.want, c.meant)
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

func TestOnlyASqueezedPileSpreadsAwayFromTheFinger(t *testing.T) {
	var p rules.Position
	random := rand.New(rand.NewPCG(1, 1))
	p.Piles[0], p.Piles[1] = randomPile(random, 13, 0.5), randomPile(random, 45, 0.5)
	b := NewBoard(NewFrame(screenOf(390, 844, 3)), p)
	for pile, moves := range []bool{false, true} {
		if shift := b.Spread(rules.Place(pile), true)[0].X - b.Columns[pile].X; (math.Abs(shift) > 1) != moves {
			t.Errorf("a pile of %d cards moves by %v", len(p.Piles[pile]), shift)
		}
	}
}
