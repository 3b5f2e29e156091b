package advice

import "testing"

func TestParsePuzzleLink(t *testing.T) {
	const refused = -1
	for link, want := range map[string]int{
		PuzzleLink(12):                           12,
		"https://example.com/play/#Puzzle=007\n": 7,
		"#puzzle%3D5).":                          5,
		"puzzle=3":                               3,
		"#deal=617":                              0,
		"":                                       0,
		"#puzzle=":                               refused,
		"#puzzle=0":                              refused,
		"#puzzle=1.5":                            refused,
		"#puzzle=99999999999999999999":           refused,
	} {
		if got, err := ParsePuzzleLink(link); got != max(want, 0) || (err != nil) != (want == refused) {
			t.Errorf("%q: got %d, %v; want %d", link, got, err, want)
		}
	}
}

func FuzzParsePuzzleLink(f *testing.F) {
	for _, seed := range []string{"#puzzle=12", "https://example.org/#PUZZLE%3D3).", "#puzzle=-1", "#deal=617"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, link string) {
		number, err := ParsePuzzleLink(link)
		if number < 0 || err != nil && number != 0 {
			t.Fatalf("it gives %d and %v", number, err)
		}
		if again, _ := ParsePuzzleLink(PuzzleLink(number)); again != number {
			t.Errorf("puzzle %d reads back as %d", number, again)
		}
	})
}
