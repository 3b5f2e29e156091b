package site

import (
	"bytes"
	"compress/gzip"
)

// program is a gzipped WebAssembly file, as the loader is told of it.
type program struct {
	URL      string `json:"url"`
	Packed   int    `json:"packed"`
	Unpacked int    `json:"unpacked"`
	data     []byte
}

// pack compresses a program, so that no server has to.
func pack(name string, wasm []byte, quick bool) program {
	level := gzip.BestCompression
	if quick {
		level = gzip.BestSpeed
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level) // Neither a valid level nor a buffer fails.
	w.Write(wasm)
	w.Close()
	return program{
		URL:      name + "." + fingerprint(packed.Bytes()) + programSuffix,
		Packed:   packed.Len(),
		Unpacked: len(wasm),
		data:     packed.Bytes(),
	}
}
