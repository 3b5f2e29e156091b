// Package eval scores a board: the log-odds that it goes on to be won, less a
// little for each move that will take. The score is a sum of integer weights,
// one for each feature present, so it is the same on every machine.
//
// A feature is a small fact, such as "a run that starts with a 7 is on top of its pile,
// and its nearest base is under one other run". Each run has nine, each pile five, and the
// foundations and the reserve a few. They describe what each run lies on, how deep its
// bases and the cards wanted at home are buried, and when the stock will bring them. There
// are 5,978 in all. Each stage has one set of weights for a known stock, and another for a
// hidden one. "make tune" learns them.
package eval

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"

	"milligan/rules"
)

// Unit is the score of one unit of log-odds.
const Unit = 256

// Stages is the number of stages in a game. A stage is known by the deals left.
const Stages = rules.DealCount + 1

// Score is two opinions of a board, or one feature's part in them.
type Score struct {
	// AfterMoves is its value once the best moves before the next deal are made.
	AfterMoves int16
	// AsIs is its value if the deal came now. In the last stage it is a plain
	// measure of progress, which is not tuned.
	AsIs int16
}

// Weights holds one stage's weights for each feature.
type Weights [Features]Score

// Sum returns the score of a board with those features.
func (w *Weights) Sum(features []uint16) Score {
	var afterMoves, asIs int32
	for _, f := range features {
		afterMoves += int32(w[f].AfterMoves)
		asIs += int32(w[f].AsIs)
	}
	return Score{clamp(afterMoves), clamp(asIs)}
}

func clamp(sum int32) int16 { return int16(min(max(sum, math.MinInt16), math.MaxInt16)) }

// Model holds every weight. With no deals left there is nothing to see, so
// both kinds of player use KnownStock[0].
type Model struct {
	// KnownStock values a board with its moves still to make, the stock known.
	KnownStock [Stages]Weights
	// HiddenStock values a board that is about to be dealt on, the stock unknown.
	// HiddenStock[0] says whether an ending can be won; only tuning asks it.
	HiddenStock [Stages]Weights
}

//go:embed weights.bin
var tunedData string

// A sync.OnceValue here would link the weights into programs that never search.
var (
	tunedOnce sync.Once
	tuned     *Model
)

// Tuned returns the model that the tuning program wrote. It must not be changed.
func Tuned() *Model {
	tunedOnce.Do(func() { tuned = MustDecode(tunedData) })
	return tuned
}

func (m *Model) tables() (all []*Weights) {
	for stage := range Stages {
		all = append(all, &m.KnownStock[stage], &m.HiddenStock[stage])
	}
	return all
}

// Encode returns the model as little-endian 16-bit weights.
func (m *Model) Encode() (data []byte) {
	for _, table := range m.tables() {
		data, _ = binary.Append(data, binary.LittleEndian, table) // It has a fixed size.
	}
	return data
}

// MustDecode reads what Encode wrote. The data is part of the program, so it panics if that does not fit.
func MustDecode(data string) *Model {
	if len(data) != 2*Stages*Features*4 {
		panic("the weights are for another set of features: tune again")
	}
	m := new(Model)
	for _, table := range m.tables() {
		for i := range table {
			table[i] = Score{int16(data[0]) | int16(data[1])<<8, int16(data[2]) | int16(data[3])<<8}
			data = data[4:]
		}
	}
	return m
}

// Untuned returns the model that tuning starts from: few runs are good, and so
// are cards home and a free reserve. The other terms put a usual board near zero.
func Untuned() *Model {
	m := new(Model)
	for stage := range Stages {
		w := &m.KnownStock[stage]
		usualRuns := 8 + 5*(Stages-1-stage)/2
		for cell := breakAt; cell < reachAt; cell++ {
			w[cell].AfterMoves = -Unit / 4
		}
		for cell := runsAt; cell < Features; cell++ {
			w[cell].AfterMoves = int16(usualRuns * Unit / 4)
		}
		for cell := range reserveAt - suitAt {
			home := cell/(ranks+1) + cell%(ranks+1)
			w[suitAt+cell].AfterMoves = int16((2*home - (Stages - stage)) * Unit / 50)
		}
		for cell := reserveAt; cell < freeAt; cell++ {
			w[cell].AfterMoves = -Unit / 3
		}
		for f := range w {
			w[f].AsIs = w[f].AfterMoves
		}
		if stage == 0 {
			for cell := range reserveAt - suitAt {
				w[suitAt+cell].AsIs *= 4
			}
		}
		m.HiddenStock[stage] = *w
	}
	return m
}
