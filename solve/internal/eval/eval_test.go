package eval

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"milligan/rules"
	"milligan/solve/internal/board"
)

func TestWeightsRoundTrip(t *testing.T) {
	if string(Tuned().Encode()) != tunedData {
		t.Error("the weights change when they are read and written")
	}
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "tune again") {
			t.Errorf("short data gave %q", message)
		}
	}()
	MustDecode(tunedData[4:])
}

// A cell worked out wrongly would silently share a weight with the next table.
func TestFeaturesStayInTheirTables(t *testing.T) {
	starts := []int{
		breakAt, reachAt, arrivalAt, supplyAt, spanAt, blockAt, overAt, distanceAt, tailAt,
		coverAt, easeAt, columnAt, lowAt, highAt,
		wantedAt, chainAt, suitAt, reserveAt, freeAt, spaceAt, clearAt, runsAt, Features,
	}
	random := rand.New(rand.NewPCG(1, 1))
	var b board.Board
	var stock StockSummary
	var list List
	for n := range uint64(40) {
		p := rules.NewDealNumber(n + 1).Position()
		for moves := 0; moves < 300 && len(p.Legal()) > 0; moves++ {
			b.Set(p)
			stock.SetKnown(board.Rows(p.Stock))
			got := make([]int, len(starts))
			for _, f := range list.Of(&b, &stock) {
				after, _ := slices.BinarySearch(starts, int(f)+1)
				got[after-1]++
			}
			held, covered, unfinished := min(len(p.Reserve), 1), min(len(p.Stock), 8), 8-(b.Home[0]&board.Kings).Count()-(b.Home[1]&board.Kings).Count()
			want := append(slices.Repeat([]int{b.RunCount() - held}, perRun),
				covered, 8, covered, covered, covered, unfinished, unfinished, 4, held, 1, 1, 1, 1, 0)
			if !slices.Equal(got, want) {
				t.Fatalf("features by table %v, want %v, for\n%s", got, want, p)
			}
			p, _ = p.Apply(p.Legal()[random.IntN(len(p.Legal()))])
		}
	}
}

func TestOnlyAKnownStocksSummaryDependsOnOrder(t *testing.T) {
	stock := rules.NewDealNumber(1).Position().Stock
	rows, sorted := board.Rows(stock), board.Rows(slices.Sorted(slices.Values(stock)))
	var a, b StockSummary
	a.SetHidden(rows)
	b.SetHidden(sorted)
	if !reflect.DeepEqual(a, b) {
		t.Error("the summary of a hidden stock depends on the order")
	}
	a.SetKnown(rows)
	b.SetKnown(sorted)
	if reflect.DeepEqual(a, b) {
		t.Error("that of a known stock does not")
	}
}
