package sound

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// recorder is a device that notes what it is asked.
type recorder struct {
	mu    sync.Mutex
	calls []string
}

func (r *recorder) play(effect Effect) { r.note(played(effect)) }
func (r *recorder) rest()              { r.note("rest") }

func (r *recorder) note(call string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls = append(r.calls, call)
}

func played(effect Effect) string { return fmt.Sprint("play ", effect) }

// wantCalls runs script on a fake clock, and checks what reaches the device.
func wantCalls(t *testing.T, script func(*Player), want ...string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		player, output := New(), &recorder{}
		player.open = func() (device, error) {
			output.note("open")
			return output, nil
		}
		script(player)
		close(player.requests)
		synctest.Wait()
		if !slices.Equal(output.calls, want) {
			t.Errorf("the device got %q, want %q", output.calls, want)
		}
	})
}

func TestDeviceIsUntouchedBeforeStart(t *testing.T) {
	wantCalls(t, func(p *Player) { p.Play(Tap) })
}

func TestDeviceOpensOnceAndRestsWhenIdle(t *testing.T) {
	wantCalls(t, func(p *Player) {
		p.Start()
		p.Start()
		p.Play(Pick)
		time.Sleep(restAfter - time.Millisecond)
		p.Play(Place)
		time.Sleep(time.Hour)
		p.Play(Home)
		time.Sleep(time.Hour)
	}, "open", played(Pick), played(Place), "rest", played(Home), "rest")
}

func TestDeviceRestsIfNothingEverPlays(t *testing.T) {
	wantCalls(t, func(p *Player) { p.Start(); time.Sleep(time.Hour) }, "open", "rest")
}

func TestStaleAndDoubledEffectsAreDropped(t *testing.T) {
	wantCalls(t, func(p *Player) {
		p.Play(Shuffle)
		time.Sleep(tooLate)
		p.Start()
		p.Play(Home)
		p.Play(Home)
		p.Play(Win)
		time.Sleep(tooSoon)
		p.Play(Home)
	}, "open", played(Home), played(Win), played(Home))
}

// The test would end in a deadlock if Play waited for the missing device.
func TestPlayDoesNotBlockWithoutADevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, attempts := New(), 0
		player.open = func() (device, error) {
			attempts++
			return nil, errors.New("no device")
		}
		for range 1000 {
			player.Start()
			player.Play(Deal)
		}
		synctest.Wait()
		if attempts != 1 {
			t.Errorf("tried the device %d times, want once", attempts)
		}
	})
}
