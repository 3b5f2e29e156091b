package site

import (
	"bytes"
	"compress/gzip"
)

// Effort is how hard to compress.
type Effort int

// Quick is for development; only Best is sure to meet the download budget.
const (
	Best  Effort = gzip.BestCompression
	Quick Effort = gzip.BestSpeed
)

// program is a gzipped WebAssembly file, as the loader is told of it.
type program struct {
	URL      string `json:"url"`
	Packed   int    `json:"packed"`
	Unpacked int    `json:"unpacked"`
	data     []byte
}

// pack compresses a program, so that no server has to.
func pack(name string, wasm []byte, effort Effort) program {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, int(effort)) // Neither a valid level nor a buffer fails.
	w.Write(wasm)
	w.Close()
	return program{
		URL:      name + "." + fingerprint(packed.Bytes()) + programSuffix,
		Packed:   packed.Len(),
		Unpacked: len(wasm),
		data:     packed.Bytes(),
	}
}
