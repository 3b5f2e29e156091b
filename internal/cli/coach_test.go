package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"milligan/internal/coach/endings"
	"milligan/internal/coach/puzzles"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

// The Queen must be waived. The 10 loses.
const ending = "foundations: KC KC KD KD KH 8H KS KS\n1: 9H QH\n2: JH TH\n3: KH\n"

func TestHint(t *testing.T) {
	for _, test := range []struct{ game, command, want string }{
		{ending, "hint - --json", `{"result":"winnable","move":"1-r","why":"Waive the Queen of Hearts, so that the 9 of Hearts can go home","plan":["1-r","1-f"]}` + "\n"},
		{ending, "hint --fair -", "result: winnable\nmove: 1-r\nwhy: Waive the Queen of Hearts, so that the 9 of Hearts can go home\nplan: 1-r 1-f\n"},
		{stuckGame, "hint - --json", `{"result":"lost","move":"","why":"No more cards can go home","plan":[]}` + "\n"},
		{stuckGame, "hint -", "result: lost\nwhy: No more cards can go home\nnote: This position cannot be won\n" +
			"cause: The Queen of Hearts can never leave the reserve now: no King of Clubs or King of Spades can be uncovered. Nor can the Queen of Hearts go home, with 3 cards still to go before it.\n"},
		{wonGame, "hint - --json", `{"result":"winnable","move":"","why":"This game is won","plan":[]}` + "\n"},
	} {
		if got := output(t, test.game, test.command); got != test.want {
			t.Errorf("%s: got %q, want %q", test.command, got, test.want)
		}
	}
	for flags, want := range map[string]solve.Verdict{"": solve.Winnable, "--fair": solve.Unknown, "--positions 1": solve.Unknown} {
		if got := decode[hintJSON](t, output(t, "", "hint 617 --json "+flags)); got.Result != want || got.Move != got.Plan[0] || got.Why == "" {
			t.Errorf("with %q: got %+v, want %v", flags, got, want)
		}
	}
}

func TestReview(t *testing.T) {
	lost := ending + "moves: 2-r"
	got := decode[reviewJSON](t, output(t, lost, "review - --json"))
	if len(got.Verdicts) != 2 || got.Verdicts[1] != solve.Lost || got.Chances[1] != 0 || got.Turn == nil || got.Turn.Index != 0 || got.Turn.Kind != "mistake" {
		t.Fatalf("got %+v", got)
	}
	const cause = "The 10 of Hearts can never leave the reserve now: no Jack of Clubs or Jack of Spades can be uncovered. The 10 of Hearts cannot go home before the 9 of Hearts."
	const why = "Move 1 lost the game. " + cause +
		" Waive the Queen of Hearts in pile 1 instead. That uncovers the 9 of Hearts. Aim to send the Jack of Hearts home, so that the Queen of Hearts can follow from the reserve."
	const firstStep = "Waive the Queen of Hearts, so that the 9 of Hearts can go home"
	game, _ := rules.ParseGame(ending)
	game.Moves = got.Turn.Better
	if end, err := game.Position(); !end.Won() {
		t.Errorf("the better line %v does not win: %v", game.Moves, err)
	}
	for _, test := range []struct{ game, command, want string }{
		{lost, "review -", "   1 2-r     0% lost\n"},
		{lost, "review -", "played: 2-r (" + cause + ")\nbetter: 1-r 1-f"},
		{lost, "review -", "rule: Before you waive a card, look for its way back"},
		{lost, "review -", "step: 1-r (" + firstStep + ")\n"},
		{lost, "review - --json", `"why":"` + why + `","cause":"locked-reserve","deadEnd":[],"payoff":5,"steps":[{"index":0,"why":"` + firstStep + `"},{"index":1,`},
		{lost, "review - --json", `"moments":[{"index":0,"kind":"mistake","why":"` + why + `","technique":"way-back"}]`},
		{casual.Play(1024).Link(), "review -", "better: (Deal the next row, just as you did."},
		{ending, "review - --json", `"turn":null,"moments":[]`},
		{stuckGame, "review - --json", `"turn":null`},
		{wonGame, "review - --json", `{"verdicts":["winnable"],"chances":[1],`},
	} {
		if got := output(t, test.game, test.command); !strings.Contains(got, test.want) {
			t.Errorf("%s: %q lacks %q", test.command, got, test.want)
		}
	}
	if r := run("", "review", "617", "--fair"); r.code != exitBadUsage {
		t.Errorf("--fair gave %+v", r)
	}
}

func TestPuzzlesAsJSON(t *testing.T) {
	plain, objects := strings.Split(output(t, "", "puzzles"), "\n"), strings.Split(output(t, "", "puzzles --json"), "\n")
	if len(objects) != len(plain) {
		t.Fatalf("%d objects for %d lines", len(objects), len(plain))
	}
	for i, p := range puzzles.All() {
		fields := strings.Fields(plain[i])
		techniques, _ := json.Marshal(p.Techniques)
		want := fmt.Sprintf(`{"number":%s,"level":%q,"rating":%d,"techniques":%s,"link":%q}`, fields[0], fields[1], p.Rating, techniques, fields[2])
		if objects[i] != want {
			t.Fatalf("got %s, want %s", objects[i], want)
		}
	}
}

func TestPuzzles(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(output(t, "", "puzzles")), "\n")
	for i, line := range lines {
		fields := strings.Fields(line)
		game, err := rules.ParseLink(fields[len(fields)-1])
		if len(fields) != 3 || fields[0] != strconv.Itoa(i+1) || new(solve.Level).UnmarshalText([]byte(fields[1])) != nil || err != nil || len(game.Start.Stock) > 0 {
			t.Fatalf("%q: %v", line, err)
		}
	}
	if len(lines) < 300 || output(t, "", "show #puzzle=2") != output(t, "", "show "+strings.Fields(lines[1])[2]) {
		t.Errorf("there are %d puzzles, or #puzzle=2 is not the second", len(lines))
	}
	if r := run("", "https://example.com/#puzzle=2"); r.window == nil || *r.window != (Window{Puzzle: 2}) {
		t.Errorf("the window was asked for %+v", r)
	}
	for link, want := range map[string]string{"#puzzle=99999": "there is no puzzle 99999", "#puzzle=two": `"two" is not a puzzle's number`} {
		if r := run("", link); r.code != exitBadInput || r.window != nil || !strings.Contains(r.stderr, want) {
			t.Errorf("%s gave %+v", link, r)
		}
	}
}

func TestAnEndingsLinkGivesItsPosition(t *testing.T) {
	if got, want := output(t, "", "show #ending=2"), endings.Make(2).Start.String(); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if r := run("", "#ending=2"); r.window == nil || *r.window != (Window{Ending: 2}) {
		t.Errorf("the window is opened with %+v", r.window)
	}
	if r := run("", "show #ending=1000001"); !strings.Contains(r.stderr, "from 1 to 1,000,000") {
		t.Errorf("a number past the last gives %q", r.stderr)
	}
}
