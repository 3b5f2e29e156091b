package words

import (
	"fmt"
	"strconv"
	"time"
)

const (
	dayAndMonth  Message = "date|{day} {month}"
	shortDate    Message = "short date|{day} {month, month, short}"
	dateWithYear Message = "date|{day} {month} {year}"
	monthAndYear Message = "date|{month} {year}"
	wholeMinutes Message = "{minutes} min"

	january   Message = "month|{form, select, short {Jan} other {January}}"
	february  Message = "month|{form, select, short {Feb} other {February}}"
	march     Message = "month|{form, select, short {Mar} other {March}}"
	april     Message = "month|{form, select, short {Apr} other {April}}"
	may       Message = "month|{form, select, short {May} other {May}}"
	june      Message = "month|{form, select, short {Jun} other {June}}"
	july      Message = "month|{form, select, short {Jul} other {July}}"
	august    Message = "month|{form, select, short {Aug} other {August}}"
	september Message = "month|{form, select, short {Sep} other {September}}"
	october   Message = "month|{form, select, short {Oct} other {October}}"
	november  Message = "month|{form, select, short {Nov} other {November}}"
	december  Message = "month|{form, select, short {Dec} other {December}}"

	sunday    Message = "over a column of the calendar|Su"
	monday    Message = "over a column of the calendar|Mo"
	tuesday   Message = "over a column of the calendar|Tu"
	wednesday Message = "over a column of the calendar|We"
	thursday  Message = "over a column of the calendar|Th"
	friday    Message = "over a column of the calendar|Fr"
	saturday  Message = "over a column of the calendar|Sa"
)

var (
	monthNames   = [...]Message{january, february, march, april, may, june, july, august, september, october, november, december}
	weekdayNames = [...]Message{sunday, monday, tuesday, wednesday, thursday, friday, saturday}
)

// Clock returns an exact time, such as "4:07" or "1:02:30".
func (l Language) Clock(d time.Duration) string { return l.Name(d) }

// Minutes returns a time in whole minutes, such as "4 min".
func (l Language) Minutes(d time.Duration) string { return l.inForm(d, "minutes") }

// Day returns a date such as "25 December".
func (l Language) Day(t time.Time) string { return l.Name(t) }

// ShortDay returns a date such as "25 Dec".
func (l Language) ShortDay(t time.Time) string { return l.inForm(t, "short") }

// Date returns a date such as "25 December 2026".
func (l Language) Date(t time.Time) string { return l.inForm(t, "long") }

// Month returns a calendar's heading, such as "December 2026".
func (l Language) Month(t time.Time) string { return Sentence(l.inForm(t, "month")) }

// ShortWeekday returns the heading of a calendar's column, such as "Mo".
func (l Language) ShortWeekday(day time.Weekday) string { return l.Say(weekdayNames[day]) }

var monthFirstLayouts = map[string]string{"": "January 2", "short": "Jan 2", "long": "January 2, 2006", "month": "January 2006"}

func (w *writer) date(t time.Time, style string) {
	if w.monthFirst() {
		w.text = t.AppendFormat(w.text, monthFirstLayouts[style])
		return
	}
	year := strconv.Itoa(t.Year()) // as text, so that it is not grouped
	switch style {
	case "short":
		w.name(shortDate, "", t.Day(), t.Month())
	case "long":
		w.name(dateWithYear, "", t.Day(), t.Month(), year)
	case "month":
		w.name(monthAndYear, "", t.Month(), year)
	default:
		w.name(dayAndMonth, "", t.Day(), t.Month())
	}
}

func (w *writer) duration(d time.Duration, style string) {
	switch seconds := int(d / time.Second); {
	case style == "minutes":
		w.name(wholeMinutes, "", seconds/60)
	case d >= time.Hour:
		w.text = fmt.Appendf(w.text, "%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	default:
		w.text = fmt.Appendf(w.text, "%d:%02d", seconds/60, seconds%60)
	}
}
