package search

import (
	"slices"

	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// Node is a scored position, known by the move that reaches it from a stored one.
type Node struct {
	priority int32
	Score    eval.Score
	parent   ref
	move     board.Move
	// sideways marks a stored position, parent itself, that is queued again for
	// its sideways moves.
	sideways bool
}

const nodeBytes = 16

// queue is a binary heap, the highest priority first. container/heap would
// allocate for each node.
type queue []Node

func (q *queue) push(n Node) {
	if len(*q) == cap(*q) {
		*q = slices.Grow(*q, max(len(*q), 32)) // append grows by less, and leaves more garbage
	}
	*q = append(*q, n)
	heap := *q
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2].priority < n.priority; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = n
}

func (q *queue) pop() Node {
	heap := *q
	top, last := heap[0], heap[len(heap)-1]
	*q = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*q); child = 2*i + 1 {
		if heap[child+1].priority > heap[child].priority {
			child++
		}
		if heap[child].priority <= last.priority {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = last
	return top
}
