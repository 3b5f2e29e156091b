package rules

import "testing"

func TestDecodeText(t *testing.T) {
	for file, want := range map[string]string{
		"":                                 "",
		"7":                                "7",
		"A♠":                               "A♠",
		"\ufeffA♠":                         "A♠",
		"A\x00\x60\x26":                    "A♠",
		"\x00A\x26\x60":                    "A♠",
		"\xff\xfe\x60\x26\x3c\xd8\xa1\xdc": "♠🂡",
		"\xfe\xff\x26\x60\xd8\x3c\xdc\xa1": "♠🂡",
		"\xff\xfeA\x00\x60":                "A", // cut short
	} {
		if got := string(DecodeText([]byte(file))); got != want {
			t.Errorf("%q read as %q, want %q", file, got, want)
		}
	}
}
