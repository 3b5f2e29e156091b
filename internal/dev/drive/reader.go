//go:build !js

package drive

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
)

// Spoken is a node of the browser's accessibility tree, as a screen reader gets it.
type Spoken struct {
	Role, Name       string
	Focused, Checked bool
	Within           *Spoken // the nearest node around it that has a name

	element cdp.BackendNodeID
}

func (s *Spoken) String() string {
	if s == nil {
		return "nothing"
	}
	return fmt.Sprintf("%s %q", s.Role, s.Name)
}

// Tree returns the named nodes of the accessibility tree in reading order, apart from runs of text.
func (tab *Tab) Tree() []*Spoken {
	all := Call(tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, n := range all {
		byID[n.NodeID] = n
	}
	var tree []*Spoken
	var visit func(n *accessibility.Node, within *Spoken)
	visit = func(n *accessibility.Node, within *Spoken) {
		s := &Spoken{Role: valueText(n.Role), Name: valueText(n.Name), Within: within, element: n.BackendDOMNodeID}
		for _, p := range n.Properties {
			s.Focused = s.Focused || p.Name == "focused" && valueText(p.Value) == "true"
			s.Checked = s.Checked || p.Name == "checked" && valueText(p.Value) == "true"
		}
		if !n.Ignored && s.Name != "" && s.Role != "StaticText" && s.Role != "InlineTextBox" {
			tree, within = append(tree, s), s
		}
		for _, id := range n.ChildIDs {
			if child := byID[id]; child != nil {
				visit(child, within)
			}
		}
	}
	visit(all[0], nil)
	return tree
}

func valueText(v *accessibility.Value) string {
	var value any
	if v == nil || json.Unmarshal(v.Value, &value) != nil {
		return ""
	}
	return fmt.Sprint(value)
}

// Explore returns the node of the tree that the browser's hit test finds under a finger, or nil.
func (tab *Tab) Explore(tree []*Spoken, at Point) *Spoken {
	hit := Call(tab, dom.GetNodeForLocation, dom.GetNodeForLocationParams{X: int64(math.Round(at[0])), Y: int64(math.Round(at[1]))})
	for _, s := range tree {
		if s.element == hit.BackendNodeID {
			return s
		}
	}
	return nil
}

// Activate presses a control as Chromium does for a screen reader: with the
// events of a click at its middle, and no pointer behind them.
func (tab *Tab) Activate(name string) {
	tab.WaitFor(fmt.Sprintf(`document.getElementsByName(%q)[0]`, name)) // It comes a frame after the view has it.
	tab.Run(fmt.Sprintf(`const button = document.getElementsByName(%q)[0], box = button.getBoundingClientRect();
		const click = {bubbles: true, pointerId: 1, pointerType: "", clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
		for (const type of ["pointerdown", "pointerup", "click"]) {
			button.dispatchEvent(new PointerEvent(type, {...click, detail: Number(type === "click")}));
		}`, name))
}
