package app

import (
	"bytes"
	"context"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/internal/record/store"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform/platformtest"
	"milligan/solve"
)

var firstDay = stats.DateOf(firstMoment)

// dailyWin is the daily of firstDay, won.
var dailyWin = sync.OnceValue(func() rules.Game {
	deal, _, _ := solve.Daily(firstDay.Year, firstDay.Month, firstDay.Day)
	g := rules.NewGame(deal)
	g.Moves = solve.Solve(context.Background(), g.Start, solve.Options{}).Moves
	return g
})

// winOnTable plays dailyWin from where the game stands, at a second a move, up to the win screen.
func (r *rig) winOnTable() {
	r.t.Helper()
	for g := r.session.Table.Game(); !g.Won(); g = r.session.Table.Game() {
		r.host.Now = r.host.Now.Add(time.Second)
		if err := r.session.Table.Play(dailyWin().Moves[g.MoveCount()]); err != nil {
			r.t.Fatal(err)
		}
	}
	r.settle()
}

func (r *rig) winAgain() {
	r.t.Helper()
	r.openGame(dailyWin().Deal.String())
	r.winOnTable()
}

// begin opens a deal and turns the stock.
func (r *rig) begin(deal string) {
	r.t.Helper()
	r.openGame(deal)
	r.press("stock")
}

func (r *rig) exported() input.File {
	r.t.Helper()
	r.stack.Close()
	r.press("menu", "players", "export")
	r.stack.Close()
	return input.File{Name: r.host.FileName, Data: r.host.FileData}
}

func (r *rig) receive(event input.Event) View {
	r.Handle(event)
	return r.settle()
}

// see closes every dialog, and opens one from the menu.
func (r *rig) see(path ...string) {
	r.t.Helper()
	r.stack.Close()
	r.settle()
	r.press(append([]string{"menu"}, path...)...)
}

func TestTheRecordListsEveryGameAndCanBeCheckedByHand(t *testing.T) {
	r := newRig(t, "1")
	r.winAgain()
	r.begin("11")
	r.begin("12")
	r.see("shelf")
	r.wantDrawn("1 of 2 won without help", "Left unfinished: 1", "2 Played 1 Won", "Deal 12 In progress · On the table", "Deal 11 Unfinished · 10 March")
	if v := r.press("csv"); v.Played != 2 || v.Won != 1 || !strings.HasSuffix(r.host.FileName, ".csv") || bytes.Count(r.host.FileData, []byte("\n")) != 4 {
		t.Errorf("of %d games played, %s has:\n%s", v.Played, r.host.FileName, r.host.FileData)
	}
	if v := r.press("game:1", "resume"); v.Deal != "11" || v.Dialog != "" {
		t.Errorf("deal %s is on the table, under dialog %q", v.Deal, v.Dialog)
	}
	r.wantMoves("d")

	r.host.Now = r.host.Now.AddDate(1, 0, 0)
	r.see("shelf", "filter:2", "game:0")
	r.wantDrawn("10 March 2026")
	if v := r.press("replay"); v.Deal != dailyWin().Deal.String() || len(v.Moves) > 0 {
		t.Errorf("Play again gives deal %s after %v", v.Deal, v.Moves)
	}
}

func TestALinkToMyGameResumesItAndSaysSo(t *testing.T) {
	save := store.Memory{}
	device{save: save}.play(t, "617").press("stock")
	r := device{save: save}.open(t)
	r.receive(input.Link{Text: "#deal=617"})
	r.wantMoves("d")
	r.wantMessage("move 1")
	r.press("restart")
	r.wantMoves("")
}

func TestALinkToAnEarlierMoveOfMyGameOffersThatMove(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock", "stock", "stock")
	r.receive(input.Link{Text: "#deal=617&moves=d"})
	r.wantMoves("d d d")
	r.wantDrawn("your own game, at move 3", "Go to move 1")
	r.press("link-position")
	r.wantMoves("d")
	r.wantMessage("This is practice")
	r.press("bring-back")
	r.wantMoves("d d d")
}

func TestASecondPressOnBringItBackDoesNothing(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock", "stock", "menu", "new")
	at := r.point("bring-back")
	r.click(at)
	r.wait(400 * time.Millisecond)
	r.click(at)
	r.settle()
	r.wantMoves("d d")
	r.wantNotDrawn("Restart")
}

