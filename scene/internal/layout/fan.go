package layout

import (
	"math"

	"milligan/rules"
	"milligan/scene/internal/geom"
)

// role is how much a covered card matters to someone reading its pile.
type role int

const (
	buriedInside  role = iota // follows from the card it lies on, and cannot move
	movableInside             // follows from the card it lies on, and can be picked up
	buriedStart               // breaks a run
	movableStart              // starts the run on top
	roleCount
)

// strips is how much shows of a covered card in each role.
type strips [roleCount]float64

// squeezes lists how a pile gives way as it grows, roomiest first: the insides
// of runs go before the cards that break one.
func (f Frame) squeezes() []strips {
	index := f.Index
	airy := index * 1.25
	roomy := max(airy, min(30, f.Card.Y/2)) // easy on a finger where cards are small
	return []strips{
		{airy, roomy, airy, roomy},
		{index, roomy, index, roomy},
		{index, index, index, index},
		{4, max(index*0.6, min(index, Fingertip+1)), index, index},
		{2.5, 5, index, index},
		{2, 4, index * 0.8, index},
		{0.5, 4, 1, index},
		{},
	}
}

// fan returns how far below the first card each card of a pile lies.
func (f Frame) fan(cards []rules.Card, runStart int, height float64) []float64 {
	roles := make([]role, len(cards))
	for i, card := range cards {
		if i == 0 || !card.BuildsOn(cards[i-1]) {
			roles[i] = buriedStart
		}
		if i >= runStart {
			roles[i] += movableInside
		}
	}
	fit := f.squeezeToFit(roles[:max(len(roles)-1, 0)], max(height-f.Card.Y, 0))
	offsets, y := make([]float64, len(cards)), 0.0
	for i, role := range roles {
		offsets[i] = math.Floor(y*f.Scale+1e-6) / f.Scale
		y += fit[role]
	}
	return offsets
}

// squeezeToFit returns the roomiest strips whose sum over the covered cards is
// at most room, blending two neighbouring squeezes so that none is wasted.
func (f Frame) squeezeToFit(covered []role, room float64) strips {
	var looser strips
	var looserLength float64
	for i, squeeze := range f.squeezes() {
		length := 0.0
		for _, role := range covered {
			length += squeeze[role]
		}
		if length > room {
			looser, looserLength = squeeze, length
			continue
		}
		if i > 0 {
			for role := range squeeze {
				squeeze[role] = geom.Lerp(squeeze[role], looser[role], (room-length)/(looserLength-length))
			}
		}
		return squeeze
	}
	return strips{}
}
