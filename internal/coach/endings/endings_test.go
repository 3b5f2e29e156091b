package endings

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/internal/measure/casual"
	"milligan/rules"
)

// Players share these numbers, and their saves hold moves made in them. If this test
// fails, mend the code: the values are never to be changed.
func TestANumbersPositionNeverChanges(t *testing.T) {
	const first = "#foundations=6C,3D,6H,AH,4S,2S&1=KD,QS,JD,TS,9D,8S,7D,QD,JS,TH,9C,8H,7S,6D,TH&2=KH,QC,JH,TS,9D,8S,6C,3C,7C,8C,7H,6S,5D,4S,3D,2C,AC&3=KS,QH,JC,TD,9S,8D,7S,KC&4=JC,TD,7D,TC,9H,9C,KD,KC,QD,JS,AD&5=JH,7H,6D,5S,4D,4D,QC,QS,JD,5D&6=9H,8C,5C&7=KH,8H,7C,6H,5S,4H,3S,2D,6S,5H,4C,3H,QH&8=TC,KS,9S,8D,2H"
	if got := Make(1).UpTo(0).Link(); got != first {
		t.Errorf("ending 1 is %s", got)
	}
	hash := sha256.New()
	for number := advice.LastEnding; number > 0; number -= 41_666 {
		fmt.Fprint(hash, Make(number).UpTo(0).Link())
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "f2080226c4f863c4" {
		t.Errorf("the sample's hash is %s", got)
	}
}

// survey checks each of the first endings, and sums them up.
func survey(t testing.TB, count int) (medianCards int, casualWins float64) {
	var cards []int
	won := 0
	for number := 1; number <= count; number++ {
		ending := Make(number)
		if end, err := ending.Position(); err != nil || !end.Won() || ending.Start.Validate() != nil || ending.Start.DealsLeft() > 0 {
			t.Fatalf("ending %d is not an ending that its moves win: %v\n%s", number, err, ending)
		}
		if _, plain := obvious.Finish(ending.Start); plain {
			t.Fatalf("obvious moves win ending %d", number)
		}
		if end, _ := casual.PlayFrom(ending.Start, uint64(number)).Position(); end.Won() {
			won++
		}
		cards = append(cards, rules.CardCount-ending.Start.CardsHome())
	}
	slices.Sort(cards)
	return cards[count/2], float64(won) / float64(count)
}

func TestEndingsAreLargeAndCanBeWonButNotCarelessly(t *testing.T) {
	if cards, casualWins := survey(t, 24); cards < 70 || casualWins > 0.2 {
		t.Errorf("the median has %d cards, and the casual player wins %.2f", cards, casualWins)
	}
}

// BenchmarkSurvey is meant for -benchtime 1000x.
func BenchmarkSurvey(b *testing.B) {
	cards, casualWins := survey(b, b.N)
	b.ReportMetric(float64(cards), "median-cards")
	b.ReportMetric(100*casualWins, "%-won-casually")
}
