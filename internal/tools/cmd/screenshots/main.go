//go:build !js

// Screenshots retakes the pictures in docs/ from the built page. They show a
// game with a 25-card pile, as casual play reaches it.
//
//	go run ./internal/tools/cmd/screenshots [-site DIR] [-o DIR]
package main

import (
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"milligan/internal/e2e/drive"
)

var desktop = drive.Screen{Width: 1280, Height: 800}

var screens = []struct {
	file string
	drive.Screen
}{
	{"desktop.png", desktop},
	{"phone-portrait.png", drive.Screen{Width: 390, Height: 844, Scale: 2, Touch: true}},
	{"phone-landscape.png", drive.Screen{Width: 844, Height: 390, Scale: 2, Touch: true}},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("screenshots: ")
	site := flag.String("site", "dist/web", "the built site's `folder`")
	dir := flag.String("o", "docs", "the `folder` to write")
	flag.Parse()

	game := showGame()
	fmt.Println("Showing", game.Link())
	drive.Main(func(t drive.T) {
		url, browser := drive.ServeDir(t, *site), drive.StartChromium(t)
		for i, screen := range screens {
			tab := browser.NewTab(screen.Screen)
			if i == 0 {
				tab.Open(url)
				tab.Press("menu", "settings", "tips")
				tab.Settle()
				tab.Visit("about:blank")
				tab.Open(url + game.Link())
			} else {
				tab.Open(url)
			}
			tab.Wait("a clear table", func(v drive.View) bool {
				return v.Idle && v.Message == "" && len(v.Moves) == len(game.Moves)
			})
			path := filepath.Join(*dir, screen.file)
			drive.SavePNG(t, path, tab.Screenshot())
			fmt.Println("Wrote", path)
			tab.Close()
		}
	})
}
