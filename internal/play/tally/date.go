package tally

import "milligan/internal/stats"

// Date is a day on the calendar.
type Date = stats.Date
