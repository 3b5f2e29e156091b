// Package motion makes the cards catch up with the game. It is told where
// each card belongs, and says where each is at a given time; nothing waits for it.
package motion

import (
	"math"
	"slices"
	"time"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
)

const (
	flightTime = 200 * time.Millisecond
	dealTime   = 300 * time.Millisecond // longer, to show the flip
	liftTime   = 90 * time.Millisecond
	shakeTime  = 320 * time.Millisecond
)

// Pose is how a card lies.
type Pose struct {
	At    geom.Pt // top left corner
	Face  float64 // 0 is face down, 1 face up
	Lift  float64 // 0 is on the table, 1 in the hand
	Shade float64 // 0 is bright, 1 grey as a card that cannot move is
	Dim   float64 // 1 is outside the spotlight
	Flat  float64 // the share of its height that it has given up, to be read in a thin strip
	Angle float64 // in radians, clockwise; only the dance turns a card
}

func (p Pose) lerp(q Pose, t float64) Pose {
	return Pose{
		At:    p.At.Lerp(q.At, t),
		Face:  geom.Lerp(p.Face, q.Face, t),
		Lift:  geom.Lerp(p.Lift, q.Lift, t),
		Shade: geom.Lerp(p.Shade, q.Shade, t),
		Dim:   geom.Lerp(p.Dim, q.Dim, t),
		Flat:  geom.Lerp(p.Flat, q.Flat, t),
	}
}

// Placed is a card at a spot, in a pose.
type Placed struct {
	Card rules.Card
	Spot layout.Spot
	Pose
	Raised bool // above the cards on the table: in flight or in the hand
}

// sprite is a card on its way from one pose to where it belongs.
type sprite struct {
	goal       Placed
	from       Placed
	start      time.Duration
	length     time.Duration
	flying     bool
	shakeUntil time.Duration
}

// Cards is the sprites of the two decks. The zero value has none yet.
type Cards struct {
	// Pace multiplies every duration. At 0, cards jump.
	Pace    float64
	sprites []sprite
}

func (c *Cards) paced(d time.Duration) time.Duration { return time.Duration(float64(d) * c.Pace) }

// Jump puts every card at its goal at once.
func (c *Cards) Jump(goals []Placed) {
	c.sprites = c.sprites[:0]
	for _, goal := range goals {
		c.sprites = append(c.sprites, sprite{goal: goal, from: goal})
	}
}

// Deal starts a new game: the old one's cards go back to the stock, and those
// that belong elsewhere are dealt from it.
func (c *Cards) Deal(goals []Placed, stock geom.Pt, now time.Duration) {
	wait := c.paced(flightTime)
	if len(c.sprites) == 0 {
		c.Jump(goals)
	}
	c.Arrange(goals, now)
	var dealt []*sprite
	for i := range c.sprites {
		if s := &c.sprites[i]; s.goal.Spot.Place != rules.Stock {
			s.from = Placed{Spot: layout.Spot{Place: rules.Stock}, Pose: Pose{At: stock}}
			s.length, s.flying = c.paced(dealTime), true
			dealt = append(dealt, s)
		}
	}
	c.stagger(dealt, now+wait, opening)
}

// Arrange sends each card towards its goal. Goals list the same 104 cards each
// time, in any order.
func (c *Cards) Arrange(goals []Placed, now time.Duration) {
	var dealt, gathered, home []*sprite
	for i, goal := range c.match(goals) {
		s := &c.sprites[i]
		was := s.goal
		if goal == was {
			continue
		}
		if goal.Spot == was.Spot && goal.Raised == was.Raised && (goal.Raised || now < s.start+s.length && s.flying) {
			s.goal = goal // following the pointer, or a pile that shifted under a flight
			continue
		}
		s.from, s.goal = s.at(now), goal
		s.start, s.length = now, c.paced(flightTime)
		s.flying = goal.Spot != was.Spot || was.Raised
		switch {
		case goal.Raised:
			s.length = c.paced(liftTime)
		case goal.Spot == was.Spot:
		case was.Spot.Place == rules.Stock:
			s.length, dealt = c.paced(dealTime), append(dealt, s)
		case goal.Spot.Place == rules.Stock:
			s.length, gathered = c.paced(dealTime), append(gathered, s)
		case goal.Spot.Place == rules.Foundation:
			home = append(home, s)
		}
	}
	c.stagger(dealt, now, dealing)
	c.stagger(gathered, now, gathering)
	c.stagger(home, now, goingHome)
}

