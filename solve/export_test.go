package solve

// Without returns a solver with some of its ways of proving a loss switched off.
func Without(endings, recall bool) *Solver {
	s := new(Solver)
	s.search.WithoutEndings, s.search.WithoutRecall = endings, recall
	return s
}
