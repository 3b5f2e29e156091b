// Package uitest lets the tests of screens and dialogs read what is drawn, and press it.
package uitest

import (
	"strings"
	"testing"

	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/scene/internal/ui/paint"
)

// A Reader looks at the controls that its function lays out afresh.
type Reader struct {
	T   testing.TB
	Lay func(*paint.Canvas) *ui.Controls

	canvas *paint.Canvas
}

func (r *Reader) controls() *ui.Controls {
	if r.canvas == nil {
		r.canvas = paint.NewCanvas(nil)
	}
	return r.Lay(r.canvas)
}

// Drawn returns all the text that is drawn.
func (r *Reader) Drawn() string {
	controls := r.controls()
	var lines []string
	for _, caption := range r.canvas.Frame(func() { controls.Draw(r.canvas) }).Captions {
		lines = append(lines, caption.Text)
	}
	return strings.Join(lines, " ")
}

// Want ends the test unless each text is drawn.
func (r *Reader) Want(texts ...string) {
	r.T.Helper()
	for _, want := range texts {
		if got := r.Drawn(); !strings.Contains(got, want) {
			r.T.Fatalf("%q is not drawn, among: %s", want, got)
		}
	}
}

// WantNo ends the test if a text is drawn.
func (r *Reader) WantNo(text string) {
	r.T.Helper()
	if got := r.Drawn(); strings.Contains(got, text) {
		r.T.Fatalf("%q is drawn, among: %s", text, got)
	}
}

// Has reports whether there is a usable control of that name.
func (r *Reader) Has(id string) bool { return r.controls().Action(id) != nil }

// Press presses each control in turn.
func (r *Reader) Press(ids ...string) {
	r.T.Helper()
	for _, id := range ids {
		do := r.controls().Action(id)
		if do == nil {
			r.T.Fatalf("there is no %q to press, beside: %s", id, r.Drawn())
		}
		do()
	}
}

// NewVoice returns a Voice that speaks English, and is never allowed to sound.
func NewVoice() *feedback.Voice { return &feedback.Voice{Feedback: feedback.New(nil)} }
