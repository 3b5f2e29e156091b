package advice

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestACatalogCrossesAsOneShortString(t *testing.T) {
	sent := Catalog{{Number: 1, Rating: 1745, Technique: KeepBase}, {Number: 2, Rating: 517}, {Number: 3, Rating: 2000, Technique: DigLow}}
	text, err := json.Marshal(sent)
	if string(text) != `"c1745 a517 g2000 "` || err != nil {
		t.Fatalf("got %s, %v", text, err)
	}
	var got Catalog
	if err := json.Unmarshal(text, &got); err != nil || !slices.Equal(got, sent) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, bad := range []string{"z900", "900", "b"} {
		if got.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q is read", bad)
		}
	}
}
