package play

import (
	"strings"
	"testing"

	"milligan/internal/store"
	"milligan/rules"
)

func TestPlayersKeepTheirOwn(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.loseOne()
	w.must(w.CreatePlayer("Player One", false))
	w.winOne()
	w.change(func(s *Settings) { s.Muted, s.Theme = true, "night" })
	one, game, settings := w.Player(), w.Game(), w.Settings()

	w.must(w.CreatePlayer("Player Two", true)) // only the first player may adopt
	w.wantResults(0, 0)
	if w.Settings() != defaultSettings() || w.Game().ID() == game.ID() {
		t.Error("a new player got another's settings or game")
	}
	w.LogOut()
	w.wantResults(1, 0)
	w.must(w.LogIn(one.ID))
	w.must(w.RenamePlayer(one.ID, "Winner"))

	w = c.open()
	w.wantResults(1, 1)
	wantSameGame(t, w.Game(), game)
	if players := w.Players(); w.Settings() != settings || len(players) != 2 || players[1] != w.Player() || w.Player().Name != "Winner" {
		t.Errorf("came back as %v among %v, with %+v", w.Player(), players, w.Settings())
	}

	w.must(w.DeletePlayer(one.ID))
	if !w.Player().Guest() || len(c.open().Players()) != 1 || w.LogIn(one.ID) == nil || w.DeletePlayer(guestID) == nil {
		t.Error("the wrong players are left")
	}
	for name := range c.medium.(store.Memory) {
		if strings.Contains(name, one.ID) {
			t.Errorf("%s is left behind", name)
		}
	}
}

func TestFirstPlayerAdoptsTheGuest(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.winOne()
	w.loseOne()
	w.play(rules.Deal())
	w.NewDeal()
	w.change(func(s *Settings) { s.LeftHanded = true })
	game := w.Game()
	w.must(w.CreatePlayer("Player One", w.CanAdoptGuest()))

	w = c.open()
	w.wantResults(2, 1)
	wantSameGame(t, w.Game(), game)
	if !w.Settings().LeftHanded || len(w.Shelved()) != 1 || w.CanAdoptGuest() {
		t.Error("the settings or the shelf did not come along")
	}
	w.LogOut()
	w.wantResults(0, 0)
	if len(w.Shelved()) != 0 {
		t.Error("the guest still has the shelf")
	}
}

func TestNames(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	for _, name := range []string{"勝者", "لاعب", "खिलाड़ी", "👩‍👩‍👧", `../<b>"%s"\`, "CON", "Éclair", strings.Repeat("語", maxNameLength)} {
		w.must(w.CreatePlayer(" "+name+"\n", false))
		if got := c.open().Player().Name; got != name {
			t.Errorf("%q came back as %q", name, got)
		}
	}
	for name, cause := range map[string]string{
		"": "Type a name", " \u200b ": "Type a name", "two\nlines": "one line", "bad\xff": "plain text",
		"éCLAIR": "taken", "guest": "taken", strings.Repeat("x", maxNameLength+1): "40 characters",
	} {
		if err := w.CreatePlayer(name, false); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %q", name, err, cause)
		}
	}
	w.must(w.RenamePlayer(w.Player().ID, w.Player().Name))
}
