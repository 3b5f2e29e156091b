package page

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"syscall/js"
	"time"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// mirror is the real elements that lie, unseen, over what the canvas shows.
type mirror struct {
	canvas, root js.Value
	region       js.Value            // in root: the table's main element, or a dialog
	log          js.Value            // in region: what is to be read out
	opened       time.Time           // when those two were made
	dialog       string              // the title of that dialog
	nodes        map[string]*node    // by key, so that a control keeps its element while others come and go
	groups       map[string]js.Value // of radio buttons, by the key of the first
	focus        string              // the control that has the game's focus
	palette      sprites.Palette
	updating     bool // focusing and removing elements fire events of their own
}

func newMirror(canvas js.Value, q *queue) *mirror {
	m := &mirror{canvas: canvas, root: create("div", "")}
	m.labelCanvas()
	setAttributes(m.canvas, "role", "application")
	document.Get("body").Call("append", m.root)

	on(document, "focusin", func(e js.Value) {
		target := e.Get("target")
		if id := controlID(target); !m.updating && id != m.focus && m.holds(target) && !target.Equal(m.region) {
			m.focus = "" // so the browser's stays where it is, even on a place, which the game cannot focus
			q.postNow(input.Focus{ID: id})
		}
	})
	on(m.root, "input", func(e js.Value) { q.post(input.Edit{Text: e.Get("target").Get("value").String()}) })
	return m
}

func (m *mirror) labelCanvas() { setAttributes(m.canvas, "aria-label", text("canvas")) }

// holds reports whether an event's target is the canvas or part of the mirror.
func (m *mirror) holds(target js.Value) bool {
	return target.Equal(m.canvas) || tagOf(target) != "" && m.root.Call("contains", target).Bool()
}

// Speak has a screen reader say something.
func (m *mirror) Speak(words string) {
	const noticed = 150 * time.Millisecond // what a live region starts with is not read
	if words == "" {
		return
	}
	if wait := noticed - time.Since(m.opened); wait > 0 {
		time.AfterFunc(wait, func() { m.Speak(words) })
		return
	}
	// A new node is read out even if its words are the same as the last.
	line := create("p", "")
	line.Set("textContent", words)
	m.log.Call("replaceChildren", line)
}

// Mirror makes the real elements, and the browser's focus, match an outline.
func (m *mirror) Mirror(o app.Outline, palette sprites.Palette) {
	m.updating = true
	defer func() { m.updating = false }()
	m.colour(palette)
	style := m.root.Get("style")
	style.Set("cursor", m.canvas.Get("style").Get("cursor"))
	style.Call("setProperty", "--text-scale", o.TextScale)

	active := document.Get("activeElement")
	fresh := !m.region.Truthy() || o.Dialog != m.dialog
	if fresh {
		m.newRegion(o.Dialog)
	}
	m.arrange(o.Elements)
	lost := active.Truthy() && !active.Equal(document.Get("activeElement"))
	if o.Focus != m.focus || lost || fresh && active.Equal(m.canvas) {
		m.focus = o.Focus
		m.takeFocus()
	}
}

func (m *mirror) newRegion(dialog string) {
	m.dialog, m.nodes, m.groups = dialog, nil, nil
	if dialog == "" {
		m.region = create("main", "")
	} else {
		m.region = create("div", "outline:0")
		setAttributes(m.region, "role", "dialog", "aria-modal", "true", "tabindex", "-1")
	}
	setAttributes(m.region, "aria-label", cmp.Or(dialog, text("table")))
	// VoiceOver ignores a live region outside a modal dialog.
	m.log, m.opened = create("div", unseenStyle+"pointer-events:none;left:0;top:0;width:1px;height:1px"), time.Now()
	setAttributes(m.log, "role", "log", "aria-live", "polite")
	m.region.Call("append", m.log)
	m.root.Call("replaceChildren", m.region)
}

// arrange gives each element a node, in order, with each run of radio buttons in a named group.
func (m *mirror) arrange(elements []ui.Element) {
	keys, nodes, groups := keysOf(elements), map[string]*node{}, map[string]js.Value{}
	for i, key := range keys {
		if n := m.nodes[key]; n != nil && n.role == elements[i].Role {
			nodes[key] = n
		}
	}
	for key, n := range m.nodes {
		if nodes[key] == nil {
			n.value.Call("remove")
		}
	}
	outer, inner := children{parent: m.region}, children{}
	for i, e := range elements {
		key := keys[i]
		if nodes[key] == nil {
			nodes[key] = newNode(e)
		}
		nodes[key].set(e)
		if e.Role != ui.RoleRadio {
			outer.add(nodes[key].value)
			continue
		}
		if i == 0 || elements[i-1].Role != ui.RoleRadio || elements[i-1].Group != e.Group {
			if groups[key] = m.groups[key]; !groups[key].Truthy() {
				groups[key] = create("div", "")
			}
			setAttributes(groups[key], "role", "radiogroup", "aria-label", cmp.Or(e.Group, m.dialog))
			outer.add(groups[key])
			inner = children{parent: groups[key]}
		}
		inner.add(nodes[key].value)
	}
	for key, group := range m.groups {
		if !groups[key].Truthy() {
			group.Call("remove")
		}
	}
	m.nodes, m.groups = nodes, groups
}

// keysOf names each element: by its ID, and else by how many before it had the same one, or none.
func keysOf(elements []ui.Element) []string {
	keys, seen := make([]string, len(elements)), map[string]int{}
	for i, e := range elements {
		keys[i] = e.ID
		if count := seen[e.ID]; count > 0 || e.ID == "" {
			keys[i] += "#" + strconv.Itoa(count)
		}
		seen[e.ID]++
	}
	return keys
}

// children puts an element's children in order. It moves none that is in place
// already, as a move would take the focus from it.
type children struct{ parent, last js.Value }

func (c *children) add(child js.Value) {
	next := c.parent.Get("firstChild")
	if c.last.Truthy() {
		next = c.last.Get("nextSibling")
	}
	if !next.Equal(child) {
		c.parent.Call("insertBefore", child, next)
	}
	c.last = child
}

// takeFocus gives the browser's focus to the control that has the game's. With
// none, it goes to the dialog or else the canvas, where the keys work the cards.
func (m *mirror) takeFocus() {
	target := m.canvas
	if n := m.nodes[m.focus]; n != nil {
		target = n.value
	} else if m.dialog != "" {
		target = m.region
	}
	target.Call("focus", map[string]any{"preventScroll": true})
}

// colour gives the browser's own bars, and the fields, the theme's colours.
func (m *mirror) colour(palette sprites.Palette) {
	if palette == m.palette {
		return
	}
	m.palette = palette
	hex := func(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	for name, c := range map[string]color.RGBA{"--baize": palette.Bar, "--text": palette.Text, "--muted": palette.Muted, "--accent": palette.Accent} {
		document.Get("documentElement").Get("style").Call("setProperty", name, hex(c))
	}
	if meta := document.Call("querySelector", `meta[name="theme-color"]`); meta.Truthy() {
		meta.Set("content", hex(palette.Bar))
	}
}
