package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
)

// Version is the format version of the records that this program writes.
const Version = 1

// seal wraps a value with the format version and a checksum.
func seal(value any) []byte {
	payload, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only a type that JSON cannot hold gets here.
	}
	return fmt.Appendf(nil, `{"version":%d,"crc":%d,"data":%s}`+"\n", Version, crc32.ChecksumIEEE(payload), payload)
}

// unseal returns a record's payload, or else ErrNewer or errDamaged.
func unseal(data []byte) ([]byte, error) {
	var envelope struct {
		Version int
		CRC     uint32
		Data    json.RawMessage
	}
	// A newer version may have changed every other field, so it is looked at
	// before the error.
	err := json.Unmarshal(data, &envelope)
	if envelope.Version > Version {
		return nil, ErrNewer
	}
	// Compacting forgives an editor that has only laid the record out anew.
	var payload bytes.Buffer
	if err != nil || envelope.Version < 1 || json.Compact(&payload, envelope.Data) != nil ||
		crc32.ChecksumIEEE(payload.Bytes()) != envelope.CRC {
		return nil, errDamaged
	}
	return payload.Bytes(), nil
}
