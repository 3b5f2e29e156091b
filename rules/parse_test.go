package rules_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"unicode/utf16"

	"milligan/rules"
)

const (
	cleanGame     = "deal: 1\nmoves: d 3-f d 3-5\n"
	cleanPosition = "foundations: KC KC KD KD KH 9H KS TS\nreserve: JS TH\n1: KS QH\n2: KH QS JH\n"
)

func utf16Text(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func spellings() map[string]string {
	return map[string]string{
		"DEAL: 1\nMOVES: D 3-F D 3-5":                                cleanGame,
		"\ufeffdeal: #0001 # the first\r\n\r\nmoves: d,3-f, d;3-5":   cleanGame,
		"deal:1\rmoves:\td 3 – f\rmoves: d 3−5\r":                    cleanGame,
		"# a comment\n#2 of them\nmoves: d 3-f\n  d 3-5\ndeal : 1":   cleanGame,
		"deal: 1\nreserve:\nmoves: d 3-f d 3-5\n":                    cleanGame,
		utf16Text("\ufeff"+cleanGame, binary.LittleEndian):           cleanGame,
		utf16Text("\ufeff"+cleanGame, binary.BigEndian):              cleanGame,
		utf16Text(cleanGame, binary.LittleEndian):                    cleanGame,
		"#DEAL=1&MOVES=D,3-F,D,3-5":                                  cleanGame,
		"https://example.org/a?b=c#deal=%231&moves=d%2C3-f+d%203-5&": cleanGame,
		"deal=#1&moves=d,3-f,d,3-5\n":                                cleanGame,
		"deal: 1 moves: d 3-f d 3-5":                                 cleanGame,
		strings.ReplaceAll(cleanPosition, "\n", " "):                 cleanPosition,
		"Try it (https://example.org/#deal=1&moves=d,3-f,d,3-5).":    cleanGame,
		"<https://example.org/#deal=617>":                            "deal: 617\n",
		"[this](https://example.org/#deal=617%29!":                   "deal: 617\n",
		"« #deal=617\u00a0»":                                         "deal: 617\n",
		"#ms617":                                                     "deal: 617\n",
		"deal: 617 # caf\xe9":                                        "deal: 617\n",
		"Deal #ms40000":                                              "deal: ms40000\n",
		"deal: #MS40000\nmoves: d":                                   "deal: ms40000\nmoves: d\n",
		"deal=#ms40000":                                              "deal: ms40000\n",
		"Miss_Milligan-27380765364592631808\n":                       "deal: 27380765364592631808\n",
		"Deal #617":                                                  "deal: 617\n",
		"1\nmoves: d 3-f d 3-5":                                      cleanGame,
		"Try this: localhost:8000/#deal=617":                         "deal: 617\n",
		"#617\n":                                                     "deal: 617\n",
		"deal: 617 # see x=y":                                        "deal: 617\n",
		strings.ToLower(cleanPosition):                               cleanPosition,
		"foundations: 10♠,K♠️,9♥,K♡,K♦,KD,K♣,kc\nreserve: J♠ 10h\n1: KS, QH\n2: KH QS JH\n3:": cleanPosition,
	}
}

func TestGamesAsPeopleSaveThem(t *testing.T) {
	for text, want := range spellings() {
		if got, err := rules.ReadGame(strings.NewReader(text)); err != nil || got.String() != want {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
}

func TestBadGamesNameTheLineAndCause(t *testing.T) {
	position := func(old, new string) string { return strings.Replace(cleanPosition, old, new, 1) }
	for text, want := range map[string]string{
		"":                         "no deal number and no position",
		"deal: 0":                  `line 1: "0" is not a deal number`,
		"deal: 1\ndeal: 2":         `line 2: "deal" is given twice`,
		"deal: 1\n\nmoves: d 9-f":  `line 3: move 2: "9-f" is not a move`,
		"deal: 1\nmoves: d 3-r0":   "1 to 13 cards",
		"deal: 1\nmoves: 3-52":     "only r takes a number",
		"deal: 1\nmoves: d\n3-r":   "line 3: move 2 (3-r): The reserve opens when the stock is empty",
		"deal: 1\nd 3-f":           `line 2: "d 3-f" has no name`,
		"deal: 1\n1: KS":           "not both",
		"9: KS":                    `"9" is not part of a game`,
		"#deal=1&moves=1-f":        "link: move 1 (1-f): The 3 of Diamonds needs",
		"#deal=1%":                 "not a deal number",
		position("QH", "1H"):       `line 3: "1H" is not a card`,
		position("QH", "QH QH"):    "third copy of QH",
		position(" QH", ""):        "QH (Queen of Hearts) is missing",
		position("9H", "9H AH"):    "third foundation of Hearts",
		position("1:", "stock:"):   "not whole deals",
		position("JS TH", "TH JS"): "not one run",
		"foundations: KC KC KD KD KH 8H KS 9S\nreserve: 9H\nstock: KS QS JS TS KH QH JH TH": "opens only when the stock is empty",
		"deal: 1\nmoves:" + strings.Repeat(" d", rules.MaxMoves+1):                          "over 100000 moves",
		strings.Repeat(" ", rules.MaxTextBytes+1):                                           "over 4 MB",
	} {
		if _, err := rules.ReadGame(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %q", text, err, want)
		}
	}
}

func TestWhatIsNoGameAtAllGetsAPlainMessage(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 9, 9))); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string]string{
		"a picture":       picture.String(),
		"a large picture": picture.String() + strings.Repeat("x", rules.MaxTextBytes),
		"a PySolFC save":  "X\x05\x00\x00\x00PySolq\x00.X\x03\x00\x00\x002.0q\x01.",
		"an older one":    "U\x05PySolq\x01.",
		"one like a link": "\xff\xd8\xff=\xe0",
	} {
		_, err := rules.ReadGame(strings.NewReader(data))
		if err == nil || err.Error() != `this is not a game: a game is text, such as "deal: 617"` {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestErrorsCarryTheirCauseAsData(t *testing.T) {
	for text, want := range map[string]rules.InputError{
		"# caf\xe9\ndeal: 1\nmoves: d 9-f": {Problem: rules.UnknownPlace, Line: 3, Move: 2, Text: "9-f"},
		"#deal=1&moves=d,3-r":              {Problem: rules.IllegalMove, InLink: true, Move: 2, Text: "3-r", Refusal: rules.Refusal{Rule: rules.ReserveClosed}},
		strings.Repeat("1", 40):            {Problem: rules.TooManyDigits, Text: strings.Repeat("1", 32) + "…", Count: 40},
		"1: KS KS KS":                      {Problem: rules.ThirdCopy, Card: rules.NewCard(rules.King, rules.Spades)},
	} {
		_, err := rules.ParseGame(text)
		if got, _ := errors.AsType[rules.InputError](err); got != want {
			t.Errorf("%q gives %#v", text, got)
		}
	}
}

// checkParse asserts that whatever is read is a sound game, and reads back the same.
func checkParse(t *testing.T, game rules.Game, err error) {
	if err != nil {
		if len(err.Error()) > 600 || strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Fatalf("the message is not fit to show: %q", err)
		}
		if e, _ := errors.AsType[rules.InputError](err); e.Problem == 0 {
			t.Fatalf("%q has no typed cause", err)
		}
		return
	}
	if end, err := game.Position(); err != nil || end.Validate() != nil {
		t.Fatalf("read an impossible game: %v", game)
	}
	for _, text := range []string{game.String(), game.Link()} {
		if again, err := rules.ParseGame(text); err != nil || !sameGame(again, game) {
			t.Fatalf("%q reads back as %v, %v", text, again, err)
		}
	}
}

func FuzzReadGame(f *testing.F) {
	for text := range spellings() {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := rules.ReadGame(bytes.NewReader(data))
		checkParse(t, game, err)
	})
}

func FuzzParseLink(f *testing.F) {
	f.Add("#deal=1&moves=d%2C3-f")
	f.Add(must(rules.ParseGame(cleanPosition)).Link())
	f.Fuzz(func(t *testing.T, link string) {
		game, err := rules.ParseLink(link)
		checkParse(t, game, err)
	})
}

// The time and memory for each move should not grow with their number.
func BenchmarkParseGame(b *testing.B) {
	for _, moves := range []int{1000, rules.MaxMoves} {
		text := cleanPosition + "moves:" + strings.Repeat(" 1-3 3-1", moves/2)
		b.Run(fmt.Sprint(moves, "moves"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(rules.ParseGame(text))
			}
		})
	}
}
