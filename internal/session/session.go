// Package session is one window's play. It connects the library, which keeps the
// player's games, with the advisor, which studies the one on the table.
//
// A screen gives commands to one of the Session's parts, and reads what it needs
// from them. A command has taken effect when it returns, and is on its way to the disk. Whatever has
// changed, by a command or in another window, is then told by [Session.TakeEvents].
//
// All of a device's windows share one player and one table, and each follows the others.
package session

import (
	"errors"
	"time"

	"milligan/internal/coach/advisor"
	"milligan/internal/coach/offloop"
	"milligan/internal/record/game"
	"milligan/internal/record/legacy"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/internal/record/store"
)

const (
	pollInterval  = time.Second     // between looks at what other windows have done
	retryInterval = 5 * time.Second // between tries at a save that has failed
)

// Config is what a Session needs from the platform. Every field may be left out.
type Config struct {
	Store   *store.Store     // from store.Open; without one, nothing outlasts the Session
	OldSave legacy.Save      // from legacy.Find
	Now     func() time.Time // in the player's time zone as it is now; time.Now by default
	Solver  offloop.Solver   // offloop.New() by default

	// LoadLater makes Open read only what the table needs of a long record. See [Session.Load].
	LoadLater bool

	// Wake is called, from any goroutine, when Update has something to do. It must not block.
	Wake func()
}

// A Session belongs to the frame loop's goroutine.
type Session struct {
	Table    *Table
	Games    *Games
	Players  *Players
	Profile  *Profile
	Training *Training
	Advisor  *advisor.Advisor

	config  Config
	library *library.Library
	account *library.Account // of whoever is playing

	migration       legacy.Outcome
	polled, retried time.Time
	told            told
	events          []Event
}

// Open resumes the last player's game, or shows a first deal. It changes no game.
func Open(c Config) *Session {
	if c.Store == nil {
		c.Store = store.New(store.Memory{})
	}
	if c.OldSave == nil {
		c.OldSave = legacy.Files{}
	}
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Wake == nil {
		c.Wake = func() {}
	}
	if c.Solver == nil {
		c.Solver = offloop.New()
	}
	s := &Session{config: c, polled: c.Now(), library: library.Open(c.Store, c.Now), Advisor: advisor.New(c.Solver, c.Wake)}
	s.Table, s.Games, s.Players, s.Profile = &Table{session: s}, &Games{s}, &Players{session: s}, &Profile{s}
	s.Training = &Training{session: s}
	s.migration = legacy.Migrate(c.OldSave, s.library)
	s.useAccount()
	s.turnToPlayer()
	s.told = told{player: s.Players.Current()}
	s.Update()
	return s
}

// Update runs the clock, takes in the solver's answers and, now and then, follows
// other windows and tries a failed save again. Call it on every frame, and at the Alarm.
func (s *Session) Update() {
	now := s.config.Now()
	s.Table.runClock()
	if now.Sub(s.retried).Abs() >= retryInterval {
		s.retried = now
		s.config.Store.Save()
	}
	if now.Sub(s.polled).Abs() >= pollInterval {
		s.polled = now
		s.config.Store.Listen()
	}
	s.account.Poll()
	s.followNews()
	s.finish()
}

// Alarm returns how long an idle window may go without an Update. Even with the game's clock
// stopped it has to look at the date: timers stop while a device sleeps, and its clock may be set.
func (s *Session) Alarm() time.Duration {
	now := s.config.Now()
	year, month, day := now.Date()
	wait := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now)
	if wait <= 0 || wait > game.LapInterval { // Where summer time skips midnight, it can seem to be past.
		wait = game.LapInterval
	}
	if problem := s.SaveProblem(); problem != nil && !errors.Is(problem, refusal.ErrNewer) || s.library.ReadError() != nil {
		wait = min(wait, retryInterval)
	}
	return wait
}

// Refresh waits for all that other windows have saved. Call it when the window regains the focus.
func (s *Session) Refresh() {
	s.config.Store.Hear()
	s.followNews()
	s.finish()
}

// Close saves the clock, and waits for the disk.
func (s *Session) Close() {
	s.Table.SetPaused(true)
	s.account.Settle()
	s.Advisor.Close()
	s.config.Store.Close()
}

// Load starts to read the player's games and training in the background. With
// [Config.LoadLater], call it once the table has been drawn.
func (s *Session) Load() { s.account.Load(s.config.Wake) }

// Loading reports whether the player's games and training are still to be read. Moves can be
// made meanwhile. Whatever needs more, such as [Games.Catalog] and [Training.Log], waits for it.
func (s *Session) Loading() bool { return s.account.Loading() }

// Today returns the date where the player is.
func (s *Session) Today() stats.Date { return stats.DateOf(s.config.Now()) }

// Saving reports whether a change is on its way to the disk.
func (s *Session) Saving() bool { return s.config.Store.Saving() }

// SaveProblem returns why changes are not being saved, or nil if they are.
func (s *Session) SaveProblem() error { return s.config.Store.Problem() }

func (s *Session) moment() game.Moment {
	return game.Moment{Stamp: s.library.NewStamp(), Date: s.Today()}
}
