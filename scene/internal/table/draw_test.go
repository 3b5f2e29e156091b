package table

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// The 9 of Hearts on pile 1 can go on the 10 on pile 2 or 3. Its twin and a third 10 are buried in pile 4.
const choices = "foundations: KD KD 8H 7H KC 9C 9S 9S\n1: KH 9H\n2: JS TS\n3: QH TC\n4: 9H TS KH\n5: 8H TH TH JH JH QH\n6: KC QC JC\n7: KS KS QS QS JS"

func TestAHintIsDrawnAndATapOrEnterMakesIt(t *testing.T) {
	for name, take := range map[string]func(*rig){
		"tap":   func(r *rig) { r.tapAt(r.card("9H")) },
		"enter": func(r *rig) { r.keys(input.Enter, input.Enter) },
	} {
		r := newRig(t, desktop, choices)
		r.hint(rules.Move{From: 0, To: 2})
		r.wait(2 * time.Second)
		r.wantRinged(moveColour, r.board.Top(0))
		r.wantArrow(moveColour, r.rect(r.board.Top(0)), r.rect(r.board.Top(2)))
		if r.Animating(r.now) {
			t.Error("a hint left on the table keeps drawing")
		}
		take(r)
		r.wantMoves("1-3") // the click rule would send it home
		if len(r.inked(moveColour)) > 0 {
			t.Errorf("%s leaves the hint showing", name)
		}
	}
}

func TestAClearedHintIsGoneAndATapFollowsTheClickRule(t *testing.T) {
	r := newRig(t, desktop, choices)
	r.hint(rules.Move{From: 0, To: 2})
	r.Advise(Advice{}, r.now)
	r.wantRinged(moveColour)
	r.tapAt(r.card("9H"))
	r.wantMoves("1-f")
}

func TestTappingEachHintedCardPlaysTheLine(t *testing.T) {
	game := storedGame(t, "testdata/win-102239.txt")
	f := finger{rig: rigAt(t, sideways, game.Start), random: rand.New(rand.NewPCG(1, 1))}
	for _, move := range game.Moves {
		f.hint(move)
		f.tap(f.PressPoint(f.board.Source(move)))
		f.wait(300 * ms)
	}
	if !f.board.Position.Won() || len(f.moves) != len(game.Moves) {
		t.Errorf("the taps made %v", f.moves)
	}
}

func TestAPlanIsNumberedOnItsCardsAndMovesNothing(t *testing.T) {
	r := newRig(t, desktop, choices)
	r.hint(movesOf(t, "1-3 1-8 4-r")...)
	for number, spot := range map[string]layout.Spot{"1": r.board.Top(0), "2": {Place: 0}, "3": r.board.Top(3)} {
		if at, _ := r.written(number); !r.showing(spot).Has(at.Centre()) {
			t.Errorf("number %s is at %v, and its card at %v", number, at, r.showing(spot))
		}
	}
	r.wantArrow(moveColour, r.rect(r.board.Top(3)), r.rect(r.board.Top(rules.Reserve)))
	r.wantSettled()
}

func TestAPlanStopsAtADeal(t *testing.T) {
	r := newRig(t, desktop, "617")
	r.hint(movesOf(t, "2-6 1-2 4-3 d 5-3")...)
	if got := r.writtenOn(r.board.Stock); got != "12 4" {
		t.Errorf("the stock has %q on it", got)
	}
	if got := r.writtenOn(r.board.Extent(4)); got != "" {
		t.Errorf("the move after the deal is numbered %q", got)
	}
}

func TestTheSameAdviceAgainChangesNothing(t *testing.T) {
	r := newRig(t, desktop, choices)
	advice := Advice{Plan: movesOf(t, "1-3")}
	r.Advise(advice, r.now)
	r.keys("2")
	r.Advise(advice, r.now)
	if !r.CanRelease() {
		t.Error("it put the cards back")
	}
	r.Advise(Advice{Plan: movesOf(t, "1-5"), Lost: rules.Deal()}, r.now)
	r.Release(r.now)
	if len(r.inked(moveColour))+len(r.inked(lostColour)) > 0 {
		t.Error("a move that is not legal is drawn")
	}
}

