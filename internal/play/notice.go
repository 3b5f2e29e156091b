package play

import "strings"

// A Notice is a message for the player.
type Notice struct {
	Kind NoticeKind
	Text string
}

// NoticeKind says what a Notice is about.
type NoticeKind int

// The kinds of Notice.
const (
	NoticeNotSaving NoticeKind = iota // saving has stopped; see Session.SaveProblem
	NoticeSaving                      // saving works again
	NoticeDamage                      // part of the save was damaged
	NoticeShelf                       // a game has dropped off the shelf
	NoticeTakeBack                    // what Take me back found
	NoticeSolver                      // why Show me or Take me back has nothing to offer
)

// Notices returns the messages that have come up since it was last called.
func (s *Session) Notices() []Notice {
	s.noticeDamage()
	if problem := s.SaveProblem(); problem != s.saveProblem {
		if s.saveProblem = problem; problem == "" {
			s.notify(NoticeSaving, "Saving works again.")
		} else {
			s.notify(NoticeNotSaving, problem)
		}
	}
	notices := s.notices
	s.notices = nil
	return notices
}

// SaveProblem says why the game is not being saved, or is empty if it is.
func (s *Session) SaveProblem() string {
	if err := s.store.Problem(); err != nil {
		return "Not saving: " + err.Error() + "."
	}
	return ""
}

func (s *Session) notify(kind NoticeKind, text string) {
	s.notices = append(s.notices, Notice{kind, text})
}

// noticeDamage makes one message of all the damage, however much there is.
func (s *Session) noticeDamage() {
	damage := s.store.TakeDamage()
	if len(damage) == 0 {
		return
	}
	var lost []string
	named := map[string]bool{}
	for _, d := range damage {
		if part := partName(d.Key); d.Lost && !named[part] {
			lost, named[part] = append(lost, part), true
		}
	}
	if len(lost) == 0 {
		s.notify(NoticeDamage, "The save was damaged and has been set aside. The last good copy is in use.")
		return
	}
	s.notify(NoticeDamage, "The save was damaged and has been set aside. There was no good copy of: "+strings.Join(lost, ", ")+".")
}
