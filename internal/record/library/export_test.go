package library

import (
	"strings"
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

func TestResultsHaveARowForEachGame(t *testing.T) {
	l := newLibrary(nil)
	if err := l.Rename(FirstPlayerID, `=1+1, "Ю"`); err != nil {
		t.Fatal(err)
	}
	long, _ := rules.ParseDealNumber("12345678901234567891")
	day := stats.FirstDaily
	at := func(minutes int64) game.Stamp { return game.StampAt(day.Time().UnixMilli() + 60_000*minutes) }
	a := l.Account()
	for i, r := range []game.Record{
		{Left: at(1), Moves: 7},
		{Deal: long, OldHints: 1, Hinted: []uint32{5}, Millis: 99_000, Win: game.Win{At: at(10), Mark: stats.Helped, Millis: 61_500, Moves: 200}},
		{Deal: rules.NewDealNumber(5), Level: solve.Easy, Daily: day, Left: at(11), Lines: []game.Line{{Played: 90, CardsHome: 30, Stuck: true}}},
		{Deal: rules.NewDealNumber(6), Practice: true},
		{Deal: rules.NewDealNumber(7), Moves: 1},
	} {
		r.ID, r.Begun, r.Changed = strings.Repeat("01234"[i:i+1], 16), at(0), at(int64(i))
		a.Keep(r)
	}
	a.addProgress(Progress{Reset: at(5), ResetClock: int64(at(5))})

	const start = `"'=1+1, ""Ю""",2026-01-01 00:00:00,2026-01-01 00:0`
	want := "\ufeffplayer,begun,last_played,deal,level,daily,result,counted,mark,moves,cards_home,seconds,hints\r\n" +
		start + "0:00,,,,unfinished,false,,7,,0,0\r\n" +
		start + "1:00,#12345678901234567891,,,won,true,helped,200,104,61,2\r\n" +
		start + "2:00,#5,easy,2026-01-01,lost,true,,90,30,0,0\r\n" +
		start + "3:00,#6,,,practice,false,,0,0,0,0\r\n" +
		start + "4:00,#7,,,in progress,false,,1,0,0,0\r\n"
	name, got := a.Results(time.UTC, ',')
	if name != "milligan-1-1-Ю-2046-03-10-results.csv" || string(got) != want {
		t.Errorf("%s has\n%s\nwant\n%s", name, got, want)
	}
}

func TestNoNameBecomesAFormulaOrANumber(t *testing.T) {
	for name, want := range map[string]string{
		"": "", "Ann-Marie": "Ann-Marie", "語": "語", "+1": "'+1", "-A1": "'-A1", "@SUM(1)": "'@SUM(1)", "＝1": "'＝1", "007": "'007", "a;=1;b": "a;'=1;b",
	} {
		if got := plainCell(name); got != want {
			t.Errorf("%q is written as %q, want %q", name, got, want)
		}
	}
}
