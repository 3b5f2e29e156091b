package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"milligan/rules"
	"milligan/solve"
)

func TestSurveyIsTheSameAtAnyJobsAndAgreesWithSolve(t *testing.T) {
	first, _ := rules.ParseDealNumber("18446744073709551610") // runs over 2^64
	for _, flags := range []string{"--positions 8000", "--positions 3000 --fair"} {
		survey := func(more string) result {
			return run("", strings.Fields(fmt.Sprintf("survey --from %v --count 12 %s %s", first, flags, more))...)
		}
		var want strings.Builder
		for i := range uint64(12) {
			solved := output(t, "", fmt.Sprintf("solve %v --json %s", first.Add(i), flags))
			fmt.Fprintf(&want, `{"deal":"%v",%s`, first.Add(i), solved[1:])
		}
		summary := fmt.Sprintf("12 deals: %d winnable", strings.Count(want.String(), "winnable"))
		for _, jobs := range []string{"1", "5"} {
			if r := survey("--json --jobs " + jobs); r.code != 0 || r.stdout != want.String() || !strings.HasPrefix(r.stderr, summary) {
				t.Errorf("%s with %s jobs: %+v", flags, jobs, r)
			}
		}
		if r := survey(""); r.stderr != "" || !strings.Contains(r.stdout, summary) || !strings.Contains(r.stdout, "95% interval") {
			t.Errorf("%s in plain text: %+v", flags, r)
		}
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

var endlessSurvey = survey{&searchFlags{positions: count{n: 2000}}, rules.NewDealNumber(1), maxDeals, 3}

func TestInterruptedSurveyPrintsWhatItHas(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out bytes.Buffer
	stdout := bufio.NewWriter(writerFunc(func(p []byte) (int, error) {
		if bytes.HasPrefix(p, []byte("5 ")) {
			interrupt()
		}
		return out.Write(p)
	}))
	err := errors.Join(endlessSurvey.run(ctx, &environment{stdout: stdout}), stdout.Flush())
	lines, summary, _ := strings.Cut(out.String(), "Stopped after ")
	done := strings.Count(lines, "\n")
	if err != nil || done < 5 || !strings.HasPrefix(summary, grouped(done)+" of 1,000,000,000 deals.\n"+grouped(done)+" deals:") {
		t.Fatalf("%v, with\n%s", err, &out)
	}
	for i, line := range strings.Split(lines, "\n")[:done] {
		if !strings.HasPrefix(line, fmt.Sprint(i+1, " ")) {
			t.Fatalf("line %d is %q", i+1, line)
		}
	}
}

func TestSurveyStopsWhenItCannotWrite(t *testing.T) {
	full := errors.New("full")
	if err := endlessSurvey.run(t.Context(), &environment{stdout: bufio.NewWriter(writerFunc(func([]byte) (int, error) { return 0, full }))}); err != full {
		t.Errorf("got %v", err)
	}
}

func TestProgressBarFitsAndClearsItsLine(t *testing.T) {
	var out bytes.Buffer
	bar := newProgressBar(&out, 2000)
	if bar.draw(tally{}); out.Len() > 0 {
		t.Fatalf("drew %q off a terminal", &out)
	}
	bar.columns = 40
	bar.draw(tally{solve.Winnable: 990, solve.Lost: 10})
	bar.clear()
	if want := "[############            ] 1,000/2,000,\r" + strings.Repeat(" ", 39) + "\r"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}

func TestOutputThatCannotBeWrittenIsAnError(t *testing.T) {
	full := writerFunc(func([]byte) (int, error) { return 0, errors.New("full") })
	for _, command := range []string{"--version", "--help", "show 617", "daily", "winnable"} {
		var stderr bytes.Buffer
		if code := Run(strings.Fields(command), nil, full, &stderr, "", nil); code != exitBadInput || stderr.String() != "milligan: full\n" {
			t.Errorf("%s exits with %d, and says %q", command, code, &stderr)
		}
	}
}
