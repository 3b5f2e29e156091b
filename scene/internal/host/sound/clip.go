package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const sampleRate = 44100

// clip is mono sound, between -1 and 1. It grows as voices are added.
type clip []float32

// add mixes in a voice that rises quickly and dies away to exactly nothing, so
// that neither end clicks. Wave gets the fraction of the voice gone by.
func (c *clip) add(at, length, attack, level float64, wave func(t float64) float64) {
	start, count := int(at*sampleRate), int(length*sampleRate)
	*c = append(*c, make(clip, max(start+count-len(*c), 0))...)
	for i := range count {
		t := float64(i) / float64(count-1)
		rise, fall := min(t*length/attack, 1), 1-t
		(*c)[start+i] += float32(level * rise * rise * (3 - 2*rise) * fall * fall * fall * wave(t))
	}
}

// rustle is paper: noise through a band-pass filter that sweeps between two pitches.
func (c *clip) rustle(at, length, from, to, level float64) {
	const damping = 1.1
	noise := rand.NewPCG(uint64(at*sampleRate), uint64(from))
	var low, band, soft float64
	c.add(at, length, length/7, level, func(t float64) float64 {
		tuning := 2 * math.Pi * (from + (to-from)*t) / sampleRate
		low += tuning * band
		band += tuning * (float64(int64(noise.Uint64()))/(1<<63) - low - damping*band)
		soft += .3 * (band - soft) // takes off the hiss
		return 5 * soft
	})
}

// knock is a soft blow on wood, whose pitch sags as it fades.
func (c *clip) knock(at, length, pitch, level float64) {
	c.add(at, length, .003, level, func(t float64) float64 {
		phase := 2 * math.Pi * pitch * length * t * (1 - .15*t)
		return math.Sin(phase) + .4*(1-t)*math.Sin(2.3*phase)
	})
}

// chime is a struck bar, whose overtones fade before its note.
func (c *clip) chime(at, length, pitch, level float64) {
	c.add(at, length, .004, level, func(t float64) float64 {
		phase, bright := 2*math.Pi*pitch*length*t, (1-t)*(1-t)
		sin, cos := math.Sincos(phase)
		octave := 2 * sin * cos
		return sin + bright*octave*(.25+.24*bright*bright*(cos*cos-sin*sin))
	})
}

// bytes encodes the clip as little-endian floats.
func (c clip) bytes() []byte {
	data := make([]byte, 0, 4*len(c))
	for _, sample := range c {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(sample))
	}
	return data
}
