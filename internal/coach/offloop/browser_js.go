package offloop

import (
	"context"
	"strings"
	"syscall/js"

	"milligan/internal/coach/advice"
)

// New returns a Solver that searches in the Web Worker that the page's
// milliganHost.startWorker() makes.
func New() Solver { return &remote{start: startWorker, pause: pause} }

// Serve answers the page from inside the Web Worker, and never returns.
func Serve() {
	self := js.Global()
	s := &server{solver: newLocal(), send: func(message string) { self.Call("postMessage", message) }, pause: pause}
	self.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.receive(args[0].Get("data").String())
		return nil
	}))
	select {}
}

func startWorker(w *worker) {
	defer func() {
		if recover() != nil { // syscall/js turns an exception into a panic
			w.fail(&advice.Failure{Kind: advice.WouldNotStart})
		}
	}()
	thread := js.Global().Get("milliganHost").Call("startWorker")
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch data := args[0].Get("data"); {
		case data.Type() == js.TypeString:
			w.receive(data.String())
		case data.Type() == js.TypeObject && data.Get("fatal").Truthy():
			w.fail(&advice.Failure{Kind: advice.DidNotLoad, Detail: strings.TrimSuffix(data.Get("fatal").String(), ".")})
		default:
			w.fail(&advice.Failure{Kind: advice.DidNotLoad})
		}
		return nil
	})
	listen := func(handler any) {
		thread.Set("onmessage", handler)
		thread.Set("onerror", handler)
	}
	listen(listener)
	w.send = func(message string) { thread.Call("postMessage", message) }
	context.AfterFunc(w.life, func() {
		listen(nil)
		listener.Release()
		thread.Call("terminate")
	})
}

// pause returns once the browser has had a turn. It waits for a message, since
// browsers hold a timer back for 4 ms, and for a second in a hidden tab.
func pause() {
	resumed := make(chan struct{})
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		return nil
	})
	defer resume.Release()
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", resume)
	channel.Get("port2").Call("postMessage", nil)
	<-resumed
	channel.Get("port1").Call("close")
}
