package coach_test

import (
	"testing"

	"milligan/internal/coach"
	"milligan/internal/measure/casual"
	"milligan/internal/words"
)

func TestWhatIsSaidOfTheMoveThatLostACasualGame(t *testing.T) {
	var english words.Language
	for deal, want := range map[uint64][2]string{
		5:  {"The 10 of Hearts can never leave the reserve: no Jack of Clubs or Jack of Spades can be uncovered for it", "Waives the 5 of Hearts from pile 5, and has the reserve free again in 3 moves"},
		9:  {"The King of Hearts can never leave the reserve: no pile can be emptied for it", "Waives the King of Hearts from pile 2, and has the reserve free again in 6 moves"},
		18: {"The Jack of Clubs in the reserve needed the Queen of Diamonds: now it can never get out", "Frees the reserve for the next card that is in the way"},
		25: {"The King of Spades in pile 3 needed that space: now the 5 of Spades cannot move without filling the reserve for good", "Gives the space to the King of Spades from pile 3"},
		28: {"The 3 of Diamonds in pile 7 needed the 4 of Clubs: now it can never move, and the reserve stays full for good", "Builds the 3 of Diamonds from pile 7 on the 4 of Clubs"},
		32: {"The 5 of Hearts in pile 8 needed the 6 of Clubs: now it cannot move without filling the reserve for good", "Builds the 5 of Hearts from pile 8 on the 6 of Clubs"},
		45: {"The 7 of Hearts in pile 6 needed the 8 of Spades: now the 4 of Spades can never leave the reserve", "Frees the reserve in 14 moves, starting with the 6 of Clubs"},
		70: {"The King of Spades in pile 8 needed that space: now it cannot move without filling the reserve for good", "Gives the space to the King of Spades from pile 8"},
	} {
		review, err := new(coach.Coach).Review(t.Context(), casual.Play(deal), coach.Options{}, nil)
		turn, _ := review.TurningPoint()
		if got := [2]string{english.Loss(turn.Loss), english.Why(turn.Better.Gain)}; got != want || err != nil {
			t.Errorf("deal %d: got %q, %v; want %q", deal, got, err, want)
		}
	}
}
