//go:build !js

package drive

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"milligan/rules"
)

// errStopped is a view that will never come, so that waits end at once.
var errStopped = errors.New("the game has stopped")

// device is one way to see and touch the game. Its pointer is a mouse or a finger.
type device interface {
	view() (View, error)
	// Click presses and releases with no pause between.
	Click(Point)
	// Lift starts a drag from one point, and holds it over another.
	Lift(from, over Point)
	// Up lets go.
	Up(Point)
	// Key presses a key by its name in the DOM, such as "d", "Enter" or "Ctrl+z".
	Key(name string)
}

// Player does what a person at the table does, on any device.
type Player struct {
	device
	t        testing.TB
	said     []string // messages seen, and not yet waited for
	inDialog bool     // the last point asked for was in one
}

// View returns the view as soon as there is one.
func (p *Player) View() View {
	return p.Wait("the game to start", func(View) bool { return true })
}

// Wait returns the first view that done accepts.
func (p *Player) Wait(what string, done func(View) bool) View {
	var v View
	var err error
	ok := poll(func() bool {
		v, err = p.view()
		if v.Message != "" && !slices.Contains(p.said, v.Message) {
			p.said = append(p.said, v.Message)
		}
		return errors.Is(err, errStopped) || err == nil && done(v)
	})
	if err != nil {
		fail(p.t, "waiting for %s: %v", what, err)
	} else if !ok {
		fail(p.t, "gave up waiting for %s: %v\nmessages: %q", what, v, p.said)
	}
	return v
}

// Settle waits until the game has been drawn and nothing moves.
func (p *Player) Settle() View {
	return p.Wait("the table to settle", func(v View) bool { return v.Idle && v.Frames > 0 })
}

// WaitMoves waits until exactly n moves have been played.
func (p *Player) WaitMoves(n int) View {
	return p.Wait(fmt.Sprint(n, " moves"), func(v View) bool { return len(v.Moves) == n })
}

// WaitMessage returns the first message, since the last one waited for, that
// has all the words in either case. It may have come and gone already.
func (p *Player) WaitMessage(words ...string) string {
	matches := func(message string) bool {
		return !slices.ContainsFunc(words, func(word string) bool {
			return !strings.Contains(strings.ToLower(message), strings.ToLower(word))
		})
	}
	p.Wait(fmt.Sprintf("a message with %q", words), func(View) bool { return slices.ContainsFunc(p.said, matches) })
	message := p.said[slices.IndexFunc(p.said, matches)]
	p.said = nil
	return message
}

// WaitDialog waits for the named dialog, or with "" for none.
func (p *Player) WaitDialog(name string) View {
	return p.Wait("dialog \""+name+"\"", func(v View) bool { return v.Dialog == name && v.Idle })
}

// Point waits until the named point can be pressed, and returns it. The game ignores a press on
// what has only just appeared, so it must be idle too, unless the point is a card or a place.
func (p *Player) Point(name string) Point {
	place, _, _ := strings.Cut(name, ":")
	atOnce := (len(place) == 1 || place == "stock") && !p.inDialog
	v := p.Wait("point "+name, func(v View) bool { return v.Has(name) && (v.Idle || atOnce) })
	p.inDialog = v.Dialog != ""
	return v.Points[name]
}

// Press clicks or taps each named point in turn.
func (p *Player) Press(names ...string) {
	for _, name := range names {
		p.Click(p.Point(name))
	}
}

// Drag drags from one point to another.
func (p *Player) Drag(from, to Point) {
	p.Lift(from, to)
	p.Up(to)
}

// A Route makes a move, in the position that the view shows, by one kind of input.
type Route func(*Player, View, rules.Move)

// Play makes the moves by a route, without waiting for their animations, and
// checks each position against the rules. It stops early if the game is won.
func (p *Player) Play(route Route, moves ...rules.Move) View {
	v := p.View()
	for _, m := range moves {
		want, err := v.Position().Apply(m)
		if err != nil {
			fail(p.t, "%v cannot be played: %v\n%v", m, err, v)
		}
		played := len(v.Moves)
		route(p, v, m)
		v = p.Wait("move "+m.String(), func(v View) bool { return len(v.Moves) > played })
		if v.Status == "won" && want.InOrder() {
			break
		}
		if !v.Position().Equal(want) {
			fail(p.t, "%v was played as %v: %v", m, v.Moves[played:], v)
		}
	}
	return v
}

// ByDrag drags every card.
func ByDrag(p *Player, v View, m rules.Move) {
	if m.IsDeal() {
		p.Press("stock")
		return
	}
	p.Drag(p.Point(CardPoint(m.From, v.Position().FirstMoved(m))), p.Point(m.To.String()))
}

// ByPointer clicks a card when that makes the move, and otherwise drags it.
func ByPointer(p *Player, v View, m rules.Move) {
	index := v.Position().FirstMoved(m)
	click, err := v.Position().Click(m.From, index)
	// A quick second click on a pile is ignored, as half of a double click.
	again := len(v.Moves) > 0 && v.Moves[len(v.Moves)-1].From == m.From
	if err == nil && click == m && !again {
		p.Press(CardPoint(m.From, index))
	} else {
		ByDrag(p, v, m)
	}
}

// ByKeyboard picks a run up by its place's key and puts it down by another's.
func ByKeyboard(p *Player, v View, m rules.Move) {
	p.Key(m.From.String())
	if m.IsDeal() {
		return
	}
	if m.To == rules.Reserve {
		for range v.Position().FirstMoved(m) - v.Position().RunStart(m.From) {
			p.Key("ArrowDown")
		}
	}
	p.Key(m.To.String())
}
