//go:build !js

package drive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
)

// Page is the game's page, in any browser.
type Page struct {
	Player
	engine engine
}

// An engine is one browser's way to work a page.
type engine interface {
	device
	// Visit goes to an address, and does not wait for the game.
	Visit(url string)
	// evaluate returns the value of a JavaScript expression, or of its promise, as JSON.
	evaluate(expression string) ([]byte, error)
}

func newPage(t testing.TB, e engine) Page { return Page{Player{device: e, t: t}, e} }

// Open goes to an address and waits for the table to settle.
func (p *Page) Open(url string) View {
	p.engine.Visit(url)
	return p.Settle()
}

// Eval returns the value of a JavaScript expression, or of its promise, in a Tab or a Browser.
func Eval[V any](page interface{ eval(string, any) }, expression string) (value V) {
	page.eval(expression, &value)
	return value
}

func (p *Page) eval(expression string, into any) {
	text, err := p.engine.evaluate(expression)
	Check(p.t, err)
	Check(p.t, json.Unmarshal(text, into))
}

// Run runs JavaScript statements.
func (p *Page) Run(script string) { Eval[bool](p, "(async () => {"+script+"\n; return true })()") }

// WaitFor waits for a JavaScript expression, or its promise, to be truthy, through any reload.
func (p *Page) WaitFor(expression string) {
	Until(p.t, expression, func() bool {
		done, _ := p.engine.evaluate("(async () => Boolean(await (" + expression + ")))()")
		return string(done) == "true"
	})
}

// Fill presses a text field, types over what it has and submits it.
func (p *Page) Fill(field, text string) {
	p.Press(field)
	p.WaitFor(`document.activeElement.tagName === "INPUT"`)
	p.Run("document.activeElement.select()")
	for _, character := range text {
		p.Key(string(character))
	}
	p.Key("Enter")
}

// viewScript gives the page's complaint, or else the view once the loading screen has gone.
const viewScript = `document.querySelector("#trouble:not([hidden])")?.innerText ??
	(document.getElementById("curtain")?.hidden ? window.milligan.view() : null)`

func (p *Page) view() (View, error) {
	text, err := p.engine.evaluate(viewScript)
	switch {
	case err != nil:
		return View{}, err
	case string(text) == "null":
		return View{}, errors.New("the page is still loading")
	case bytes.HasPrefix(text, []byte(`"`)):
		return View{}, fmt.Errorf("%w: %s", errStopped, text)
	}
	return parseView(text)
}
