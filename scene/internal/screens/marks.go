package screens

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
)

var roles = map[advice.Role]table.Role{advice.Trapped: table.Trapped, advice.Needed: table.Needed, advice.Blocking: table.Blocking}

// marked returns the advice that draws an explanation's marks.
func marked(marks []advice.Mark) (a table.Advice) {
	for _, m := range marks {
		a.Cards = append(a.Cards, table.Marked{Place: m.Place, Index: m.Index, Role: roles[m.Role]})
	}
	return a
}

// describeAdvice says what is drawn on a position, for whoever cannot see it.
func (s *Stage) describeAdvice(p rules.Position, a table.Advice) string {
	var said, needed []string
	if a.Move != (rules.Move{}) && a.Lost != (rules.Move{}) {
		said = append(said, s.Say(words.ArrowsReading, s.Language.Move(p, a.Lost), s.Language.Move(p, a.Move)))
	} else if a.Lost != (rules.Move{}) {
		said = append(said, s.Say(words.PlayedReading, s.Language.Move(p, a.Lost)))
	}
	for _, card := range append(a.Marks, a.Cards...) {
		if cards := p.Cards(card.Place); card.Role == table.Needed && card.Index < len(cards) {
			needed = append(needed, s.Say(words.CardInPlace, cards[card.Index], card.Place))
		}
	}
	if len(needed) > 0 {
		said = append(said, s.Say(words.OutOfReach, s.Language.List(slices.Compact(needed)))) // twins in a pile are named once
	}
	return words.Sentences(said...)
}
