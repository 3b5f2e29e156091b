package ui

// Covered is the dialogs that have made way for a screen.
type Covered []*layer

// Cover puts the open dialogs away.
func (s *Stack) Cover() Covered {
	covered := s.layers
	s.Close()
	return covered
}

// Uncover brings dialogs back as they were, in place of any that are open.
func (s *Stack) Uncover(covered Covered) { s.layers = covered }
