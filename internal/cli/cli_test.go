package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"milligan/internal/cli/report"
	"milligan/rules"
	"milligan/solve"
)

type result struct {
	code           int
	stdout, stderr string
	window         *Window
}

func run(stdin string, args ...string) (r result) {
	var stdout, stderr bytes.Buffer
	r.code = Run(args, strings.NewReader(stdin), &stdout, &stderr, "v1.2", func(w Window) error {
		r.window = &w
		return nil
	})
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

// output runs a command that must succeed quietly.
func output(t *testing.T, stdin, command string) string {
	t.Helper()
	r := run(stdin, strings.Fields(command)...)
	if r.code != 0 || r.stderr != "" || r.window != nil {
		t.Fatalf("%s: %+v", command, r)
	}
	return r.stdout
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return value
}

const (
	stuckGame = "foundations: KC KC KD KD KH 8H KS KS\nreserve: QH\n1: 9H TH JH KH"
	wonGame   = "foundations: KC KC KD KD KH KH KS KS"
)

func TestWindow(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a=game.txt")
	os.WriteFile(file, []byte("deal: 617\nmoves: d"), 0o600)
	for _, test := range []struct {
		args      []string
		link, dir string
	}{
		{nil, "", ""},
		{[]string{"#0,617", "--data-dir", "show"}, "#deal=617", "show"},
		{[]string{"--data-dir", "show", "617"}, "#deal=617", "show"},
		{[]string{"--data-dir=here", file}, "#deal=617&moves=d", "here"},
		{[]string{"https://example.com/play/#deal=617&moves=d,d"}, "#deal=617&moves=d,d", ""},
		{[]string{"-"}, "#deal=5", ""},
		{[]string{"#ms40000"}, "#deal=ms40000", ""},
		{[]string{"Miss_Milligan-ms617.pso"}, "#deal=617", ""},
	} {
		r, link := run("deal: 5", test.args...), ""
		if r.window == nil {
			t.Fatalf("%q: %+v", test.args, r)
		}
		if r.window.Game != nil {
			link = r.window.Game.Link()
		}
		if link != test.link || r.window.DataDir != test.dir {
			t.Errorf("%q opened %q in %q", test.args, link, r.window.DataDir)
		}
	}
	var stderr bytes.Buffer
	if code := Run(nil, nil, nil, &stderr, "", func(Window) error { return errors.New("no display") }); code != 1 || !strings.Contains(stderr.String(), "no display") {
		t.Errorf("a window that fails gave %d, %q", code, &stderr)
	}
}

func TestSurveyCountsOnInMSNumbers(t *testing.T) {
	lines := strings.Split(output(t, "", "survey --from #ms40000 --count 2 --positions 10"), "\n")
	if !strings.HasPrefix(lines[0], "ms40000 ") || !strings.HasPrefix(lines[1], "ms40001 ") {
		t.Errorf("printed %q", lines)
	}
}

func TestMistakesAreNamedAndOpenNothing(t *testing.T) {
	for _, test := range []struct {
		command string
		code    int
		cause   string
	}{
		{"0", 1, "deals start at 1"},
		{"6.17", 1, "decimal"},
		{"show 100000000000000000000", 1, "21 digits"},
		{"show " + strings.Repeat("9", 5000), 1, "5000 digits"},
		{"missing.txt", 1, "no such file"},
		{"show .", 1, "milligan: .: "},
		{"-", 1, "standard input: line 2: move 2 (1-r)"},
		{"show #deal=617&moves=x", 1, `"x" is not a move`},
		{"daily 2026-02-30", 1, "not a date"},
		{"daily 01/02/2026", 1, "YYYY-MM-DD"},
		{"daily 2025-12-31", 1, "2026-01-01"},
		{"survey --from 0 --count 1", 1, "--from"},
		{"survey --from 99999999999999999999 --count 2", 1, "past the last"},
		{"survey --from ms8589934591 --count 2", 1, "past the last"},
		{"survey --from ms31999 --count 2", 1, "from ms32000 separately"},
		{"survey --from 1 --count ms2", 2, "whole number"},
		{"ms8589934592", 1, "end at ms8589934591"},
		{"shwo 617", 2, `"shwo" is not a command`},
		{"--colour", 2, "--colour"},
		{"--data-dir=", 2, "needs a folder"},
		{"show", 2, "needs a GAME"},
		{"--data-dir here show 617", 2, "unknown flag: --data-dir"},
		{"-- show", 1, "no such file"},
		{"show 1 2", 2, `"2"`},
		{"show 1 --fair", 2, "--fair"},
		{"solve 1 --positions 0", 2, "whole number"},
		{"solve 1 --timeout 5", 2, "--timeout"},
		{"solve no-such-file --timeout 0", 2, "more than zero"},
		{"solve 1 --timeout -1s", 2, "more than zero"},
		{"survey --from 1", 2, "--count"},
		{"survey --from 1 --count 1 --jobs 9999", 2, "1 to 1,024"},
		{"winnable easy", 2, `"easy"`},
	} {
		r := run("deal: 617\nmoves: d 1-r", strings.Fields(test.command)...)
		if r.code != test.code || !strings.Contains(r.stderr, test.cause) || r.stdout != "" || r.window != nil {
			t.Errorf("%.50s: got %+v, want exit %d and %q", test.command, r, test.code, test.cause)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for command, want := range map[string]string{
		"--help": "milligan survey --from", "-h": "--data-dir", "help": "milligan daily",
		"help solve": "--timeout", "-h solve": "give up after",
		"survey --help": "--jobs", "--version": "milligan v1.2\n",
	} {
		if got := output(t, "", command); !strings.Contains(got, want) {
			t.Errorf("%s: no %q in\n%s", command, want, got)
		}
	}
}

func TestPlainBuildHasAVersion(t *testing.T) {
	var stdout bytes.Buffer
	if Run([]string{"--version"}, nil, &stdout, nil, "", nil); len(strings.Fields(stdout.String())) != 2 {
		t.Errorf("--version printed %q", &stdout)
	}
}

func TestFlagWithAValueMayComeBeforeTheCommand(t *testing.T) {
	if got, want := output(t, "", "--positions 5 solve 617"), output(t, "", "solve 617 --positions 5"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestShow(t *testing.T) {
	want := `{"stock":[],"foundations":["KC","KC","KD","KD","KH","8H","KS","KS"],"reserve":["QH"],` +
		`"piles":[["9H","TH","JH","KH"],[],[],[],[],[],[],[]],"legal":["1-2","1-3","1-4","1-5","1-6","1-7","1-8"],"status":"stuck"}` + "\n"
	for _, command := range []string{"show - --json", "show --json -", "--json show -", "- --json show"} {
		if got := output(t, stuckGame, command); got != want {
			t.Errorf("%s:\ngot  %swant %s", command, got, want)
		}
	}
	for game, status := range map[string]string{"deal: 617\nmoves: d d": "playing", stuckGame: "stuck", wonGame: "won"} {
		plain, asJSON := output(t, game, "show -"), output(t, game, "show - --json")
		if output(t, plain, "show - --json") != asJSON || !strings.Contains(plain, "# status: "+status+"\n") ||
			decode[report.Report](t, asJSON).Status != status || strings.Contains(asJSON, "null") {
			t.Errorf("want %s, and text that reads back, in\n%s%s", status, plain, asJSON)
		}
	}
}

func TestSolve(t *testing.T) {
	deal := solve.Deals(solve.Easy)[0]
	game := rules.NewGame(deal)
	game.Moves = solve.Solve(t.Context(), game.Start, solve.Options{}).Moves
	game.Moves = game.Moves[:len(game.Moves)-40]
	if shown := output(t, output(t, game.String(), "solve -"), "show -"); !strings.Contains(shown, "status: won") {
		t.Errorf("the plain answer reads back as\n%s", shown)
	}

	for _, flags := range []string{"", "--fair --positions 20,000"} {
		o := decode[outcome](t, output(t, game.String(), "solve - --json "+flags))
		start, _ := game.Position()
		end, err := rules.Game{Start: start, Moves: o.Moves}.Position()
		if err != nil || len(o.Moves) == 0 || end.Won() != (o.Result == solve.Winnable) || o.Result == solve.Lost {
			t.Errorf("with %q: %v, %v", flags, o, err)
		}
	}

	for _, test := range []struct{ game, flags, want string }{
		{stuckGame, "", "lost"},
		{stuckGame, "--fair", "unknown"},
		{wonGame, "", "winnable"},
		{"617", "--positions 10", "unknown"},
		{"617", "--timeout 1ns", "unknown"},
	} {
		text := output(t, test.game, "solve - --json "+test.flags)
		if want := fmt.Sprintf(`{"result":%q,"positions":%d,"moves":[]}`+"\n", test.want, decode[outcome](t, text).Positions); text != want {
			t.Errorf("with %q: got %swant %s", test.flags, text, want)
		}
	}
}

func TestWinnableAndDaily(t *testing.T) {
	levels := map[solve.Level]int{}
	for line := range strings.Lines(output(t, "", "winnable")) {
		number, level, _ := strings.Cut(strings.TrimSpace(line), " ")
		deal, err := rules.ParseDealNumber(number)
		if err != nil || solve.LevelOf(deal).String() != level {
			t.Fatalf("line %q", line)
		}
		levels[solve.LevelOf(deal)]++
	}
	for level := solve.Easy; level <= solve.Hard; level++ {
		if levels[level] != len(solve.Deals(level)) {
			t.Errorf("%d deals are %v", levels[level], level)
		}
	}

	deal, _, _ := solve.Daily(2027, time.March, 4)
	if got := output(t, "", "daily 2027-03-04"); got != deal.String()+"\n" {
		t.Errorf("got %q, want %v", got, deal)
	}
	dated := func() string { return output(t, "", "daily "+time.Now().Format(time.DateOnly)) }
	if before, got, after := dated(), output(t, "", "daily"), dated(); got != before && got != after {
		t.Errorf("today's is %q, want %q", got, after)
	}
}
