package session

import (
	"fmt"
	"slices"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
)

// command runs do on the save as it was last heard of, and then emits the events that it
// leads to. All that it changes is written together.
func (s *Session) command(do func() error) error {
	s.catchUp()
	s.account.Keep(s.Table.game.Record()) // for its clock
	s.retried = time.Time{}               // If saving has failed, the next Update tries again.
	defer s.finish()
	defer s.Training.forget()
	return do()
}

// change is a command that cannot fail.
func (s *Session) change(do func()) {
	s.command(func() error {
		do()
		return nil
	})
}

func (s *Session) catchUp() {
	s.Table.runClock()
	s.config.Store.Listen()
	s.followNews()
}

// followNews takes in what other windows are known to have saved.
func (s *Session) followNews() {
	if s.library.Follow() {
		s.follow(OtherWindow)
	}
}

// follow takes up the library's player and table; why is the reason given if
// that puts another of the same player's games on the table.
func (s *Session) follow(why Why) {
	before := s.account
	s.useAccount()
	if s.account != before {
		s.Load()
	}
	s.Training.forget()
	if s.account.PlayerID() == before.PlayerID() {
		s.Table.follow(why)
		return
	}
	s.turnToPlayer()
	s.emit(Replaced{Why: OtherPlayer})
}

func (s *Session) useAccount() {
	s.account = s.library.Account()
	s.Players.current = s.library.Player(s.account.PlayerID())
	if !s.config.LoadLater || !s.account.Long() {
		s.account.Games()
		s.account.Training()
	}
}

func (s *Session) turnToPlayer() {
	s.Table.left = game.Record{}
	s.Table.load()
	s.Training.load()
}

// finish ends every command and every Update.
func (s *Session) finish() {
	s.Table.consultAdvisor()
	s.Training.updateStudy()
	if s.SaveProblem() == nil {
		s.config.Store.Save()
	}
	s.announce()
}

// told is the state of things as the events have so far told it.
type told struct {
	player      library.Player
	saveProblem error
	unreadable  bool
	damaged     bool
}

// announce emits an event for each thing that is no longer as it was told.
func (s *Session) announce() {
	was := s.told
	s.told = told{s.Players.Current(), s.SaveProblem(), s.unreadable(), s.library.Damaged() || s.migration.Damaged}
	now := s.told
	if now.player != was.player {
		s.emit(PlayerChanged{was.player})
	}
	if !s.Loading() { // By then a link has been opened, which would have hidden the news.
		if loss := s.library.TakeLoss(); loss != nil {
			s.emit(Lost{*loss})
		}
	}
	if now.damaged && !was.damaged {
		s.emit(Damaged{})
	}
	if now.unreadable && !was.unreadable {
		s.emit(Unreadable{})
	}
	switch {
	case now.saveProblem == was.saveProblem:
	case fmt.Sprint(now.saveProblem) == fmt.Sprint(was.saveProblem): // Each try has an error of its own.
	case now.saveProblem == nil:
		s.emit(SavingAgain{})
	default:
		s.emit(NotSaving{now.saveProblem})
	}
}

// unreadable reports whether part of the save is there, but has not been read. Where there
// can be none, or it is a newer version's, the reason for not saving says all.
func (s *Session) unreadable() bool {
	saysAll := []error{nil, refusal.ErrBlocked, refusal.ErrNewer}
	return !slices.Contains(saysAll, s.library.ReadError()) || s.migration.Unread
}
