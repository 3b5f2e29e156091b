package casual

import (
	"slices"
	"testing"

	"milligan/rules"
)

func TestMidwayKeepsTheCardsToComeButNotTheirOrder(t *testing.T) {
	withStock := 0
	for deal := range uint64(20) {
		p := Midway(deal + 1)
		if len(p.Stock) == 0 {
			continue
		}
		withStock++
		own := rules.NewDealNumber(deal + 1).Position().Stock
		own = own[len(own)-len(p.Stock):]
		if slices.Equal(p.Stock, own) || !slices.Equal(slices.Sorted(slices.Values(p.Stock)), slices.Sorted(slices.Values(own))) {
			t.Errorf("deal %d has %v to come, and Midway gives %v", deal+1, own, p.Stock)
		}
	}
	if withStock == 0 {
		t.Error("no position had a stock")
	}
}
