package lessons

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/words"
)

// For returns a technique's lesson: a small ending in which a tempting move loses,
// and every win needs the one key move. A technique that is not known has none.
func For(t advice.Technique) (lesson Lesson, ok bool) {
	find := func(position, trap, solution string, asks, found Text, first ...Step) (Lesson, bool) {
		return Lesson{
			ID: ID(t), Technique: t, Start: ending(position), Steps: first,
			Trap: movesOf(trap)[0], Solution: movesOf(solution), Alone: asks, Found: found,
		}, true
	}
	switch t {
	case advice.WayBack:
		return find(`foundations: KC KC KD KD KH 7H KS 8S
			3: KS QS 8H QH
			4: 9H JS KH JH
			5: TS 9S TH`, "5-r", "3-r 3-f 4-3 3-4 r-3",
			naming(words.WayBackFind), Text{}, slices.Concat(
				play("5-r", naming(words.WayBackTry, "TH")),
				play("5-f 5-f", naming(words.WayBackPlayOn, "9S", "TS")),
				[]Step{{UndoWaive: true, Says: naming(words.WayBackUndo, "TH")}})...)
	case advice.KeepBase:
		return find(`foundations: KC KC KD QD KH KH KS 8S
			reserve: TS
			2: JS
			3: KS
			4: KD
			5: 9S QS`, "4-f", "5-4 5-f r-f",
			naming(words.KeepBaseFind, "KD", "9S"), naming(words.KeepBaseFound, "KD", "QS"))
	case advice.WhichCard:
		return find(`foundations: KC KC KD TD KH 8H KS JS
			reserve: TH
			1: KD QD
			2: KS
			3: 9H QH
			4: QS JD JH
			5: KH`, "1-2", "3-2 3-f r-f",
			naming(words.WhichCardFind, "KS"), naming(words.WhichCardFound, "QH", "9H"))
	case advice.SplitRun:
		return find(`foundations: KC TC KD 9D KH 9H KS JS
			reserve: QH
			1: KH TH QS JH
			2: KC QC
			3: JD
			4: KD KS JC TD QD`, "3-2", "1-2 1-f 1-f 2-1 r-2",
			naming(words.SplitRunFind, "TH"), naming(words.SplitRunFound, "JH", "QS"))
	case advice.MakeSpace:
		return find(`foundations: KC 9C KD KD KH KH 9S 9S
			reserve: JC
			1: TC JS KC
			2: TS KS
			4: QS
			5: QC
			6: KS
			7: TS JS
			8: QS`, "1-3", "2-3 2-f 1-2 7-f 7-f 1-f 1-f r-f",
			naming(words.MakeSpaceFind), naming(words.MakeSpaceFound, "TS", "KC"))
	case advice.DigLow:
		return find(`foundations: KC KC KD KD KH 7H KS TS
			reserve: 9H
			1: KH TH 8H QS
			2: JH
			3: JS QH
			4: KS`, "2-1", "3-4 3-f 1-f 1-f r-f",
			naming(words.DigLowFind, "8H"), naming(words.DigLowFound, "JS", "QS", "8H"))
	}
	return Lesson{}, false
}
