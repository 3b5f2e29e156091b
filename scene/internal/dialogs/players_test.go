package dialogs

import (
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/rules"
)

func (r *rig) show(d Dialog) {
	r.Stack.Close()
	r.Open(d)
}

// giveName answers the prompt that is open.
func (r *rig) giveName(name string) {
	r.Drawn()
	r.Stack.Field().Insert(name)
	r.Press("ok")
}

// begin opens a deal a minute later, and turns the stock.
func (r *rig) begin(deal string) {
	r.host.Now = r.host.Now.Add(time.Minute)
	OpenText(r.Env, deal)
	r.Table.Play(rules.Deal())
}

func (r *rig) exported() []byte {
	r.show(players(nil))
	r.Press("export")
	r.Stack.Close()
	return r.host.FileData
}

func (r *rig) receive(file []byte) {
	r.T.Helper()
	r.Stack.Close()
	if err := OpenFile(r.Env, file); err != nil {
		r.T.Fatal(err)
	}
}

// wantSaid wants all that has been said since it was last called.
func (r *rig) wantSaid(want string) {
	r.T.Helper()
	if got := r.Feedback.TakeSpeech(); got != want || r.Stack.Open() {
		r.T.Errorf("said %q, want %q; the dialog is %q", got, want, r.Stack.Top().Name)
	}
}

func (r *rig) wantRecord(name string, games, players int) {
	r.T.Helper()
	got, all := len(r.Games.Catalog().List(library.AllGames)), r.Players.All()
	if current := r.Language.Player(r.Players.Current()); current != name || got != games || len(all) != players {
		r.T.Errorf("%q has %d games, among %v; want %q with %d, among %d", current, got, all, name, games, players)
	}
}

func TestAGuestWhoTakesANameForTheDailyOnAnotherDeviceKeepsOneRecord(t *testing.T) {
	a, b := newRig(t, "5", "d"), newRig(t, "1")
	b.receive(a.exported())
	b.wantSaid("Imported Guest. New games: 1.")
	OpenDaily(b.Env)
	b.Want("needs a name")
	b.giveName("Ann")
	b.Press("adopt")
	b.Want("Play today's deal")
	a.begin("6")
	b.begin("7")
	a.receive(b.exported())
	a.wantSaid("Imported Ann. Your name here is now Ann. New games: 1.")
	b.receive(a.exported())
	a.wantRecord("Ann", 3, 1)
	b.wantRecord("Ann", 3, 1)
}

func TestAGuestKeepsTheirGamesWhenSomeoneElseBecomesAPlayerFirst(t *testing.T) {
	for _, route := range []string{"create", "login:1", "rename:1"} {
		r := newRig(t, "5", "d")
		r.show(players(nil))
		r.Want("Guest Take a name")
		r.Press("create")
		r.giveName("Bob")
		r.Want("Whose games are these?", "Give them to Bob")
		r.wantRecord("Guest", 1, 1)
		r.Press(r.Stack.Top().Focus)
		r.wantRecord("Bob", 0, 2)
		r.Press("logout")
		r.show(players(nil))
		r.Press(route)
		r.giveName("Ann")
		if route == "create" {
			r.Press("adopt")
		}
		r.wantRecord("Ann", 1, 2)
	}
}

func TestAnUnknownFileAsksOneQuestionOnce(t *testing.T) {
	there := newRig(t, "5", "d")
	there.Players.Rename(library.FirstPlayerID, "Gran")
	file := there.exported()
	for answer, name := range map[string]string{"join": "Gran", "keep": "Gran 2"} {
		r := newRig(t, "6", "d")
		r.Players.Rename(library.FirstPlayerID, "Gran")
		r.receive(file)
		r.Want("Is this you?", "1 game of Gran", "cannot be undone", "Add to Gran")
		if focus := r.Stack.Top().Focus; focus != "keep" {
			t.Errorf("the focus is on %q", focus)
		}
		r.wantRecord("Gran", 1, 1)
		r.Press(answer)
		r.wantSaid("Imported " + name + ". New games: 1.")
		r.receive(file)
		r.wantSaid("Nothing new: " + name + " is already up to date")
	}
}

func TestJoiningWarnsFirstAndSoDoesAFileThatJoins(t *testing.T) {
	a, b := newRig(t, "5", "d"), newRig(t, "1")
	b.receive(a.exported())
	a.Players.Create("Ann")
	a.begin("6")
	b.receive(a.exported())
	b.Press("keep")
	a.show(players(nil))
	a.Press("join:1")
	a.Want("Ann and Guest will become one player", "cannot be undone")
	a.WantNo("reset")
	a.Press("ok")
	a.wantRecord("Ann", 2, 1)

	b.receive(a.exported())
	b.Want("these players are one person: Ann", "Guest", "cannot be undone")
	b.wantRecord("Ann", 1, 2)
	b.Press("ok")
	b.wantRecord("Ann", 2, 1)
}

func TestNothingResetsTheFiguresUnasked(t *testing.T) {
	a, b := newRig(t, "5", "d"), newRig(t, "1")
	a.begin("6")
	b.receive(a.exported())
	b.host.Now = b.host.Now.Add(time.Hour)
	b.Profile.ResetStatistics()
	wantPlayed := func(want int) {
		t.Helper()
		if got := a.Games.Catalog().Statistics().Played; got != want {
			t.Errorf("%d played, want %d", got, want)
		}
	}
	a.receive(b.exported())
	a.Want("Reset here too?")
	a.Press("keep")
	a.wantSaid("Nothing new: Guest is already up to date")
	wantPlayed(1)

	a.Players.Create("Bob")
	a.Profile.ResetStatistics()
	a.show(players(nil))
	a.Press("join:1")
	a.Want("One of them has reset")

	a.receive(b.exported())
	a.Press("ok")
	a.wantSaid("Imported Guest. Statistics are reset.")
	wantPlayed(0)
}

func TestANameTurnsNoOtherWordsRound(t *testing.T) {
	r := newRig(t, "1")
	r.show(players(nil))
	r.Press("create")
	r.giveName("\u202eAnn")
	r.Press("delete:0")
	r.Want("Ann will be deleted")
	r.WantNo("\u202e")
	if got := r.Language.Player(library.Player{Name: "שרה", Number: 2}); got != "\u200eשרה\u200e 2" {
		t.Errorf("%+q", got)
	}
}

func TestAPageClaimsOnlyToHaveTriedAnExport(t *testing.T) {
	for address, want := range map[string]string{"": "Last exported on 10 March", "https://example.org/": "Last export attempted on 10 March"} {
		r := newRig(t, "1")
		r.host.Page = address
		r.exported()
		FileSaved(r.Env, nil)
		r.show(players(nil))
		r.Want(want)
	}
}
