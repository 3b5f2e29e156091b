package library

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
)

// Export returns the player as a file, and a name for it. Its Progress has the date of this export.
func (a *Account) Export() (fileName string, file File) {
	l := a.folder.library
	if len(l.roster.identity(a.player).Aliases()) == 0 {
		l.describe(a.player, Profile{Also: []string{game.NewID()}}) // Other devices will know them by this.
	}
	who := l.roster.identity(a.player)
	if who.ID == FirstPlayerID {
		who.ID, who.Also = who.Also[0], who.Also[1:]
	}
	who.Profile = Profile{Name: who.Name, Named: who.Named, Also: who.Also}
	file = File{who, a.contents()}
	slices.SortFunc(file.Games, func(a, b game.Record) int { return oldestFirst(&a, &b) })
	file.Progress.Exported = l.NewStamp()
	return a.fileName(".json"), file
}

func (a *Account) fileName(ending string) string {
	words := strings.FieldsFunc(a.folder.library.Player(a.player).Name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return strings.Join(slices.Concat([]string{"milligan"}, words, []string{stats.DateOf(a.folder.library.now()).String()}), "-") + ending
}

// Results returns the player's games as CSV, with a row for each game, oldest first. docs/saves.md has the columns.
func (a *Account) Results(zone *time.Location, separator rune) (fileName string, data []byte) {
	file := bytes.NewBufferString("\ufeff") // Excel needs the mark to read UTF-8.
	w := csv.NewWriter(file)
	w.Comma, w.UseCRLF = separator, true
	w.Write([]string{"player", "begun", "last_played", "deal", "level", "daily", "result", "counted", "mark", "moves", "cards_home", "seconds", "hints"})
	name, log := plainCell(a.folder.library.Player(a.player).Name), a.Training()
	for _, r := range a.Games().lists[AllGames] {
		s := r.Summary()
		w.Write([]string{
			name, s.Begun.Time().In(zone).Format(time.DateTime), s.Changed.Time().In(zone).Format(time.DateTime),
			cellIf(!s.Deal.IsZero(), "#"+s.Deal.String()), // As a number it would be rounded to 15 digits.
			cellIf(s.Level != 0, s.Level.String()), cellIf(!s.Daily.IsZero(), s.Daily.String()),
			resultCell(*r, log), strconv.FormatBool(a.games.reset.counts(r)), s.Win.Mark.String(),
			strconv.Itoa(s.Moves), cellIf(s.StartKept || s.Won(), strconv.Itoa(s.CardsHome)),
			strconv.Itoa(int(s.Time() / time.Second)), strconv.Itoa(r.Hints()),
		})
	}
	w.Flush() // A Buffer never fails.
	return a.fileName("-results.csv"), file.Bytes()
}

func resultCell(r game.Record, log training.Log) string {
	switch {
	case r.Practice:
		return "practice"
	case !r.Win.IsZero():
		return "won"
	case r.Counted() == 0:
		return "in progress"
	case log.Lost(r):
		return "lost"
	}
	return "unfinished"
}

func cellIf(known bool, text string) string {
	if !known {
		return ""
	}
	return text
}

// plainCell puts an apostrophe before a text that a spreadsheet might take for a formula, a
// number or a date. It does the same after a semicolon, where some spreadsheets start a cell.
func plainCell(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if part != "" && strings.IndexFunc(part, unicode.IsLetter) != 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
