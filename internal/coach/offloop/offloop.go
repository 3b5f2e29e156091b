// Package offloop runs the solver and the coach where they cannot hold up a
// frame: on a goroutine on the desktop, and in a Web Worker on the page, which
// has only one thread. Questions and answers travel as JSON on both.
//
// The search, its weights and the puzzles are in the worker's program alone. Searches
// take turns with one set of buffers. In the worker they pause every 15 ms, which lets a
// cancel through and shows that it is alive. If it will not start, fails to load, or is
// silent for 30 s, every waiting question gets an [advice.Failure], and the next starts
// a new worker.
//
// To add a question, declare it in questions.go and answer it in answers.go.
package offloop

import (
	"context"
	"encoding/json"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// A Solver answers questions, which are put to it by [Inquiry.Ask]. [New] returns
// the platform's. All its methods but Warm block, and stop searching soon after ctx is cancelled.
type Solver interface {
	// Warm gets ready for a first question, without blocking.
	Warm()
	// Answer waits for its turn, as one search runs at a time. It calls report
	// from any goroutine, and never after it has returned. Report must not block.
	Answer(ctx context.Context, topic string, query []byte, report func(Report)) ([]byte, error)
	// Stuck reports whether p is proved stuck. It needs no turn and no worker.
	Stuck(ctx context.Context, p rules.Position) bool
}

// A Report is word from a search that is still going: how many positions it has
// scored, or else its best answer so far.
type Report struct {
	Positions int             `json:",omitzero"`
	Answer    json.RawMessage `json:",omitzero"`
}

// A Question is the topic of queries of type Q, whose answers are of type A.
type Question[Q, A any] string

// About returns the question with its query, ready to be asked.
func (q Question[Q, A]) About(query Q) Inquiry { return Inquiry{string(q), encode(query), decode[A]} }

// An Inquiry is a question and its query, whatever their types. It is not generic, or
// the page would download a copy of its code for each question.
type Inquiry struct {
	topic  string
	query  []byte
	decode func([]byte) (any, error)
}

// Ask puts the question, and waits for an answer of its type. The callbacks must not
// block. An error is ctx's, a [*advice.Failure], or names what is wrong with the query.
func (i Inquiry) Ask(ctx context.Context, s Solver, progress func(positions int), soFar func(best any)) (any, error) {
	data, err := s.Answer(ctx, i.topic, i.query, func(r Report) {
		if r.Answer == nil {
			progress(r.Positions)
		} else if best, err := i.decode(r.Answer); err == nil {
			soFar(best)
		}
	})
	if err != nil {
		return nil, err
	}
	return i.decode(data)
}

func decode[A any](data []byte) (any, error) {
	var answer A
	if json.Unmarshal(data, &answer) != nil {
		return nil, &advice.Failure{Kind: advice.Garbled}
	}
	return answer, nil
}

func encode(message any) []byte {
	text, _ := json.Marshal(message) // Every message is plain data.
	return text
}
