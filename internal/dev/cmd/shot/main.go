//go:build !js

// Shot opens the built page in headless Chromium, follows a list of steps and
// takes pictures. It prints whatever the page logged.
//
//	go run -C internal/dev ./cmd/shot -size 390x844 -scale 3 -touch -hash 'deal=617&moves=d' \
//		-do 'menu,settings,shot:a.png,key:Escape,hold:3:0,snap:b.png'
//
// The steps, in which POINT is a key of window.milligan.view().points:
//
//	POINT            click or tap it
//	hold:POINT       press it, and keep it down
//	lift:POINT>POINT drag from one, and stay over the other
//	drag:POINT>POINT drag and drop
//	up               let go
//	key:NAME         press a key, such as h, Escape, ArrowLeft or Ctrl+z
//	fill:FIELD=TEXT  type into a field and submit it
//	play:MOVES       play moves, such as "d 3-f"
//	casual:N         play the next N moves of the deal as the casual player does
//	size:WxH         resize the page
//	reload           reload the page
//	wait:MS          let time pass
//	view             print the view
//	shot:FILE        take a picture once the table is still
//	snap:FILE        take a picture now
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/project"
	"milligan/internal/measure/casual"
	"milligan/rules"
)

// reaction is how long a picture waits for the game to react to the last step.
// Steps need not change the view, so there is no state to wait on.
const reaction = 700 * time.Millisecond

func main() {
	project.Enter()
	var s session
	site := flag.String("site", "dist/web", "the built site's `folder`")
	size := flag.String("size", "1280x800", "the page's size in CSS pixels")
	hash := flag.String("hash", "", "a link, such as deal=617&moves=d")
	steps := flag.String("do", "shot:shot.png", "the `steps`, with commas between")
	flag.Float64Var(&s.screen.Scale, "scale", 1, "device pixels to a CSS pixel")
	flag.BoolVar(&s.screen.Touch, "touch", false, "imitate a phone")
	flag.BoolVar(&s.screen.Still, "still", false, "ask for reduced motion")
	flag.Parse()

	shoot := func(t *testing.T) {
		s.t = t
		s.setSize(*size)
		url := drive.ServeDir(t, *site)
		s.tab = drive.StartChromium(t).NewTab(s.screen)
		t.Cleanup(func() {
			for _, message := range s.tab.Console() {
				fmt.Println("console:", message)
			}
		})
		s.tab.Visit(url + "#" + strings.TrimPrefix(*hash, "#"))
		s.tab.View()
		for step := range strings.SplitSeq(*steps, ",") {
			s.do(strings.TrimSpace(step))
		}
	}
	// As a test, it stops the browser however it ends.
	testing.Main(regexp.MatchString, []testing.InternalTest{{Name: "shot", F: shoot}}, nil, nil)
}

type session struct {
	t       testing.TB
	tab     *drive.Tab
	screen  drive.Screen
	pointer *drive.Point // where it is held down, if it is
}

func (s *session) setSize(size string) {
	if _, err := fmt.Sscanf(size, "%dx%d", &s.screen.Width, &s.screen.Height); err != nil {
		s.t.Fatalf("%q is not a size such as 390x844", size)
	}
}

func (s *session) do(step string) {
	tab := s.tab
	switch verb, arg, _ := strings.Cut(step, ":"); verb {
	case "hold":
		s.pointer = new(tab.Point(arg))
		tab.Down(*s.pointer)
	case "lift", "drag":
		from, to, _ := strings.Cut(arg, ">")
		s.pointer = new(tab.Point(to))
		tab.Lift(tab.Point(from), *s.pointer)
		if verb == "drag" {
			s.do("up")
		}
	case "up":
		if s.pointer != nil {
			tab.Up(*s.pointer)
			s.pointer = nil
		}
	case "key":
		tab.Key(arg)
	case "fill":
		field, text, _ := strings.Cut(arg, "=")
		tab.Fill(field, text)
	case "play":
		for text := range strings.FieldsSeq(arg) {
			move, err := rules.ParseMove(text)
			drive.Check(s.t, err)
			tab.Play(drive.ByDrag, move)
		}
	case "casual":
		v := tab.View()
		moves := casual.Play(uint64(s.number(v.Deal))).Moves[len(v.Moves):]
		tab.Play(drive.ByKeyboard, moves[:min(s.number(arg), len(moves))]...)
		tab.Click(drive.Point{1, 1}) // hides the keyboard's cursor
	case "size":
		s.setSize(arg)
		tab.Resize(s.screen)
	case "reload":
		tab.Reload()
	case "wait":
		time.Sleep(time.Duration(s.number(arg)) * time.Millisecond)
	case "view":
		time.Sleep(reaction)
		fmt.Println(drive.Eval[string](tab, "JSON.stringify(milligan.view())"))
	case "shot":
		time.Sleep(reaction)
		if s.pointer == nil {
			tab.Settle()
		}
		fallthrough
	case "snap":
		drive.Check(s.t, os.WriteFile(arg, tab.Screenshot(), 0o644))
	default:
		s.press(step)
	}
}

func (s *session) number(text string) int {
	n, err := strconv.Atoi(text)
	drive.Check(s.t, err)
	return n
}

// press fails at once for a misspelt point, where a test would go on waiting.
func (s *session) press(point string) {
	if !s.tab.View().Has(point) {
		time.Sleep(reaction)
		if v := s.tab.Settle(); !v.Has(point) {
			s.t.Fatalf("there is no point %q: %v", point, v)
		}
	}
	s.tab.Press(point)
}
