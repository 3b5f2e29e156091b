package site

import (
	"path/filepath"

	"milligan/internal/dev/project"
)

// Programs are the two Go programs of a site, and their licence notices.
type Programs struct{ Game, Worker, Notices []byte }

// busyPackages have the game's inner loops, over pixels, samples and memory.
// No other package inlines its calls, which takes a tenth off the download.
var busyPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "math", "math/bits", "sync/atomic",
	"encoding/binary", "image", "image/color", "golang.org/x/image/vector", "milligan/sprites/...",
	"milligan/scene/internal/ui/geom", "milligan/scene/internal/ui/paint", "milligan/scene/internal/host/sound",
}

// Compile builds the programs of the checkout at root. The game reports
// version, unless that is empty.
func Compile(root, version string) (Programs, error) {
	inlining := []string{"all=-l"}
	for _, pattern := range busyPackages {
		inlining = append(inlining, pattern+"=")
	}
	game, err := compile(root, project.Build{Target: project.Web, Version: version, Compiler: inlining})
	if err != nil {
		return Programs{}, err
	}
	worker, err := compile(filepath.Join(root, "wasm", "worker"), project.Build{Target: project.Web})
	if err != nil {
		return Programs{}, err
	}
	notices, err := project.Notices(root, project.Web, ".", "./wasm/worker")
	return Programs{game, worker, notices}, err
}

func compile(dir string, b project.Build) ([]byte, error) {
	wasm, err := project.Compile(dir, b)
	if err != nil {
		return nil, err
	}
	return joinSegments(wasm)
}
