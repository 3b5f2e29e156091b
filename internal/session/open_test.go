package session

import (
	"maps"
	"testing"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

func TestOpeningGamesDeletesNone(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[:80]...)
	long := w.Game().ID()
	for deal := range uint64(100) {
		w.begin(1000 + deal)
	}
	w.NewDeal()
	w.must(w.OpenDaily(today))

	w = w.open()
	if got := len(w.Catalog().List(library.AllGames)); got != 101 {
		t.Errorf("%d games are kept, want 101", got)
	}
	w.must(w.Resume(long))
	w.wantTable(long, 80)
	w.Undo()
	w.wantTable(long, 79)
}

func TestOpeningAndClosingASessionWritesNothing(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	for deal := range uint64(40) {
		w.begin(1 + deal)
	}
	w.Close()
	before := maps.Clone(w.disk.Memory)
	w.open().Close()
	w.wantSave(before)
}

func TestFirstDealHasAMoveAndSurvivesAReload(t *testing.T) {
	for range 30 {
		w := newDevice(t).open()
		w.wantEvents()
		g := w.Game()
		if legal := g.Position().Legal(); legal[0].IsDeal() || g.Level() != solve.Easy {
			t.Errorf("deal %v of level %v starts with %v", g.Deal(), g.Level(), legal)
		}
		w.open().wantTable(g.ID(), 0)
		w.wantGames(library.AllGames)
	}
}

func TestNewDealSaysWhereTheOldGameWent(t *testing.T) {
	w := newDevice(t).open()
	w.NewDeal()
	w.wantEvents(Replaced{Why: NewDeal})
	id := w.begin(617)
	w.TakeEvents()
	w.NewDeal()
	w.wantEvents(Replaced{Why: NewDeal, Left: id})
	w.must(w.Resume(id))
	w.wantEvents(Replaced{Why: Resumed})
	w.wantTable(id, 1)
	w.wantGames(library.AllGames, id)
}

func TestNewDealFollowsTheSettingsAndRepeatsNothing(t *testing.T) {
	w := newDevice(t).open()
	w.ChangeSettings(func(s *library.Settings) { s.Level = solve.Hard })
	seen := map[rules.DealNumber]bool{}
	for range 150 {
		w.NewDeal()
		g := w.Game()
		if g.Level() != solve.Hard || seen[g.Deal()] {
			t.Fatalf("deal %v has level %v; seen before: %v", g.Deal(), g.Level(), seen[g.Deal()])
		}
		seen[g.Deal()] = true
	}
	w.ChangeSettings(func(s *library.Settings) { s.Winnable = false })
	w.NewDeal()
	if w.Game().Level() == solve.Hard {
		t.Errorf("deal %v is still from the list", w.Game().Deal())
	}
}

func TestALinkToMyUnfinishedGameResumesIt(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[:10]...)
	id := w.Game().ID()
	for _, moves := range []int{0, 4, 10} {
		w = w.open()
		link := upTo(moves)
		w.must(w.OpenGame(link))
		w.wantEvents(Replaced{Why: Resumed, Asked: &link})
		w.wantTable(id, 10)
	}
	w.wantGames(library.AllGames, id)
	w.wantResults(0, 0)

	w.must(w.OpenGame(upTo(11)))
	w.wantEvents(Replaced{Why: Practice, Left: id})
}

func TestSomeonesFinishedGameIsNotPlayed(t *testing.T) {
	w := newDevice(t).open()
	id := w.begin(5)
	w.TakeEvents()
	w.wantError(w.OpenGame(winning()), refusal.ErrFinished)
	w.wantEvents()
	w.wantTable(id, 1)
	w.wantResults(0, 0)
}

func TestPracticeIsKeptAndNotCounted(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(50)))
	w.Undo()
	w.open().wantTable(w.Game().ID(), 49)
	w.wantGames(library.AllGames)
	w.playOn()
	partWay := w.Game().ID()
	w.must(w.OpenGame(parse("deal: 5\nmoves: d")))
	w.play(rules.Deal())
	dealtOnce := w.Game().ID()
	w.must(w.OpenGame(oneFromOrder()))
	w.play(move("3-r"))

	w = w.open()
	w.wantGames(library.AllGames, w.Game().ID(), dealtOnce, partWay)
	w.wantResults(0, 0)
	w.must(w.OpenGame(upTo(0)))
	if w.Game().Practice() {
		t.Error("the deal opens as its practice game")
	}
}

