// Package board is the game in the form that a search wants: piles as stacks
// of runs, each run one machine word, changed in place.
//
// A run is a sequence built down in alternating colours, such as 9S 8H 7C. Its head
// is the 9S and its tail the 7C. The 8H is a builder of the 9S, and the 9S a base of
// the 8H. Twins are the two copies of one card.
//
// It checks nothing. It plays only the moves that it generates, and its tests
// hold those against package rules.
package board

import "milligan/rules"

// Places, numbered as in package rules.
const (
	Piles      = rules.PileCount
	Reserve    = uint8(rules.Reserve)
	Foundation = uint8(rules.Foundation)
	Stock      = uint8(rules.Stock)
)

// Row is the eight cards of one deal.
type Row [Piles]Cards

// Board is a position without its stock's cards.
type Board struct {
	Home      Copies
	DealsLeft int

	height [Piles + 1]uint8
	runs   [Piles + 1][rules.CardCount]Cards // the reserve is last
	dirty  uint16                            // places changed since the last Restore
}

// Set makes b the position's board.
func (b *Board) Set(p rules.Position) {
	b.Home, b.height, b.DealsLeft = HomeOf(p), [Piles + 1]uint8{}, p.DealsLeft()
	for place := range Reserve + 1 {
		for _, card := range p.Cards(rules.Place(place)) {
			b.put(place, CardOf(card))
		}
	}
}

// Rows cuts a stock into its deals, the next first.
func Rows(stock []rules.Card) []Row {
	rows := make([]Row, len(stock)/Piles)
	for i, card := range stock {
		rows[i/Piles][i%Piles] = CardOf(card)
	}
	return rows
}

// Redraw draws the first row afresh from all the rows' cards. Random returns a number below n.
func Redraw(rows []Row, random func(n int) int) {
	for i := range Piles {
		j := i + random(len(rows)*Piles-i)
		drawn := &rows[j/Piles][j%Piles]
		rows[0][i], *drawn = *drawn, rows[0][i]
	}
}

// Runs returns the runs of a pile or the reserve, bottom first.
func (b *Board) Runs(place uint8) []Cards { return b.runs[place][:b.height[place]] }

// Top returns the run on top of a pile or the reserve, if any.
func (b *Board) Top(place uint8) Cards {
	if h := b.height[place]; h > 0 {
		return b.runs[place][h-1]
	}
	return 0
}

// CardsHome returns how many cards are on the foundations.
func (b *Board) CardsHome() int { return b.Home.Count() }

// Wanted returns the cards that a foundation would take.
func (b *Board) Wanted() Cards { return b.Home.Next() }

// Play makes a move other than a deal.
func (b *Board) Play(m Move) {
	run := &b.runs[m.From][b.height[m.From]-1]
	moved := *run & (1<<(run.Tail()&^3+4*int(m.Count)) - 1)
	*run ^= moved
	if *run == 0 {
		b.height[m.From]--
	}
	b.dirty |= 1 << m.From
	if m.To == Foundation {
		b.Home.Add(moved)
	} else {
		b.put(m.To, moved)
	}
}

// Deal drops a row on the piles.
func (b *Board) Deal(row *Row) {
	for pile, card := range row {
		b.put(uint8(pile), card)
	}
	b.DealsLeft--
}

func (b *Board) put(place uint8, run Cards) {
	b.dirty |= 1 << place
	if b.Top(place).Lowest().Builders()>>run.Head()&1 != 0 {
		b.runs[place][b.height[place]-1] |= run
		return
	}
	b.runs[place][b.height[place]] = run
	b.height[place]++
}

// SendSafeHome sends home every card that it is safe to. If played is not nil, the
// moves are appended to it.
func (b *Board) SendSafeHome(played *[]Move) {
	safe := Safe(b.Home[1])
	for again := true; again; {
		again = false
		for place := range Reserve + 1 {
			if b.Top(place).Lowest()&safe == 0 {
				continue
			}
			m := Move{From: place, To: Foundation, Count: 1}
			b.Play(m)
			if played != nil {
				*played = append(*played, m)
			}
			safe, again = Safe(b.Home[1]), true
		}
	}
}

// Copy makes b equal to from.
func (b *Board) Copy(from *Board) {
	b.dirty = 1<<len(b.height) - 1
	b.Restore(from)
}

// Restore takes back whatever was played since b was a copy of from.
func (b *Board) Restore(from *Board) {
	for places := Cards(b.dirty); places != 0; places &= places - 1 {
		place := uint8(places.Tail())
		copy(b.runs[place][:], from.Runs(place))
	}
	b.Home, b.DealsLeft, b.height, b.dirty = from.Home, from.DealsLeft, from.height, 0
}

// RunCount returns the number of runs in the piles and the reserve.
func (b *Board) RunCount() (count int) {
	for _, height := range b.height {
		count += int(height)
	}
	return count
}
