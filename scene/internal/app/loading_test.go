package app

import (
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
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

func TestTheTableDoesNotWaitForTheRecord(t *testing.T) {
	d := veteran(t, 7)
	d.play(t, "617").press("stock")
	d.loadLater = true
	r := d.open(t)
	r.wantNotDrawn("Today's deal")
	r.click(r.point("stock"))
	if v := r.View(); !r.session.Loading() || v.Idle || len(v.Moves) != 2 {
		t.Errorf("loading %v and idle %v, after %v", r.session.Loading(), v.Idle, v.Moves)
	}
	r.session.Games.Catalog()
	r.session.Training.Log()
	if v := r.settle(); v.Played != 7 || v.Won != 7 {
		t.Errorf("%d played and %d won", v.Played, v.Won)
	}
}

func TestAReloadResumesTheReviewOfAGameThatHasYetToLoad(t *testing.T) {
	d := veteran(t, 7)
	r := d.play(t, "617")
	r.see("shelf", "game:1", "review")
	d.loadLater = true
	if v := d.open(t).View(); v.Screen != "review" {
		t.Errorf("the screen is %q", v.Screen)
	}
}
