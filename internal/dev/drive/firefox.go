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

// marionette is a session in Firefox's own remote protocol.
type marionette struct {
	conn     net.Conn
	incoming *bufio.Reader
}

// StartFirefox opens Firefox, with an empty profile, until the display's test ends.
// It needs a display because it has no WebGL when headless.
func (d *Display) StartFirefox() *Browser {
	t := d.t
	profile := t.TempDir()
	Check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644))
	process := start(t, d.command(FindFirefox(), "--marionette", "--no-remote", "--profile", profile, "--width=800", "--height=700"))

	f := &marionette{}
	process.until(func() bool {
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
			process.killAfter(patience)
		}
		f.conn.Close()
	})
	Check(t, f.receive(new(any))) // its greeting
	Check(t, f.call("WebDriver:NewSession", object{}, nil))
	return newBrowser(t, func(c command, params object, result any) error { return f.call(c.name, params, result) })
}

// call sends a command and reads its answer, which is [1, id, error, result].
func (f *marionette) call(command string, params object, result any) error {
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
func (f *marionette) receive(into any) error {
	f.conn.SetDeadline(time.Now().Add(patience))
	var length int64
	if _, err := fmt.Fscanf(f.incoming, "%d:", &length); err != nil {
		return err
	}
	return json.NewDecoder(io.LimitReader(f.incoming, length)).Decode(into)
}
