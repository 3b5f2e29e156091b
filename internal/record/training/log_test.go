package training

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

var aMonday = stats.Date{Year: 2026, Month: time.March, Day: 2}

func day(n int) stats.Date { return aMonday.AddDays(n) }

func stampOn(n int) game.Stamp { return game.StampAt(day(n).Time().UnixMilli()) }

func gameID(n int) string { return fmt.Sprintf("%016x", n) }

func mistakeOn(n, deal int) Mistake {
	position := rules.NewDealNumber(uint64(deal)).Position().String()
	return Mistake{Position: position, Game: gameID(deal), At: stampOn(n) + game.Stamp(deal), Found: day(n)}
}

// play adds an attempt on day n, after all the others.
func play(l *Log, n int, a Attempt) Attempt {
	a.Begun, a.Date = max(l.Latest()+1, stampOn(n)), day(n)
	*l = l.Merge(Log{Attempts: []Attempt{a}})
	return a
}

// randomLog draws from few enough values that two logs often hold copies of one entry.
func randomLog(r *rand.Rand) Log {
	var l Log
	for range r.IntN(20) {
		task := []Task{{Puzzle, 1 + r.IntN(3), ""}, {Ending, 1 + r.IntN(3), ""}, mistakeOn(0, 1+r.IntN(2)).Task()}[r.IntN(3)]
		l.Attempts = append(l.Attempts, Attempt{
			Task: task, Begun: stampOn(5 * r.IntN(3)), Changed: stampOn(r.IntN(3)), Date: day(r.IntN(12)),
			Rating: 700 * r.IntN(3), Level: solve.Level(r.IntN(4)), Moves: game.Packed("abc"[r.IntN(4):]),
			Misses: r.IntN(4) * r.IntN(2), Hints: r.IntN(5) / 4, Solved: r.IntN(3) == 0, GivenUp: r.IntN(9) == 0,
		})
	}
	for range r.IntN(4) {
		m := mistakeOn(r.IntN(2), 1+r.IntN(2))
		m.Found, m.Number = day(r.IntN(2)), r.IntN(2)
		m.Move = rules.Move{From: rules.Place(r.IntN(2)), To: rules.Foundation}
		l.Mistakes = append(l.Mistakes, m)
		outcome := []Outcome{Won, LostEnding, LostEarlier, Unsettled}[r.IntN(4)]
		l.Findings = append(l.Findings, Finding{gameID(r.IntN(3)), stampOn(r.IntN(2)), day(r.IntN(9)), outcome, "ab"[r.IntN(3):]})
	}
	l.Open = Open{Task{Puzzle, r.IntN(3), ""}, Series{Step: r.IntN(2)}, stampOn(r.IntN(2))}
	return l
}

func TestLogsMergeToTheSameInAnyOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		a, b, c := randomLog(r), randomLog(r), randomLog(r)
		want := a.Merge(b).Merge(c)
		for law, got := range map[string]Log{
			"commutative":         c.Merge(b.Merge(a)),
			"associative":         a.Merge(b.Merge(c)),
			"idempotent":          want.Merge(want).Merge(b),
			"in parts":            Join(inEntries(want)...),
			"woven in":            Join(a).With(b).With(c),
			"with what is beyond": Join(a, want.Beyond(Join(a)), Log{Open: want.Open}),
		} {
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s:\n got %+v\nwant %+v", law, got, want)
			}
		}
	}
}

func TestALogSurvivesItsJSON(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 1))
	for range 50 {
		want := Join(randomLog(r))
		data, _ := json.Marshal(want)
		var got Log
		if err := json.Unmarshal(data, &got); err != nil || got.Verify() != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s reads back as %+v: %v, %v", data, got, err, got.Verify())
		}
	}
}

func TestAnAttemptKeepsTheLaterMovesAndEveryMiss(t *testing.T) {
	here := Attempt{Task: Task{Puzzle, 1, ""}, Begun: 5, Changed: 7, Moves: "abc", Misses: 1}
	there := Attempt{Task: here.Task, Begun: 5, Changed: 8, Moves: "a", Hints: 1}
	got := Join(Log{Attempts: []Attempt{here, there}}).LastAttempt(here.Task)
	there.Misses = 1
	if got != there {
		t.Errorf("got %+v, want %+v", got, there)
	}
}

func inEntries(l Log) (entries []Log) {
	for _, a := range l.Attempts {
		entries = append(entries, Log{Attempts: []Attempt{a}})
	}
	for _, m := range l.Mistakes {
		entries = append(entries, Log{Mistakes: []Mistake{m}})
	}
	for _, f := range l.Findings {
		entries = append(entries, Log{Findings: []Finding{f}})
	}
	return append(entries, Log{Open: l.Open})
}

func TestVerifyNamesWhatIsImpossible(t *testing.T) {
	sound := Attempt{Task: Task{Puzzle, 1, ""}, Begun: 5}
	for want, l := range map[string]Log{
		"number 2 of the attempts": {Attempts: []Attempt{sound, {Task: sound.Task, Begun: 6, Misses: -1}}},
		"number 1 of the attempts": {Attempts: []Attempt{{Task: Task{Kind: "quiz"}, Begun: 5}}},
		"number 1 of the mistakes": {Mistakes: []Mistake{{Position: "no cards"}}},
		"number 1 of the findings": {Findings: []Finding{{Game: "../x", Date: aMonday, Outcome: Won}}},
		"what is open":             {Open: Open{Task{Puzzle, -1, ""}, Series{}, 5}},
		"impossible time":          {Open: Open{At: 1 << 62}},
	} {
		if err := l.Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
