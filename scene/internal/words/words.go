// Package words puts counts, times, moves and games into the words that
// players read and hear.
package words

import (
	"fmt"
	"strings"
	"time"

	"milligan/internal/play"
	"milligan/rules"
	"milligan/solve"
)

// Count returns a number with its noun, such as "1 move" or "12 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Clock returns an exact time, such as "4:07" or "1:02:30".
func Clock(d time.Duration) string {
	s := int(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Minutes returns a time in whole minutes, such as "4 min".
func Minutes(d time.Duration) string { return fmt.Sprintf("%d min", d/time.Minute) }

// Level returns a level's name, such as "Easy".
func Level(level solve.Level) string { return Sentence(level.String()) }

// Sentence starts an error's text with a capital.
func Sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Day returns a date such as "25 December".
func Day(d play.Date) string { return fmt.Sprintf("%d %v", d.Day, d.Month) }

// Game returns what a game is called: "Deal 617", or "Daily, 25 December".
func Game(g *play.Game) string {
	if day, ok := g.Daily(); ok {
		return "Daily, " + Day(day)
	}
	if g.Deal().IsZero() {
		return "Your own position"
	}
	return "Deal " + g.Deal().String()
}

// GradedGame returns what a game is called, with its level if it has one.
func GradedGame(g *play.Game) string {
	if g.Level() == 0 {
		return Game(g)
	}
	return Game(g) + " · " + Level(g.Level())
}

// Run names cards that move together by the first of them.
func Run(cards []rules.Card) string {
	if len(cards) == 1 {
		return cards[0].Name()
	}
	return cards[0].Name() + " and " + Count(len(cards)-1, "card") + " on it"
}

// Move describes a legal move from a position, without giving away the stock.
func Move(p rules.Position, m rules.Move) string {
	if m.IsDeal() {
		return "Deal from the stock"
	}
	return Run(p.Cards(m.From)[p.FirstMoved(m):]) + " from " + m.From.Name() + " to " + m.To.Name()
}

// Played describes a move that has been made from a position.
func Played(p rules.Position, m rules.Move) string {
	if !m.IsDeal() {
		return Move(p, m)
	}
	dealt := make([]string, rules.PileCount)
	for i := range dealt {
		dealt[i] = p.Stock[i].Name()
	}
	return "Dealt " + strings.Join(dealt, ", ") + ". " + Count(p.DealsLeft()-1, "deal") + " left"
}
