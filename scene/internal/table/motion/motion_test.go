package motion

import (
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
)

var frame = layout.NewFrame(layout.Screen{Size: geom.XY(1280, 800), Safe: geom.XYWH(0, 0, 1280, 800), Scale: 1})

func goalsOf(p rules.Position) []Placed {
	var goals []Placed
	board := layout.NewBoard(frame, p)
	for spot, card := range board.Cards() {
		goal := Placed{Card: card, Spot: spot, Pose: Pose{At: board.Rect(spot).Corner()}}
		if spot.Place != rules.Stock {
			goal.Face = 1
		}
		goals = append(goals, goal)
	}
	return goals
}

func inFlight(c *Cards, now time.Duration) (flying []Placed) {
	for _, p := range c.At(nil, now) {
		if p.Raised {
			flying = append(flying, p)
		}
	}
	return flying
}

func TestADealGoesLeftToRightAndTurnsOver(t *testing.T) {
	start := rules.NewDealNumber(1).Position()
	dealt, _ := start.Apply(rules.Deal())
	c := Cards{Pace: 1}
	c.Jump(goalsOf(start))
	c.Arrange(goalsOf(dealt), 0)
	flying := inFlight(&c, 50*time.Millisecond)
	if len(flying) != 2 || flying[0].Spot.Place != 0 || flying[1].Spot.Place != 1 || flying[0].Face <= flying[1].Face || flying[0].Face >= 1 {
		t.Errorf("early in the deal: %+v", flying)
	}
	if c.Moving(time.Second) {
		t.Error("the deal takes over a second")
	}
}

func TestOnlyTheTwinThatMovedFlies(t *testing.T) {
	p := rules.NewDealNumber(1).Position() // the Kings of Clubs are on piles 7 and 8
	for _, from := range []rules.Place{6, 7} {
		c, moved := Cards{Pace: 1}, p
		c.Jump(goalsOf(p))
		moved.Reserve, moved.Piles[from] = p.Piles[from], nil
		c.Arrange(goalsOf(moved), 0)
		if flying := inFlight(&c, 0); len(flying) != 1 || flying[0].At != frame.Columns[from].Corner() {
			t.Errorf("from pile %v: %+v", from, flying)
		}
	}
}

func TestAtNoPaceNothingMoves(t *testing.T) {
	var c Cards
	c.Deal(goalsOf(rules.NewDealNumber(1).Position()), frame.Stock.Corner(), 0)
	if c.Shake(layout.Spot{}, 0); c.Moving(0) {
		t.Error("cards move with reduced motion")
	}
}

func TestTheDanceStartsAndEndsAtHomeWithoutAJump(t *testing.T) {
	won := rules.Position{Foundations: [4][2]rules.Rank{{13, 13}, {13, 13}, {13, 13}, {13, 13}}}
	last := map[layout.Spot]Pose{}
	for _, goal := range goalsOf(won) {
		last[goal.Spot] = goal.Pose
	}
	for at := time.Duration(0); at <= CelebrationTime; at += 5 * time.Millisecond {
		cards := goalsOf(won)
		Celebration{Stage: frame.Safe, Card: frame.Card, Time: at}.Dance(cards)
		for _, p := range cards {
			if step := p.At.Sub(last[p.Spot].At).Len(); step > 20 {
				t.Fatalf("at %v the %v jumps %v px", at, p.Card, step)
			}
			if last[p.Spot] = p.Pose; at == CelebrationTime && p.Raised {
				t.Fatalf("the %v is not home at the end", p.Card)
			}
		}
	}
}
