package page

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"syscall/js"

	"milligan/scene/internal/app"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

const (
	placed      = "position:fixed;box-sizing:border-box;margin:0;border:0;outline:0;background:none;"
	unseenStyle = placed + "padding:0;opacity:0;overflow:hidden;pointer-events:none;cursor:pointer"
	// Under 16px, iOS zooms the page when the field is focused.
	fieldStyle = placed + "padding:0 14px;font:17px system-ui,sans-serif;color:var(--text);caret-color:var(--accent);touch-action:manipulation"
)

// mirror is the real elements that lie over what the canvas shows.
type mirror struct {
	root, live js.Value
	nodes      []*node
	dialog     string
	focus      string
	palette    sprites.Palette
	updating   bool // focusing and removing elements fire events of their own
}

// node is one element, with what it was last set to.
type node struct {
	value js.Value
	nodeState
}

type nodeState struct {
	id, label            string
	role                 ui.Role
	rect                 geom.Rect
	on, disabled, direct bool
}

func (p *Page) buildMirror() {
	m := &p.mirror
	p.labelCanvas()
	p.canvas.Call("setAttribute", "role", "application")
	m.root, m.live = p.create("main", "outline:0"), p.create("div", unseenStyle+";left:0;top:0;width:1px;height:1px")
	m.root.Set("tabIndex", -1)
	m.live.Call("setAttribute", "role", "log")
	m.live.Call("setAttribute", "aria-live", "polite")
	p.document.Get("body").Call("append", m.root, m.live)

	on(m.root, "focusin", func(e js.Value) {
		if target := e.Get("target"); tagOf(target) == "INPUT" && !m.updating {
			p.post(input.Focus{ID: target.Get("name").String()})
		}
	})
	on(m.root, "input", func(e js.Value) { p.post(input.Edit{Text: e.Get("target").Get("value").String()}) })
}

// Speak has a screen reader say something.
func (p *Page) Speak(text string) {
	if text == "" {
		return
	}
	// A new node is read out even if its words are the same as the last.
	line := p.create("p", "")
	line.Set("textContent", text)
	p.mirror.live.Call("replaceChildren", line)
}

// Mirror makes the real elements match an outline.
func (p *Page) Mirror(o app.Outline, palette sprites.Palette) {
	m := &p.mirror
	m.updating = true
	defer func() { m.updating = false }()
	p.colour(palette)
	if o.Dialog != m.dialog {
		m.dialog, m.focus = o.Dialog, ""
		if m.root.Call("contains", p.document.Get("activeElement")).Bool() {
			m.root.Call("focus", map[string]any{"preventScroll": true}) // a reader keeps its place
		}
		m.truncate(0)
		role := "main"
		if o.Dialog != "" {
			role = "dialog"
		}
		m.root.Call("setAttribute", "role", role)
		m.root.Call("setAttribute", "aria-label", cmp.Or(o.Dialog, p.text("table")))
	}
	var field js.Value
	for i, e := range o.Elements {
		if i < len(m.nodes) && m.nodes[i].role != e.Role {
			m.truncate(i)
		}
		if i == len(m.nodes) {
			m.nodes = append(m.nodes, p.newNode(e))
		}
		m.nodes[i].set(e)
		if e.Input != nil && e.ID == o.Focus {
			field = m.nodes[i].value
		}
	}
	m.truncate(len(o.Elements))

	if o.Focus != m.focus && field.Truthy() {
		field.Call("focus", map[string]any{"preventScroll": true})
	} else if active := p.document.Get("activeElement"); !field.Truthy() && tagOf(active) == "INPUT" {
		active.Call("blur")
	}
	m.focus = o.Focus
}

func (m *mirror) truncate(length int) {
	for _, n := range m.nodes[length:] {
		n.value.Call("remove")
	}
	m.nodes = m.nodes[:length]
}

func (p *Page) newNode(e ui.Element) *node {
	n := &node{}
	switch e.Role {
	case "":
		n.value = p.create("p", unseenStyle)
	case ui.RoleField:
		n.value = p.create("input", fieldStyle)
		n.value.Set("value", e.Input.Text)
		for name, value := range map[string]string{"dir": "auto", "autocomplete": "off", "spellcheck": "false", "enterkeyhint": "go"} {
			n.value.Call("setAttribute", name, value)
		}
		if e.Input.Numeric {
			n.value.Set("inputMode", "numeric")
		}
	default:
		n.value = p.create("button", unseenStyle)
		n.value.Set("tabIndex", -1) // the game has its own focus
		n.value.Call("setAttribute", "role", string(e.Role))
	}
	p.mirror.root.Call("append", n.value)
	return n
}

func (n *node) set(e ui.Element) {
	state := nodeState{e.ID, e.Label, e.Role, e.Rect, e.On, e.Disabled, e.Direct}
	if state == n.nodeState {
		return
	}
	n.nodeState = state
	style := n.value.Get("style")
	for name, length := range map[string]float64{"left": e.Rect.X, "top": e.Rect.Y, "width": max(e.Rect.W, 1), "height": max(e.Rect.H, 1)} {
		style.Set(name, fmt.Sprintf("%.1fpx", length))
	}
	n.value.Set("name", e.ID)
	n.value.Set("disabled", e.Disabled)
	switch e.Role {
	case ui.RoleField:
		n.value.Set("placeholder", e.Label)
		n.value.Call("setAttribute", "aria-label", e.Label)
		return
	case ui.RoleSwitch, ui.RoleRadio:
		n.value.Call("setAttribute", "aria-checked", strconv.FormatBool(e.On))
	}
	n.value.Set("textContent", e.Label)
	style.Set("pointerEvents", "none")
	if e.Direct {
		style.Set("pointerEvents", "auto")
	}
}

// colour gives the browser's own bars, and the fields, the theme's colours.
func (p *Page) colour(palette sprites.Palette) {
	if palette == p.mirror.palette {
		return
	}
	p.mirror.palette = palette
	hex := func(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	for name, c := range map[string]color.RGBA{"--baize": palette.Bar, "--text": palette.Text, "--muted": palette.Muted, "--accent": palette.Accent} {
		p.document.Get("documentElement").Get("style").Call("setProperty", name, hex(c))
	}
	if meta := p.document.Call("querySelector", `meta[name="theme-color"]`); meta.Truthy() {
		meta.Set("content", hex(palette.Bar))
	}
}
