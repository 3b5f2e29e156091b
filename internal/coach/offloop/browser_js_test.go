package offloop

import (
	"reflect"
	"syscall/js"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/solve"
)

func TestWorkerThatFailsSaysWhyAndIsTriedAgain(t *testing.T) {
	solver := New()
	search := func(startWorker string) (Win, error) {
		js.Global().Call("eval", `globalThis.milliganHost = {startWorker() {`+startWorker+`}}`)
		solver.Warm()
		return ask(t.Context(), Search, solver, easyQuery(), nil, nil)
	}
	responding := func(response string) string {
		return `return {terminate() {}, postMessage(m) { setTimeout(() => ` + response + `) }}`
	}
	for script, want := range map[string]advice.Failure{
		`throw new Error("blocked")`:                                {Kind: advice.WouldNotStart},
		responding(`this.onerror({})`):                              {Kind: advice.DidNotLoad},
		responding(`this.onmessage({data: {fatal: "Not found."}})`): {Kind: advice.DidNotLoad, Detail: "Not found"},
		responding(`this.onmessage({data: "?"})`):                   {Kind: advice.Garbled},
	} {
		if _, err := search(script); !reflect.DeepEqual(err, &want) {
			t.Errorf("with %s: got %v, want %v", script, err, want)
		}
	}
	answer, err := search(responding(`this.onmessage({data: JSON.stringify({Done: true, Answer: {Verdict: "lost"}})})`))
	if answer.Verdict != solve.Lost {
		t.Errorf("a working worker gave %v, %v", answer, err)
	}
}

func TestPauseGivesTheBrowserATurn(t *testing.T) {
	js.Global().Call("eval", `globalThis.turned = false; queueMicrotask(() => { turned = true })`)
	if pause(); !js.Global().Get("turned").Bool() {
		t.Error("nothing else ran")
	}
}
