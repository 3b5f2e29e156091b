// Keeps the save in IndexedDB, for package store.
//
// Records come and go as lines, each a key and a value with a tab between.
// A line with no value stands for a prefix that is erased.

/** Names the database, the channel between tabs, and the note in localStorage that there is a save. */
const saveName = "milligan-save";

/**
 * How many records a closing page may write unmerged. Play changes only a few. More are an
 * import, a join or a migration, whose values lack what is saved, and which may be left undone.
 */
const mostUnmerged = 20;

/** How many records a save may have, to be read whole before the game asks. */
const mostAhead = 500;

/** How long to wait for a database that does not open, in milliseconds. */
export const databasePatience = 10000;
const noAnswer = new DOMException("IndexedDB does not answer", "InvalidStateError");

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Reads the first records of a database's store, if there is such a database. It makes none, and fails with an AbortError.
 * @param {string} name
 * @param {string} store
 * @param {number} [count]
 * @returns {Promise<{version: number, records: any[]}>}
 */
export async function peek(name, store, count) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.transaction.abort();
  const opened = await resultOf(request);
  try {
    return { version: opened.version, records: await resultOf(opened.transaction(store).objectStore(store).getAll(null, count)) };
  } finally {
    opened.close();
  }
}

/**
 * @param {string} prefix
 * @param {string} [after]
 */
const keysWith = (prefix, after) => IDBKeyRange.bound(after || prefix, prefix + "\x7f", Boolean(after));

/** @param {string[]} lines */
const encodeLines = (lines) => new TextEncoder().encode(lines.map((line) => line + "\n").join(""));

/**
 * Sets or clears the note by which an erased database is told from a first visit.
 * @param {boolean} saved
 * @returns {boolean} Whether the note was there.
 */
function noteSave(saved) {
  try {
    const noted = localStorage.getItem(saveName) !== null;
    if (!saved) localStorage.removeItem(saveName);
    else if (!noted) localStorage.setItem(saveName, "yes");
    return noted;
  } catch {
    return false; // The game saves without it.
  }
}

