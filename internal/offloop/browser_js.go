package offloop

import (
	"errors"
	"strings"
	"syscall/js"
)

// New returns a Solver that searches in the Web Worker that the page's
// milliganHost.startWorker() makes.
func New() Solver { return &remote{dial: startWorker, pause: pause} }

// Serve answers the page from inside the Web Worker, and never returns.
func Serve() {
	self := js.Global()
	s := server{solver: &local{}, pause: pause, send: func(message string) { self.Call("postMessage", message) }}
	self.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.receive(args[0].Get("data").String())
		return nil
	}))
	select {}
}

func startWorker(receive func(string), fail func(error)) (send func(string), err error) {
	defer func() {
		if recover() != nil { // syscall/js turns an exception into a panic
			send, err = nil, errors.New("the browser would not start a Web Worker")
		}
	}()
	worker := js.Global().Get("milliganHost").Call("startWorker")

	var listener js.Func
	listen := func(handler any) {
		worker.Set("onmessage", handler)
		worker.Set("onerror", handler)
	}
	listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		reason := "its Web Worker did not load"
		switch data := args[0].Get("data"); {
		case data.Type() == js.TypeString:
			receive(data.String())
			return nil
		case data.Type() == js.TypeObject && data.Get("fatal").Truthy():
			reason = strings.TrimSuffix(data.Get("fatal").String(), ".")
		}
		listen(nil)
		listener.Release()
		worker.Call("terminate")
		fail(errors.New(reason))
		return nil
	})
	listen(listener)
	return func(message string) { worker.Call("postMessage", message) }, nil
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
