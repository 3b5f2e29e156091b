// What the site builder has written into the page about the rest of the site.

/**
 * @typedef {object} Packed A gzipped file, named after its content.
 * @property {string} url
 * @property {number} packed Its size as stored.
 * @property {number} unpacked Its size if the server or a proxy unpacks it.
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Languages and texts are by language tag; English has texts, and needs no file.
 * @type {{game: Packed, worker: Packed, languages: Object<string, Packed>, texts: Object<string, Object<string, string>>}}
 */
export const build = JSON.parse(element("build").textContent);

/** A failure that a player can be told of. Its message names a text, and its cause holds the detail. */
export class Trouble extends Error {}