func TestTheStockShowsHowManyDealsAreLeft(t *testing.T) {
	for deals, want := range map[int]string{0: "12", 3: "9", 11: "1", 12: ""} {
		r := newRig(t, upright, "deal: 617\nmoves:"+strings.Repeat(" d", deals))
		if got := r.writtenOn(r.board.Stock); got != want {
			t.Errorf("after %d deals it shows %q", deals, got)
		}
	}
}

func TestEachPileShowsTheNumberThatHintsCallItBy(t *testing.T) {
	for _, size := range []geom.Pt{upright, sideways, desktop} {
		r := newRig(t, size, longRun)
		if got := r.writtenOn(r.board.Extent(0)); got != "" {
			t.Errorf("at %v, %q lies on the long pile", size, got)
		}
		r.Focus() // the numbers are the keyboard's keys
		for _, pile := range rules.Piles() {
			if got, name := r.writtenOn(r.board.Columns[pile]), r.options.Language.Name(pile); "pile "+got != name {
				t.Errorf("at %v, %s has %q under it", size, name, got)
			}
		}
	}
}

func TestAReviewDrawsTheMistakeBrokenAndTheBetterMoveWhole(t *testing.T) {
	r := newRig(t, desktop, choices)
	played, better := rules.Move{From: 0, To: rules.Foundation}, rules.Move{From: 3, To: 7}
	r.Advise(Advice{Lost: played, Move: better}, r.now)
	r.wantArrow(lostColour, r.rect(r.board.Top(0)), r.board.Foundations[4])
	r.wantArrow(moveColour, r.rect(r.board.Top(3)), r.rect(r.board.Top(7)))
	hasGap := func(a arrow) bool {
		ink := r.inked(a.colour)
		for along := 0.1; along < 0.9; along += 0.002 {
			if !slices.ContainsFunc(ink, func(q geom.Rect) bool { return q.Has(a.at(along)) }) {
				return true
			}
		}
		return false
	}
	if !hasGap(r.drawing(r.canvas, r.now).arrowFor(journeys(r.board, played)[0], lostColour, lostSag)) || hasGap(r.drawing(r.canvas, r.now).arrowFor(journeys(r.board, better)[0], moveColour, usualSag)) {
		t.Error("the two arrows are not told apart by shape")
	}
}

func TestTheStockShowsWhatRemainsWithoutDealing(t *testing.T) {
	const title = "72 cards still to come"
	for name, open := range map[string]func(*rig){
		"hold":        func(r *rig) { r.holdAt(r.place(rules.Stock)) },
		"right click": func(r *rig) { r.rightClick(r.place(rules.Stock)) },
		"key":         func(r *rig) { r.keys("s") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, desktop, threeDeals)
			open(r)
			r.wantWritten(title, true)
			r.tapAt(geom.XY(600, 700))
			r.wantWritten(title, false)
			r.wantMoves("")
		})
	}
}

func TestWhatRemainsIsCountedAndKeepsTheOrderSecret(t *testing.T) {
	p := positionOf(t, "deal: 617\nmoves:"+strings.Repeat(" d", 11))
	p.Stock[0] = rules.NewCard(5, rules.Hearts) // so that both of one card remain
	r := rigAt(t, upright, p)
	r.keys("s")
	if want := "8 cards still to come. Clubs: 10. Diamonds: none. Hearts: 4 and 5 twice. Spades: Ace, 5, 6 and 8."; r.intended.Reading != want {
		t.Errorf("the stock %v is read as %q", r.board.Position.Stock, r.intended.Reading)
	}
	signs := 0
	for _, suit := range []rules.Suit{rules.Hearts, rules.Spades} {
		for _, ink := range r.inked(sprites.Style{}.SuitColour(suit)) {
			if ink.W == ink.H && ink.W >= 12 { // letters are smaller
				signs++
			}
		}
	}
	if signs != rules.PileCount {
		t.Errorf("%d suit signs are drawn for the last deal", signs)
	}

	r.picture()
	reversed := r.board.Position
	reversed.Stock = slices.Clone(reversed.Stock)
	slices.Reverse(reversed.Stock)
	r.Jump(layout.NewBoard(r.board.Frame, reversed))
	r.keys("s")
	if r.picture().Changed {
		t.Error("the picture depends on the order of the stock")
	}
}

