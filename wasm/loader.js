// Loads and starts the game, and gives it window.milliganHost.
//
// The site builder writes this file and those that it imports, the style sheet,
// Go's runtime and the worker's script into index.html. So the page depends on
// no MIME type but its own, and can always say what went wrong.

import { build, element, Trouble } from "./build.js";
import { Database } from "./database.js";
import { download, patience } from "./download.js";
import { fetchLanguage, prepareLanguage, say, useLanguage } from "./language.js";
import { holdInstallOffer, install, keepOffline, status } from "./offline.js";
import { findOldSave } from "./oldsave.js";

/** @param {Response} program */
const compile = (program) => WebAssembly.compileStreaming(program);

/** @type {Promise<WebAssembly.Module> | undefined} */
let solver;

/**
 * The page keeps the solver's program once it has it, so that a worker started
 * after the site has been updated still matches the game that is running.
 * @returns {Promise<WebAssembly.Module>}
 */
function loadSolver() {
  if (!solver) {
    solver = download(build.worker, compile, { stall: patience });
    solver.catch(() => (solver = undefined)); // The next worker tries again.
  }
  return solver;
}

const workerURL = URL.createObjectURL(
  new Blob([element("go-runtime").textContent, element("worker-script").textContent], { type: "text/javascript" }),
);

/** @type {Promise<void> | undefined} */
let copying;

/**
 * Starts a solver. It takes messages at once, and posts {fatal} if it cannot run.
 * The game asks for one as soon as it has nothing to do, and the offline copy follows that.
 * @returns {Worker}
 */
function startWorker() {
  const worker = new Worker(workerURL, { name: "solver" });
  const booted = loadSolver()
    .then((module) => worker.postMessage({ boot: { module } }))
    .catch((error) => worker.postMessage({ boot: { failure: reasonFor(error) } }));
  copying ??= booted.then(keepOffline);
  return worker;
}

/**
 * Moves the bar in steps, as painting it for every packet takes time from the compiler.
 * @param {number} fraction
 */
function showProgress(fraction) {
  const bar = /** @type {HTMLProgressElement} */ (element("bar"));
  if (fraction >= Math.min(bar.value + 0.1, 1)) bar.value = fraction;
}

const database = new Database();

/** @type {Database["open"]} */
const openDatabase = (...options) => database.open(...options);

/** Called by the game after its first frame. */
function ready() {
  element("curtain").hidden = true;
  database.prepare();
  // A browser fetches the manifest and its icon at once, so until now they would have slowed the game.
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
}

/** @param {unknown} error */
const reasonFor = (error) => say(error instanceof Trouble ? error.message : "couldNotStart");

/**
 * Covers the table and says what went wrong.
 * @param {unknown} error
 */
function explain(error) {
  console.error(error);
  element("reason").textContent = reasonFor(error);
  element("detail").textContent = String((error instanceof Trouble ? error.cause : error) ?? "");
  element("loading").hidden = true;
  element("trouble").hidden = false;
  element("curtain").hidden = false;
  element("reload").onclick = () => location.reload();
  element("reload").focus();
}

/** Throws if the game cannot be loaded here. */
function checkBrowser() {
  if (location.protocol === "file:") throw new Trouble("notFromServer");
  if (!globalThis.WebAssembly?.compileStreaming) throw new Trouble("noWebAssembly");
  if (!globalThis.DecompressionStream) throw new Trouble("browserTooOld");
}

/** Throws if the game cannot be drawn here. */
function checkGraphics() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) throw new Trouble("noWebGL");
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
  element("unstarted").remove();
  prepareLanguage();
  checkBrowser();
  const game = download(build.game, compile, { onProgress: showProgress });
  const oldSave = findOldSave();
  database.readAhead();
  // The check is slow, but costs nothing while the game is on its way.
  if (!navigator.serviceWorker?.controller) checkGraphics();
  holdInstallOffer();
  keepViewport();
  hideGamepads();
  const module = await game;

  window.milliganHost = { ready, startWorker, status, install, fetchLanguage, useLanguage, say, openDatabase, oldSave };
  const lastError = watchErrors();
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  checkGraphics();
  throw new Trouble("stopped", { cause: lastError() });
}

run().catch(explain);
