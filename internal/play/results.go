package play

import (
	"slices"
	"time"

	"milligan/internal/store"
)

// Results are saved in batches that are never changed once written, so windows
// need no lock, and a new result costs the same however many came before.
const (
	fullBatch       = 500
	maxSmallBatches = 32
)

func (f *folder) batchKey(id string) string { return f.prefix + resultsKey + "/" + id }

// addResults records and saves those results that are news, and counts them.
func (f *folder) addResults(results ...Result) int {
	var news []Result
	for _, result := range results {
		if f.take(result) {
			news = append(news, result)
		}
	}
	f.putBatches(news)
	return len(news)
}

func (f *folder) take(result Result) bool {
	f.lastEnding = max(f.lastEnding, result.Ended)
	return f.record.Add(result)
}

// nextEnding dates a result after all the others, which keeps streaks in order
// when the device's clock has gone back.
func (f *folder) nextEnding(now time.Time) int64 { return max(now.UnixMilli(), f.lastEnding+1) }

func (f *folder) putBatches(results []Result) {
	for batch := range slices.Chunk(results, fullBatch) {
		id := newID()
		f.store.PutFlushed(f.batchKey(id), batch)
		f.batchSizes[id] = len(batch)
	}
}

// loadResults takes in the batches that it has not read before.
func (f *folder) loadResults() {
	// Another window may pack batches between the listing and the reading. It
	// writes the pack first, so a second listing finds it.
	for range 2 {
		for _, id := range f.ids(resultsKey) {
			if _, known := f.batchSizes[id]; known {
				continue
			}
			batch, ok := store.Get[[]Result](f.store, f.batchKey(id))
			for _, result := range batch {
				f.take(result)
			}
			if ok {
				f.batchSizes[id] = len(batch)
			}
		}
	}
}

// packResults joins small batches into full ones, to keep loading quick.
func (f *folder) packResults() {
	var small []string
	for id, size := range f.batchSizes {
		if size < fullBatch {
			small = append(small, id)
		}
	}
	if len(small) <= maxSmallBatches || f.store.Problem() != nil {
		return
	}
	var results []Result
	var packed []string
	seen := map[Result]bool{} // Two windows may have packed the same batches.
	for _, id := range small {
		batch, ok := store.Get[[]Result](f.store, f.batchKey(id))
		if ok {
			packed = append(packed, id)
		}
		for _, result := range batch {
			if !seen[result] {
				results, seen[result] = append(results, result), true
			}
		}
	}
	f.putBatches(results)
	for _, id := range packed {
		f.store.Remove(f.batchKey(id))
		delete(f.batchSizes, id)
	}
}
