//go:build !js

package drive

import (
	"encoding/json"
	"strings"
	"testing"
)

// Browser is a page in Firefox or WebKit, worked by WebDriver's commands.
type Browser struct {
	Page
	send func(c command, params object, result any) error
}

type object = map[string]any

// A command of WebDriver has a name in Firefox's protocol, and a path in WebKit's.
type command struct{ name, path string }

var (
	navigate = command{"WebDriver:Navigate", "/url"}
	execute  = command{"WebDriver:ExecuteScript", "/execute/sync"}
	perform  = command{"WebDriver:PerformActions", "/actions"}
)

func newBrowser(t testing.TB, send func(command, object, any) error) *Browser {
	b := &Browser{send: send}
	b.Page = newPage(t, b)
	return b
}

// Visit goes to an address, and does not wait for the game.
func (b *Browser) Visit(url string) { Check(b.t, b.send(navigate, object{"url": url}, nil)) }

func (b *Browser) evaluate(expression string) ([]byte, error) {
	var result struct{ Value json.RawMessage }
	err := b.send(execute, object{"script": "return " + expression, "args": []any{}}, &result)
	return result.Value, err
}

func (b *Browser) perform(source string, actions ...object) {
	Check(b.t, b.send(perform, object{"actions": []object{{"type": source, "id": source, "actions": actions}}}, nil))
}

func moveTo(at Point) object {
	return object{"type": "pointerMove", "x": int(at[0]), "y": int(at[1]), "duration": 0}
}

func button(action string) object { return object{"type": action, "button": 0} }

func (b *Browser) Click(at Point) {
	b.perform("pointer", moveTo(at), button("pointerDown"), button("pointerUp"))
}

func (b *Browser) Lift(from, over Point) {
	b.perform("pointer", moveTo(from), button("pointerDown"), moveTo(over))
}

func (b *Browser) Up(at Point) { b.perform("pointer", moveTo(at), button("pointerUp")) }

// keyCodes writes the keys that have no character as WebDriver does.
var keyCodes = strings.NewReplacer("Enter", "\uE006", "Escape", "\uE00C", "ArrowLeft", "\uE012", "ArrowRight", "\uE014", "ArrowDown", "\uE015")

// Key takes no modifier.
func (b *Browser) Key(name string) {
	key := keyCodes.Replace(name)
	b.perform("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
}
