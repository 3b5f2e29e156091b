package session

import "milligan/rules"

// consultAdvisor tells the advisor of any change, and keeps what its answers mean for the record.
func (t *Table) consultAdvisor() {
	s := t.session
	if !t.game.SamePlace(t.advised) {
		t.advised = t.game
		s.Advisor.Follow(t.game.Played(), t.game.Position())
	}
	s.Advisor.ShowBadge(s.Profile.Settings().Badge)
	for _, helped := range s.Advisor.Update() {
		t.markHelped(helped)
	}
	if s.Advisor.Stuck() && !t.game.Stuck() {
		t.keep(t.game.MarkStuck())
	}
}

// markHelped is the one place where help is marked.
func (t *Table) markHelped(with rules.Game) {
	t.session.account.MarkHelped(with)
	t.follow(OtherWindow)
}
