// Finds a save of format 1 or 2, for package legacy. It is in localStorage, and its
// latest changes are also in a journal, from which a killed browser got them back.

import { databasePatience, peek } from "./database.js";

/** Starts the name of each of the save's items. */
const oldPrefix = "milligan/";

/** Names the journal's database, and the item that holds the number of localStorage's latest change. */
const journalName = "milligan-journal";

/**
 * The latest change to one item. A removal has a null value.
 * @typedef {{key: string, value: string | null, number: number}} Entry
 */

/** @returns {Promise<Entry[]>} */
const readJournal = async () => (await peek(journalName, "entries")).records;

/** Runs some work, unless the browser blocks or has filled its storage. */
function ifAllowed(/** @type {() => void} */ work) {
  try {
    work();
  } catch (error) {
    console.warn("Milligan cannot use the storage of its earlier versions:", error);
  }
}

/** @returns {string[]} */
const oldKeys = () => Object.keys(localStorage).filter((key) => /^milligan\/(v2|players|damaged|device)\b/.test(key));

/** Starts to read the journal, which then costs the game's start nothing. */
export function findOldSave() {
  const none = ["AbortError", "SecurityError", "TypeError", "ReferenceError"]; // The last two mean that there is no IndexedDB.
  const late = new Promise((resolve) => setTimeout(resolve, databasePatience));
  const journal = Promise.race([readJournal(), late]).catch((error) => (none.includes(error.name) ? [] : undefined));
  return {
    /** @returns {Promise<string>} JSON with the files by name, and whether the journal could not be read. */
    async read() {
      const files = {};
      const entries = await journal;
      ifAllowed(() => {
        for (const key of oldKeys()) files[key.slice(oldPrefix.length)] = localStorage.getItem(key);
        const latest = Number(localStorage.getItem(journalName));
        for (const { key, value, number } of entries ?? []) {
          if (number > latest) files[key.slice(oldPrefix.length)] = value ?? undefined;
        }
      });
      return JSON.stringify({ files, noJournal: !entries });
    },
    /**
     * @param {string} name
     * @param {string} text
     */
    put: (name, text) => ifAllowed(() => localStorage.setItem(oldPrefix + name, text)),
    erase: () =>
      ifAllowed(() => {
        oldKeys().forEach((key) => localStorage.removeItem(key));
        indexedDB.deleteDatabase(journalName);
      }),
  };
}
