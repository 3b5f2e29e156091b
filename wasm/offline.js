// Keeps the site for offline play, and holds the browser's offer to install it.

/** The game reads this again at each "milliganstatus" event. */
export const status = {
  /** @type {"ready" | "pending" | "impossible"} */
  offline: navigator.serviceWorker?.controller ? "ready" : "pending",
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

/** Tries until there is an offline copy. Later versions are the browser's to look for. */
export async function keepOffline() {
  for (let wait = 5000; ; wait *= 3) {
    const offline = await makeCopy();
    report({ offline });
    if (offline !== "pending") return;
    await new Promise((resolve) => {
      setTimeout(resolve, Math.min(wait, 600000));
      addEventListener("online", resolve, { once: true });
    });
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
    return registration.active ? "ready" : "pending";
  } catch (error) {
    console.warn("Milligan could not make its offline copy:", error);
    if (navigator.serviceWorker.controller) return "ready";
    return error instanceof TypeError ? "pending" : "impossible"; // Only a failed download is a TypeError.
  }
}
