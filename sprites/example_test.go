package sprites_test

import (
	"fmt"
	"image"
	"image/draw"

	"milligan/rules"
	"milligan/sprites"
)

// A run of two cards, overlapped as tightly as still lets both be read.
func ExampleNewAtlas() {
	style := sprites.Style{Theme: sprites.ThemeNamed("Claret"), Width: 100, Height: 140, Scale: 1}
	atlas := sprites.NewAtlas(style)
	screen := sprites.Table(style.Theme, 160, 220)

	centre := image.Pt(80, 95)
	for _, card := range []rules.Card{rules.NewCard(rules.King, rules.Spades), rules.NewCard(rules.Queen, rules.Hearts)} {
		for _, cell := range []image.Rectangle{atlas.Part(sprites.Shadow), atlas.Face(card)} {
			target := cell.Sub(cell.Min).Add(centre.Sub(cell.Size().Div(2)))
			draw.Draw(screen, target, atlas.Image, cell.Min, draw.Over)
		}
		fmt.Println(card.Name(), "at", centre)
		centre.Y += style.IndexHeight()
	}
	// Output:
	// King of Spades at (80,95)
	// Queen of Hearts at (80,119)
}

func ExampleThemes() {
	for _, theme := range sprites.Themes() {
		fmt.Println(theme.Name())
	}
	// Output:
	// Baize
	// Claret
	// Harbour
	// Midnight
}
