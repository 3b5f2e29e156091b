package library

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

// The random values come from small ranges, so that every kind of tie is common.

func randomRecord(r *rand.Rand) game.Record {
	stamp := func() game.Stamp { return game.Stamp(r.IntN(3)) }
	flip := func() bool { return r.IntN(2) == 0 }
	moves := func() game.Packed { return game.Packed("..."[:r.IntN(3)]) }
	record := game.Record{
		ID: fmt.Sprintf("%016x", r.IntN(3)), Deal: rules.NewDealNumber(r.Uint64N(3)), Level: solve.Level(r.IntN(2)), Practice: flip(),
		Begun: stamp(), Changed: stamp(), Left: stamp(), Millis: r.Int64N(3), Undone: flip(), Helped: flip(), Moves: r.IntN(2), CardsHome: r.IntN(2),
		StuckAt: stamp(), Underway: flip(), Hinted: []uint32{r.Uint32N(3)}, OldHints: r.IntN(2),
	}
	if flip() {
		record.Daily = stats.FirstDaily.AddDays(r.IntN(2))
		record.Win = game.Win{At: 1 + stamp(), Mark: stats.Mark(1 + r.IntN(2)), Millis: r.Int64N(2), Moves: r.IntN(2), Line: moves()}
	}
	for range r.IntN(4) {
		record.Lines = append(record.Lines, game.Line{
			Writer: fmt.Sprint(r.IntN(3)), Changed: stamp(), Replaced: flip(), Moves: moves(), Played: r.IntN(2), CardsHome: r.IntN(2), Stuck: flip(), AtStart: flip(),
		})
	}
	return record.Merge(record) // This puts its lines in order, as they always are.
}

func randomContents(r *rand.Rand) Contents {
	c := Contents{Settings: Choices{}, Table: Table{game.Stamp(r.IntN(2)), randomRecord(r)}}
	for range r.IntN(4) {
		c.Games = append(c.Games, randomRecord(r))
		c.Settings[fmt.Sprint(r.IntN(3))] = Choice{fmt.Append(nil, r.IntN(3)), game.Stamp(r.IntN(3))}
		c.Progress = Progress{
			Dealt: []string{fmt.Sprint(r.IntN(5))}, Exported: game.Stamp(r.IntN(3)), Reset: game.Stamp(r.IntN(3)), ResetClock: r.Int64N(3),
		}
	}
	return c.Merge(Contents{})
}

func text(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func wantMergeLaws[T interface{ Merge(T) T }](t *testing.T, random func(*rand.Rand) T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		a, b, c := random(r), random(r), random(r)
		before := text([]T{a, b})
		for law, sides := range map[string][2]T{
			"commutative": {a.Merge(b), b.Merge(a)},
			"associative": {a.Merge(b).Merge(c), a.Merge(b.Merge(c))},
			"idempotent":  {a.Merge(a), a},
		} {
			if text(sides[0]) != text(sides[1]) {
				t.Fatalf("not %s:\n%s\n%s", law, text(sides[0]), text(sides[1]))
			}
		}
		if text([]T{a, b}) != before {
			t.Fatalf("merging changed its arguments from %s", before)
		}
	}
}

func TestMergeLaws(t *testing.T) {
	t.Run("contents", func(t *testing.T) { wantMergeLaws(t, randomContents) })
	t.Run("game", func(t *testing.T) { wantMergeLaws(t, randomRecord) })
	t.Run("profile", func(t *testing.T) {
		wantMergeLaws(t, func(r *rand.Rand) Profile {
			return Profile{fmt.Sprint(r.IntN(3)), game.Stamp(r.IntN(3)), []string{fmt.Sprint(r.IntN(3))}, game.Stamp(r.IntN(3)), r.IntN(2) == 0, r.IntN(2) == 0}
		})
	})
	t.Run("device", func(t *testing.T) {
		wantMergeLaws(t, func(r *rand.Rand) device { return device{fmt.Sprint(r.IntN(3)), game.Stamp(r.IntN(3)), r.IntN(2) == 0} })
	})
}

func TestEverySettingIsSavedOnItsOwn(t *testing.T) {
	want := Settings{
		SendHome: true, Level: solve.Hard, NoPeeking: true, Badge: true, Muted: true, FourColour: true, LeftHanded: true, HideClock: true,
		Theme: "<night>", CardBack: "red", Language: "ru", EnglishLetters: true, Speed: Slow, TipsSeen: 1<<31 | 5, Welcomed: true, SendHomeOffered: true, StorageWarned: true,
	}
	merged := Choices{}
	for name, choice := range ChoicesBetween(DefaultSettings(), want, 5) {
		merged = merged.Merge(Choices{name: choice})
	}
	if got := merged.settings(); got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestASettingOfTheWrongKindKeepsItsDefault(t *testing.T) {
	choices := Choices{"level": {[]byte(`"cruel"`), 5}, "speed": {[]byte(`99`), 5}, "tips": {[]byte(`7`), 5}, "muted": {[]byte(`true`), 5}, "later": {}}
	want := DefaultSettings()
	want.Speed, want.Muted = Instant, true
	if got := choices.settings(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestDrawRepeatsNothingUntilTheLevelIsUsedUp(t *testing.T) {
	a := newLibrary(nil).Account()
	deals := solve.Deals(solve.Easy)
	for _, deal := range deals[1:] {
		a.dealt = append(a.dealt, deal.String())
	}
	slices.Sort(a.dealt)
	if got := a.DrawDeal(); got != deals[0] {
		t.Errorf("drew %v, when only %v was left", got, deals[0])
	}
	a.PutOnTable(game.Record{ID: game.NewID(), Deal: deals[0]})
	if got := a.leastDealt(deals); len(got) != len(deals)-1 || got[0] == deals[0] {
		t.Errorf("%d of %d deals can come next, from %v", len(got), len(deals), got[0])
	}
}
