//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/dev/drive"
)

// wantFocus waits for the browser's own focus to be on a node.
func wantFocus(t *testing.T, tab *drive.Tab, want string) {
	t.Helper()
	drive.Until(t, "the focus on "+want, func() bool {
		return slices.ContainsFunc(tab.Tree(), func(s *drive.Spoken) bool { return s.Focused && strings.HasPrefix(s.String(), want) })
	})
}

// wantUnderFinger checks that exploring by touch finds each named point.
func wantUnderFinger(t *testing.T, tab *drive.Tab, nodes map[string]string) {
	t.Helper()
	points, tree := tab.Settle().Points, tab.Tree()
	for name, want := range nodes {
		if got := tab.Explore(tree, points[name]); !strings.HasPrefix(got.String(), want) {
			t.Errorf("a finger on %s finds %v, want %s", name, got, want)
		}
	}
}

// VoiceOver reads nothing outside a modal dialog.
func TestWhatIsSaidInADialogIsSaidInsideIt(t *testing.T) {
	tab := open(t, laptop, "#deal=617")
	tab.Press("menu", "choose")
	tab.Fill("number", "6.17")
	tab.WaitFor(`document.querySelector("[aria-modal] [aria-live]").textContent.includes("6.17")`)
}

func TestAScreenReaderExploresByTouchFollowsTheFocusAndHearsGroups(t *testing.T) {
	link, move := cardMove(t)
	tab := open(t, drive.Screen{Width: 568, Height: 320, Touch: true, Still: true}, link)
	wantUnderFinger(t, tab, map[string]string{
		"stock": `button "Stock`, "f": `button "Foundations`, "r": `button "Reserve`, "1:0": `button "Pile 1`, "8:0": `button "Pile 8`,
		"menu": `button "Menu"`, "hint": `button "Hint"`, "undo": `button "Undo"`, "redo": `button "Redo"`,
	})

	// Its press on a place picks up or puts down, where a tap would move at once.
	played := len(tab.View().Moves)
	tab.Activate(move.From.String())
	if moves := tab.Settle().Moves; len(moves) != played {
		t.Fatalf("picking up played %v", moves[played:])
	}
	tab.Activate(move.To.String())
	tab.WaitMoves(played + 1)

	// The focus goes both ways.
	tab.Run(`document.getElementsByName("undo")[0].focus()`)
	tab.Wait("the focus on Undo", func(v drive.View) bool { return v.Cursor == "undo" })
	tab.Key("Enter")
	tab.WaitMoves(played)
	tab.Key("Tab")
	wantFocus(t, tab, `button "Redo"`)
	tab.Key("1")
	wantFocus(t, tab, "application")

	tab.Press("menu", "settings")
	tab.WaitFor(`document.getElementsByName("back:0")[0]`)
	tab.Run(`document.getElementsByName("back:0")[0].focus()`)
	tab.Wait("the card backs in sight", func(v drive.View) bool { return v.Has("back:0") })
	wantUnderFinger(t, tab, map[string]string{"back:0": `radio "To match"`, "theme:1": `radio "Claret"`, "close": `button "Back"`})
	var chosen []string
	for _, s := range tab.Tree() {
		if s.Role == "main" || s.Role == "radio" && (s.Within.Role != "radiogroup" || s.Within.Within.String() != `dialog "Settings"`) {
			t.Errorf("%v is in %v", s, s.Within)
		} else if s.Role == "radio" && s.Checked {
			chosen = append(chosen, s.Within.Name+": "+s.Name)
		}
	}
	for _, want := range []string{"Text size: As the system", "Table: Baize", "Card back: To match"} {
		if !slices.Contains(chosen, want) {
			t.Errorf("the groups have %q, and not %q", chosen, want)
		}
	}

	// Large text puts Choose deal far below the foot of the menu.
	tab.Press("textsize:200")
	tab.Key("Escape")
	if tab.WaitDialog("menu").Has("choose") {
		t.Fatal("Choose deal must be scrolled out of sight, for what follows")
	}
	tab.Activate("choose")
	tab.WaitDialog("choose")
	wantFocus(t, tab, "textbox")
}
