// Package eval scores a board: the log-odds that it goes on to be won, less a
// little for each move that will take. The score is a sum of integer weights,
// one for each feature present, so it is the same on every machine.
package eval

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"milligan/rules"
)

// Unit is the score of one unit of log-odds.
const Unit = 512

// Stages is the number of stages in a game. A stage is known by the deals left.
const Stages = rules.DealCount + 1

// Weights holds one stage's weight for each feature.
type Weights [Features]int16

// Sum returns the score of a board with those features.
func (w *Weights) Sum(features []uint16) int32 {
	var sum int32
	for _, f := range features {
		sum += int32(w[f])
	}
	return sum
}

// Model holds every weight. With no deals left there is nothing to see, so
// both kinds of player use Sighted[0].
type Model struct {
	// Sighted values a board with its moves still to make, the stock known.
	Sighted [Stages]Weights
	// Blind values a board that is about to be dealt on, the stock unknown.
	Blind [Stages]Weights
}

//go:embed weights.bin
var tunedData string

var (
	tunedOnce sync.Once
	tuned     *Model
)

// Tuned returns the model that the tuning program wrote. It must not be changed.
func Tuned() *Model {
	tunedOnce.Do(func() { tuned = Decode(tunedData) })
	return tuned
}

func (m *Model) tables() (all []*Weights) {
	for stage := range Stages {
		all = append(all, &m.Sighted[stage], &m.Blind[stage])
	}
	return all
}

// Encode returns the model as little-endian 16-bit weights.
func (m *Model) Encode() (data []byte) {
	for _, table := range m.tables() {
		for _, w := range table {
			data = binary.LittleEndian.AppendUint16(data, uint16(w))
		}
	}
	return data
}

// Decode reads what Encode wrote. Data for another set of features gives a
// model of zeros, so that the tuning program can still be built.
func Decode(data string) *Model {
	m := new(Model)
	if len(data) != 2*2*Stages*Features {
		return m
	}
	for _, table := range m.tables() {
		for i := range table {
			table[i] = int16(data[2*i]) | int16(data[2*i+1])<<8
		}
		data = data[2*Features:]
	}
	return m
}

// Untuned returns the model that tuning starts from: few runs are good, and so
// are cards home and a free reserve.
func Untuned() *Model {
	m := new(Model)
	for stage := range Stages {
		w := &m.Sighted[stage]
		usualRuns := 4 + Stages - stage
		for runs := range Features - runsAt {
			w[runsAt+runs] = int16((usualRuns - runs) * Unit / 4)
		}
		for cell := range reserveAt - suitAt {
			home := cell/(ranks+1) + cell%(ranks+1)
			w[suitAt+cell] = int16((2*home - (Stages - stage)) * Unit / 50)
		}
		for cell := reserveAt; cell < freeAt; cell++ {
			w[cell] = -Unit / 3
		}
		m.Blind[stage] = *w
	}
	return m
}
