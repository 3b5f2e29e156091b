package board

import "milligan/rules"

// HomeOf returns the cards that are home.
func HomeOf(p rules.Position) (home Copies) {
	for place, suit := range suits {
		for i, top := range p.Foundations[suit] {
			home[i] |= OneSuit << place & (1<<(4*min(top, rules.King)) - 1)
		}
	}
	return home
}

// Safe returns the cards that lose nothing by going home, given those that are
// home twice: the twin can follow at once, and whatever could build on them is
// home or itself safe. solve.Safe has the argument.
func Safe(twice Cards) Cards {
	oneBelow := twice<<4 | Aces
	twoBelow := oneBelow<<4 | Aces
	threeBelow := twoBelow<<4 | Aces
	buildersHome := (oneBelow & oneBelow.partners()).opposites()
	buildersSafe := (twoBelow & twoBelow.partners()).opposites() & threeBelow.partners()
	return twice.Next() & (buildersHome | buildersSafe)
}
