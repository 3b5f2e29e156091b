package table

import (
	"slices"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/input"
)

// keyboard is input from the keys, and from a screen reader's buttons.
type keyboard struct{ mover }

// press follows a key, and reports whether it means anything here.
func (k keyboard) press(name string) (Intent, bool) {
	if at, ok := placeNamed(name); ok {
		return k.choose(at), true
	}
	switch name {
	case "a":
		return k.sendHome(), true
	case "s":
		return k.toggleStock(), true
	}
	act, known := map[string]func() Intent{
		input.ArrowLeft:  func() Intent { return k.stepAcross(-1) },
		input.ArrowRight: func() Intent { return k.stepAcross(1) },
		input.ArrowUp:    func() Intent { return k.stepAlong(-1) },
		input.ArrowDown:  func() Intent { return k.stepAlong(1) },
		input.Enter:      k.enter,
		input.Space:      k.space,
		"v":              k.toggleSpread,
		"w":              k.toggleAnswer,
	}[name]
	if !known {
		return Intent{}, false
	}
	if k.cursor == nil || k.hand.isDown() {
		k.letGo()
		return k.showCursor(), true // the first key only shows where the cursor is
	}
	k.takeOver()
	if k.open == stockOpen || k.open == answerOpen && name != "w" {
		k.open = nothingOpen
	}
	return act(), true
}

func placeNamed(key string) (rules.Place, bool) {
	for _, at := range rules.Places() {
		if key == at.String() {
			return at, true
		}
	}
	return rules.Stock, key == "0"
}

// takeOver ends whatever the pointer was doing.
func (k keyboard) takeOver() {
	if k.hand.doing != holding {
		k.hand = hand{}
	}
}

func (k keyboard) holdsFrom(at rules.Place) bool { return k.hand.hasCards() && k.hand.spot.Place == at }

func (k keyboard) choose(at rules.Place) Intent {
	k.takeOver()
	k.open = nothingOpen
	switch {
	case at == rules.Stock:
		return k.click(k.board.Top(at))
	case k.options.ReadOnly:
		return k.goTo(at)
	case k.hand.hasCards() && !k.holdsFrom(at):
		if at != rules.Reserve { // a pile or a foundation decides how many cards it takes
			k.hand.spot = k.board.Source(rules.Move{From: k.hand.spot.Place, To: at})
		}
		return k.place(at)
	case at == rules.Foundation && k.cursor != nil && k.board.CardAt(*k.cursor) != 0:
		k.hand = hand{doing: holding, spot: k.board.Top(k.cursor.Place)}
		return k.place(at)
	case at == rules.Foundation && (k.hintGoesHome() || k.canSendHome()):
		return k.click(k.board.FoundationTop(0))
	case at == rules.Foundation:
		return Intent{Note: k.say(words.NoPileChosenNote)}
	}
	k.cursor = new(k.board.RunStart(at))
	return k.space()
}

// place puts the cards down, and takes the cursor back to where they came from.
func (k keyboard) place(to rules.Place) Intent {
	k.cursor = new(k.hand.spot)
	return k.putDown(to)
}

func (k keyboard) sendHome() Intent {
	k.letGo()
	switch {
	case k.options.ReadOnly:
		return Intent{}
	case k.canSendHome():
		return Intent{SendHome: true}
	}
	return Intent{Note: k.say(words.NoSafeCardNote)}
}

func (k keyboard) showCursor() Intent {
	if k.cursor == nil {
		k.cursor = new(k.board.Top(0))
		k.cursorToHint()
	}
	return Intent{Reading: k.reader().place(k.cursor.Place)}
}

// goTo takes the cursor to a place, and reads it out.
func (k keyboard) goTo(at rules.Place) Intent {
	k.cursor = new(k.board.Top(at))
	if k.holdsFrom(at) {
		k.cursor = new(k.hand.spot)
	}
	return Intent{Reading: k.reader().place(at)}
}

