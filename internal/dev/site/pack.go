package site

import (
	"bytes"
	"compress/gzip"
	"regexp"
)

// packed is a gzipped file, as the loader is told of it.
type packed struct {
	URL      string `json:"url"`
	Packed   int    `json:"packed"`
	Unpacked int    `json:"unpacked"`
	data     []byte
}

// packedName matches the names that pack gives the site's files.
var packedName = regexp.MustCompile(`^(game|worker|language-[\w-]+)\.[0-9a-f]{16}\.\w+\.gz$`)

// pack compresses a file, so that no server has to, and names it after its content.
func pack(name, extension string, content []byte, quick bool) packed {
	level := gzip.BestCompression
	if quick {
		level = gzip.BestSpeed
	}
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, level) // Neither a valid level nor a buffer fails.
	w.Write(content)
	w.Close()
	return packed{
		URL:      name + "." + fingerprint(out.Bytes()) + extension + ".gz",
		Packed:   out.Len(),
		Unpacked: len(content),
		data:     out.Bytes(),
	}
}
