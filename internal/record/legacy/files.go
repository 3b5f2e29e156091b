package legacy

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"strings"
)

// Formats 1 and 2 keep each record in two files, with a version and a checksum.
const (
	mainSuffix     = ".json"
	spareSuffix    = ".spare"
	maxRecordBytes = 160 << 20
)

// Files are a save's files by their slash-separated names.
type Files map[string][]byte

// A reader reads records out of files.
type reader struct {
	files   Files
	damaged bool // a record has had no sound copy
}

// list returns the names of the records and folders directly inside a folder.
func (r *reader) list(folder string) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(r.files)) {
		if rest, inside := strings.CutPrefix(name, folder+"/"); inside {
			child, _, _ := strings.Cut(rest, "/")
			names = append(names, strings.TrimSuffix(strings.TrimSuffix(child, mainSuffix), spareSuffix))
		}
	}
	return slices.Compact(names)
}

// get returns the first sound copy of a record, or else the zero T.
func get[T any](r *reader, key string) (none T) {
	found := false
	for _, suffix := range []string{mainSuffix, spareSuffix} {
		data, ok := r.files[key+suffix]
		if value := new(T); ok && json.Unmarshal(payload(data), value) == nil {
			return *value
		}
		found = found || ok && string(data) != seal
	}
	r.damaged = r.damaged || found
	return none
}

// payload returns what a file holds, or nil if its checksum is wrong.
func payload(data []byte) []byte {
	var envelope struct {
		Version  uint32
		CRC      uint32
		Data     json.RawMessage
		Deflated []byte
	}
	var payload bytes.Buffer
	if json.Unmarshal(data, &envelope) != nil {
		return nil
	}
	// Any failure of these shows in the checksum.
	if envelope.Deflated != nil {
		payload.ReadFrom(io.LimitReader(flate.NewReader(bytes.NewReader(envelope.Deflated)), maxRecordBytes))
	} else {
		json.Compact(&payload, envelope.Data)
	}
	if crc32.Update(envelope.Version-1, crc32.IEEETable, payload.Bytes()) != envelope.CRC {
		return nil
	}
	return payload.Bytes()
}
