//go:build !js

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"golang.org/x/image/draw"

	"milligan/internal/dev/drive"
	"milligan/rules"
)

func TestFiveFastTapsAreFiveDeals(t *testing.T) {
	for name, screen := range map[string]drive.Screen{"touch": phone, "mouse": laptop} {
		t.Run(name, func(t *testing.T) {
			tab := open(t, animated(screen), "#deal=617")
			tab.Clicks(tab.Point("stock"), 5, 40*time.Millisecond)
			tab.WaitMoves(5)
			wantGame(t, tab.Settle(), game(t, "#deal=617&moves=d,d,d,d,d"))
		})
	}
}

// Each drag is interrupted over a legal place, where a stray drop would show.
func TestInterruptedDragReturnsTheCard(t *testing.T) {
	link, move := cardMove(t)
	tab := open(t, animated(phone), link)
	drive.Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	letGo := func() {
		tab.Wait("the card to return", func(v drive.View) bool { return !v.Dragging })
		tab.Touch("touchEnd")
	}
	for _, c := range []struct {
		name      string
		interrupt func(over drive.Point)
	}{
		{"cancel", func(drive.Point) { tab.Touch("touchCancel") }},
		{"second finger", func(over drive.Point) {
			tab.Touch("touchStart", over, tab.Point("stock"))
			letGo()
		}},
		{"lost focus", func(drive.Point) {
			tab.Run(`document.body.appendChild(document.createElement("iframe")).contentWindow.focus()`)
			letGo()
			tab.Run(`document.querySelector("iframe").remove()`)
		}},
		{"rotation", func(drive.Point) {
			tab.Resize(drive.Screen{Width: phone.Height, Height: phone.Width, Touch: true})
			letGo()
		}},
		{"release outside", func(drive.Point) {
			tab.Touch("touchMove", drive.Point{-200, -200})
			tab.Touch("touchEnd")
		}},
	} {
		t.Log(c.name)
		_, over := lift(tab, move)
		c.interrupt(over)
		v := tab.Wait("the card to settle", func(v drive.View) bool { return v.Idle && !v.Dragging })
		wantGame(t, v, game(t, link))

		tab.Play(drive.ByPointer, rules.Deal())
		tab.Press("undo")
		tab.WaitMoves(len(v.Moves))
	}
}

func TestALongPressOnTheStockDealsNothingAndOnlyAPinchZoomsThePage(t *testing.T) {
	link, _ := cardMove(t)
	tab := open(t, animated(phone), link)
	stock := tab.Point("stock")
	tab.Down(stock)
	time.Sleep(900 * time.Millisecond) // A hold is made of time.
	tab.Up(stock)

	const y = 600 // bare table, this early in a game
	tab.Drag(drive.Point{200, y}, drive.Point{200, y - 200})
	tab.Clicks(drive.Point{200, y}, 2, 100*time.Millisecond)

	// Input is taken in order, so a deal proves that all of the above has been.
	want := game(t, link)
	want.Moves = append(want.Moves, rules.Deal())
	wantGame(t, tab.Play(drive.ByPointer, rules.Deal()), want)
	const state = `[scrollX, scrollY, visualViewport.scale, getSelection().toString().length,
		[...document.querySelectorAll("meta[name=viewport]")].map((tag) => tag.content.includes("viewport-fit=cover"))].join()`
	if got := drive.Eval[string](tab, state); got != "0,0,1,0,true" {
		t.Errorf("scroll x, y, zoom, selection and safe-area tags are %s", got)
	}

	// It starts on a card and a button, and presses neither.
	card, button := tab.Point("4:0"), tab.Point("undo")
	tab.Touch("touchStart", card, button)
	for _, apart := range []float64{40, 80, 120} {
		tab.Touch("touchMove", drive.Point{card[0] - apart, card[1] - apart}, drive.Point{button[0] + apart, button[1]})
	}
	tab.Touch("touchEnd")
	tab.WaitFor("visualViewport.scale > 1")
	wantGame(t, tab.Settle(), want)
}

// The scale changes under a running game, as it does with the browser's zoom.
func TestSharpWithTrueHitsAtEveryScale(t *testing.T) {
	link, move := cardMove(t)
	tab, s := newTab(t, animated(laptop))
	for i, screen := range []drive.Screen{
		{Width: 640, Height: 480, Scale: 1.25},
		{Width: 800, Height: 600, Scale: 1},
		{Width: 600, Height: 480, Scale: 1.5},
		{Width: 400, Height: 600, Scale: 2},
		{Width: 320, Height: 480, Scale: 3},
	} {
		t.Log("scale", screen.Scale)
		tab.Resize(screen)
		if i == 0 {
			tab.Open(s.url + link)
		}
		tab.WaitFor(`document.querySelector("canvas").width === innerWidth * devicePixelRatio`)
		tab.WaitFor(`document.querySelector("canvas").height === innerHeight * devicePixelRatio`)
		played := len(tab.Settle().Moves)
		tab.Play(drive.ByDrag, move)
		tab.Press("undo")
		tab.WaitMoves(played)
		tab.Settle()

		shot, err := png.Decode(bytes.NewReader(tab.Screenshot()))
		drive.Check(t, err)
		const sharp = 0.05
		if got, soft := sharpness(shot), sharpness(stretched(shot)); got < sharp || soft >= sharp {
			t.Errorf("at scale %v sharpness is %.3f, and %.3f once blurred; want %v between them", screen.Scale, got, soft, sharp)
		}
	}
}

// sharpness is the share of edges that go from dark to light in one pixel.
func sharpness(picture image.Image) float64 {
	grey := func(x, y int) float64 { return float64(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y) }
	var edges, steep float64
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() - 1 {
			if step := math.Abs(grey(x, y) - grey(x+1, y)); step >= 150 {
				steep++
				edges++
			} else if step >= 40 {
				edges++
			}
		}
	}
	return steep / max(edges, 1)
}

// stretched is the picture as if drawn a fifth too small and scaled up.
func stretched(picture image.Image) image.Image {
	size := picture.Bounds()
	small, large := image.NewRGBA(image.Rect(0, 0, size.Dx()*4/5, size.Dy()*4/5)), image.NewRGBA(size)
	draw.BiLinear.Scale(small, small.Rect, picture, size, draw.Src, nil)
	draw.BiLinear.Scale(large, size, small, small.Rect, draw.Src, nil)
	return large
}
