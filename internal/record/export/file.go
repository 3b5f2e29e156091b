// Package export writes a player as a file, and reads a file of any format so far.
// It trusts nothing in a file, and checks all of it before any is used.
package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"unicode/utf8"

	"milligan/internal/record/game"
	"milligan/internal/record/legacy"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/store"
	"milligan/internal/record/training"
	"milligan/rules"
)

const exportFormat = "milligan-player"

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Write returns a player's file. Whatever it returns, [Read] reads: a record too
// large for that is a [refusal.FileError].
func Write(f library.File) ([]byte, error) {
	data, err := json.Marshal(struct {
		header
		library.File
	}{header{exportFormat, store.Version}, f})
	if err == nil && (len(data) >= MaxBytes || checkLimits(data) != nil) {
		return nil, &refusal.FileError{Problem: refusal.FileTooLarge}
	}
	return append(data, '\n'), err
}

// Is tells a file for Read, sound or not, from a game file.
func Is(data []byte) bool {
	start := data[:min(len(data), 4<<10)]
	return bytes.HasPrefix(bytes.TrimSpace(rules.DecodeText(start)), []byte("{"))
}

// Read reads a file, and checks all of it. An error is a [refusal.FileError].
func Read(data []byte) (library.File, error) {
	if len(data) > MaxBytes {
		return library.File{}, &refusal.FileError{Problem: refusal.FileTooLarge}
	}
	data = rules.DecodeText(data)
	version, err := formatOf(data)
	if err == nil {
		err = checkLimits(data)
	}
	if err != nil {
		return library.File{}, err
	}
	parse := parseFormat2
	if version == 1 {
		parse = parseFormat1
	}
	file, err := parse(data)
	if err != nil {
		return library.File{}, err
	}
	file.Who.Name, _ = library.CleanName(file.Who.Name) // It has been checked.
	if file.Who.Name == "" {
		file.Who.Named = 0 // No file takes a name away.
	}
	if len(file.Who.Aliases()) == 0 {
		// The guest of an earlier release has no alias. This one lets the same file be known again.
		sum := fnv.New64a()
		sum.Write(data)
		file.Who.Also = []string{fmt.Sprintf("%016x", sum.Sum64())}
	}
	return file, nil
}

// formatOf returns the version of an export that is valid JSON, and otherwise says what the file is.
func formatOf(data []byte) (version int, err error) {
	var head header
	err = json.Unmarshal(data, &head)
	var syntax *json.SyntaxError
	switch isOurs := bytes.Contains(data, []byte(exportFormat)); {
	case len(bytes.TrimSpace(data)) == 0:
		return 0, &refusal.FileError{Problem: refusal.FileEmpty}
	case !isOurs && (!utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0):
		return 0, &refusal.FileError{Problem: refusal.FileNotText}
	case !utf8.Valid(data):
		return 0, &refusal.FileError{Problem: refusal.FileNotUnicode}
	case isOurs && errors.As(err, &syntax):
		return 0, syntaxError(data, syntax)
	case head.Format != exportFormat || head.Version < 1:
		return 0, &refusal.FileError{Problem: refusal.FileNotExport}
	case head.Version > store.Version:
		return 0, &refusal.FileError{Problem: refusal.FileNewer}
	}
	return head.Version, nil
}

func syntaxError(data []byte, err *json.SyntaxError) *refusal.FileError {
	if int(err.Offset) >= len(data) && !bytes.HasSuffix(bytes.TrimSpace(data), []byte("}")) {
		return &refusal.FileError{Problem: refusal.FileCutShort}
	}
	before := data[:max(0, err.Offset-1)]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return &refusal.FileError{Problem: refusal.FileBadSyntax, Line: 1 + bytes.Count(before, []byte("\n")), Column: 1 + utf8.RuneCount(line)}
}

// parseFormat1 reads a file twice: to check it, with its long lists unbuilt, and then to build it.
func parseFormat1(data []byte) (library.File, error) {
	var outline struct {
		Player   library.Identity `json:"player"`
		Settings json.RawMessage
		Dealt    list[rules.DealNumber]
		Games    list[legacy.Game1]
		Results  list[legacy.Result1]
	}
	outline.Dealt = listOf("dealt", anyValue[rules.DealNumber])
	outline.Games = listOfGames("games", func(g legacy.Game1) error { _, err := g.Record(); return err })
	outline.Results = listOfGames("results", func(r legacy.Result1) error { _, err := r.Record(); return err })
	if err := json.Unmarshal(data, &outline); err != nil {
		return library.File{}, valueError(err, "player")
	}
	if err := check(library.File{Who: outline.Player}); err != nil {
		return library.File{}, err
	}
	var player legacy.Player1
	if err := json.Unmarshal(data, &player); err != nil { // All else has been checked.
		return library.File{}, &refusal.FileError{Problem: refusal.FileBadValue, Field: "settings", Cause: err}
	}
	return player.File(), nil
}

