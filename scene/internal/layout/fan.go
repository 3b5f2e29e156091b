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
		{4, index * 0.6, index, index},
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

// Spread returns corners for a pile's cards at which every one can be read,
// using the whole screen and more columns if it must. With aside, a pile that
// could not be read where it lies keeps clear of the finger that is holding it.
func (b Board) Spread(at rules.Place, aside bool) []geom.Pt {
	count, column := len(b.Position.Cards(at)), b.Columns[at]
	room := b.Safe.Inset(4, 6)
	fitInColumn := max(int((room.H-b.Card.Y)/b.Index)+1, 1)
	columns := max((count+fitInColumn-1)/fitInColumn, 1)
	rows := max((count+columns-1)/columns, 1)
	step := min(b.Index*1.3, (room.H-b.Card.Y)/float64(max(rows-1, 1)))
	pitch := b.Card.X + 6
	size := geom.XY(float64(columns)*pitch-6, float64(rows-1)*step+b.Card.Y)

	corner := column.Corner()
	aside = aside && b.squeezed(at) // otherwise it would only cover its neighbours
	if aside && column.Centre().X < room.Centre().X {
		corner.X += pitch + 8
	} else if aside {
		corner.X -= size.X + 14
	}
	corner.X = geom.Clamp(corner.X, room.X, room.Right()-size.X)
	corner.Y = geom.Clamp(corner.Y, room.Y, room.Bottom()-size.Y)
	corners := make([]geom.Pt, count)
	for i := range corners {
		corners[i] = geom.XY(b.snap(corner.X+float64(i/rows)*pitch), b.snap(corner.Y+float64(i%rows)*step))
	}
	return corners
}

// squeezed reports whether any card of a pile shows less than its rank and suit.
func (b Board) squeezed(at rules.Place) bool {
	for i := range len(b.Position.Cards(at)) - 1 {
		if b.Showing(Spot{Place: at, Index: i}).H < b.Index-1 { // less a pixel of rounding
			return true
		}
	}
	return false
}
