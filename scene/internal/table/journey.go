package table

import (
	"slices"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
)

// journey is a move as it is drawn. A deal has no cards, and stays on the stock.
type journey struct {
	cards    []rules.Card
	from, to geom.Rect // what shows of the first card, and of what it goes on
	landing  geom.Pt   // the first card's corner once it is there
}

// journeys follows a line of legal moves across the table as it now lies.
func journeys(b layout.Board, moves ...rules.Move) []journey {
	var lying [rules.SourceCount][]geom.Rect
	for _, at := range rules.Sources() {
		for i := range b.Position.Cards(at) {
			lying[at] = append(lying[at], b.Showing(layout.Spot{Place: at, Index: i}))
		}
	}
	var list []journey
	for _, move := range moves {
		if move.IsDeal() {
			stock := b.Rect(b.Top(rules.Stock))
			return append(list, journey{from: stock, to: stock})
		}
		first := b.Position.FirstMoved(move)
		j := journey{cards: b.Position.Cards(move.From)[first:], from: lying[move.From][first]}
		lying[move.From] = slices.Clip(lying[move.From][:first])
		switch {
		case move.To == rules.Foundation:
			j.to = b.Rect(b.Landing(j.cards[0], move.To))
			j.landing = j.to.Corner()
		case len(lying[move.To]) == 0:
			j.to = b.Showing(layout.Spot{Place: move.To})
			j.landing = j.to.Corner()
		default:
			j.to = lying[move.To][len(lying[move.To])-1]
			j.landing = j.to.Corner().Add(geom.XY(0, b.Index))
		}
		for i := 0; i < len(j.cards) && move.To != rules.Foundation; i++ {
			lying[move.To] = append(lying[move.To], geom.At(j.landing.Add(geom.XY(0, float64(i)*b.Index)), b.Card))
		}
		list = append(list, j)
		b.Position, _ = b.Position.Apply(move)
	}
	return list
}
