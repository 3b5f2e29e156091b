//go:build !js

// Screenshots retakes the pictures in docs/ from the built page. They show a
// game with a 25-card pile, and the review of a lost one, both from casual play.
//
//	go run -C internal/dev ./cmd/screenshots [-site DIR] [-o DIR]
package main

import (
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/project"
	"milligan/rules"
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
	project.Enter()
	log.SetPrefix("screenshots: ")
	site := flag.String("site", "dist/web", "the built site's `folder`")
	dir := flag.String("o", "docs", "the `folder` to write")
	flag.Parse()

	game, lost := showGame(), lostGame()
	fmt.Println("Showing", game.Link())
	fmt.Println("Reviewing", lost.Link())
	drive.Main(func(t drive.T) {
		url, browser := drive.ServeDir(t, *site), drive.StartChromium(t)
		save := func(tab *drive.Tab, file string) {
			path := filepath.Join(*dir, file)
			drive.SavePNG(t, path, tab.Screenshot())
			fmt.Println("Wrote", path)
			tab.Close()
		}
		for i, screen := range screens {
			tab := browser.NewTab(screen.Screen)
			if i == 0 {
				tab.Open(url)
				tab.Press("menu", "settings", "tips")
				tab.Settle()
				tab.Visit("about:blank")
				playThrough(tab, url, game)
			} else {
				tab.Open(url)
			}
			tab.Wait("a clear table", func(v drive.View) bool {
				return v.Idle && v.Message == "" && len(v.Moves) == len(game.Moves)
			})
			save(tab, screen.file)
		}

		tab := browser.NewTab(desktop)
		playThrough(tab, url, lost)
		tab.Wait("the stuck notice", func(v drive.View) bool { return v.Idle && v.Dialog == "stuck" })
		tab.Press("review")
		tab.Wait("the review's verdict", func(v drive.View) bool {
			return v.Idle && !v.Searching && v.Has("reveal")
		})
		tab.Press("reveal")
		tab.Wait("why the move lost", func(v drive.View) bool { return v.Idle && v.Has("better") })
		save(tab, "review.png")
	})
}

// playThrough plays a game from its deal, since one opened part-way is only practice.
func playThrough(tab *drive.Tab, url string, game rules.Game) {
	tab.Open(url + rules.NewGame(game.Deal).Link())
	tab.Play(drive.ByKeyboard, game.Moves...)
	tab.Click(drive.Point{1, 1}) // hides the keyboard's cursor
}
