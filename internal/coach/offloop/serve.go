package offloop

import (
	"context"
	"encoding/json"
	"time"
)

// How long a search may keep a thread to itself.
const (
	pageSlice   = 4 * time.Millisecond
	workerSlice = 15 * time.Millisecond
)

// every returns a function that passes on a search's progress at most once in each interval.
func every(interval time.Duration, progress func(positions int)) func(positions int) {
	last := time.Now()
	return func(positions int) {
		if time.Since(last) >= interval {
			progress(positions)
			last = time.Now()
		}
	}
}

// A request goes to the worker. One with no topic cancels the one before.
type request struct {
	Topic string          `json:",omitzero"`
	Query json.RawMessage `json:",omitzero"`
}

// A reply comes back: any number of reports, and then one that is Done.
type reply struct {
	Report
	Done  bool   `json:",omitzero"`
	Error string `json:",omitzero"`
}

// A server answers a remote's requests, from inside the worker.
type server struct {
	solver Solver
	send   func(string)
	pause  func()             // lets in the next message, which may cancel a search
	cancel context.CancelFunc // of the last request
}

func (s *server) reply(r reply) { s.send(string(encode(r))) }

func (s *server) receive(message string) {
	var r request
	switch err := json.Unmarshal([]byte(message), &r); {
	case err != nil:
		s.reply(reply{Done: true, Error: err.Error()})
	case r.Topic == "":
		s.cancel()
	default:
		ctx, cancel := context.WithCancel(context.Background())
		s.cancel = cancel
		go s.answer(ctx, r)
	}
}

// answer passes on every answer so far, and progress once in each slice of time.
func (s *server) answer(ctx context.Context, r request) {
	progress := every(workerSlice, func(positions int) {
		s.reply(reply{Report: Report{Positions: positions}})
		s.pause()
	})
	answer, err := s.solver.Answer(ctx, r.Topic, r.Query, func(report Report) {
		if report.Answer == nil {
			progress(report.Positions)
		} else {
			s.reply(reply{Report: report})
		}
	})
	if err != nil {
		s.reply(reply{Done: true, Error: err.Error()})
		return
	}
	s.reply(reply{Done: true, Report: Report{Answer: answer}})
}
