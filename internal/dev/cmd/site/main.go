// Site builds the static page, and serves it if asked.
//
//	go run -C internal/dev ./cmd/site [-o DIR] [-quick] [-version V] [-url ADDRESS] [-serve [-addr HOST:PORT]]
package main

import (
	"flag"
	"fmt"
	"log"

	"milligan/internal/dev/project"
	"milligan/internal/dev/site"
)

func main() {
	project.Enter()
	log.SetPrefix("site: ")
	dir := flag.String("o", "dist/web", "the `folder` to write")
	quick := flag.Bool("quick", false, "compress fast rather than well")
	version := flag.String("version", "", "the version that the game reports")
	address := flag.String("url", "", "where the site will be, for its picture in chats")
	serving := flag.Bool("serve", false, "serve the site once it is built")
	addr := flag.String("addr", "", "the `host:port` to serve on; \":8080\" lets a phone in (default "+usualAddress+")")
	flag.Parse()

	files, err := site.Build(".", *version, site.Options{Quick: *quick, Address: *address})
	if err != nil {
		log.Fatal(err)
	}
	if err := files.Write(*dir); err != nil {
		log.Fatal(err)
	}
	size := 0
	for _, data := range files {
		size += len(data)
	}
	fmt.Printf("Wrote %s: %d files, %.2f MB\n", *dir, len(files), float64(size)/1e6)
	if *serving {
		log.Fatal(serve(*dir, *addr))
	}
}