// match returns the goal for each sprite. Twins are alike, so a card that is
// where one of its kind belongs stays, and the other one travels.
func (c *Cards) match(goals []Placed) []Placed {
	matched := make([]Placed, len(c.sprites))
	taken := make([]bool, len(goals))
	for _, samePlaceOnly := range [...]bool{true, false} {
		for i := range c.sprites {
			have := &c.sprites[i].goal
			for j := 0; j < len(goals) && matched[i].Card == 0; j++ {
				if goals[j].Card == have.Card && !taken[j] && (!samePlaceOnly || goals[j].Spot == have.Spot) {
					matched[i], taken[j] = goals[j], true
				}
			}
		}
	}
	return matched
}

// Shake makes the cards from a spot up shake, as a refusal.
func (c *Cards) Shake(from layout.Spot, now time.Duration) {
	for i := range c.sprites {
		if s := &c.sprites[i]; s.goal.Spot.Within(from) && c.Pace > 0 {
			s.shakeUntil = now + shakeTime
		}
	}
}

// Moving reports whether any card has yet to settle.
func (c *Cards) Moving(now time.Duration) bool {
	return slices.ContainsFunc(c.sprites, func(s sprite) bool { return now < max(s.start+s.length, s.shakeUntil) })
}

// Landed reports whether a card reached a foundation after one time and by another.
func (c *Cards) Landed(after, by time.Duration) bool {
	return slices.ContainsFunc(c.sprites, func(s sprite) bool {
		end := s.start + s.length
		return s.flying && s.goal.Spot.Place == rules.Foundation && after < end && end <= by
	})
}

// At appends every card as it is at that time, in the order to draw them.
func (c *Cards) At(list []Placed, now time.Duration) []Placed {
	for i := range c.sprites {
		list = append(list, c.sprites[i].at(now))
	}
	sortByDepth(list, Placed.depth)
	return list
}

// sortByDepth sorts up to two decks, stably. It runs on every frame, so it sorts
// numbers and then moves each card once.
func sortByDepth(cards []Placed, depth func(Placed) int) {
	var unsorted [rules.CardCount]Placed
	keys := make([]int, 0, rules.CardCount)
	for i, card := range cards {
		unsorted[i], keys = card, append(keys, depth(card)*rules.CardCount+i)
	}
	slices.Sort(keys)
	for i, key := range keys {
		cards[i] = unsorted[key%rules.CardCount]
	}
}

func (p Placed) depth() int {
	depth := int(p.Spot.Place)*rules.CardCount + p.Spot.Index
	if p.Raised {
		depth += 1 << 16
	}
	return depth
}

func (s *sprite) at(now time.Duration) Placed {
	p := s.goal
	switch {
	case now >= s.start+s.length:
	case now < s.start: // waiting its turn where it was
		p.Spot, p.Pose, p.Raised = s.from.Spot, s.from.Pose, s.from.Raised
	default:
		t := float64(now-s.start) / float64(s.length)
		p.Pose = s.from.Pose.lerp(s.goal.Pose, Ease(t))
		if s.flying {
			p.Raised = true
			p.Lift = max(p.Lift, 0.6*math.Sin(t*math.Pi))
		}
	}
	if left := s.shakeUntil - now; left > 0 {
		t := float64(left) / float64(shakeTime)
		p.At.X += 6 * t * math.Sin(t*5*math.Pi)
	}
	return p
}

// Ease maps steady progress from 0 to 1 to a quick start and a soft landing.
func Ease(t float64) float64 {
	rest := 1 - geom.Clamp(t, 0, 1)
	return 1 - rest*rest*rest*(1+1.6*(1-rest))
}
