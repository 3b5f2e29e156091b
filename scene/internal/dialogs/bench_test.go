//go:build unix

package dialogs

import (
	"runtime"
	"syscall"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/recordtest"
	"milligan/internal/record/stats"
	"milligan/internal/record/store"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkOpenWithTenYears opens the menu and then a dialog, until it is drawn whole. It is the first
// time since a heavy player's save was loaded, so nothing has been worked out yet.
func BenchmarkOpenWithTenYears(b *testing.B) {
	const days = 3650
	save := store.Memory{}
	if _, err := library.Open(store.New(save), time.Now).Import(recordtest.Heavy("Ann", days), library.FirstPlayerID); err != nil {
		b.Fatal(err)
	}
	for name, id := range map[string]string{"today": "today-list", "record": "shelf"} {
		b.Run(name, func(b *testing.B) {
			var spent time.Duration
			for b.Loop() {
				r := newRigOn(b, save, stats.FirstDaily.AddDays(days).Time())
				r.Games.Catalog()
				runtime.GC()
				before := processorTime()
				r.openFromMenu(id)
				spent += processorTime() - before
				r.Close()
			}
			b.ReportMetric(0, "ns/op") // That would be of the loading.
			b.ReportMetric(spent.Seconds()*1000/float64(b.N), "cpu-ms")
		})
	}
}
