package game

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"milligan/internal/record/stats"
)

const idDigits = 16

// NewID returns a random name for a game or a player.
func NewID() string { return fmt.Sprintf("%0*x", idDigits, rand.Uint64()) }

// DailyID names a player's first game of a daily. It is the same on every
// device, so that a daily begun on two of them is one game.
func DailyID(day stats.Date) string {
	return fmt.Sprintf("00000000%04d%02d%02d", day.Year, day.Month, day.Day)
}

// ValidID guards the save's keys.
func ValidID(id string) bool {
	return len(id) == idDigits && strings.Trim(id, "0123456789abcdef") == ""
}
