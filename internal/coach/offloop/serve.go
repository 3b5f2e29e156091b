package offloop

import (
	"context"
	"encoding/json"
	"sync"
	"time"
)

// How long a search may keep a thread to itself.
const (
	pageSlice   = 4 * time.Millisecond
	workerSlice = 15 * time.Millisecond
)

// every returns a function that calls f at most once in each interval.
func every(interval time.Duration, f func()) func() {
	last := time.Now()
	return func() {
		if time.Since(last) >= interval {
			f()
			last = time.Now()
		}
	}
}

// A request goes to the worker. One with no topic cancels the request with its ID.
type request struct {
	ID    int
	Topic string          `json:",omitzero"`
	Query json.RawMessage `json:",omitzero"`
}

// A reply comes back: any number of reports, and then one that is Done.
type reply struct {
	ID int
	Report
	Done  bool   `json:",omitzero"`
	Error string `json:",omitzero"`
}

// A server answers a remote's requests, from inside the worker.
type server struct {
	solver  Solver
	send    func(string)
	pause   func()   // lets in the next message, which may cancel a search
	cancels sync.Map // a context.CancelFunc for the ID of each open request
}

func (s *server) reply(r reply) { s.send(string(encode(r))) }

func (s *server) receive(message string) {
	var r request
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		s.reply(reply{ID: r.ID, Done: true, Error: err.Error()})
		return
	}
	if r.Topic == "" {
		s.close(r.ID)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.cancels.Store(r.ID, cancel)
	go func() {
		defer s.close(r.ID)
		answer, err := s.solver.Answer(ctx, r.Topic, r.Query, s.reporter(r.ID))
		if err != nil {
			s.reply(reply{ID: r.ID, Done: true, Error: err.Error()})
			return
		}
		s.reply(reply{ID: r.ID, Done: true, Report: Report{Answer: answer}})
	}()
}

func (s *server) close(id int) {
	if cancel, open := s.cancels.LoadAndDelete(id); open {
		cancel.(context.CancelFunc)()
	}
}

// reporter passes on every answer so far, and progress once in each slice of time.
func (s *server) reporter(id int) func(Report) {
	var progress Report
	tellIfDue := every(workerSlice, func() {
		s.reply(reply{ID: id, Report: progress})
		s.pause()
	})
	return func(r Report) {
		if r.Answer != nil {
			s.reply(reply{ID: id, Report: r})
			return
		}
		progress = r
		tellIfDue()
	}
}