/** One tab's use of the database. It connects when it is first used, and again after any failure. */
export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** @type {Promise<never> | undefined} Fails once the connection has been waited for long enough. */
  #late;
  #existed = false;
  /** @type {BroadcastChannel | undefined} */
  #channel;
  /** @type {{lines: string[], tooMany: boolean, lost: boolean}} */
  #news = { lines: [], tooMany: false, lost: false };
  #leaving = false;
  /** @type {(() => void) | undefined} Makes the write that is under way one that needs no answers. */
  #hurry;
  /** @type {{version?: number, records?: {key: string, value: string}[]} | undefined} What readAhead has found, until any tab writes. */
  #ahead;

  /**
   * Reads a short save while the game is compiled. Waiting for it later would let
   * the browser draw an empty canvas, which delays the first frame.
   */
  async readAhead() {
    const ahead = (this.#ahead = {});
    try {
      this.#listen();
      const firstVisit = localStorage.getItem(saveName) === null;
      const none = (/** @type {Error} */ error) => (firstVisit && error.name === "AbortError" ? { version: 0, records: [] } : Promise.reject(error));
      const found = await peek(saveName, "records", mostAhead).catch(none);
      if (found.records.length < mostAhead) Object.assign(ahead, found);
    } catch {
      // The game's own read meets the same trouble, and tells of it.
    }
  }

  /**
   * @param {number} version
   * @param {number} mostNews How many records of one write are listed as news.
   * @param {() => void} heard Called when another tab has written.
   */
  open(version, mostNews, heard) {
    this.version = version;
    this.mostNews = mostNews;
    this.heard = heard;
    addEventListener("pageshow", () => (this.#leaving = false));
    addEventListener("pagehide", () => {
      this.#leaving = true;
      try {
        this.#hurry?.();
      } catch {
        // The write needs nothing more of the page.
      }
    });
    return this;
  }

  /** Connects before there is anything to write, as a page that is closing would have no time to. */
  prepare() {
    this.#transact("readonly", () => {}).catch(() => {}); // The next write tells of any trouble.
  }

  #listen() {
    this.#channel ??= new BroadcastChannel(saveName); // This too throws where storage is blocked.
    this.#channel.onmessage = ({ data }) => {
      this.#hear(data);
      this.heard?.();
    };
  }

  /** @returns {Promise<IDBDatabase>} */
  async #connect() {
    this.#ahead = undefined;
    this.#listen();
    const request = indexedDB.open(saveName, this.version);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("records", { keyPath: "key" });
      this.#news.lost = noteSave(false) || this.#existed;
    };
    this.#late = new Promise((_, reject) => setTimeout(reject, databasePatience, noAnswer));
    const opened = await resultOf(request);
    opened.onclose = opened.onversionchange = () => {
      opened.close(); // It is being erased, or upgraded by a newer version.
      this.#connection = undefined;
    };
    this.#existed = true;
    return opened;
  }

  /**
   * Does some work on the records, all or none of it, and waits for the disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(records: IDBObjectStore) => T} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    let transaction;
    try {
      this.#connection ??= this.#connect();
      transaction = (await Promise.race([this.#connection, this.#late])).transaction("records", mode, { durability: "strict" });
      const result = work(transaction.objectStore("records"));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("The browser has stopped the write"));
      }).finally(() => (transaction = undefined));
      return result;
    } catch (error) {
      transaction?.abort(); // The work has thrown part-way.
      if (error !== noAnswer) this.#disconnect(); // A browser may drop the connection, so the next try opens another.
      throw error;
    }
  }

  #disconnect() {
    this.#connection?.then((opened) => opened.close()).catch(() => {});
    this.#connection = undefined;
  }

  /**
   * Reads the next few records whose keys start with a prefix.
   * @param {string} prefix
   * @param {string} after The last key that has been read, if any.
   * @param {number} count
   * @returns {Promise<Uint8Array>}
   */
  async read(prefix, after, count) {
    const found =
      this.#ahead?.records && this.#ahead.version <= this.version
        ? this.#ahead.records.filter(({ key }) => key.startsWith(prefix) && key > after).slice(0, count)
        : (await this.#transact("readonly", (records) => records.getAll(keysWith(prefix, after), count))).result;
    return encodeLines(found.map(({ key, value }) => `${key}\t${value}`));
  }

  /**
   * Writes some lines in one transaction, each merged with the value that it replaces.
   * @param {Uint8Array} text
   * @param {(key: string, saved: string) => string} merge
   */
  async write(text, merge) {
    const lines = new TextDecoder().decode(text).split("\n").slice(0, -1);
    const mayHurry = lines.length <= mostUnmerged;
    let hurried = this.#leaving && mayHurry && this.#writeAtOnce(lines);
    if (hurried) return hurried;
    try {
      await this.#transact("readwrite", (records) => {
        this.#hurry = () => {
          if (!mayHurry) return;
          records.transaction.abort(); // This throws if it is being committed already.
          hurried = this.#writeAtOnce(lines);
        };
        lines.forEach((line, i) => {
          const [key, value] = line.split("\t");
          if (!value) return records.delete(keysWith(key));
          records.get(key).onsuccess = ({ target: { result: saved } }) => {
            const merged = saved ? merge(key, saved.value) : value;
            lines[i] = `${key}\t${merged}`;
            records.put({ key, value: merged });
          };
        });
      });
    } catch (error) {
      return hurried || Promise.reject(error);
    } finally {
      this.#hurry = undefined;
    }
    noteSave(true);
    this.#tell(lines);
  }

  /**
   * Writes for a page that is closing. It gets no more answers, so it cannot merge,
   * but its values have taken in all the news that it has had.
   * @param {string[]} lines
   */
  #writeAtOnce(lines) {
    return this.#transact("readwrite", (records) => {
      for (const [key, value] of lines.map((line) => line.split("\t"))) {
        if (value) records.put({ key, value });
        else records.delete(keysWith(key));
      }
      records.transaction.commit();
      this.#tell(lines);
    });
  }

  /** @param {string[]} lines */
  #tell(lines) {
    const tooMany = lines.length > this.mostNews;
    const news = { lines: tooMany ? lines.filter((line) => line.endsWith("\t")) : lines, tooMany };
    this.#channel.postMessage(news);
    this.#hear(news);
  }

  /** @param {{lines: string[], tooMany: boolean}} news */
  #hear({ lines, tooMany }) {
    this.#ahead = undefined;
    this.#news.lines.push(...lines);
    this.#news.tooMany ||= tooMany;
  }

  /** Returns what any tab has written since it was last called, and whether the database was found erased. */
  takeNews() {
    const news = this.#news;
    this.#news = { lines: [], tooMany: false, lost: false };
    return { ...news, lines: encodeLines(news.lines) };
  }

  close() {
    this.#channel?.close();
    this.#disconnect();
  }
}
