package dialogs

import (
	"testing"
	"time"

	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/record/store"
	"milligan/internal/session"
	"milligan/rules"
	"milligan/scene/internal/host/platform/platformtest"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/scene/internal/ui/uitest"
)

// rig is the dialogs with no table under them, on a save of their own.
type rig struct {
	*Env
	uitest.Reader
	host  *platformtest.Host
	asked screenLog
}

// screenLog notes the screens that are asked for.
type screenLog struct {
	next  ui.Action
	names []string
	task  exercise.Task
}

func (l *screenLog) Review(game.Game)                            { l.names = append(l.names, "review") }
func (l *screenLog) ReviewShared(rules.Game)                     { l.names = append(l.names, "review") }
func (l *screenLog) Play()                                       { l.names = append(l.names, "play") }
func (l *screenLog) Exercise(task exercise.Task, next ui.Action) { l.task, l.next = task, next }

type english struct{}

func (english) Failed() bool { return false }
func (english) Retry()       {}

func newRigOn(t testing.TB, save store.Database, now time.Time) *rig {
	r := &rig{host: &platformtest.Host{Now: now}}
	s := session.Open(session.Config{Store: store.New(save), Now: r.host.Clock})
	t.Cleanup(s.Close)
	r.Env = &Env{Session: s, Voice: uitest.NewVoice(), Host: r.host, Stack: &ui.Stack{}, Screens: &r.asked, Translation: english{}}
	r.Reader = uitest.Reader{T: t, Lay: func(c *paint.Canvas) *ui.Controls {
		tall := geom.XYWH(0, 0, 1000, 2000)
		r.Stack.Lay(c, r.Language, ui.Room{Safe: tall})
		return r.Stack.Controls()
	}}
	return r
}

// newRig opens a game, and plays some moves in it.
func newRig(t *testing.T, game string, moves ...string) *rig {
	r := newRigOn(t, store.Memory{}, time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC))
	if err := OpenText(r.Env, game); err != nil {
		t.Fatal(err)
	}
	for _, text := range moves {
		move, _ := rules.ParseMove(text)
		if err := r.Table.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return r
}
