// The page's own texts, and the language files that it fetches for the game.

import { build, element } from "./build.js";
import { download, patience } from "./download.js";

const choiceKey = "milligan-language";

/** The game knows best, but has not started: this is what it used last, or else the browser's. */
function guessLanguage() {
  let last;
  try {
    last = localStorage.getItem(choiceKey);
  } catch {
    // Storage is blocked.
  }
  const tags = [last, ...navigator.languages].flatMap((tag) => [tag, tag?.split("-")[0]]);
  return tags.find((tag) => Object.hasOwn(build.texts, tag)) ?? "en";
}

let language = guessLanguage();

/** @param {string} name */
export const say = (name) => build.texts[language][name];

/** Puts the page in its language, and starts on the file that the game will ask for. */
export function prepareLanguage() {
  showLanguage();
  fetchLanguage(language).catch(() => {}); // The game asks again, and tells the player.
}

function showLanguage() {
  document.documentElement.lang = language === "en" ? "en-GB" : language;
  document.title = say("title");
  element("caption").textContent = say("loading");
  element("bar").ariaLabel = say("loadingBar");
  element("reload").textContent = say("reload");
}

/** @param {string} tag The language that the game is speaking. */
export function useLanguage(tag) {
  const known = Object.hasOwn(build.texts, tag) ? tag : "en";
  if (known === language) return;
  language = known;
  showLanguage();
  try {
    localStorage.setItem(choiceKey, language);
  } catch {
    // The next start guesses again.
  }
}

/** @type {Map<string, Promise<ArrayBuffer>>} */
const languageFiles = new Map();

/**
 * @param {string} tag
 * @returns {Promise<ArrayBuffer | null>} The language's file, if it has one.
 */
export async function fetchLanguage(tag) {
  if (!Object.hasOwn(build.languages, tag)) return null;
  if (!languageFiles.has(tag)) {
    languageFiles.set(tag, keptLanguage(tag));
    languageFiles.get(tag).catch(() => languageFiles.delete(tag));
  }
  return languageFiles.get(tag);
}

/**
 * Downloads a language once, and keeps it for offline play. If a new version of
 * the file cannot be had, the last one serves: it lacks only the new messages.
 * @param {string} tag
 */
async function keptLanguage(tag) {
  const file = build.languages[tag];
  const cache = await globalThis.caches?.open("milligan-languages").catch(() => undefined);
  const key = `language-${tag}`;
  const kept = await cache?.match(key);
  if (kept?.headers.get("Content-Location") === file.url) return kept.arrayBuffer();
  try {
    const data = await download(file, (response) => response.arrayBuffer(), { stall: patience });
    await cache?.put(key, new Response(data, { headers: { "Content-Location": file.url } })).catch(console.warn);
    return data;
  } catch (error) {
    if (kept) return kept.arrayBuffer();
    throw error;
  }
}
