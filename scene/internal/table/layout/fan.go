package layout

import (
	"math"
	"slices"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

// role is how much a covered card matters to someone reading its pile.
type role int

const (
	buriedInside  role = iota // follows from the card it lies on, and cannot move
	movableInside             // follows from the card it lies on, and can be picked up
	buriedStart               // breaks a run
	movableStart              // starts the run on top
	opened                    // is being talked about
	roleCount
)

// strips is how much shows of a covered card in each role.
type strips [roleCount]float64

// LeastStrip returns the thinnest strip in which a rank and suit can be read, once
// their card is flattened to fit it. Enlarged ones can be flattened further.
func (f *Frame) LeastStrip() float64 {
	return math.Ceil(max(f.indexHeight(1)*0.6, f.Index*0.45)*f.Scale) / f.Scale
}

// squeezes lists how a pile gives way as it grows, roomiest first. All its
// strips stay readable for as long as they can, and then the insides of runs go
// before the cards that break one.
func (f *Frame) squeezes() []strips {
	index := f.Index
	airy, flat := index*1.25, f.LeastStrip()
	roomy := max(airy, min(30, f.Card.Y/2)) // easy on a finger where cards are small
	finger := geom.Clamp(Fingertip+1, flat, index)
	return []strips{
		{airy, roomy, airy, roomy, roomy},
		{index, roomy, index, roomy, roomy},
		{index, index, index, index, airy},
		{flat, finger, flat, finger, index},
		{flat, flat, flat, flat, index},
		{flat, flat, flat, flat, flat},
		{4, flat, flat, flat, index},
		{2.5, 5, flat, flat, index},
		{0.5, 4, 1, flat, index},
		{},
	}
}

// fan returns how far below the first card each card of a pile lies.
func (b *Board) fan(at rules.Place, open []Spot, squeezes []strips) []float64 {
	cards, runStart, height := b.Position.Cards(at), b.Position.RunStart(at), b.Columns[at].H
	if at == rules.Reserve {
		height -= b.ReserveLabel()
	}
	roles := make([]role, len(cards))
	for i, card := range cards {
		if i == 0 || !card.BuildsOn(cards[i-1]) {
			roles[i] = buriedStart
		}
		if i >= runStart {
			roles[i] += movableInside
		}
		if slices.Contains(open, Spot{at, i}) || slices.Contains(open, Spot{at, i + 1}) { // a mark reaches onto the card beneath
			roles[i] = opened
		}
	}
	fit := squeezeToFit(squeezes, roles[:max(len(roles)-1, 0)], max(height-b.Card.Y, 0))
	offsets, y := make([]float64, len(cards)), 0.0
	for i, role := range roles {
		offsets[i] = math.Floor(y*b.Scale+1e-6) / b.Scale
		y += fit[role]
	}
	return offsets
}

// squeezeToFit returns the roomiest strips whose sum over the covered cards is
// at most room, blending two neighbouring squeezes so that none is wasted.
func squeezeToFit(squeezes []strips, covered []role, room float64) strips {
	var looser strips
	var looserLength float64
	for i, squeeze := range squeezes {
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
