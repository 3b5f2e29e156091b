// Loads and starts the game, and gives it window.milliganHost.
//
// The site builder writes this file, the style sheet, Go's runtime and the
// worker's script into index.html. So the page depends on no MIME type but its
// own, and can always say what went wrong.

/**
 * @typedef {object} Program A gzipped WebAssembly file, named after its content.
 * @property {string} url
 * @property {number} packed Its size as stored.
 * @property {number} unpacked Its size if the server or a proxy unpacks it.
 */

/** A failure with a reason in a player's words; its cause holds the detail. */
class Trouble extends Error {}

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{game: Program, worker: Program}} */
const build = JSON.parse(element("build").textContent);

/**
 * Downloads, unpacks and compiles a program, all as one stream.
 * @param {Program} program
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
async function load(program, onProgress) {
  const lost = (/** @type {unknown} */ cause) => {
    throw new Trouble("The download failed. Check your connection.", { cause });
  };
  const response = await fetch(program.url).catch(lost);
  if (!response.ok) {
    const reason = response.status >= 500 ? "This site's server has failed." : "A file is missing from this site.";
    throw new Trouble(reason, { cause: `${program.url}: HTTP ${response.status}` });
  }

  // Some servers mark a .gz file as an encoding, and the browser has then
  // unpacked it already. Only the first byte tells.
  const reader = response.body.getReader();
  let chunk = await reader.read().catch(lost);
  const packed = chunk.value?.[0] === 0x1f;
  let received = 0;
  let interruption;
  const bytes = new ReadableStream({
    async pull(controller) {
      if (chunk.done) {
        controller.close();
        return;
      }
      received += chunk.value.length;
      onProgress?.(received / (packed ? program.packed : program.unpacked));
      controller.enqueue(chunk.value);
      chunk = await reader.read().catch((error) => Promise.reject((interruption = error)));
    },
  });

  const wasm = packed ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes;
  try {
    return await WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  } catch (error) {
    if (interruption) lost(interruption);
    throw new Trouble("A file on this site is damaged.", { cause: `${program.url}: ${error}` });
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let solver;

/**
 * The page keeps the solver's program once it has it, so that a worker started
 * after the site has been updated still matches the game that is running.
 * @returns {Promise<WebAssembly.Module>}
 */
function loadSolver() {
  if (!solver) {
    solver = load(build.worker);
    solver.catch(() => (solver = undefined)); // The next worker tries again.
  }
  return solver;
}

const workerURL = URL.createObjectURL(
  new Blob([element("go-runtime").textContent, element("worker-script").textContent], { type: "text/javascript" }),
);

/**
 * Starts a solver. It takes messages at once, and posts {fatal} if it cannot run.
 * @returns {Worker}
 */
function startWorker() {
  const worker = new Worker(workerURL, { name: "solver" });
  loadSolver()
    .then((module) => worker.postMessage({ boot: { module } }))
    .catch((error) => worker.postMessage({ boot: { failure: error.message } }));
  return worker;
}

/** Called by the game after its first frame; all other downloads wait for it. */
function ready() {
  element("curtain").hidden = true;
  loadSolver()
    .finally(() => navigator.serviceWorker?.register("service-worker.js"))
    .catch((error) => console.warn("Milligan may not be ready to play offline:", error));
}

/**
 * Covers the table and says what went wrong.
 * @param {unknown} error
 */
function explain(error) {
  console.error(error);
  const known = error instanceof Trouble;
  element("reason").textContent = known ? error.message : "The game could not start.";
  element("detail").textContent = String((known ? error.cause : error) ?? "");
  element("loading").hidden = true;
  element("trouble").hidden = false;
  element("curtain").hidden = false;
  element("reload").onclick = () => location.reload();
  element("reload").focus();
}

/** Throws if the game cannot run here. */
function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Trouble("Milligan has to be opened from a web server, not as a file.");
  }
  if (!globalThis.WebAssembly?.compileStreaming) {
    throw new Trouble("Milligan needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (!globalThis.DecompressionStream) {
    throw new Trouble("This browser is too old for Milligan. Please update it.");
  }
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    throw new Trouble("Milligan needs WebGL 2, which this browser lacks or has turned off.");
  }
  probe.getExtension("WEBGL_lose_context")?.loseContext();
}

/** Ebitengine adds a viewport tag, which would undo ours and with it the safe area. */
function keepViewport() {
  new MutationObserver((_, observer) => {
    const [ours, theirs] = document.querySelectorAll("meta[name=viewport]");
    if (!theirs) return;
    theirs.remove();
    ours.setAttribute("content", ours.getAttribute("content")); // The last one set wins.
    observer.disconnect();
  }).observe(document.head, { childList: true });

  // Safari pinch-zooms whatever the tag says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}

/** Ebitengine asks for gamepads, after which Chromium polls for them for ever, on a still board too. */
function hideGamepads() {
  navigator.getGamepads = () => [];
}

/**
 * Watches the Go program's standard error.
 * @returns {() => string} The line that best explains why it stopped.
 */
function watchErrors() {
  const { fs } = globalThis;
  const write = fs.writeSync;
  const decoder = new TextDecoder();
  let text = "";
  fs.writeSync = (/** @type {number} */ fd, /** @type {Uint8Array} */ bytes) => {
    if (fd === 2) text = (text + decoder.decode(bytes)).slice(-65536);
    return write(fd, bytes);
  };
  return () => text.match(/^(panic|fatal error): .*/m)?.[0] ?? text.trim().split("\n").pop();
}

/** Runs the game. It only ever ends by throwing. */
async function run() {
  checkBrowser();
  keepViewport();
  hideGamepads();
  const bar = /** @type {HTMLProgressElement} */ (element("bar"));
  const module = await load(build.game, (fraction) => (bar.value = fraction));

  window.milliganHost = { ready, startWorker };
  const lastError = watchErrors();
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Trouble("The game has stopped. Reload to carry on from your last saved move.", { cause: lastError() });
}

run().catch(explain);
