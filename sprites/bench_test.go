package sprites_test

import (
	"fmt"
	"testing"

	"milligan/sprites"
)

// The target is 100 ms for the 150x210 card of a 1080p screen.
func BenchmarkAtlas(b *testing.B) {
	for _, style := range []sprites.Style{
		{Width: 126, Height: 192, Scale: 3},
		{Width: 150, Height: 210, Scale: 1},
		{Width: 300, Height: 420, Scale: 2},
	} {
		b.Run(fmt.Sprintf("%dx%d", style.Width, style.Height), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				sprites.NewAtlas(style)
			}
		})
	}
}

func BenchmarkCloth(b *testing.B) {
	for b.Loop() {
		sprites.Table(0, 128, 128)
		sprites.Felt(0, 2)
	}
}
