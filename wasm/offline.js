// Keeps the site for offline play, and holds the browser's offer to install it.

import { patience } from "./download.js";

/** The game reads this again at each "milliganstatus" event. */
export const status = {
  /** @type {"ready" | "pending" | "impossible"} */
  offline: "pending",
  /** @type {Event | null} */
  installOffer: null,
};

/** @param {Partial<typeof status>} change */
function report(change) {
  Object.assign(status, change);
  dispatchEvent(new Event("milliganstatus"));
}

/** The offer may come before the game has started. */
export function holdInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    report({ installOffer: event });
  });
  addEventListener("appinstalled", () => report({ installOffer: null }));
}

/** Shows the offer, which can be used only once. */
export function install() {
  status.installOffer?.prompt().catch(console.warn);
  status.installOffer = null;
  queueMicrotask(() => report({})); // The game is in the middle of this call.
}

/**
 * Tries until there is an offline copy, and looks again whenever the player comes back, as another
 * site on the same origin may delete it. Later versions are the browser's to look for.
 */
export async function keepOffline() {
  const firstWait = 5000;
  for (let wait = firstWait; status.offline !== "impossible"; ) {
    report({ offline: await makeCopy() });
    const pending = status.offline === "pending";
    const heard = new AbortController();
    await new Promise((resolve) => {
      if (pending) setTimeout(resolve, wait);
      for (const name of ["online", "focus", "visibilitychange"]) addEventListener(name, resolve, { signal: heard.signal });
    });
    heard.abort();
    wait = pending ? Math.min(3 * wait, 600000) : firstWait;
  }
}

/** @returns {Promise<typeof status.offline>} */
async function makeCopy() {
  if (!navigator.serviceWorker) return "impossible";
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return checkCopy(registration.active);
  } catch (error) {
    console.warn("Milligan could not make its offline copy:", error);
    const { controller } = navigator.serviceWorker;
    return controller || error instanceof TypeError ? checkCopy(controller) : "impossible"; // Only a failed download is a TypeError.
  }
}

/**
 * Has the service worker make its copy whole, if it is not.
 * @param {ServiceWorker | null} worker
 * @returns {Promise<"ready" | "pending">}
 */
function checkCopy(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: whole }) => resolve(whole ? "ready" : "pending");
    worker?.postMessage(null, [port2]);
    setTimeout(resolve, worker ? patience : 0, "pending");
  });
}
