// Keeps one whole version of the site, so that it plays offline.
//
// A new version is downloaded in the background and stored only when all of it
// has arrived. It is used from the next visit on; open pages are never reloaded.

/* global build -- written above this file by the site builder */
/**
 * Programs has the unpacked size of each file that is one.
 * @type {{version: string, files: string[], programs: Object<string, number>}}
 */
const { version, files, programs } = build;

const page = "index.html";

// Copies of the site in other folders of this host have caches of their own.
const prefix = `milligan ${registration.scope} `;
const cacheName = prefix + version;

/**
 * Fetches one file, and refuses it unless it belongs to this version: a site
 * may be half uploaded, or answer for a missing file with a page.
 * @param {string} file
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function fetchFile(file, cache) {
  const response = await fetch(file, { cache });
  const body = await response.blob();
  const belongs = file === page ? (await body.text()).includes(version) : !body.type.startsWith("text/html");
  if (!response.ok || !belongs) throw new Error(`${file} is missing, or is from another version`);

  // A fresh response forgets any redirect, which a navigation would refuse. It keeps the
  // host's headers, such as its security policy, but for those about how the body travelled.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}

/**
 * Fetches a program and unpacks it, which proves it whole and spares each start the work.
 * @param {string} file
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function fetchProgram(file, cache) {
  let body = await (await fetchFile(file, cache)).blob();
  if (body.size !== programs[file]) {
    body = await new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  }
  if (body.size !== programs[file]) throw new Error(`${file} is damaged`);
  return new Response(body, { headers: { "Content-Type": "application/wasm", "Milligan-Unpacked": "yes" } });
}

/**
 * A program is named after its content, so the browser's own copy will do,
 * unless that is the error or the part that it got from a half-uploaded site.
 * @param {string} file
 */
function download(file) {
  if (!programs[file]) return fetchFile(file, "no-cache");
  return fetchProgram(file, "force-cache").catch(() => fetchProgram(file, "reload"));
}

/** Stores the files that the copy lacks: all of them, unless it has been made before. */
async function fillCopy() {
  const stored = await Promise.all(files.map((file) => caches.match(file, { cacheName })));
  const lacking = files.filter((_, i) => !stored[i]);
  const responses = await Promise.all(lacking.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(lacking.map((file, i) => cache.put(file, responses[i])));
}

/** @type {Promise<boolean> | undefined} */
let checking;

/**
 * Tells a page whether the copy is whole, after trying to make it so.
 * @param {MessagePort} port
 */
async function checkCopy(port) {
  checking ??= fillCopy().then(() => true, () => false);
  port.postMessage(await checking);
  checking = undefined;
}

async function activate() {
  // The version before this one stays, for a page that is still loading it.
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = new URL(request.url);
  url.search = url.hash = "";
  const file = url.href === registration.scope ? page : url.href;
  const stored = (await caches.match(file, { cacheName })) ?? (file.endsWith(".wasm.gz") && (await caches.match(file)));
  return stored || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fillCopy().then(() => skipWaiting())));
addEventListener("message", (event) => event.waitUntil(checkCopy(event.ports[0])));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
