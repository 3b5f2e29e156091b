package session

import (
	"milligan/rules"
)

// advised is the state of the game that the advisor was last told to follow.
type advised struct {
	id       string
	moves    int
	position rules.Position
}

func (a advised) differs(b advised) bool {
	return a.id != b.id || a.moves != b.moves || !a.position.Equal(b.position)
}

// consultAdvisor tells the advisor of any change, and keeps what its answers mean for the record.
func (t *Table) consultAdvisor() {
	s := t.session
	now := advised{t.game.ID(), t.game.MoveCount(), t.game.Position()}
	if now.differs(t.advised) {
		t.advised = now
		s.Advisor.Follow(t.game.Played(), now.position)
	}
	s.Advisor.ShowBadge(s.Profile.Settings().Badge)
	for _, helped := range s.Advisor.Update() {
		s.Games.markHelped(helped)
	}
	if s.Advisor.Stuck() && !t.game.Stuck() {
		t.keep(t.game.MarkStuck())
	}
}

// markHelped is the one place where help is marked.
func (gs *Games) markHelped(with rules.Game) {
	gs.session.account.MarkHelped(with)
	gs.session.Table.follow(OtherWindow)
}
