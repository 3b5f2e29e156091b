package app

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"milligan/internal/record/library"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/host/platform/platformtest"
	"milligan/solve"
)

func TestBadInputIsNamedAndChangesNothing(t *testing.T) {
	for want, event := range map[string]input.Event{
		"Move 2 (1-r)":       input.Link{Text: "#deal=1&moves=d,1-r"},
		"Line 1: “ZZ”":       input.File{Name: "a.txt", Data: []byte("1: ZZ")},
		"b.txt. It is gone":  input.File{Name: "b.txt", Err: errors.New("it is gone")},
		"could be a decimal": input.Paste{Text: "1.5"},
	} {
		r := newRig(t, "deal: 617\nmoves: d")
		r.Handle(event)
		r.wantMessage(want)
		r.wantMoves("d")
	}
	r := newRig(t, "deal: 617\nmoves: d")
	r.press("menu", "choose")
	r.keys("0", input.Enter)
	r.wantMessage("deals start at 1")
	r.wantMoves("d")
	if r.keys("4", "2", "x", input.Backspace, input.Enter); r.View().Deal != "42" || r.View().Dialog != "" {
		t.Errorf("deal %s is open, under dialog %q", r.View().Deal, r.View().Dialog)
	}
}

func TestChooseDealKeepsItsTextAndTakesASharedGame(t *testing.T) {
	r := newRig(t, "1")
	r.change(func(s *library.Settings) { s.Tips = false })
	stock := r.point("stock")
	r.press("menu", "choose", "ok")
	r.wantMessage("Type a deal number")
	if r.click(stock); r.settle().Dialog != "choose" {
		t.Fatal("a tap outside closed the field")
	}
	r.Handle(input.Paste{Text: "deal: 617\nmoves: d"})
	r.wantMoves("d")
}

func TestAPastedGameOpensThroughADialog(t *testing.T) {
	r := newRig(t, "1")
	r.press("menu")
	r.Handle(input.Paste{Text: "617"})
	if v := r.settle(); v.Deal != "617" || v.Dialog != "" {
		t.Errorf("deal %s is open, under dialog %q", v.Deal, v.Dialog)
	}
}

func TestShareCopiesALinkOrText(t *testing.T) {
	r := newRig(t, "deal: 1\nmoves: d 3-f")
	if r.press("menu", "this-game", "share", "copy-game"); r.host.Clipboard != "deal: 1\nmoves: d 3-f\n" {
		t.Errorf("a window copies %q", r.host.Clipboard)
	}
	r.host.Page = "https://example.org/m/"
	if r.press("menu", "this-game", "share", "copy-deal"); r.host.Clipboard != "https://example.org/m/#deal=1" {
		t.Errorf("a page copies %q", r.host.Clipboard)
	}
}

func TestWithNoClipboardShareOffersTheFile(t *testing.T) {
	r := newRig(t, "deal: 1\nmoves: d")
	r.host.Err = platform.ErrNoClipboard
	r.press("menu", "this-game", "share", "copy-game")
	r.wantMessage("needs xclip")
	r.host.Err = nil
	r.press("save-game")
	if got := string(r.host.FileData); got != "deal: 1\nmoves: d\n" {
		t.Errorf("the file holds %q", got)
	}
}

func TestASavedGameOnOneLineOpensFromChooseDeal(t *testing.T) {
	r := newRig(t, "1")
	r.press("menu", "choose")
	r.Handle(input.Edit{Text: "deal: 617 moves: d d"})
	r.press("ok")
	r.wantMoves("d d")
}

func TestAWonDailyIsSharedWithALinkAndNoMoves(t *testing.T) {
	r := device{host: platformtest.Host{Page: "https://example.org/", ShareSheet: true}}.play(t, "1")
	r.session.Players.Create("Ann")
	r.change(func(s *library.Settings) { s.Tips = false })
	r.wantDrawn("Today's deal")
	r.press("todays-deal", "today")
	game := r.session.Table.Game()
	line := solve.Solve(t.Context(), game.Position(), solve.Options{}).Moves
	r.playMoves(line)
	r.wantNotDrawn("Today's deal")
	r.press("share")
	want := fmt.Sprintf("Milligan · Daily, 10 March · %s\n⭐ Won in 0:00 and %d moves\nhttps://example.org/#deal=%v",
		r.stage.Language.Level(game.Level()), r.session.Table.Game().MoveCount(), game.Deal())
	if r.host.SharedText != want {
		t.Errorf("it shares %q, want %q", r.host.SharedText, want)
	}
}

func TestABadGameDroppedOnTheMenuIsToldAsAGame(t *testing.T) {
	r := newRig(t, "1")
	r.press("menu")
	r.Handle(input.File{Name: "a.txt", Data: []byte("deal: 617\nmoves: 1-9")})
	r.wantMessage("is not a move")
}

func TestALongGamePastedIntoChooseDealOpensWhole(t *testing.T) {
	const trips = 1000
	game, err := rules.ParseGame(longPile + "\nmoves:" + strings.Repeat(" 2-r1 r-2", trips))
	if err != nil {
		t.Fatal(err)
	}
	for _, event := range []input.Event{input.Paste{Text: game.Link()}, input.Edit{Text: game.Link()}} {
		r := newRig(t, "1")
		r.press("menu", "choose")
		r.Handle(event)
		r.wantDrawn("2-r,r-2")
		if v := r.press("ok"); len(v.Moves) != 2*trips {
			t.Errorf("by %T, the game has %d moves of %d: %s", event, len(v.Moves), 2*trips, v.Message)
		}
	}
}

func TestAnEndlessFileNameLeavesItsMessageReadable(t *testing.T) {
	r := newRig(t, "1")
	r.Handle(input.File{Name: strings.Repeat("ë", 5000), Err: fs.ErrNotExist})
	if r.wantMessage("There is no such file"); len([]rune(r.View().Message)) > 400 {
		t.Errorf("the message has %d bytes", len(r.View().Message))
	}
}
