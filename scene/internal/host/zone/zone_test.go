package zone

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestALearntZoneTellsTheTimeOfEveryPastMoment(t *testing.T) {
	now := time.Date(2040, 12, 31, 12, 0, 0, 0, time.UTC)
	for _, name := range []string{"UTC", "Europe/Berlin", "America/St_Johns", "Australia/Lord_Howe", "Africa/Casablanca"} {
		real, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		offsetAt := func(at time.Time) int {
			_, offset := at.In(real).Zone()
			return offset
		}
		learnt := Learn(offsetAt, now)
		check := func(at time.Time) {
			if got, want := at.In(learnt).Format(time.DateTime), at.In(real).Format(time.DateTime); got != want {
				t.Fatalf("in %s it is %s, want %s", name, got, want)
			}
		}
		for at := time.Date(2026, 1, 1, 0, 0, 0, 0, real); !at.IsZero() && at.Before(now); {
			check(at.Add(-time.Second))
			check(at)
			_, end := at.ZoneBounds()
			at = end
			if !end.IsZero() && end.YearDay() >= 365 {
				at = end.Add(48 * time.Hour) // Go may end a zone where a year does
			}
		}
		check(now)
	}
}

func TestAClockThatIsYearsSlowStillHasItsOffset(t *testing.T) {
	now := time.Unix(1000, 0)
	if _, offset := now.In(Learn(func(time.Time) int { return -3600 }, now)).Zone(); offset != -3600 {
		t.Errorf("the offset is %d", offset)
	}
}
