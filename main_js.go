package main

import "milligan/scene"

// On a page there are no sub-commands, and the loader reports a panic.
func main() {
	if err := scene.Run(scene.Options{}); err != nil {
		panic(err)
	}
}
