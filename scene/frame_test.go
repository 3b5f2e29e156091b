//go:build !js

package scene

import (
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"milligan/rules"
	"milligan/scene/internal/host/input"
)

// onMain takes work for the main thread, which a window must run on.
var onMain = make(chan func())

func TestMain(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	for work := range onMain {
		work()
	}
}

// timedGame reports how long each frame with all 104 cards in the air spends
// in Update and Draw. It wins a game over and over for the celebration.
type timedGame struct {
	*game
	frames  chan frameCost
	stop    chan struct{}
	won     time.Time
	updated time.Duration
}

type frameCost struct {
	time      time.Duration
	drawCalls int
}

func (g *timedGame) Update() error {
	select {
	case <-g.stop:
		return ebiten.Termination
	default:
	}
	if g.game.frames > 0 && time.Since(g.won) > 6*time.Second {
		for _, key := range []string{"u", "1", "r"} {
			g.host.post(input.Key{Name: key})
		}
		g.won = time.Now()
	}
	start := time.Now()
	err := g.game.Update()
	g.updated = time.Since(start)
	return err
}

func (g *timedGame) Draw(screen *ebiten.Image) {
	start := time.Now()
	g.game.Draw(screen)
	cost := frameCost{g.updated + time.Since(start), g.renderer.drawCalls}
	if age := time.Since(g.won); 3*time.Second < age && age < 5*time.Second {
		select {
		case g.frames <- cost:
		case <-g.stop:
		}
	}
}

// BenchmarkFrame needs a display, and can run once in a process.
func BenchmarkFrame(b *testing.B) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		b.Skip("there is no display")
	}
	start, err := rules.ParseGame("foundations: KC KC KD KD KH 9H KS 9S\n1: TH JS\n2: KH QH JH\n3: KS QS TS")
	if err != nil {
		b.Fatal(err)
	}
	plain := newGame(Options{Game: &start, DataDir: b.TempDir()})
	g, ended := &timedGame{game: plain, frames: make(chan frameCost), stop: make(chan struct{})}, make(chan error)
	onMain <- func() { ended <- run(g) }

	const samples = 200 // in one turn of the loop, as the wait for the first would use up a usual run
	var times []time.Duration
	drawCalls := 0
	for b.Loop() {
		for range samples {
			select {
			case cost := <-g.frames:
				times, drawCalls = append(times, cost.time), max(drawCalls, cost.drawCalls)
			case err := <-ended:
				b.Fatal(err)
			}
		}
	}
	close(g.stop)
	if err := <-ended; err != nil {
		b.Fatal(err)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op") // that is the display's pace, not the game's cost
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms/frame")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms/frame")
	b.ReportMetric(float64(drawCalls), "draw-calls")
}