func TestABadGameChangesNothing(t *testing.T) {
	w := newDevice(t).open()
	id := w.begin(5)
	for _, bad := range []rules.Game{{}, {Deal: winning().Deal, Moves: []rules.Move{move("r-f")}}} {
		if w.OpenGame(bad) == nil {
			t.Errorf("%v was opened", bad)
		}
	}
	w.wantError(w.Resume("none"), refusal.ErrNoSuchGame)
	w.wantTable(id, 1)
	w.wantResults(0, 0)
}

func TestReplay(t *testing.T) {
	w := newDevice(t).open()
	won := w.win()
	unfinished := w.begin(5)
	w.must(w.Replay(won))
	if g := w.Game(); g.ID() == won || g.Deal() != winning().Deal || g.MoveCount() != 0 {
		t.Errorf("replaying a win gives game %s, deal %v, move %d", g.ID(), g.Deal(), g.MoveCount())
	}
	w.TakeEvents()
	again := w.Game().ID()
	w.must(w.Replay(unfinished))
	w.wantEvents(Replaced{Why: Replayed, Left: again})
	w.open().wantTable(unfinished, 0)
	w.wantResults(1, 1)
}

func TestHelpBeforeTheFirstMoveIsRemembered(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.markHelped(w.Game().Played())
	w.NewDeal()
	w.wantGames(library.AllGames)
	w = w.open()
	w.win()
	if got := w.Game().Mark(); got != stats.Helped {
		t.Errorf("the mark is %v", got)
	}
}

func TestALinkToAnotherMoveOfMyGameResumesItAndLeadsToThatMove(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[:45]...)
	mine, link := w.Game().ID(), upTo(12)
	w.must(w.OpenGame(link))
	w.wantEvent(Replaced{Why: Resumed, Asked: &link})
	w.wantTable(mine, 45)
	w.must(w.Practise(link))
	w.wantEvent(Replaced{Why: Practice, Left: mine})
	if g := w.Game(); g.MoveCount() != 12 || !g.Practice() || w.summary(mine).Moves != 45 {
		t.Errorf("the table has %+v, and my game is %+v", g.Record(), w.summary(mine))
	}
}

func TestTheDealOfADailyIsThatDaily(t *testing.T) {
	for days, isDaily := range map[int]bool{-30: true, 0: true, 1: true, 2: false} {
		w, day := newDevice(t).open(), today.AddDays(days)
		deal, _, _ := solve.Daily(day.Year, day.Month, day.Day)
		w.must(w.OpenGame(rules.NewGame(deal)))
		if got, ok := w.Game().Daily(); ok != isDaily || ok && got != day {
			t.Errorf("the deal of %v is the daily of %v", day, got)
		}
	}
	w := newDevice(t).open()
	w.win()
	w.takeName("Ann")
	if c := w.Catalog().Calendar(today); c.Streak() != 1 || !c.Day(today).Won() {
		t.Errorf("the calendar is %+v", c)
	}
}

func TestTheLastGameThatWasChosenOrPlayedCanBeBroughtBack(t *testing.T) {
	for _, game := range []string{"617", "#deal=617&moves=d,d"} {
		w := newDevice(t).open()
		w.must(w.OpenGame(parse(game)))
		chosen := w.Game()
		w.NewDeal()
		w.TakeEvents()
		w.NewDeal()
		w.wantEvents(Replaced{Why: NewDeal, Left: chosen.ID()})
		w.must(w.Resume(chosen.ID()))
		w.wantTable(chosen.ID(), chosen.MoveCount())
	}
}

func TestAGameWhoseMovesAreGoneIsSaidToStartOver(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	w.account.Keep(game.Record{ID: game.DailyID(today), Deal: winning().Deal, Daily: today, Begun: 5, Changed: 6, Left: 7, Moves: 100})
	w.TakeEvents()
	w.must(w.OpenDaily(today))
	w.wantEvents(Replaced{Why: StartedOver})
}