const buriedRuns = "foundations: KC KC KD KD KH 7H KS 7S\n1: 8H KH QS JH 8S TS 9H KS QH\n2: JS TH 9S"

func TestBuriedRunsAreOutlinedAndLooseCardsAreNot(t *testing.T) {
	r := newRig(t, upright, buriedRuns)
	ink := r.inked(runEdgeColour)
	for name, want := range map[string]bool{"8H": false, "KH": true, "QS": true, "JH": true, "8S": false, "TS": true, "9H": true, "KS": false, "TH": false} {
		if strip := r.showing(r.spotOf(name)); touches(ink, geom.XY(strip.X, strip.Centre().Y)) != want {
			t.Errorf("the %s is outlined: %t", name, !want)
		}
	}
}

func TestASqueezedCardIsDrawnWithItsRankAndSuitInItsStrip(t *testing.T) {
	r := newRig(t, geom.XY(844, 390), longRun)
	heights := map[geom.Pt]float64{}
	for _, batch := range r.picture().Batches {
		for _, q := range batch.Quads {
			if batch.Texture != nil {
				heights[geom.XY(math.Round(q.Corners[0].X), math.Round(q.Corners[0].Y))] = q.Corners[2].Y - q.Corners[0].Y
			}
		}
	}
	for i, card := range r.board.Position.Piles[0] {
		strip := r.showing(layout.Spot{Index: i})
		share := heights[strip.Corner()] / r.board.Card.Y
		if share < 0.6 || share*r.board.Index > strip.H+0.01 || i == 24 && share != 1 {
			t.Errorf("the %v has %.2f of its height, in a strip of %v px", card, share, strip.H)
		}
	}
}

func TestFoundationsAreDrawnOnlyAsFarAsThePanelLeavesRoom(t *testing.T) {
	r := newRig(t, desktop, longRun)
	screen := r.board.Screen
	screen.PanelHeight = r.board.Panel.H
	r.Jump(layout.NewBoard(layout.NewFrame(screen), r.board.Position))
	drawn := 0
	for _, batch := range r.picture().Batches {
		for _, q := range batch.Quads {
			if r.board.Panel.Has(q.Corners[3].Sub(geom.XY(1, 1))) {
				t.Fatalf("a quad at %v reaches into the panel's room", q.Corners)
			}
			if batch.Texture != nil && r.board.Foundations[7].Inset(-1, -1).Has(q.Corners[3]) {
				drawn++
			}
		}
	}
	if drawn == 0 {
		t.Error("the last foundation's card is not drawn")
	}
}

func TestLargerTextEnlargesAllThatTheTableWrites(t *testing.T) {
	for _, game := range []string{threeDeals, longRun} {
		r := newRig(t, desktop, game)
		captions := func(scale float64) []paint.Caption {
			screen := r.board.Screen
			screen.TextScale = scale
			r.Jump(layout.NewBoard(layout.NewFrame(screen), r.board.Position))
			r.keys("s")
			return slices.Clone(r.picture().Captions)
		}
		usual, usualDeck := captions(1), r.deck
		for i, large := range captions(2) {
			if large.Cut || large.Size < usual[i].Size*1.5 || r.deck == usualDeck {
				t.Errorf("%+v becomes %+v, with the same cards: %t", usual[i], large, r.deck == usualDeck)
			}
		}
	}
}

