//go:build !js

package drive

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"testing"
)

// FindWebKit returns WebKitGTK's small browser if it and its driver are installed, or "".
func FindWebKit() string {
	if Find("WebKitWebDriver") == "" {
		return ""
	}
	debian, _ := filepath.Glob("/usr/lib/*/webkit*gtk-*/MiniBrowser")
	others, _ := filepath.Glob("/usr/lib*/webkit*gtk-*/MiniBrowser")
	return Find(slices.Concat(debian, others)...)
}

// StartWebKit opens Safari's engine, with an empty profile, until the display's test ends.
func (d *Display) StartWebKit() *Browser {
	port := freePort(d.t)
	driver := fmt.Sprint("http://127.0.0.1:", port)
	process := start(d.t, d.command("WebKitWebDriver", fmt.Sprint("--port=", port)))
	process.until(func() bool { return request("GET", driver+"/status", nil, nil) == nil })

	options := object{"webkitgtk:browserOptions": object{"binary": FindWebKit(), "args": []string{"--automation"}}}
	var opened struct{ Value struct{ SessionID string } }
	if err := request("POST", driver+"/session", object{"capabilities": object{"alwaysMatch": options}}, &opened); err != nil {
		fail(d.t, "%v\n%v", err, process)
	}
	session := driver + "/session/" + opened.Value.SessionID
	d.t.Cleanup(func() { request("DELETE", session, nil, nil) })
	return newBrowser(d.t, func(c command, params object, result any) error {
		return request("POST", session+c.path, params, result)
	})
}

// freePort is for a program that cannot be asked to pick its own.
func freePort(t testing.TB) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Check(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// request sends a command of WebDriver, and reads its answer.
func request(method, url string, params object, result any) error {
	body, err := json.Marshal(params)
	if err != nil {
		return err
	}
	sent, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(sent)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s (%v)", method, url, answer, err)
	}
	return json.Unmarshal(answer, &result)
}
