package ui

import (
	"fmt"
	"testing"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

func TestFocusScrollsIntoSight(t *testing.T) {
	for _, key := range []string{input.Tab, input.ArrowDown} {
		r := newRig(t)
		r.open(Dialog{Focus: "row 0", Body: Rows(r.items(30)...)}, 320, 400, 1)
		for i := 1; i < 30; i++ {
			r.keys(key)
			if id := fmt.Sprint("row ", i); r.FocusID() != id || r.rect(id).H < Target {
				t.Fatalf("%s goes to %q, and %q shows %v", key, r.FocusID(), id, r.rect(id))
			}
		}
		r.keys(input.Enter)
		r.wantDone("row 29")
	}
}

func TestTheKeyboardReachesTheEndOfAListThatIsMadeAsItScrolls(t *testing.T) {
	r := newRig(t)
	rows := r.items(200)
	r.open(Dialog{Focus: "row 0", Body: List(len(rows), 280, rows[0], func(i int) Widget { return rows[i] })}, 320, 400, 1)
	for range 199 {
		r.keys(input.Tab)
		r.lay(320, 400, 1)
		if made := len(r.Elements()); made > 20 {
			t.Fatalf("%d elements are made", made)
		}
	}
	r.caption("row 199")
}

func TestTabPassesOverWhatCannotBeUsedAndGoesRound(t *testing.T) {
	r := newRig(t)
	off := r.action("off")
	off.Disabled = true
	r.open(Dialog{Focus: "a", Body: Column(Gap, r.action("a").Button(), off.Button(), Text("words"), r.action("b").Button())}, 400, 600, 1)
	for _, want := range []string{"b", "close", "a"} {
		if r.keys(input.Tab); r.FocusID() != want {
			t.Fatalf("Tab goes to %q, want %q", r.FocusID(), want)
		}
	}
	r.tap(r.rect("off").Centre())
	r.wantDone()
}

func TestAPressActsOnlyWhereItEnds(t *testing.T) {
	r := newRig(t)
	r.open(Dialog{Body: Row(r.action("a").Button(), r.action("b").Button())}, 400, 600, 1)
	a, b := r.rect("a").Centre(), r.rect("b").Centre()
	r.drag(a, b)
	r.wantDone()
	r.drag(a, a.Add(geom.XY(30, 0)))
	r.tap(b)
	r.wantDone("a", "b")
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	r := newRig(t)
	r.open(Dialog{Body: Rows(r.items(30)...)}, 320, 400, 1)
	from, before := r.rect("row 4").Centre(), r.rect("row 4")
	r.drag(from, from.Add(geom.XY(0, -100)))
	if after := r.rect("row 4"); after.Y != before.Y-100 {
		t.Errorf("the row goes from %v to %v", before, after)
	}
	r.wantDone()
}

func TestWhatIsScrolledOutOfSightCannotBePressed(t *testing.T) {
	r := newRig(t)
	r.open(Dialog{Body: Rows(r.items(30)...), Footer: r.action("go").Button()}, 320, 400, 1)
	r.tap(r.rect("go").Centre())
	r.Scroll(1e6)
	r.tap(r.stack.Box().Corner().Add(geom.XY(100, 20))) // on the title
	r.wantDone("go")
}
