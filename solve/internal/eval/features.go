package eval

import (
	"milligan/rules"
	"milligan/solve/internal/board"
)

const (
	ranks   = 13
	depths  = 3 // of a run: on top, under one, under more
	reaches = 5 // of a base: on top, under one run, under two, deeper, none
	burials = 7 // of a card: see layers.burial
	heights = 6 // of a pile, in runs
)

// Each feature is a cell of one of these tables, which lie end to end. The
// comments name a table's dimensions.
const (
	// For each run.
	breakAt    = 0                                    // rank beneath or floor, head's rank, suits' relation
	reachAt    = breakAt + (ranks+1)*ranks*3          // head's rank, depth, reach, on the floor
	arrivalAt  = reachAt + ranks*depths*reaches*2     // reach, base's arrival, depth, next card's ease, on the floor
	supplyAt   = arrivalAt + reaches*times*depths*4*2 // rival heads, bare bases, bases in stock, bases home
	spanAt     = supplyAt + 4*5*5*3                   // head's rank, tail's rank, depth
	blockAt    = spanAt + ranks*ranks*depths          // beneath it: lower cards of its suit, bases, wanted cards; reach
	overAt     = blockAt + 4*3*3*reaches              // head's rank, lowest rank beneath
	distanceAt = overAt + ranks*(ranks+1)             // head's distance from home, when due, depth, on the floor
	tailAt     = distanceAt + 8*times*depths*2        // tail's rank, builder's arrival, depth, builders waiting
	runsEnd    = tailAt + ranks*times*depths*2

	// For each pile.
	coverAt  = runsEnd                        // top rank or none, next card's rank, whether it builds
	easeAt   = coverAt + (ranks+1)*ranks*2    // next two cards' ease, height, King on the floor
	columnAt = easeAt + eases*eases*heights*2 // cards that will stay, Kings to come, height, King on the floor
	lowAt    = columnAt + 6*3*heights*2       // lowest rank, cards that will stay
	highAt   = lowAt + (ranks+1)*6            // next card's ease, whether it builds, top rank, builder's arrival
	pilesEnd = highAt + eases*2*(ranks+1)*times

	// For each foundation, each suit, and the whole board.
	wantedAt  = pilesEnd                        // which of the pair, wanted rank, its burial
	chainAt   = wantedAt + 2*ranks*burials      // burial and arrival of the wanted card, burial of the one after
	suitAt    = chainAt + burials*times*burials // both foundations' heights
	reserveAt = suitAt + (ranks+1)*(ranks+1)    // head's rank, reach, length
	freeAt    = reserveAt + ranks*reaches*3     // reserve in use, its reach, runs that can move, cards that can go home
	spaceAt   = freeAt + (reaches+1)*5*3        // empty piles, Kings on top of others, Kings buried on others
	runsAt    = spaceAt + 4*3*5                 // runs in all

	// Features is the number of features.
	Features = runsAt + 48
)

// List is room for the features of any board.
type List [9*rules.CardCount + 5*board.Piles + 24]uint16

// layers says how deep the cards lie.
type layers struct {
	cards        [4]board.Cards // by runs above, the last for three or more
	tails, twins [4]board.Cards // the runs' tails, and those that are there twice
	heads, bare  [classes]uint8 // runs' heads and tails, by class
	headCards    board.Cards
	empty, loose int // piles with no run, and with one that is not a King's
}

func (l *layers) survey(b *board.Board) {
	for pile := range uint8(board.Piles) {
		runs := b.Runs(pile)
		if len(runs) == 0 {
			l.empty++
		} else if len(runs) == 1 && runs[0]&board.Kings == 0 {
			l.loose++
		}
		for i, run := range runs {
			depth, tail := min(len(runs)-1-i, 3), run.Lowest()
			l.cards[depth] |= run
			l.twins[depth] |= l.tails[depth] & tail
			l.tails[depth] |= tail
			l.heads[run.Head()/2]++
			l.bare[run.Tail()/2]++
			l.headCards |= 1 << run.Head()
		}
	}
}

// burial grades how deep the nearer copy of a card lies: on top, in a top run,
// then likewise under one run, under two, deeper, or not in any pile.
func (l *layers) burial(card board.Cards) int {
	switch {
	case l.tails[0]&card != 0:
		return 0
	case l.cards[0]&card != 0:
		return 1
	case l.tails[1]&card != 0:
		return 2
	case l.cards[1]&card != 0:
		return 3
	case l.cards[2]&card != 0:
		return 4
	case l.cards[3]&card != 0:
		return 5
	}
	return 6
}

// within returns, for each reach, the cards that have a base that near in a
// pile other than the one given.
func (l *layers) within(own []board.Cards) (near [reaches - 1]board.Cards) {
	var tails [4]board.Cards
	for i, run := range own {
		tails[min(len(own)-1-i, 3)] |= run.Lowest()
	}
	var sofar board.Cards
	if l.empty > 0 {
		sofar = board.Kings
	}
	for depth := range near {
		sofar |= (l.tails[depth]&^tails[depth] | l.twins[depth]).Builders()
		near[depth] = sofar
		if l.loose > depth^1 || l.loose > 0 && depth > 0 {
			sofar |= board.Kings
		}
	}
	return near
}

func reachOf(near *[reaches - 1]board.Cards, card int) int {
	card &= 63
	return 4 - int(near[0]>>card&1+near[1]>>card&1+near[2]>>card&1+near[3]>>card&1)
}

