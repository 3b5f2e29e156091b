package page

import (
	"fmt"
	"strconv"
	"syscall/js"

	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
)

const (
	placed      = "position:fixed;box-sizing:border-box;margin:0;border:0;outline:0;background:none;"
	unseenStyle = placed + "padding:0;opacity:0;overflow:hidden;cursor:inherit;touch-action:pinch-zoom;"
	// Under 16px, iOS zooms the page when the field is focused.
	fieldStyle = placed + "z-index:2;padding:0 calc(14px*var(--text-scale));font:calc(17px*var(--text-scale)) system-ui,sans-serif;color:var(--text);caret-color:var(--accent);touch-action:manipulation"
)

// node is one element of the mirror, with what it was last set to.
type node struct {
	value js.Value
	nodeState
}

type nodeState struct {
	label                string
	role                 ui.Role
	rect                 geom.Rect
	on, disabled, direct bool
}

func newNode(e ui.Element) *node {
	n := &node{}
	switch e.Role {
	case "":
		n.value = create("p", unseenStyle)
	case ui.RoleField:
		n.value = create("input", fieldStyle)
		n.value.Set("value", e.Input.Text)
		setAttributes(n.value, "name", e.ID, "dir", "auto", "autocomplete", "off", "spellcheck", "false", "enterkeyhint", "go")
		if e.Input.Numeric {
			n.value.Set("inputMode", "numeric")
		}
	default:
		// It lies over any text. Tab is the game's to follow, so the browser is given no stop.
		n.value = create("button", unseenStyle+"z-index:1")
		setAttributes(n.value, "name", e.ID, "role", string(e.Role), "tabindex", "-1")
	}
	if e.Role != ui.RoleField {
		// A hit test is to find the element, and not the run of text inside it.
		n.value.Call("append", create("span", "pointer-events:none"))
	}
	return n
}

func (n *node) set(e ui.Element) {
	state := nodeState{e.Label, e.Role, e.Rect, e.On, e.Disabled, e.Direct && !e.Disabled}
	if state == n.nodeState {
		return
	}
	relabelled := e.Label != n.label
	n.nodeState = state
	style := n.value.Get("style")
	for name, length := range map[string]float64{"left": e.Rect.X, "top": e.Rect.Y, "width": max(e.Rect.W, 1), "height": max(e.Rect.H, 1)} {
		style.Set(name, fmt.Sprintf("%.1fpx", length))
	}
	style.Set("pointerEvents", "auto")
	if !n.showing() {
		style.Set("pointerEvents", "none")
	}
	switch e.Role {
	case ui.RoleField:
		setAttributes(n.value, "placeholder", e.Label, "aria-label", e.Label)
		return
	case ui.RoleSwitch, ui.RoleRadio:
		setAttributes(n.value, "aria-checked", strconv.FormatBool(e.On))
	}
	if e.Role != "" {
		// A button that is really disabled would drop the focus, and swallow a pointer's events.
		setAttributes(n.value, "aria-disabled", strconv.FormatBool(e.Disabled))
	}
	if relabelled {
		n.value.Get("firstChild").Set("textContent", e.Label)
	}
}

// showing reports whether any of the node is in sight, and not scrolled away.
func (n *node) showing() bool { return n.rect.Area() > 0 }

// setAttributes takes each name followed by its value.
func setAttributes(element js.Value, pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		element.Call("setAttribute", pairs[i], pairs[i+1])
	}
}

// controlID returns the name of the control that an element stands for, or "".
func controlID(element js.Value) string {
	if tag := tagOf(element); tag == "BUTTON" || tag == "INPUT" {
		return element.Get("name").String()
	}
	return ""
}

// tagOf returns an element's tag, and "" for anything else.
func tagOf(v js.Value) string {
	if !v.Truthy() || !v.Get("tagName").Truthy() {
		return ""
	}
	return v.Get("tagName").String()
}
