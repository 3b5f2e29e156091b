package solve

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"time"

	"milligan/rules"
	"milligan/solve/internal/deallist"
)

var (
	//go:embed lists/winnable.txt
	winnableList string
	//go:embed lists/daily.txt
	dailyList string
)

// Deals returns the Winnable list's deals of that level, in rising order. Solve
// wins each of them with zero Options.
func Deals(level Level) []rules.DealNumber {
	var deals []rules.DealNumber
	for _, n := range deallist.Places(winnableList) {
		if Level(deallist.Level(winnableList, n)) == level {
			deals = append(deals, rules.NewDealNumber(deallist.FirstWinnable+n))
		}
	}
	return deals
}

// LevelOf returns the level of a deal on the Winnable list or of a daily, and
// zero for any other.
func LevelOf(deal rules.DealNumber) Level {
	n, err := strconv.ParseUint(deal.String(), 10, 64)
	switch {
	case err != nil || n < deallist.FirstWinnable:
		return 0
	case n < deallist.FirstDaily:
		return Level(deallist.Level(winnableList, n-deallist.FirstWinnable))
	}
	return Level(deallist.Level(dailyList, n-deallist.FirstDaily))
}

// FirstDailyYear is the year whose 1 January has the first daily.
const FirstDailyYear = 2026

const lastDailyYear = 9999

// Daily returns the deal for a calendar date, and its level: Easy or Medium.
// Solve wins it with zero Options, and it is not on the Winnable list. The
// sequence repeats after more than twelve years. It is an error if there is no
// such date, or it is before the first daily.
func Daily(year int, month time.Month, day int) (rules.DealNumber, Level, error) {
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if y, m, d := date.Date(); y != year || m != month || d != day || year > lastDailyYear {
		return rules.DealNumber{}, 0, fmt.Errorf("there is no date %04d-%02d-%02d", year, int(month), day)
	}
	if year < FirstDailyYear {
		return rules.DealNumber{}, 0, fmt.Errorf("there is no daily for %s: the first is on %d-01-01", date.Format(time.DateOnly), FirstDailyYear)
	}
	places := deallist.Places(dailyList)
	n := places[daysSinceFirstDaily(date)%len(places)]
	return rules.NewDealNumber(deallist.FirstDaily + n), Level(deallist.Level(dailyList, n)), nil
}

// DailyDate returns the latest date, up to the one given, whose daily is that deal.
// Both dates are midnight in UTC.
func DailyDate(deal rules.DealNumber, upTo time.Time) (date time.Time, ok bool) {
	places := deallist.Places(dailyList)
	day := slices.IndexFunc(places, func(n uint64) bool { return rules.NewDealNumber(deallist.FirstDaily+n) == deal })
	daysAgo := daysSinceFirstDaily(upTo) - day
	if day < 0 || daysAgo < 0 {
		return time.Time{}, false
	}
	return upTo.AddDate(0, 0, -(daysAgo % len(places))), true
}

func daysSinceFirstDaily(date time.Time) int {
	first := time.Date(FirstDailyYear, time.January, 1, 0, 0, 0, 0, time.UTC)
	return int((date.Unix() - first.Unix()) / (24 * 60 * 60))
}