// basePair returns the class of a card's bases.
func basePair(card int) int { return (card/2 + 2) ^ 1 }

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Of lists the board's features.
func (list *List) Of(b *board.Board, o *Outlook) []uint16 {
	var l layers
	l.survey(b)
	wanted := b.Wanted()
	n, movable, kingsOnTop, kingsBuried, allRuns := 0, 0, 0, 0, 0
	for pile := range uint8(board.Piles) {
		runs := b.Runs(pile)
		near := l.within(runs)
		ease := int(o.ease[pile][0])
		if o.next[pile]&wanted != 0 {
			ease = goesHome
		}
		var beneath board.Cards
		under := 4 * ranks
		for i, run := range runs {
			head, tail := run.Head(), run.Tail()
			rank, depth, floor := head>>2, min(len(runs)-1-i, depths-1), one(i == 0)
			reach, bases := reachOf(&near, head), basePair(head)
			baseCards := board.Cards(3) << (2 * bases & 63)
			lower := board.OneSuit << (head & 3) & (1<<(head&63) - 1)
			basesHome := (b.Home[0] & baseCards).Count() + (b.Home[1] & baseCards).Count()
			distance := (lower &^ b.Home[one(b.Home[0]>>(head&63)&1 != 0)]).Count()
			builders := max(tail>>1-2, 0) ^ 1

			f := list[n : n+9 : n+9]
			f[0] = uint16(breakAt + (under>>2*ranks+rank)*3 + min((under^head)&3, 2)*(1-floor))
			f[1] = uint16(reachAt + ((rank*depths+depth)*reaches+reach)*2 + floor)
			f[2] = uint16(arrivalAt + (((reach*times+int(o.classArrive[bases]))*depths+depth)*eases+ease)*2 + floor)
			f[3] = uint16(supplyAt + ((int(l.heads[head>>1]-1)*5+int(l.bare[bases]))*5+int(o.inStock[bases]))*3 + min(basesHome, 2))
			f[4] = uint16(spanAt + (rank*ranks+tail>>2)*depths + depth)
			f[5] = uint16(blockAt + ((min((beneath&lower).Count(), 3)*3+(beneath&baseCards).Count())*3+min((beneath&wanted).Count(), 2))*reaches + reach)
			f[6] = uint16(overAt + rank*(ranks+1) + min(beneath.Tail()>>2, ranks))
			f[7] = uint16(distanceAt + ((min(distance, 7)*times+int(o.due[head&63]))*depths+depth)*2 + floor)
			f[8] = uint16(tailAt + ((tail>>2*times+int(o.classArrive[builders]))*depths+depth)*2 + one(l.heads[builders] > 0))
			n += 9

			if rank == ranks-1 && i > 0 {
				kingsOnTop += one(depth == 0)
				kingsBuried += one(depth > 0)
			} else if depth == 0 && reach == 0 {
				movable += one(rank < ranks-1)
			}
			beneath, under = beneath|run, tail
		}
		allRuns += len(runs)

		pileKind := min(len(runs), heights-1)*2 + one(len(runs) > 0 && runs[0]&board.Kings != 0)
		list[n] = uint16(easeAt + (ease*eases+int(o.ease[pile][1]))*heights*2 + pileKind)
		n++
		if o.known {
			next := o.next[pile]
			builds := one(next.Bases()>>(under&63)&1 != 0)
			f := list[n : n+4 : n+4]
			f[0] = uint16(coverAt + (under>>2*ranks+next.Tail()>>2)*2 + builds)
			f[1] = uint16(columnAt + (int(o.column[pile])*3+int(o.kings[pile]))*heights*2 + pileKind)
			f[2] = uint16(lowAt + min(beneath.Tail()>>2, ranks)*6 + int(o.column[pile]))
			f[3] = uint16(highAt + ((ease*2+builds)*(ranks+1)+under>>2)*times + int(o.classArrive[max(under>>1-2, 0)^1]))
			n += 4
		}
	}

	features := list[:n]
	held := 0
	if run := b.Top(board.Reserve); run != 0 {
		near := l.within(nil)
		reach := reachOf(&near, run.Head())
		held = 1 + reach
		features = append(features, uint16(reserveAt+(run.Head()>>2*reaches+reach)*3+min(run.Count()-1, 2)))
		l.cards[0] |= run
		l.tails[0] |= run.Lowest()
	}
	features = l.foundations(features, b, o)
	return append(features,
		uint16(freeAt+(held*5+min(movable, 4))*3+min((l.tails[0]&wanted).Count(), 2)),
		uint16(spaceAt+(min(l.empty, 3)*3+min(kingsOnTop, 2))*5+min(kingsBuried, 4)),
		uint16(runsAt+min(allRuns, 47)))
}

func (l *layers) foundations(features []uint16, b *board.Board, o *Outlook) []uint16 {
	for suit := range 4 {
		var height [2]int
		for i, home := range b.Home {
			height[i] = (home & (board.OneSuit << suit)).Count()
			if height[i] == ranks {
				continue
			}
			card := 4*height[i] + suit
			burial := l.burial(1 << card)
			features = append(features,
				uint16(wantedAt+(i*ranks+height[i])*burials+burial),
				uint16(chainAt+(burial*times+int(o.cardArrive[card]))*burials+l.burial(1<<(card+4))))
		}
		features = append(features, uint16(suitAt+height[0]*(ranks+1)+height[1]))
	}
	return features
}
