package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"milligan/internal/words"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
)

// rig is some controls on a canvas, and a list of the actions that have been done.
type rig struct {
	*Controls
	t      *testing.T
	canvas *paint.Canvas
	stack  Stack
	done   []string
}

func newRig(t *testing.T) *rig {
	return &rig{Controls: &Controls{}, t: t, canvas: paint.NewCanvas(nil)}
}

func (r *rig) action(label string) Action {
	return Action{ID: label, Label: label, Do: func() { r.done = append(r.done, label) }}
}

// items returns rows that are named "row 0" and so on.
func (r *rig) items(count int) (rows []Widget) {
	for i := range count {
		rows = append(rows, r.action(fmt.Sprint("row ", i)).Item(""))
	}
	return rows
}

// open shows a dialog on a screen.
func (r *rig) open(d Dialog, width, height, textScale float64) {
	r.stack.Push(func() Dialog { return d })
	r.lay(width, height, textScale)
}

func (r *rig) lay(width, height, textScale float64) {
	r.stack.Lay(r.canvas, words.Language{}, Room{Safe: geom.XYWH(0, 0, width, height), TextScale: textScale})
	r.Controls = r.stack.Controls()
}

func (r *rig) show(panel Panel, in Berth, textScale float64) geom.Rect {
	page := Page{Canvas: r.canvas}
	box := panel.Lay(&page, in, textScale)
	r.Set(page)
	return box
}

// rect returns the part of a control that is in sight.
func (r *rig) rect(id string) geom.Rect {
	elements := r.Elements()
	if i := slices.IndexFunc(elements, func(e Element) bool { return e.ID == id }); i >= 0 {
		return elements[i].Rect
	}
	return geom.Rect{}
}

func (r *rig) captions() []paint.Caption {
	return r.canvas.Frame(func() { r.Draw(r.canvas) }).Captions
}

// caption returns the line that is drawn with those words in it.
func (r *rig) caption(text string) paint.Caption {
	r.t.Helper()
	for _, c := range r.captions() {
		if strings.Contains(c.Text, text) && !c.Cut {
			return c
		}
	}
	r.t.Fatalf("%q is not drawn, among %v", text, r.captions())
	return paint.Caption{}
}

func (r *rig) do(action func()) {
	if action != nil {
		action()
	}
}

func (r *rig) keys(names ...string) {
	for _, name := range names {
		r.do(r.Key(input.Key{Name: name}))
	}
}

func (r *rig) tap(at geom.Pt) {
	r.Gesture(gesture.Gesture{Kind: gesture.Press, From: at, At: at})
	r.do(r.Gesture(gesture.Gesture{Kind: gesture.Tap, From: at, At: at}))
}

func (r *rig) drag(from, to geom.Pt) {
	r.Gesture(gesture.Gesture{Kind: gesture.Press, From: from, At: from})
	r.Gesture(gesture.Gesture{Kind: gesture.Drag, From: from, At: to})
	r.do(r.Gesture(gesture.Gesture{Kind: gesture.Drop, From: from, At: to}))
}

func (r *rig) wantDone(labels ...string) {
	r.t.Helper()
	if !slices.Equal(r.done, labels) {
		r.t.Errorf("%q were done, want %q", r.done, labels)
	}
}