func TestAButtonThatAppearsUnderTheFingerWaitsToBeSeen(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock", "stock")
	r.receive(input.Link{Text: "#deal=617&moves=d"})
	at := r.point("link-position")
	r.click(at)
	r.wait(0)
	r.wait(400 * time.Millisecond)
	if under := r.panel().Under(at).ID; under != "bring-back" {
		t.Fatalf("%q is under the finger, which tests nothing", under)
	}
	r.click(at)
	r.settle()
	r.wantMoves("d")
}

func TestAChosenDealCanBeBroughtBackBeforeItsFirstMove(t *testing.T) {
	r := newRig(t, "1")
	r.receive(input.Link{Text: "#deal=617&moves=d,d"})
	r.wantNotDrawn("kept")
	r.press("menu", "new")
	r.wantMessage("before your first move")
	if v := r.press("bring-back"); v.Deal != "617" {
		t.Errorf("deal %s is back", v.Deal)
	}
	r.wantMoves("d d")
}

func TestAChosenDealCanBeBroughtBackAfterAReload(t *testing.T) {
	d := device{save: store.Memory{}}
	d.play(t, "617")
	if v := d.open(t).press("menu", "new", "bring-back"); v.Deal != "617" {
		t.Errorf("deal %s is back", v.Deal)
	}
}

func TestAMistakenDealCountsNothing(t *testing.T) {
	r := newRig(t, "1")
	r.winAgain()
	r.begin("5")
	r.press("menu", "new", "bring-back")
	r.see("shelf")
	r.wantDrawn("1 Played 1 Won")

	r.begin("6")
	r.see("shelf")
	r.wantDrawn("2 Played 1 Won")
}

func TestASharedDailyIsTheFriendsDailyToo(t *testing.T) {
	page := device{host: platformtest.Host{Page: "https://example.org/"}}
	sender, friend := page.play(t, "1"), page.play(t, "1")
	sender.becomeAPlayer()
	sender.see("today-list", "daily", "today")
	sender.see("this-game", "share", "copy-deal")
	friend.becomeAPlayer()
	friend.receive(input.Link{Text: sender.host.Clipboard})
	friend.wantDrawn("Daily, 10 March")
	friend.winOnTable()
	friend.wantDrawn("1 Day streak")
}

func TestAFinishedLinkIsShownAsSomeonesAndCountsNothing(t *testing.T) {
	r := newRig(t, "1")
	r.begin("617")
	if v := r.receive(input.Link{Text: dailyWin().Link()}); v.Screen != "review" {
		t.Fatalf("the screen is %q", v.Screen)
	}
	r.wantDrawn("finished game")
	r.wantNotDrawn("You won")
	r.press("done")
	r.wantMoves("d")
	r.see("shelf")
	r.wantDrawn("No results yet")
}

func TestTheWinScreenAgreesWithTheRecordOrSaysWhy(t *testing.T) {
	r := newRig(t, "1")
	r.winAgain()
	win, _ := r.session.Table.Game().Win()
	clock := r.stage.Language.Clock(win.Time()) + " Time"
	r.wantDrawn("A star for no Undo", clock)
	r.wantNotDrawn("first win")

	r.stack.Close()
	r.press("undo", "hint")
	r.wait(30 * time.Second)
	r.press("redo")
	r.wantDrawn("A star for no Undo", clock, "first win")

	r.winAgain()
	r.wantDrawn("This was practice")
	r.wantNotDrawn("best time")
	r.openGame(nearlyWon)
	r.drag("1:1", "r")
	r.settle()
	r.wantDrawn("You won", "not counted")
}

func TestTheCalendarShowsAWinAndOpensTheNewDayAtMidnight(t *testing.T) {
	r := newRig(t, "1")
	r.logIn("Ann")
	r.see("today-list", "daily", "today")
	r.wantDrawn("Ann")
	r.winOnTable()
	r.see("today-list", "daily")
	r.wantDrawn("1 daily won", "Play today's deal again", "March 2026")
	tomorrow := "day:" + firstDay.AddDays(1).String()
	for _, e := range r.panel().Elements() {
		if e.ID == "day:"+firstDay.String() && e.Label != "10 March · Won with no Undo" || e.ID == tomorrow && !e.Disabled {
			t.Errorf("%s reads %q, and is disabled: %v", e.ID, e.Label, e.Disabled)
		}
	}
	r.wait(12 * time.Hour)
	r.wantNotDrawn("again")
	r.press(tomorrow)
	r.wantDrawn("Daily, 11 March")
}

