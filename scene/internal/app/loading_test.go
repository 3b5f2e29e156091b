package app

import (
	"strings"
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/store"
)

// veteran returns a device on which today's daily has been won so many times.
func veteran(t testing.TB, wins int) device {
	model := newRig(t, "1")
	model.winAgain()
	record, save := model.session.Table.Game().Record(), store.Memory{}
	file := library.File{Who: library.Identity{ID: game.NewID()}}
	for range wins {
		record.ID, record.Changed = game.NewID(), record.Changed+1
		file.Games = append(file.Games, record)
	}
	if _, err := library.Open(store.New(save), time.Now).Import(file, library.FirstPlayerID); err != nil {
		t.Fatal(err)
	}
	return device{save: save}
}

// watched is a save that notes a read of all a player's games or training.
type watched struct {
	store.Database
	readAll bool
}

func (w *watched) Read(prefix string) ([]store.Record, error) {
	w.readAll = w.readAll || strings.HasSuffix(prefix, "/games/") || strings.HasSuffix(prefix, "/training/")
	return w.Database.Read(prefix)
}

func TestTheTableDoesNotWaitForTheRecord(t *testing.T) {
	d := veteran(t, 107)
	d.play(t, "617").press("stock")
	save := &watched{Database: d.save}
	d.save, d.loadLater = save, true
	r := d.open(t)
	r.wantNotDrawn("Today's deal")
	r.click(r.point("stock"))
	if v := r.View(); save.readAll || v.Idle || len(v.Moves) != 2 {
		t.Errorf("waited %v and idle %v, after %v", save.readAll, v.Idle, v.Moves)
	}
	r.session.Games.Catalog()
	r.session.Training.Log()
	if v := r.settle(); v.Played != 107 || v.Won != 107 {
		t.Errorf("%d played and %d won", v.Played, v.Won)
	}
}

func TestAReloadResumesTheReviewOfAGameThatHasYetToLoad(t *testing.T) {
	d := veteran(t, 107)
	r := d.play(t, "617")
	r.see("shelf", "game:1", "review")
	d.loadLater = true
	if v := d.open(t).View(); v.Screen != "review" {
		t.Errorf("the screen is %q", v.Screen)
	}
}

func TestAnImportThatFailsSaysSoHoweverLongItTook(t *testing.T) {
	there, save := newRig(t, "5"), &failing{Memory: store.Memory{}}
	there.press("stock")
	r := device{save: save}.play(t, "617")
	save.writeError = refusal.ErrFull
	r.Handle(there.exported())
	r.wait(time.Minute)
	r.wantMessage("Nothing was imported. There is no storage space left")
}