// parseFormat2 reads format 2 as parseFormat1 does format 1. It reads format 3 too, which has only fewer parts.
func parseFormat2(data []byte) (library.File, error) {
	var outline struct {
		library.File
		Games    list[game.Record]      `json:"games"`
		Hints    list[legacy.HintCount] `json:"hints"`
		Progress struct {
			legacy.Progress2
			Puzzles  list[int]              `json:"puzzles"`
			Dealt    list[string]           `json:"dealt"`
			Mistakes list[training.Mistake] `json:"mistakes"`
		} `json:"progress"`
		Training struct {
			training.Log
			Attempts list[training.Attempt] `json:"attempts"`
			Findings list[training.Finding] `json:"findings"`
			Mistakes list[training.Mistake] `json:"mistakes"`
		} `json:"training"`
	}
	progress, log := &outline.Progress, &outline.Training
	checkMistake := func(m training.Mistake) error { return training.Log{Mistakes: []training.Mistake{m}}.Verify() }
	outline.Games, outline.Hints = listOfGames("games", game.Record.Verify), listOf("hints", legacy.HintCount.Check)
	progress.Puzzles, progress.Dealt = listOf("progress.puzzles", anyValue[int]), listOf("progress.dealt", anyValue[string])
	progress.Mistakes, log.Mistakes = listOf("progress.mistakes", checkMistake), listOf("training.mistakes", checkMistake)
	log.Attempts = listOf("training.attempts", func(a training.Attempt) error { return training.Log{Attempts: []training.Attempt{a}}.Verify() })
	log.Findings = listOf("training.findings", func(f training.Finding) error { return training.Log{Findings: []training.Finding{f}}.Verify() })
	if err := json.Unmarshal(data, &outline); err != nil {
		return library.File{}, valueError(err, "table")
	}
	outline.File.Progress, outline.File.Training = progress.Progress, log.Log
	if err := check(outline.File); err != nil {
		return library.File{}, err
	}
	var player legacy.Player2
	if err := json.Unmarshal(data, &player); err != nil {
		return library.File{}, valueError(err, "progress")
	}
	file := player.Converted()
	if err := file.Training.Check(); err != nil { // The progress has added to it.
		return library.File{}, &refusal.FileError{Problem: refusal.FileBadValue, Field: "progress", Cause: err}
	}
	return file, nil
}

// valueError names the field that JSON could not read. A value that refuses itself, such
// as a date, does not say where it is, and is put down to the field that is likely to have it.
func valueError(err error, likelyField string) *refusal.FileError {
	if inList, ok := errors.AsType[*refusal.FileError](err); ok {
		return inList
	}
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return &refusal.FileError{Problem: refusal.FileBadValue, Field: fieldName(wrongType.Field)}
	}
	return &refusal.FileError{Problem: refusal.FileBadValue, Field: likelyField, Cause: err}
}

// fieldName drops the Go names of embedded types from the path to a field.
func fieldName(path string) string {
	embedded := []string{"File", "Contents", "Profile", "Progress", "Progress2", "Log", "Task"}
	parts := strings.Split(path, ".")
	parts = slices.DeleteFunc(parts, func(part string) bool { return slices.Contains(embedded, part) })
	return strings.Join(parts, ".")
}

// check checks all but the long lists.
func check(f library.File) error {
	var nameErr error
	if f.Who.Name != "" {
		_, nameErr = library.CleanName(f.Who.Name)
	}
	invalidID := func(id string) bool { return !game.ValidID(id) }
	var field string
	switch {
	case nameErr != nil, !f.Who.Named.Plausible():
		field = "player.name"
	case invalidID(f.Who.ID) && f.Who.ID != library.FirstPlayerID, slices.ContainsFunc(f.Who.Also, invalidID):
		field = "player.id"
	case !f.Settings.Latest().Plausible():
		field = "settings"
	case !f.Progress.Exported.Plausible(), !f.Progress.Reset.Plausible():
		field = "progress"
	case f.Training.Verify() != nil:
		field = "training"
	case !f.Table.IsZero() && (!f.Table.Opened.Plausible() || f.Table.Game.Verify() != nil):
		field = "table"
	default:
		return nil
	}
	return &refusal.FileError{Problem: refusal.FileBadValue, Field: field, Cause: nameErr}
}
