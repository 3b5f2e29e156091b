// Keeps one whole version of the site, so that it plays offline.
//
// A new version is downloaded in the background and stored only when all of it
// has arrived. It is used from the next visit on; open pages are never reloaded.

/* global build -- written above this file by the site builder */
/**
 * Sizes are those that each program may have: as stored, and as a server may unpack it.
 * @type {{version: string, files: string[], sizes: Object<string, number[]>}}
 */
const { version, files, sizes } = build;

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
async function fetchWhole(file, cache) {
  const response = await fetch(file, { cache });
  const body = await response.blob();
  const belongs = file === page ? (await body.text()).includes(version) : !body.type.startsWith("text/html");
  const whole = sizes[file]?.includes(body.size) ?? true;
  if (!response.ok || !belongs || !whole) throw new Error(`${file} is missing, cut short, or from another version`);

  // A fresh response forgets any redirect, which a navigation would refuse.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/**
 * A program is named after its content, so the browser's own copy will do,
 * unless that is the error or the part that it got from a half-uploaded site.
 * @param {string} file
 */
function download(file) {
  if (!sizes[file]) return fetchWhole(file, "no-cache");
  return fetchWhole(file, "force-cache").catch(() => fetchWhole(file, "reload"));
}

async function install() {
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file, i) => cache.put(file, responses[i])));
  await skipWaiting();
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

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
