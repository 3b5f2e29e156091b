// Dist builds the archives of a release, and their checksums.
//
//	go run -C internal/dev ./cmd/dist [-o DIR] [-version V]
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"milligan/internal/dev/project"
	"milligan/internal/dev/release"
	"milligan/internal/dev/site"
)

func main() {
	project.Enter()
	log.SetPrefix("dist: ")
	dir := flag.String("o", "dist/release", "the `folder` to write")
	version := flag.String("version", "", "the release's version (default dev)")
	flag.Parse()
	if err := run(*dir, cmp.Or(*version, "dev")); err != nil {
		log.Fatal(err)
	}
}

func run(dir, version string) error {
	if strings.ContainsAny(version, `/\ '"`) {
		return fmt.Errorf("version %q cannot be part of a file's name", version)
	}
	r := release.Release{Root: ".", Version: version, Date: lastCommitTime()}
	files := site.Files{}
	for _, target := range release.Targets() {
		archive, err := r.Build(target)
		if err != nil {
			return err
		}
		fmt.Printf("%5.1f MB  %s\n", float64(len(archive.Data))/1e6, filepath.Join(dir, archive.Name))
		files[archive.Name] = archive.Data
		files["SHA256SUMS"] = append(files["SHA256SUMS"], archive.Checksum()...)
	}
	return files.Write(dir)
}

// lastCommitTime dates a release so that it can be rebuilt byte for byte.
// Without Git it returns the present.
func lastCommitTime() time.Time {
	out, _ := exec.Command("git", "log", "-1", "--format=%ct").Output()
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	if err != nil {
		return time.Now()
	}
	return time.Unix(seconds, 0)
}
