package words

import (
	"slices"
	"strings"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// What is said of a card that is held.
const (
	waysOut   Message = "{count, plural, one {Way} other {Ways}} out for the {card}: {ways}"
	eitherWay Message = "ways out|{first}, or {second}"

	ontoBase      Message = "way out|onto the {base}"
	ontoEither    Message = "way out|onto the {base} or {other}"
	toSpace       Message = "way out|to an empty pile"
	homeNow       Message = "way out|home"
	homeAfterOne  Message = "way out|home after the {card}"
	homeAfterMany Message = "way out|home after the {first} to {last}"

	nearestBase  Message = "{open, select, true {Open now} other {Nearest}}: the {base} in {place}"
	nearestSpace Message = "{open, select, true {Open now} other {Nearest}}: {pile}"
	nearestHome  Message = "{open, select, true {Open now} other {Nearest}}: home"
	inTheWay     Message = "In the way: {cards}"
	moreInTheWay Message = "cards in the way|{count} more"
)

// Where the marked cards lie, for a screen reader.
const (
	marksReading       Message = "Marked: {cards}"
	freeCardReading    Message = "{card}, on top of {pile}"
	coveredCardReading Message = "{card}, in {pile} under {count, plural, one {# card} other {# cards}}"
)

// WaysOut says where a card may go, and what is in the way of the nearest.
func (l Language) WaysOut(p rules.Position, card rules.Card, ways []advice.Way) string {
	all := l.wayHome(ways[slices.IndexFunc(ways, func(w advice.Way) bool { return w.To == rules.Foundation })])
	if len(ways) == 1 {
		return Sentences(l.Say(waysOut, 1, card, all), l.inTheWay(p, ways[0]))
	}
	all = l.Say(eitherWay, l.waysOnTable(ways), all)
	return Sentences(l.Say(waysOut, len(ways), card, all), l.nearest(ways[0]), l.inTheWay(p, ways[0]))
}

func (l Language) wayHome(home advice.Way) string {
	switch len(home.Missing) {
	case 0:
		return l.Say(homeNow)
	case 1:
		return l.Say(homeAfterOne, home.Missing[0])
	}
	return l.Say(homeAfterMany, home.Missing[0], home.Missing[len(home.Missing)-1])
}

func (l Language) waysOnTable(ways []advice.Way) string {
	var bases []rules.Card
	for _, way := range ways {
		if way.Base != 0 && !slices.Contains(bases, way.Base) {
			bases = append(bases, way.Base)
		}
	}
	switch len(bases) {
	case 0:
		return l.Say(toSpace)
	case 1:
		return l.Say(ontoBase, bases[0])
	}
	return l.Say(ontoEither, bases[0], bases[1])
}

func (l Language) nearest(way advice.Way) string {
	switch open := way.Distance == 0; {
	case way.Base != 0:
		return l.Say(nearestBase, open, way.Base, way.To)
	case way.IsSpace():
		return l.Say(nearestSpace, open, way.To)
	default:
		return l.Say(nearestHome, open)
	}
}

func (l Language) inTheWay(p rules.Position, way advice.Way) string {
	const mostNamed = 4
	var cards []string
	for _, m := range way.InTheWay {
		cards = append(cards, l.Name(p.Cards(m.Place)[m.Index]))
	}
	switch {
	case len(cards) == 0:
		return ""
	case len(cards) > mostNamed:
		cards = append(cards[:mostNamed-1], l.Say(moreInTheWay, len(cards)-mostNamed+1))
	}
	return l.Say(inTheWay, l.List(cards))
}

// Marks says where the marked cards of the piles and the reserve lie, for whoever
// cannot see them, and "" if there are none.
func (l Language) Marks(p rules.Position, marks []advice.Mark) string {
	var list []string
	for _, m := range marks {
		switch cards := p.Cards(m.Place); {
		case m.Index == len(cards)-1:
			list = append(list, l.Say(freeCardReading, cards[m.Index], m.Place))
		case m.Index < len(cards):
			list = append(list, l.Say(coveredCardReading, cards[m.Index], m.Place, len(cards)-1-m.Index))
		case m.Place.IsSource():
			list = append(list, l.Name(m.Place))
		}
	}
	if list == nil {
		return ""
	}
	return l.Say(marksReading, strings.Join(list, "; "))
}
