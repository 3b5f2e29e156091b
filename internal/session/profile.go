package session

import (
	"milligan/internal/record/library"
)

// Profile is what the player has apart from their games: their settings and their progress.
type Profile struct{ session *Session }

// Settings returns the player's settings.
func (p *Profile) Settings() library.Settings { return p.session.account.Settings() }

// ChangeSettings saves the settings that edit alters, and leaves the others to other
// windows. A setting that makes moves by itself does so as soon as it is switched on.
func (p *Profile) ChangeSettings(edit func(*library.Settings)) {
	s := p.session
	s.change(func() {
		before := s.Table.automation()
		s.account.ChangeSettings(edit)
		s.Table.automate(before)
	})
}

// Progress returns when the player last exported, and reset their statistics.
func (p *Profile) Progress() library.Progress { return p.session.account.Progress() }

// ResetStatistics makes the statistics count from now. It deletes nothing.
func (p *Profile) ResetStatistics() { p.session.change(func() { p.session.account.ResetStatistics() }) }
