// Starts the solver (the Go program in worker/) inside a Web Worker.
//
// The loader sends the compiled program in a {boot} message. The game's own
// messages may come first: they wait here until the program is listening.

/** @type {unknown[]} */
const early = [];

/** @param {unknown} reason */
const giveUp = (reason) => postMessage({ fatal: String(reason) });

/** @param {{module?: WebAssembly.Module, failure?: string}} boot */
async function start({ module, failure }) {
  if (!module) throw new Error(failure);
  const go = new Go();
  const stopped = go.run(await WebAssembly.instantiate(module, go.importObject));
  stopped.then(() => giveUp("The solver has stopped."), giveUp);

  while (!self.onmessage && !go.exited) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  removeEventListener("message", hold);
  for (const data of early.splice(0)) {
    dispatchEvent(new MessageEvent("message", { data }));
  }
}

/** @param {MessageEvent} event */
function hold(event) {
  event.stopImmediatePropagation();
  if (event.data?.boot) {
    start(event.data.boot).catch((error) => giveUp(error.message));
  } else {
    early.push(event.data);
  }
}

addEventListener("message", hold);
addEventListener("messageerror", () => giveUp("The browser would not hand the solver to its worker."));
