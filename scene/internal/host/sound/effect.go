package sound

// Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Pick    Effect = iota // a card leaves its pile
	Place                 // a card lands on a pile
	Home                  // a card reaches a foundation
	Deal                  // the stock deals a row
	Shuffle               // a new game
	Undo
	Refuse
	Hint
	Tap // a button
	Win
	effectCount
)

// The chimes share one pentatonic scale, in hertz, so that any two agree.
const (
	noteG4 = 392.00
	noteC5 = 523.25
	noteE5 = 659.26
	noteG5 = 783.99
	noteA5 = 880.00
	noteC6 = 1046.50
	noteE6 = 1318.51
)

// synthesise builds the effect. Times are in seconds and pitches in hertz.
func (e Effect) synthesise() clip {
	var c clip
	switch e {
	case Pick:
		c.rustle(0, .07, 1800, 3600, .07)
	case Place:
		c.land(0, 1)
	case Home:
		c.land(0, .6)
		c.chime(.01, .45, noteG5, .055)
	case Deal:
		for card := range 8 {
			at := float64(card) * .045
			c.rustle(at, .05, 3000+130*float64(card%3), 1700, .08)
			c.knock(at+.015, .04, 210, .035)
		}
	case Shuffle:
		for card := range 26 { // a riffle that gathers pace, then the pack squared up
			t := float64(card) / 26
			c.rustle(.5*t*(1.35-.35*t), .028, 2000+1400*t, 1800, .04+.2*t*(1-t))
		}
		c.land(.58, .7)
		c.land(.68, .5)
	case Undo:
		c.rustle(0, .13, 3000, 900, .09)
	case Refuse:
		c.knock(0, .1, 250, .12)
		c.knock(.1, .14, 200, .12)
	case Hint:
		c.chime(0, .4, noteE5, .05)
		c.chime(.09, .6, noteA5, .05)
	case Tap:
		c.knock(0, .035, 720, .05)
		c.rustle(0, .015, 2600, 2200, .025)
	case Win:
		for i, pitch := range []float64{noteG4, noteC5, noteE5, noteG5, noteC6} {
			c.chime(float64(i)*.11, .9, pitch, .065)
		}
		for i, pitch := range []float64{noteC5, noteG5, noteC6, noteE6} {
			c.chime(.68+float64(i)*.025, 1.7, pitch, .05)
		}
	}
	return c
}

// land is a card meeting the cloth: the slap of paper over a dull thud.
func (c *clip) land(at, force float64) {
	c.rustle(at, .055, 2400, 1100, .14*force)
	c.knock(at+.002, .06, 190, .1*force)
}
