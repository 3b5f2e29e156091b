//go:build !js

package drive

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// FindFirefox returns the Firefox on the PATH, or "".
func FindFirefox() string { return Find("firefox-esr", "firefox") }

// firefoxSettings let it pick a port, keep it from looking up any host, and
// allow WebGL on software graphics.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.manage-offline-status", false);
user_pref("webgl.force-enabled", true);
`

// Firefox is a page in Firefox, worked through its own remote protocol, Marionette.
type Firefox struct {
	Player
	conn     net.Conn
	incoming *bufio.Reader
}

// StartFirefox opens Firefox, with an empty profile, until the display's test ends.
// It needs a display because it has no WebGL when headless.
func (d *Display) StartFirefox() *Firefox {
	t := d.t
	t.Helper()
	profile := t.TempDir()
	Check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644))
	process := start(t, d.command(FindFirefox(), "--marionette", "--no-remote", "--profile", profile, "--width=800", "--height=700"))

	f := &Firefox{}
	f.Player = Player{device: firefoxDevice{f}, t: t}
	Until(t, "Firefox to start", func() bool {
		if !process.running() {
			t.Fatalf("Firefox stopped: %s", process.output())
		}
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err == nil
	})
	f.incoming = bufio.NewReader(f.conn)
	t.Cleanup(func() {
		// Quitting waits for its child processes, which still write to the profile.
		if f.call("Marionette:Quit", object{}, nil) == nil {
			poll(func() bool { return !process.running() })
		}
		f.conn.Close()
	})
	Check(t, f.receive(new(any))) // its greeting
	Check(t, f.call("WebDriver:NewSession", object{}, nil))
	return f
}

// Open loads an address afresh and waits for the table to settle.
func (f *Firefox) Open(url string) View {
	f.t.Helper()
	Check(f.t, f.call("WebDriver:Navigate", object{"url": "about:blank"}, nil))
	Check(f.t, f.call("WebDriver:Navigate", object{"url": url}, nil))
	return f.Settle()
}

// WaitFor waits for a JavaScript expression to be truthy.
func (f *Firefox) WaitFor(expression string) {
	f.t.Helper()
	Until(f.t, expression, func() (done bool) {
		return f.evaluate("Boolean("+expression+")", &done) == nil && done
	})
}

type object = map[string]any

func (f *Firefox) evaluate(expression string, value any) error {
	return f.call("WebDriver:ExecuteScript", object{"script": "return " + expression}, &struct{ Value any }{value})
}

// call sends a command and reads its answer, which is [1, id, error, result].
func (f *Firefox) call(command string, params object, result any) error {
	message, err := json.Marshal([]any{0, 1, command, params})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(f.conn, "%d:%s", len(message), message); err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	if err := f.receive(&[]any{nil, nil, &failure, result}); err != nil {
		return fmt.Errorf("%s: %w", command, err)
	}
	if failure.Error != "" {
		return fmt.Errorf("%s: %s: %s", command, failure.Error, failure.Message)
	}
	return nil
}

// receive reads a message: its length, a colon and JSON.
func (f *Firefox) receive(into any) error {
	f.conn.SetDeadline(time.Now().Add(patience))
	var length int
	if _, err := fmt.Fscanf(f.incoming, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(f.incoming, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}

type firefoxDevice struct{ *Firefox }

func (d firefoxDevice) view() (View, error) {
	var text string
	if err := d.evaluate(viewScript, &text); err != nil {
		return View{}, err
	}
	return parsePageView(text)
}

func (d firefoxDevice) perform(source string, actions ...object) {
	d.t.Helper()
	Check(d.t, d.call("WebDriver:PerformActions", object{"actions": []object{{"type": source, "id": source, "actions": actions}}}, nil))
}

func moveTo(at Point) object {
	return object{"type": "pointerMove", "x": int(at[0]), "y": int(at[1]), "duration": 0}
}

func button(action string) object { return object{"type": action, "button": 0} }

func (d firefoxDevice) Click(at Point) {
	d.perform("pointer", moveTo(at), button("pointerDown"), button("pointerUp"))
}

func (d firefoxDevice) Lift(from, over Point) {
	d.perform("pointer", moveTo(from), button("pointerDown"), moveTo(over))
}

func (d firefoxDevice) Up(at Point) { d.perform("pointer", moveTo(at), button("pointerUp")) }

// Key takes only keys that are a character.
func (d firefoxDevice) Key(name string) {
	d.perform("key", object{"type": "keyDown", "value": name}, object{"type": "keyUp", "value": name})
}
