// Package play is the game between the rules and the screen: the game on the
// table with its history and clock, the shelf, the players with their settings
// and results, and the solver's advice.
//
// A [Session] belongs to the frame loop's goroutine. Every change takes effect
// and is saved before its method returns. Searches run elsewhere and come back
// through [Session.Update], so no method waits for one, and the getters are
// cheap enough to call on every frame. Errors and notices are in a player's words.
//
// Package store keeps the records safe, stats sums up the results, and offloop
// runs the solver.
package play

import (
	"time"

	"milligan/internal/offloop"
	"milligan/internal/play/tally"
	"milligan/internal/stats"
	"milligan/internal/store"
)

// Parts of a player's record that a Session hands out.
type (
	Date       = stats.Date
	Result     = tally.Result
	Statistics = tally.Statistics
	Tally      = tally.Tally
)

// Config is what a Session needs from the platform. Every field may be left out.
type Config struct {
	Store  *store.Store     // from store.Open; without one, nothing outlasts the Session
	Solver offloop.Solver   // offloop.New() by default
	Now    func() time.Time // time.Now by default

	// Wake is called, from any goroutine, when Update has something to do. It
	// must not block.
	Wake func()
}

// A Session is one window's or tab's play.
type Session struct {
	store  *store.Store
	solver offloop.Solver
	now    func() time.Time
	wake   func()

	players  []Player
	player   Player
	folder   *folder // the player's records
	settings Settings

	game     *Game   // on the table
	others   []*Game // shelved games and open dailies, newest first
	revision int

	paused   bool
	ticked   time.Time // when the clock was last added to the game
	caughtUp time.Time // when other windows' moves were last looked for

	advice

	notices     []Notice
	saveProblem string // the last one announced
}

// Open resumes the last player's game, or starts a first deal. Trouble with
// the save comes as a [Notice].
func Open(c Config) *Session {
	s := &Session{store: c.Store, solver: c.Solver, now: c.Now, wake: c.Wake}
	if s.store == nil {
		s.store = store.New(store.Memory{})
	}
	if s.solver == nil {
		s.solver = offloop.New()
	}
	if s.now == nil {
		s.now = time.Now
	}
	if s.wake == nil {
		s.wake = func() {}
	}
	last, _ := store.Get[device](s.store, deviceKey)
	s.loadPlayers()
	s.seat(s.playerOrGuest(last.Player))
	return s
}

// Update takes in the solver's answers, and any moves that another window has
// made in the same game. Call it on every frame.
func (s *Session) Update() {
	if s.now().Sub(s.caughtUp).Abs() >= time.Second {
		s.catchUp()
	}
	s.collectAnswers()
}

// Close saves the clock and stops any search.
func (s *Session) Close() {
	s.store.Retry()
	s.leaveTable()
	s.paused = true
	s.search.stop()
	s.stuckTest.stop()
}

// Game returns the game on the table.
func (s *Session) Game() *Game { return s.game }

// Revision changes whenever the position or the game on the table does.
func (s *Session) Revision() int { return s.revision }

// Statistics sums up the player's results.
func (s *Session) Statistics() Statistics { return s.folder.record.Statistics() }

// Elapsed returns the time on the game's clock, which runs from the first move
// to the win.
func (s *Session) Elapsed() time.Duration {
	if !s.ClockRunning() {
		return s.game.elapsed
	}
	return min(s.game.elapsed+max(0, s.now().Sub(s.ticked)), maxMillis*time.Millisecond)
}

// ClockRunning reports whether Elapsed is growing.
func (s *Session) ClockRunning() bool { return !s.paused && s.game.played && !s.game.Won() }

// SetPaused stops the clock while the game is hidden or a menu is open. Those
// are also the moments to look at what other windows have saved.
func (s *Session) SetPaused(paused bool) {
	if paused == s.paused {
		return
	}
	s.store.Retry()
	s.leaveTable()
	s.paused = paused
	s.refresh()
}

// refresh takes in what other windows have saved, apart from the game on the table.
func (s *Session) refresh() {
	s.loadPlayers()
	current := s.playerOrGuest(s.player.ID)
	if current.ID != s.player.ID {
		s.seat(current) // Another window has deleted the player.
		return
	}
	s.player = current
	s.useSettings(s.folder.settings(s.settings))
	s.folder.loadResults()
	s.loadOthers()
}

// tick adds the time since the last tick to the game. It comes before anything
// that may start or stop the clock.
func (s *Session) tick() { s.game.elapsed, s.ticked = s.Elapsed(), s.now() }

// saveClock saves the time without bringing the game to the front, or back
// from the dead if another window has finished with it.
func (s *Session) saveClock() {
	running := s.ClockRunning()
	s.tick()
	if touched, ok := s.folder.touched(s.game.id); running && ok && touched <= s.game.touched {
		s.folder.putGame(s.game)
	}
}

// catchUp takes over the game on the table if another window has played on in
// it, so that a window left open never saves an old position over a new one.
func (s *Session) catchUp() {
	s.caughtUp = s.now()
	if touched, ok := s.folder.touched(s.game.id); !ok || touched <= s.game.touched {
		return
	}
	if game, ok := s.folder.game(s.game.id); ok {
		s.game, s.ticked = game, s.now()
		s.folder.loadResults()
		s.gameChanged()
	}
}
