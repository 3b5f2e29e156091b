package table

import (
	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
)

// answer is what the table shows and says of a card or a foundation that is held.
type answer struct {
	about layout.Spot
	marks []advice.Mark
}

// explain shows what belongs with a spot: a card's ways out, a foundation's next
// card, or what is left in the stock.
func (m mover) explain(s layout.Spot) Intent {
	switch {
	case s.Place == rules.Stock:
		return m.openStock()
	case s.Place == rules.Foundation:
		m.open, m.answer = answerOpen, answer{s, append(wantedCards(&m.board, s.Slot()), advice.Mark{Place: s.Place, Index: s.Slot()})}
		return Intent{Reading: m.reader().wantedInFull(s.Slot())}
	case m.board.CardAt(s) == 0:
		return Intent{Note: m.reader().emptyPlace(s.Place)}
	}
	m.open, m.answer = answerOpen, answer{s, waysOut(m.board.Position, s)}
	return Intent{Held: m.board.CardAt(s), Reading: m.reader().waysOutInFull(s)}
}

// caption returns the words of the answer that is showing. They are said afresh
// each time, so that they follow the language.
func (v *view) caption() string {
	switch {
	case v.open != answerOpen:
		return ""
	case v.answer.about.Place == rules.Foundation:
		return v.reader().wanted(v.answer.about.Slot())
	}
	return v.reader().waysOut(v.answer.about)
}

// wanted says which card a foundation takes next.
func (r reader) wanted(slot int) string {
	switch card := r.board.Wanted(slot); {
	case card == 0:
		return r.Say(words.FoundationComplete)
	case wantedCards(r.board, slot)[0].Place == rules.Stock:
		return r.Say(words.WantedInStock, card)
	default:
		return r.Say(words.WantedOnTable, card)
	}
}

// wantedInFull adds where its copies lie.
func (r reader) wantedInFull(slot int) string {
	return words.Sentences(r.wanted(slot), r.Marks(r.board.Position, wantedCards(r.board, slot)))
}

func (r reader) waysOut(s layout.Spot) string {
	p := r.board.Position
	return r.WaysOut(p, r.board.CardAt(s), advice.WaysOut(p, s.Place, s.Index))
}

// waysOutInFull adds where all that they need lies.
func (r reader) waysOutInFull(s layout.Spot) string {
	var needs []advice.Mark
	for _, way := range advice.WaysOut(r.board.Position, s.Place, s.Index) {
		needs = append(needs, way.Needs...)
	}
	return words.Sentences(r.waysOut(s), r.Marks(r.board.Position, needs))
}

// waysOut rings a card and each place that it may go. What must move first is only
// lit: the cards that its foundation lacks, and those in the way of the nearest.
func waysOut(p rules.Position, s layout.Spot) []advice.Mark {
	ways := advice.WaysOut(p, s.Place, s.Index)
	marks := append(ways[0].InTheWay, advice.Mark{Place: s.Place, Index: s.Index, Role: advice.Trapped})
	for _, way := range ways {
		if way.To == rules.Foundation {
			for i := range way.Needs {
				way.Needs[i].Role = advice.Blocking
			}
			marks = append(marks, advice.Mark{Place: way.To, Index: way.Slot, Role: advice.Needed})
		}
		marks = append(marks, way.Needs...)
	}
	return marks
}

// wantedCards marks the copies of a foundation's next card. One that is in the
// stock is given as the stock, which keeps the order secret.
func wantedCards(b *layout.Board, slot int) (marks []advice.Mark) {
	for spot, card := range b.Cards() {
		if spot.Place == rules.Stock {
			spot.Index = 0
		}
		if card == b.Wanted(slot) && spot.Place != rules.Foundation {
			marks = append(marks, advice.Mark{Place: spot.Place, Index: spot.Index, Role: advice.Needed})
		}
	}
	return marks
}
