package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"milligan/rules"
	"milligan/solve"
)

// savedGame is a Game as JSON. Reading one replays it in full, so a game that
// breaks the rules never gets in.
type savedGame struct{ game *Game }

type gameFields struct {
	ID      string      `json:"id"`
	Text    string      `json:"text"`            // as in a game file, with the moves taken back
	Undone  int         `json:"undone,omitzero"` // how many moves are taken back
	Finish  int         `json:"finish,omitzero"`
	Level   solve.Level `json:"level,omitzero"`
	Daily   Date        `json:"daily,omitzero"`
	Millis  int64       `json:"ms"`
	Played  bool        `json:"played,omitzero"`
	Aided   bool        `json:"aided,omitzero"`
	Touched int64       `json:"touched"`
}

// maxMillis bounds clocks and dates, at about 250 years, so that sums of them
// cannot overflow.
const maxMillis = 8e12

func validMillis(n int64) bool { return 0 <= n && n <= maxMillis }

func (s savedGame) MarshalJSON() ([]byte, error) {
	g := s.game
	return json.Marshal(gameFields{
		ID: g.id, Text: g.line.String(), Undone: len(g.line.Moves) - g.at, Finish: g.finish,
		Level: g.level, Daily: g.daily, Millis: g.elapsed.Milliseconds(),
		Played: g.played, Aided: g.aided, Touched: g.touched,
	})
}

func (s *savedGame) UnmarshalJSON(data []byte) error {
	var f gameFields
	if err := json.Unmarshal(data, &f); err != nil {
		return err
	}
	line, err := rules.ParseGame(f.Text)
	if err != nil {
		return fmt.Errorf("a game cannot be replayed: %w", err)
	}
	moves := len(line.Moves)
	switch {
	case !validID(f.ID):
		return errors.New("a game has no proper id")
	case f.Undone < 0 || f.Undone > moves, f.Finish < 0 || f.Finish > 0 && f.Finish >= moves,
		f.Undone > 0 && f.Undone <= f.Finish:
		return errors.New("a game's history does not fit its moves")
	case !validMillis(f.Millis):
		return errors.New("a game has an impossible time")
	}
	s.game = &Game{
		id: f.ID, level: f.Level, daily: f.Daily, line: line, at: moves - f.Undone, finish: f.Finish,
		elapsed: time.Duration(f.Millis) * time.Millisecond, played: f.Played, aided: f.Aided, touched: f.Touched,
	}
	s.game.position, err = s.game.Record().Position()
	return err
}
