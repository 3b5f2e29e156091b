package library

import (
	"encoding/json"
	"fmt"
	"strings"

	"milligan/internal/record/game"
	"milligan/internal/record/store"
	"milligan/internal/record/training"
)

// The roster's keys. docs/saves.md has the format.
const (
	rosterFolder   = "roster/"
	deviceKey      = rosterFolder + "device"
	profilesFolder = rosterFolder + "players/"
)

// The keys in a player's folder. All that the table needs is in nowFolder, but for its game.
const (
	nowFolder      = "now/"
	settingsKey    = nowFolder + "settings"
	progressKey    = nowFolder + "progress"
	tableKey       = nowFolder + "table"
	openKey        = nowFolder + "open"
	gamesFolder    = "games/"
	dealtKey       = gamesFolder + "dealt"
	trainingFolder = "training/"
)

func folderOf(player string) string { return "players/" + player + "/" }

// addTo adds to a batch a record for each part that is not empty.
func (c Contents) addTo(b *store.Batch, folder string) {
	if len(c.Settings) > 0 {
		store.Merge(b, folder+settingsKey, c.Settings)
	}
	if dates := c.Progress.withoutDeals(); dates.latest() != 0 {
		store.Merge(b, folder+progressKey, dates)
	}
	if len(c.Progress.Dealt) > 0 {
		store.Merge(b, folder+dealtKey, Progress{Dealt: c.Progress.Dealt})
	}
	if !c.Table.IsZero() {
		store.Merge(b, folder+tableKey, c.Table)
	}
	if open := (training.Log{Open: c.Training.Open}); !open.IsZero() {
		store.Merge(b, folder+openKey, open)
	}
	for _, r := range c.Games {
		store.Merge(b, folder+gamesFolder+r.ID, r)
	}
	// Entries with the same stamp share a key, so each is saved as a log.
	for _, a := range c.Training.Attempts {
		store.Merge(b, fmt.Sprint(folder, trainingFolder, "attempts/", a.Begun), training.Log{Attempts: []training.Attempt{a}})
	}
	for _, m := range c.Training.Mistakes {
		store.Merge(b, fmt.Sprint(folder, trainingFolder, "mistakes/", m.At), training.Log{Mistakes: []training.Mistake{m}})
	}
	for _, f := range c.Training.Findings {
		store.Merge(b, folder+trainingFolder+"findings/"+f.Game, training.Log{Findings: []training.Finding{f}})
	}
}

// decode puts together the records that are in a folder, and calls rest after each.
// It passes over any that makes no sense, and reports whether there was none.
func decode(folder string, records []store.Record, rest func(decoded int)) (c Contents, sound bool) {
	var logs []training.Log
	sound = true
	for i, r := range records {
		ok := true
		switch key, inside := strings.CutPrefix(r.Key, folder); {
		case !inside:
		case key == settingsKey:
			ok = decodeTo(r, func(more Choices) { c.Settings = c.Settings.Merge(more) })
		case key == progressKey, key == dealtKey:
			ok = decodeTo(r, func(more Progress) { c.Progress = c.Progress.Merge(more) })
		case key == tableKey:
			ok = decodeTo(r, func(t Table) { c.Table = c.Table.Merge(t) })
		case strings.HasPrefix(key, gamesFolder):
			ok = decodeTo(r, func(g game.Record) { c.Games = append(c.Games, g) })
		default:
			ok = decodeTo(r, func(log training.Log) { logs = append(logs, log) })
		}
		sound = sound && ok
		rest(i + 1)
	}
	c.Training = training.Join(logs...)
	return c, sound
}

func decodeTo[T any](r store.Record, take func(T)) bool {
	value := new(T)
	err := json.Unmarshal(r.Value, value)
	if checked, ok := any(value).(interface{ Check() error }); ok && err == nil {
		err = checked.Check()
	}
	if err == nil {
		take(*value)
	}
	return err == nil
}
