package motion

import (
	"math"
	"time"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

// CelebrationTime is how long a win is celebrated, unless the player skips it.
const CelebrationTime = 6 * time.Second

// Celebration is the dance that the cards do after a win: they stream off the
// foundations into two wheels that turn against each other, ripple, and go back.
type Celebration struct {
	Stage geom.Rect
	Card  geom.Pt
	Time  time.Duration // since it began
}

// Presence rises from 0 to 1 as the dance begins, and falls as it ends.
func (c Celebration) Presence() float64 { return c.fade(0.2) }

// Openness rises from 0 to 1 once the last cards have left the clearing.
func (c Celebration) Openness() float64 { return c.fade(1.1) }

func (c Celebration) fade(after float64) float64 {
	return geom.Clamp((min(c.Time, CelebrationTime-c.Time).Seconds()-after)/0.5, 0, 1)
}

// Clearing returns the radius of the space in the middle of the wheels.
func (c Celebration) Clearing() float64 { return c.radius(1) - c.Card.Y/2 }

func (c Celebration) radius(wheel int) float64 {
	outer := max(min(c.Stage.W, c.Stage.H)/2-c.Card.Y*0.66, c.Card.Y*2.2)
	return outer - float64(wheel)*c.Card.Y*0.62
}

// Dance moves cards that are all home to where the dance has them, and sorts
// them for drawing.
func (c Celebration) Dance(cards []Placed) {
	const (
		perWheel = rules.CardCount / 2
		travel   = 0.7  // seconds to join or leave a wheel
		queue    = 0.08 // seconds between one rank and the next
	)
	t, left := c.Time.Seconds(), (CelebrationTime - c.Time).Seconds()
	seat := func(p Placed) (wheel, place int) {
		return p.Spot.Index / int(rules.King) % 2, int(p.Card.Suit())*int(rules.King) + int(p.Card.Rank()-rules.Ace)
	}
	for i := range cards {
		p := &cards[i]
		wait := float64(rules.King-p.Card.Rank()) * queue
		joined := Ease(min(t-wait, left-wait*0.6) / travel)
		if joined == 0 {
			continue
		}
		wheel, place := seat(*p)
		around := 2 * math.Pi * float64(place) / perWheel
		angle := around + t*0.55*float64(1-2*wheel)
		radius := c.radius(wheel) + c.Card.Y*0.07*math.Sin(around*8-t*4)
		centre := c.Stage.Centre().Add(geom.XY(math.Sin(angle), -math.Cos(angle)).Mul(radius))
		p.At = p.At.Lerp(centre.Sub(c.Card.Mul(0.5)), joined)
		// Whole turns are taken off as of the nearer end of the dance, so a card neither spins nor jumps.
		atEnd := math.Round(t/CelebrationTime.Seconds()) * CelebrationTime.Seconds()
		turns := math.Round((around + atEnd*0.55*float64(1-2*wheel)) / (2 * math.Pi))
		p.Angle, p.Raised = (angle-2*math.Pi*turns)*joined, true
	}
	depth := func(p Placed) int {
		if !p.Raised {
			return p.Spot.Index
		}
		wheel, place := seat(p)
		return rules.CardCount + wheel*perWheel + place
	}
	sortByDepth(cards, depth)
}

// Spark is a speck of a firework.
type Spark struct {
	At   geom.Pt
	Life float64 // from 1 down to 0
	Kind int
}

// Sparks returns the fireworks that are in the air.
func (c Celebration) Sparks() []Spark {
	const (
		bursts, perBurst = 9, 22
		every, life      = 0.45, 1.5 // seconds
		golden           = 0.6180339887
	)
	sparks := make([]Spark, 0, 4*perBurst)
	reach := min(c.Stage.W, c.Stage.H) * 0.3
	for burst := range bursts {
		age := (c.Time.Seconds() - 0.6 - float64(burst)*every) / life
		if age < 0 || age > 1 {
			continue
		}
		// Multiples of the golden ratio scatter evenly, with no generator to seed.
		across, down := math.Mod(float64(burst)*golden+0.1, 1), math.Mod(float64(burst)*golden*0.7+0.1, 1)
		origin := c.Stage.Corner().Add(geom.XY(c.Stage.W*(0.08+0.84*across), c.Stage.H*(0.1+0.7*down)))
		for i := range perBurst {
			angle := 2 * math.Pi * golden * float64(i)
			flown := reach * math.Sqrt(float64(i+2)/perBurst) * Ease(age)
			at := origin.Add(geom.XY(math.Cos(angle)*flown, math.Sin(angle)*flown+reach*0.5*age*age))
			sparks = append(sparks, Spark{at, 1 - age, i + burst})
		}
	}
	return sparks
}
