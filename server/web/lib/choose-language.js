// Which language a page is in: the one in its address, or the one last chosen here, or the browser's own.

import { setLanguage } from "./language.js";
import { thisBrowser } from "./storage.js";

const RETRY_MS = 1000;

const asked = new URLSearchParams(location.search).get("lang");
let [page, wanted, loaded] = ["", "", ""];

/** A projector remembers its own, since a teacher may read one language and show the class another. */
export const PROJECTOR_LANGUAGE = "projector language";
const memory = () => (page === "projector" ? PROJECTOR_LANGUAGE : "language");

/** @param {string} name The page. */
export function loadLanguage(name) {
  page = name;
  const known = [asked, thisBrowser.get(memory()), thisBrowser.get("language"), document.documentElement.lang];
  return load(`${known.find((tag) => /^[a-z]{2,3}(-\w{2,8})*$/i.test(`${tag ?? ""}`))}`);
}

/** @param {string} tag */
export function chooseLanguage(tag) {
  thisBrowser.set(memory(), tag);
  if (asked) history.replaceState(history.state, "", location.pathname + location.hash);
  return load(tag);
}

/** Tries until it has the language, or another is wanted. @param {string} tag */
async function load(tag) {
  const file = (wanted = `${tag}/${page}`);
  while (wanted === file && loaded !== file) {
    try {
      const reply = await fetch(new URL(`../languages/${file}.ftl`, import.meta.url));
      if (!reply.ok) throw new Error(reply.statusText);
      const source = await reply.text();
      if (wanted !== file) return;
      setLanguage(reply.headers.get("content-language") ?? tag, source, navigator.languages);
      loaded = file;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
