// Fetches the site's gzipped files, whatever the server makes of them.

import { Trouble } from "./build.js";

/** How many milliseconds of silence end a download that nobody is watching. */
export const patience = 15000;

/**
 * @typedef {object} Options
 * @property {(fraction: number) => void} [onProgress]
 * @property {number} [stall] Give up after this many milliseconds with no bytes.
 */

/**
 * Downloads and unpacks a file, as one response that `use` reads while it arrives.
 * @template T
 * @param {import("./build.js").Packed} file
 * @param {(unpacked: Response) => Promise<T>} use
 * @param {Options} options
 * @returns {Promise<T>}
 */
export async function download(file, use, options) {
  try {
    return await downloadOnce(file, use, options, "default");
  } catch (error) {
    if (error.message === "downloadFailed") throw error;
    // The browser may have kept an answer from when the site was half uploaded.
    return downloadOnce(file, use, options, "reload");
  }
}

async function downloadOnce(file, use, { onProgress, stall }, cache) {
  const stop = new AbortController();
  let interruption;
  const damaged = (/** @type {unknown} */ error) => {
    throw interruption ?? new Trouble("fileDamaged", { cause: `${file.url}: ${error}` });
  };
  const arrival = async (/** @type {Promise<any>} */ promise) => {
    const timer = stall && setTimeout(() => stop.abort(), stall);
    try {
      return await promise;
    } catch (cause) {
      interruption = new Trouble("downloadFailed", { cause });
      throw interruption;
    } finally {
      clearTimeout(timer);
    }
  };

  const response = await arrival(fetch(file.url, { cache, signal: stop.signal }));
  if (!response.ok) {
    throw new Trouble(response.status >= 500 ? "serverFailed" : "fileMissing", { cause: `${file.url}: HTTP ${response.status}` });
  }

  // The offline copy is kept unpacked, so the browser can compile it off the page's thread.
  if (response.headers.has("Milligan-Unpacked")) return use(response).catch(damaged);

  // Some servers mark a .gz file as an encoding, and the browser has then
  // unpacked it already. Only the first byte tells.
  const reader = response.body.getReader();
  let chunk = await arrival(reader.read());
  const packed = chunk.value?.[0] === 0x1f;
  const size = packed ? file.packed : file.unpacked;
  let received = 0;
  const bytes = new ReadableStream({
    async pull(controller) {
      if (chunk.done) {
        if (received !== size) throw new Error(`it has ${received} bytes, not ${size}`);
        controller.close();
        return;
      }
      received += chunk.value.length;
      onProgress?.(received / size);
      controller.enqueue(chunk.value);
      chunk = await arrival(reader.read());
    },
  });

  const unpacked = packed ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes;
  return use(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } })).catch(damaged); // Only the compiler minds the type.
}