func TestTheStockHasTheChosenBack(t *testing.T) {
	r := newRig(t, upright, "617")
	r.canvas.Cards.CardBack = sprites.CardBackNamed("Stars")
	if r.picture().Batches[0].Texture != r.canvas.Deck(r.board.Card, r.canvas.Cards).Texture {
		t.Error("the table is drawn with another deck")
	}
}

func TestCardsInTheReserveLieOnANamedTray(t *testing.T) {
	for _, size := range []geom.Pt{upright, sideways, desktop, {X: 360, Y: 480}} {
		r := newRig(t, size, longRun)
		r.keys("1", "r")
		r.wait(time.Second)
		label, _ := r.written("Reserve")
		if cards := r.board.Extent(rules.Reserve); label.Centre().Y < cards.Bottom() || !r.ringed(trayColour, cards) {
			t.Errorf("at %v the reserve is at %v, and its name at %v", size, cards, label)
		}
	}
}

func TestAnArrowToTheFoundationsArchesOverThePanel(t *testing.T) {
	for _, leftHanded := range []bool{false, true} {
		for _, deals := range []int{0, 6, 12} {
			r := newRig(t, desktop, "deal: 617\nmoves:"+strings.Repeat(" d", deals))
			screen := r.board.Screen
			screen.LeftHanded, screen.PanelHeight = leftHanded, r.board.Panel.H
			r.Jump(layout.NewBoard(layout.NewFrame(screen), r.board.Position))
			piles := rules.Piles()
			for _, pile := range piles[1 : len(piles)-1] { // an end pile is too near to arch from
				for slot, foundation := range r.board.Foundations {
					home := journey{cards: r.board.Position.Cards(pile), from: r.rect(r.board.Top(pile)), to: foundation}
					badge := r.drawing(r.canvas, r.now).arrowFor(home, lostColour, lostSag).at(badgeAlong)
					if r.board.Panel.Inset(-14, -14).Has(badge) {
						t.Errorf("after %d deals, from pile %v to foundation %d, it is at %v", deals, pile, slot, badge)
					}
				}
			}
		}
	}
}

func TestAnArrowAndItsBadgeStayOnTheScreen(t *testing.T) {
	for _, size := range []geom.Pt{desktop, upright, sideways, geom.XY(320, 568)} {
		for _, leftHanded := range []bool{false, true} {
			r := newRig(t, size, "deal: 617\nmoves:"+strings.Repeat(" d", 12))
			screen := r.board.Screen
			screen.LeftHanded = leftHanded
			r.Jump(layout.NewBoard(layout.NewFrame(screen), r.board.Position))
			d := r.drawing(r.canvas, r.now)
			places := slices.Clone(d.board.Foundations[:])
			for _, at := range rules.Sources() {
				places = append(places, d.rect(layout.Spot{Place: at}), d.rect(d.board.Top(at)))
			}
			for _, from := range places[len(d.board.Foundations):] {
				for _, to := range places {
					a := d.arrowFor(journey{cards: []rules.Card{1}, from: from, to: to}, lostColour, lostSag)
					for along := 0.2; along < 0.8; along += 0.05 {
						if !screen.Safe.Inset(9, 0).Has(a.at(along)) {
							t.Fatalf("on %v, left-handed %t, from %v to %v it passes %v", size, leftHanded, from, to, a.at(along))
						}
					}
				}
			}
		}
	}
}

func TestNoControlHidesAReviewsArrow(t *testing.T) {
	r, control := newRig(t, desktop, choices), color.RGBA{1, 2, 3, 255}
	r.Advise(Advice{Lost: rules.Move{From: 0, To: rules.Foundation}}, r.now)
	var tints []color.RGBA
	for _, batch := range r.canvas.Frame(func() { r.Draw(r.canvas, r.now, func() { r.canvas.Box(r.board.Panel, 0, control) }) }).Batches {
		for _, q := range batch.Quads {
			tints = append(tints, q.Tint)
		}
	}
	if under := slices.Index(tints, control); under < 0 || !slices.Contains(tints[under:], lostColour) {
		t.Errorf("the control is quad %d, and the arrow is not drawn after it", under)
	}
}
