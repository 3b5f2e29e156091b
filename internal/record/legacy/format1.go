package legacy

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/solve"
)

// Format 1 kept a game only while it was on the table or a shelf, and apart from
// it a result for each game that was won or given up.

// A Game1 is a game of format 1.
type Game1 struct {
	ID      string      `json:"id"`
	Text    string      `json:"text"`   // as in a game file, with the moves taken back
	Undone  int         `json:"undone"` // how many moves are taken back
	Finish  int         `json:"finish"` // how many at the end are auto complete's
	Level   solve.Level `json:"level"`
	Daily   stats.Date  `json:"daily,omitzero"`
	Millis  int64       `json:"ms"`
	Played  bool        `json:"played"`
	Aided   bool        `json:"aided"`
	Touched int64       `json:"touched"` // the latest game is on the table
}

// A Result1 is a result of format 1.
type Result1 struct {
	Game   string      `json:"game"`
	Ended  int64       `json:"ended"`
	Won    bool        `json:"won"`
	Aided  bool        `json:"aided"`
	Level  solve.Level `json:"level"`
	Daily  stats.Date  `json:"daily"`
	Millis int64       `json:"ms"`
	Moves  int         `json:"moves"`
}

// Settings1 are the settings of format 1, which had all the tips in one number.
type Settings1 struct {
	library.Settings
	TipsSeen uint32 `json:"tipsSeen"`
}

func (s *Settings1) UnmarshalJSON(data []byte) error {
	type plain Settings1
	s.Settings = library.DefaultSettings()
	return json.Unmarshal(data, (*plain)(s))
}

// choices gives way to any choice made since.
func (s *Settings1) choices() library.Choices {
	if s == nil {
		return nil
	}
	settings := s.Settings
	settings.TipsSeen = s.TipsSeen
	return library.ChoicesBetween(library.DefaultSettings(), settings, game.Earliest)
}

var errOldHistory = errors.New("the game's history does not fit its moves")

// Record converts the game, and checks it.
func (g Game1) Record() (game.Record, error) {
	line, err := rules.ParseGame(g.Text)
	if err != nil {
		return game.Record{}, err
	}
	played := len(line.Moves) - g.Undone
	if g.Undone < 0 || played < 0 || g.Finish < 0 || g.Finish > len(line.Moves) {
		return game.Record{}, errOldHistory
	}
	touched := game.StampAt(g.Touched)
	r := game.Record{ID: g.ID, Deal: line.Deal, Level: g.Level, Daily: g.Daily, Changed: touched, Millis: g.Millis, Helped: g.Aided}
	if line.Deal.IsZero() {
		r.Position = line.Start.String()
	}
	// A result of the game, if there is one, overrules this: it counted then, and still does.
	r.Practice = line.Deal.IsZero() || len(line.Moves) > 0 && !g.Played
	if len(line.Moves) > 0 {
		moves := game.Pack(game.Steps(line.Moves, g.Finish))
		line.Moves = line.Moves[:played]
		reached, _ := line.Position()     // ParseGame has replayed it.
		r.Begun, r.Undone = touched, true // Whether it had an Undo was not kept.
		// The line is named and dated by its moves alone, so that merely
		// looking at it in the old version makes no new one.
		r.Lines = []game.Line{{
			Writer:  fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, moves, " ", played))),
			Changed: game.Earliest + game.Stamp(played), Moves: moves, Played: played, CardsHome: reached.CardsHome(),
		}}
	}
	return r, r.Check()
}

// Record converts the result, and checks it.
func (o Result1) Record() (game.Record, error) {
	ended := game.StampAt(o.Ended)
	r := game.Record{ID: o.Game, Level: o.Level, Daily: o.Daily, Begun: ended, Changed: ended, Millis: o.Millis, Undone: true, Helped: o.Aided}
	if !o.Won {
		r.Left, r.Moves = ended, o.Moves
		return r, r.Check()
	}
	r.Win = game.Win{At: ended, Mark: stats.Unaided, Millis: o.Millis, Moves: o.Moves}
	if o.Aided {
		r.Win.Mark = stats.Helped
	}
	if !o.Daily.IsZero() {
		r.Win.Date = stats.DateOf(time.UnixMilli(o.Ended))
	}
	return r, r.Check()
}

// contents puts the player together, to show the streaks that format 1 did.
func (p Player1) contents() library.Contents {
	c := library.Contents{Settings: p.Settings.choices()}
	for _, deal := range p.Dealt {
		c.Progress.Dealt = append(c.Progress.Dealt, deal.String())
	}
	games, results := soundRecords(p.Games), soundRecords(p.Results).Merge(nil)
	ended := map[string]game.Record{}
	for i, r := range results {
		if !r.Win.IsZero() {
			results[i].Left = 0 // A win in one window took the place of a loss in another.
		}
		ended[r.ID] = r
	}
	slices.SortStableFunc(games, func(a, b game.Record) int { return cmp.Compare(b.Changed, a.Changed) })
	for i, r := range games {
		result, hasResult := ended[r.ID]
		if len(r.Lines) > 0 && r.Lines[0].CardsHome == rules.CardCount {
			r = withOldWin(r, result)
		}
		if i == 0 {
			c.Table = library.Table{Opened: r.Changed, Game: r}
		} else if !hasResult {
			r = r.Leave(game.Earliest) // It counts as not won, but before all the streaks.
		}
		if r.Begun != 0 || r.Helped {
			c.Games = append(c.Games, r)
		}
	}
	c.Games = c.Games.Merge(results)
	return c
}

// withOldWin gives a game that has every card home its win. One without a result came finished, by a link.
func withOldWin(r, result game.Record) game.Record {
	line := r.Lines[0]
	r.Win = result.Win
	if r.Win.IsZero() {
		r.Win = game.Win{At: r.Changed, Mark: stats.Helped, Millis: r.Millis, Moves: line.Played}
	}
	if r.Win.Moves == line.Played {
		r.Win.Line = line.Moves
	}
	return r
}

// A Player1 is a player as format 1 has them, in a file or put together from a save.
type Player1 struct {
	Player   struct{ ID, Name string }
	Settings *Settings1
	Dealt    []rules.DealNumber
	Games    []Game1
	Results  []Result1
}

// File converts what it can.
func (p Player1) File() library.File {
	who := library.Identity{ID: p.Player.ID}
	if who.ID != library.FirstPlayerID {
		who.Name = p.Player.Name
	}
	return library.File{Who: who, Contents: p.contents()}
}

func soundRecords[T interface{ Record() (game.Record, error) }](old []T) (records library.Records) {
	for _, item := range old {
		if r, err := item.Record(); err == nil {
			records = append(records, r)
		}
	}
	return records
}
