//go:build !js

// Milligan is Miss Milligan solitaire, with a solver. With no sub-command it
// opens the game's window; see "milligan --help".
package main

import (
	"os"

	"milligan/internal/cli"
	"milligan/internal/console"
	"milligan/scene"
)

// version is set when a release is built.
var version string

func main() {
	console.Attach()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, version, func(w cli.Window) error {
		return scene.Run(scene.Options{Game: w.Game, DataDir: w.DataDir})
	}))
}