func (k keyboard) stepAcross(step int) Intent {
	beside, piles := []rules.Place{rules.Stock, rules.Reserve}, rules.Piles()
	if k.hand.hasCards() {
		beside[0] = rules.Foundation
	}
	if k.board.LeftHanded {
		slices.Reverse(beside)
	}
	ring := append(beside, piles[:]...)
	k.open = nothingOpen
	return k.goTo(ring[(max(slices.Index(ring, k.cursor.Place), 0)+step+len(ring))%len(ring)])
}

// stepAlong moves up or down a pile, and from its upper end on through the
// foundations. With cards in hand, that changes how many.
func (k keyboard) stepAlong(step int) Intent {
	at := k.cursor.Place
	switch {
	case k.holdsFrom(at):
		k.cursor.Index = min(max(k.cursor.Index+step, k.board.RunStart(at).Index), k.board.Top(at).Index)
		k.hand.spot = *k.cursor
		return Intent{Reading: k.reader().held(k.hand.spot)}
	case k.hand.hasCards() && step < 0:
		return k.goTo(rules.Foundation)
	case k.hand.hasCards():
		return Intent{}
	case at == rules.Foundation:
		return k.goToFoundation(k.cursor.Slot() - step)
	case at.IsPile() && k.open == nothingOpen && k.cursor.Index+step < 0:
		return k.goToFoundation(0)
	case k.board.CardAt(*k.cursor) == 0:
		return Intent{}
	}
	k.cursor.Index = min(max(k.cursor.Index+step, 0), k.board.Top(at).Index)
	return Intent{Reading: k.options.Language.Name(k.board.CardAt(*k.cursor))}
}

func (k keyboard) goToFoundation(slot int) Intent {
	if slot < 0 {
		return k.goTo(0)
	}
	slot = min(slot, len(k.board.Foundations)-1)
	k.cursor = new(k.board.FoundationTop(slot))
	return Intent{Reading: k.reader().wantedInFull(slot)}
}

func (k keyboard) enter() Intent {
	if k.hand.hasCards() && !k.holdsFrom(k.cursor.Place) {
		return k.space()
	}
	return k.click(*k.cursor)
}

func (k keyboard) space() Intent {
	at := *k.cursor
	k.open = nothingOpen
	switch {
	case k.holdsFrom(at.Place):
		k.hand = hand{}
		return Intent{Reading: k.say(words.PutBackReading)}
	case k.hand.hasCards():
		return k.place(at.Place)
	case k.board.CardAt(at) == 0 || k.options.ReadOnly:
		return k.click(at)
	}
	if err := k.board.Position.Lift(at.Place, at.Index); err != nil {
		return k.ask(at, rules.Move{}, err)
	}
	k.hand = hand{doing: holding, spot: at}
	return Intent{Picked: true, Reading: k.reader().held(at)}
}

func (k keyboard) toggleSpread() Intent {
	if k.open == spreadOpen || k.board.CardAt(*k.cursor) == 0 {
		k.open = nothingOpen
		return Intent{}
	}
	k.hand = hand{}
	k.spreadOut(k.cursor.Place)
	return Intent{Reading: k.reader().place(k.cursor.Place)}
}

// toggleAnswer is the keyboard's way to hold a card.
func (k keyboard) toggleAnswer() Intent {
	wasOpen := k.open == answerOpen
	if k.hand.hasCards() {
		k.cursor = new(k.hand.spot)
	}
	k.letGo()
	if wasOpen {
		return Intent{}
	}
	return k.explain(*k.cursor)
}

// activate is a screen reader's press on a place. It cannot hold a card, so it
// hears the ways out of the one that it would pick up.
func (k keyboard) activate(at rules.Place) Intent {
	intent, first := k.choose(at), k.board.RunStart(at)
	if card := k.board.CardAt(first); card != 0 && (intent.Picked || k.options.ReadOnly) {
		intent.Held = card
		intent.Reading = words.Sentences(intent.Reading, k.reader().waysOutInFull(first))
	}
	return intent
}

func (k keyboard) toggleStock() Intent {
	wasOpen := k.open == stockOpen
	k.letGo()
	if wasOpen {
		return Intent{}
	}
	return k.openStock()
}