func TestAGameThatWentTwoWaysOffersBoth(t *testing.T) {
	a, b := newRig(t, "1"), newRig(t, "1")
	a.begin(dailyWin().Deal.String())
	b.receive(a.exported())
	b.wantMessage("New games: 1")
	a.press("stock")
	b.wait(time.Minute)
	other := b.session.Table.Game().Position().Legal()[0]
	b.session.Table.Play(other)
	a.receive(b.exported())
	a.wantMoves("d " + other.String())
	a.see("shelf", "game:0")
	a.wantDrawn("Another way it went")
	a.press("line:1")
	a.wantMoves("d d")
}

func TestImportSaysWhatAFileIsNotAndWhere(t *testing.T) {
	r := newRig(t, "1")
	withComma := bytes.Replace(r.exported().Data, []byte(`3,"player"`), []byte("3,\n,\"player\""), 1)
	for want, data := range map[string][]byte{
		"is empty": nil, "not an exported player": []byte("\x89PNG\r\n\x1a\n\x00\x00"), "line 2, column 1": withComma,
	} {
		r.see("players")
		r.receive(input.File{Name: "mine.json", Data: data})
		r.wantMessage(want)
	}
}

func TestASecondWindowShowsWhatTheFirstHasDone(t *testing.T) {
	save := store.Memory{}
	a := device{save: save}.play(t, "1")
	a.winAgain()
	b := device{save: save}.open(t)
	a.stack.Close()
	a.press("undo")
	if v := b.receive(input.Refocus{}); v.Dialog != "" {
		t.Errorf("dialog %q is over a game that is not won", v.Dialog)
	}
	b.wantNotDrawn("You won")
	a.begin("617")
	b.receive(input.Refocus{})
	b.wantDrawn("Deal 617", "nother window")
	a.session.Players.Create("Ann")
	b.receive(input.Refocus{})
	b.wantDrawn("Ann")
}

// failing is a save that can be full or closed to the program.
type failing struct {
	store.Memory
	readError, writeError error
	loss                  *store.Loss
}

func (f *failing) Read(prefix string) ([]store.Record, error) {
	if f.readError != nil {
		return nil, f.readError
	}
	return f.Memory.Read(prefix)
}

func (f *failing) Write(b store.Batch) error {
	if f.writeError != nil {
		return f.writeError
	}
	return f.Memory.Write(b)
}

func (f *failing) News(since int64) (store.News, error) {
	news, err := f.Memory.News(since)
	news.Loss, f.loss = f.loss, nil
	return news, err
}

func TestTroubleWithTheSaveIsTold(t *testing.T) {
	save := &failing{Memory: store.Memory{}}
	r := device{save: save}.play(t, "617")
	save.writeError = refusal.ErrFull
	r.press("stock")
	r.wantMessage("Not saving. There is no storage space left")
	save.writeError = nil
	r.wait(r.session.Alarm())
	r.wantMessage("Saving works again")

	day := time.Date(2026, time.March, 9, 0, 0, 0, 0, time.UTC)
	for loss, said := range map[store.Loss]string{
		{}: "Your save has been erased", {Damaged: true}: "No sound copy was left", {Damaged: true, Copy: day}: "back from its copy of", {Copy: day}: "was missing",
	} {
		save.loss = &loss
		r = device{save: save}.open(t)
		r.wantMessage(said)
		r.point("import")
	}

	save.readError = refusal.ErrReadOnly
	device{save: save}.open(t).wantMessage("cannot be read")
}

// withVeterans runs a benchmark for players with more and more games, all of which can be replayed.
func withVeterans(b *testing.B, run func(b *testing.B, r *rig)) {
	for _, count := range []int{200, 2_000, 20_000} {
		b.Run("games="+strconv.Itoa(count), func(b *testing.B) {
			r := veteran(b, count).play(b, "617")
			b.ReportAllocs()
			run(b, r)
		})
	}
}

func BenchmarkOpenMenu(b *testing.B) {
	withVeterans(b, func(b *testing.B, r *rig) {
		for b.Loop() {
			for _, key := range []string{"m", input.Escape} {
				r.keys(key)
				r.wait(frameTime)
				r.Paint()
			}
		}
	})
}

// BenchmarkScrollMyGames is a frame of a fast scroll, which brings a new row into sight.
func BenchmarkScrollMyGames(b *testing.B) {
	withVeterans(b, func(b *testing.B, r *rig) {
		const row, rows = 74, 90
		for frame := 0; b.Loop(); frame++ {
			if frame%rows == 0 {
				b.StopTimer()
				r.see("shelf")
				b.StartTimer()
			}
			r.Handle(input.Wheel{Distance: row})
			r.wait(frameTime)
			r.Paint()
		}
	})
}
