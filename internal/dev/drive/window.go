//go:build !js

package drive

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Window is the desktop game on a Display, worked by xdotool.
type Window struct {
	Player
	display  *Display
	process  *process
	viewFile string
	id       string
}

// Launch starts the game in an empty folder, and waits for its window.
func (d *Display) Launch(program string, args ...string) *Window {
	w := &Window{display: d, viewFile: filepath.Join(d.t.TempDir(), "view.json")}
	w.Player = Player{device: w, t: d.t}
	cmd := d.command(program, args...)
	cmd.Dir = d.t.TempDir()
	cmd.Env = append(cmd.Env, "MILLIGAN_VIEW="+w.viewFile)
	w.process = start(d.t, cmd)
	w.Settle()
	Until(d.t, `a window titled "Milligan"`, func() bool {
		id, err := d.command("xdotool", "search", "--onlyvisible", "--name", "^Milligan$").Output()
		w.id = strings.TrimSpace(string(id))
		return err == nil
	})
	w.xdotool("windowactivate --sync %s", w.id)
	return w
}

// Kill ends the game with no chance to save.
func (w *Window) Kill() { w.process.killAfter(0) }

// Signal sends the game a signal, and waits for it to end without an error.
func (w *Window) Signal(signal os.Signal) {
	Check(w.t, w.process.cmd.Process.Signal(signal))
	w.process.wait()
}

// Close closes the window as its button does, and waits for the game to end without an error.
func (w *Window) Close() {
	w.xdotool("key alt+F4")
	w.process.wait()
}

// Move puts the window's frame somewhere else on the screen.
func (w *Window) Move(x, y int) { w.reshape("windowmove %s %d %d", w.id, x, y) }

// ToggleMaximised maximises or restores the window.
func (w *Window) ToggleMaximised() { w.reshape("key alt+F10") }

// reshape runs a command, and waits until the window manager has acted on it. xdotool's own --sync can return too soon.
func (w *Window) reshape(format string, args ...any) {
	before := w.Geometry()
	w.xdotool(format, args...)
	Until(w.t, "the window to change", func() bool { return w.Geometry() != before })
}

// Geometry describes the window's place and size.
func (w *Window) Geometry() string {
	_, geometry, _ := strings.Cut(w.xdotool("getwindowgeometry %s", w.id), "\n")
	return strings.Join(strings.Fields(geometry), " ")
}

// Hold keeps a key down, by its X name or code, for long enough to repeat.
func (w *Window) Hold(key string, length time.Duration) {
	w.xdotool("keydown %s sleep %f keyup %[1]s", key, length.Seconds())
}

// Shrink gives the window a smaller size, and waits for the table to fit it.
func (w *Window) Shrink(width, height int) {
	w.xdotool("windowsize %s %d %d", w.id, width, height)
	w.Wait("the table to fit the window", func(v View) bool { return v.Idle && Screen{Width: width, Height: height}.fits(v) })
}

// CPUTime returns the time used so far by the game's threads, as Linux counts it.
func (w *Window) CPUTime() time.Duration {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", w.process.cmd.Process.Pid))
	var total time.Duration
	for _, thread := range threads {
		var used time.Duration
		stat, _ := os.ReadFile(thread) // A thread may have just ended.
		fmt.Sscan(string(stat), &used)
		total += used
	}
	if total == 0 {
		fail(w.t, "this system does not report the game's CPU time")
	}
	return total
}

func (w *Window) xdotool(format string, args ...any) string {
	return w.display.Run("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

func (w *Window) view() (View, error) {
	if !w.process.running() {
		return View{}, fmt.Errorf("%w: %v", errStopped, w.process)
	}
	text, err := os.ReadFile(w.viewFile)
	if err != nil {
		return View{}, err
	}
	return parseView(text)
}

func (w *Window) mouse(at Point, then string) {
	w.xdotool("mousemove --window %s %.0f %.0f %s", w.id, at[0], at[1], then)
}

func (w *Window) Click(at Point) { w.mouse(at, "mousedown 1 mouseup 1") }
func (w *Window) Up(at Point)    { w.mouse(at, "mouseup 1") }

// Lift rocks the card from side to side until the game sees a drag. A window
// learns where the mouse is only once a frame, so leaving at once could move
// the press itself.
func (w *Window) Lift(from, over Point) {
	w.mouse(from, "mousedown 1")
	side := 12.0
	w.Wait("a drag to start", func(v View) bool {
		side = -side
		w.mouse(Point{from[0] + side, from[1]}, "")
		return v.Dragging
	})
	w.mouse(over, "")
}

func (w *Window) Key(name string) {
	w.xdotool("key %s", strings.NewReplacer("Arrow", "", "Enter", "Return", "Space", "space", "?", "question").Replace(name))
}
