package advice

// A Failure is why the coach, in the page's worker, gave no answer. The next question starts a
// new worker, and downloads its program again if need be.
type Failure struct {
	Kind   FailureKind
	Detail string // the browser's or the loader's own words, if any
}

// FailureKind is a sort of Failure.
type FailureKind int

// The kinds of Failure.
const (
	WouldNotStart FailureKind = iota // the browser refused to start a Web Worker
	DidNotLoad                       // its program could not be fetched, or stopped
	TimedOut                         // it went silent
	Garbled                          // its answer could not be read
)

func (f *Failure) Error() string {
	if f.Detail != "" {
		return f.Detail
	}
	return [...]string{
		WouldNotStart: "the browser would not start a Web Worker",
		DidNotLoad:    "its Web Worker did not load",
		TimedOut:      "its Web Worker did not answer in time",
		Garbled:       "its answer could not be read",
	}[f.Kind]
}
