// Package lessons holds lessons of a minute each, to be played on the table: four
// on the rules, and one for each technique.
package lessons

import (
	"slices"
	"strings"

	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
)

// An ID names a lesson. It is saved, and so never changes.
type ID string

// The lessons on the rules. A technique's lesson has the technique's name.
const (
	Runs    ID = "runs"
	Spaces  ID = "spaces"
	Waiving ID = "waiving"
	Holding ID = "holding"
)

// A Lesson is a position, the steps to follow from it, and what the learner then does alone.
type Lesson struct {
	ID    ID
	Name  words.Message // none for a technique's
	Start rules.Position
	Steps []Step
	// Alone, if set, is what to do after the steps: to find the key move of a
	// technique, or else to win.
	Alone Text
	End   Text

	// Technique is what the lesson teaches. Trap is the losing move that it warns of,
	// and Solution starts with the key move, which Found explains.
	Technique advice.Technique
	Trap      rules.Move
	Solution  []rules.Move
	Found     Text
}

// A Step asks for one of three things: a move that a click makes, holding a card, or undoing a waive.
type Step struct {
	Says      Text
	Move      rules.Move
	Hold      rules.Card
	UndoWaive bool
}

// A Text is a message, with the cards that it names.
type Text struct {
	Message words.Message
	Cards   []any
}

// In returns the text in a language. The zero Text is empty.
func (t Text) In(l words.Language) string { return l.Say(t.Message, t.Cards...) }

// Title returns what the lesson is called.
func (l Lesson) Title(in words.Language) string {
	if l.Technique != "" {
		return in.Technique(l.Technique)
	}
	return in.Name(l.Name)
}

// Line returns the moves that are on the table after that many steps.
func (l Lesson) Line(steps int) (moves []rules.Move) {
	for _, step := range l.Steps[:steps] {
		if step.UndoWaive {
			beforeWaive, _ := rules.Game{Start: l.Start, Moves: moves}.Trial()
			moves = moves[:beforeWaive]
		} else if step.Hold == 0 {
			moves = append(moves, step.Move)
		}
	}
	return moves
}

// OnRules returns the lessons that teach a newcomer the rules, in the order in which to take them.
func OnRules() []Lesson {
	return []Lesson{{
		ID: Runs, Name: words.RunsTitle, End: naming(words.RunsEnd),
		Start: opening("JH AH", "4S 8H", "QD 7C", "QH 2H 9S", "KC TD", "9C 4C", "5D 2S", "8S"),
		Steps: slices.Concat(
			play("1-f", naming(words.RunsSendAce, "AH")),
			play("2-4", naming(words.RunsBuild, "8H", "9S")),
			play("3-4", naming(words.RunsGrow, "7C")),
			play("4-5", naming(words.RunsMove, "9S", "TD")),
			play("4-f", naming(words.RunsSendTwo, "2H")),
			play("d", naming(words.RunsDeal))),
	}, {
		ID: Spaces, Name: words.SpacesTitle, End: naming(words.SpacesEnd),
		Start: opening("4H TH", "2D AD KS QH", "6D 9C", "JD 7S", "8S 3C", "QS 5S", "2S", "JH"),
		Steps: slices.Concat(
			play("3-1", naming(words.SpacesClearTop, "AD", "9C")),
			play("3-4", naming(words.SpacesClearLast, "6D")),
			play("2-3", naming(words.SpacesMoveKing, "KS")),
			play("2-f 2-f", naming(words.SendTwoHome, "AD", "2D"))),
	}, {
		ID: Waiving, Name: words.WaivingTitle, Alone: naming(words.WaivingWin), End: naming(words.WaivingEnd),
		Start: ending(`foundations: KC 9C KD 9D KH 8H KS KS
			3: KC TH 9H QH
			5: KH KD QD JH JC TC TD QC JD`),
		Steps: slices.Concat(
			play("3-r", naming(words.WaivingCard, "QH")),
			play("3-f 3-f", naming(words.SendTwoHome, "9H", "TH")),
			play("r-3", naming(words.WaivingFree, "QH", "KC")),
			play("5-r2", naming(words.WaivingRun, "QC", "JD")),
			play("5-f 5-f", naming(words.SendTwoHome, "TD", "TC")),
			play("r-f 5-f r-f", naming(words.WaivingFreeRun, "JD", "JC", "QC"))),
	}, {
		ID: Holding, Name: words.HoldingTitle, End: naming(words.HoldingEnd),
		Start: ending(`foundations: KC KC KD KD KH 7H KS 8S
			3: JS TS JH QH
			4: KH 9S 8H 9H
			5: KS QS TH`),
		Steps: slices.Concat(
			[]Step{
				{Hold: card("TH"), Says: naming(words.HoldingFirst, "TH")},
				{Hold: card("9H"), Says: naming(words.HoldingSecond, "TH", "JS", "9H")},
			},
			play("4-r", naming(words.HoldingWaive, "9H", "8H")),
			play("4-f r-f", naming(words.SendTwoHome, "8H", "9H"))),
	}}
}

// play returns a step for each of some moves, which all say the same.
func play(line string, says Text) (steps []Step) {
	for _, move := range movesOf(line) {
		steps = append(steps, Step{Says: says, Move: move})
	}
	return steps
}

func naming(m words.Message, cards ...any) Text {
	for i, name := range cards {
		cards[i] = card(name.(string))
	}
	return Text{m, cards}
}

func movesOf(line string) (moves []rules.Move) {
	for text := range strings.FieldsSeq(line) {
		moves = append(moves, must(rules.ParseMove(text)))
	}
	return moves
}

func card(name string) rules.Card { return must(rules.ParseCard(name)) }

func ending(text string) rules.Position { return must(rules.ParseGame(text)).Start }

// opening lays out the piles, and shuffles the other cards into the stock.
func opening(piles ...string) rules.Position {
	shuffled := rules.NewDealNumber(1).Position()
	p := rules.Position{Stock: slices.Concat(shuffled.Stock, slices.Concat(shuffled.Piles[:]...))}
	for i, pile := range piles {
		for name := range strings.FieldsSeq(pile) {
			at := slices.Index(p.Stock, card(name))
			p.Piles[i], p.Stock = append(p.Piles[i], card(name)), slices.Delete(p.Stock, at, at+1)
		}
	}
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
