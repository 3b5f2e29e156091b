package advice

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestACatalogCrossesAsOneShortString(t *testing.T) {
	sent := Catalog{{1, 1745, KeepBase, 6}, {2, 517, "", 0}, {3, 2000, DigLow, 8}}
	text, err := json.Marshal(sent)
	if string(text) != `"c61745 a0517 g82000 "` || err != nil {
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
