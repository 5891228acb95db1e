// What several of the home's screens are made of.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { each, t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { button } from "../ui/chrome.js";
import { svg } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { faultOf, isBusy, refresh } from "./data.js";

/** @typedef {{ title: string, content: Child[], dock?: Child[], isWide?: boolean, state?: "loading" | "failed", ondrop?: (file: File, at: Element) => void }} Screen */

const LINES = {
  up: "M12 20V5m-7 6 7-7 7 7",
  down: "M12 4v15m-7-6 7 7 7-7",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  picture: "M3 5h18v14H3zm0 11 5-5 5 5 3-2 5 4M16 9v.1",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4",
  save: "M12 3v12m-5-5 5 5 5-5M4 20h16",
};

/** @param {keyof typeof LINES} name */
export const sign = (name) => svg("svg.icon.thin", LINES[name]);

/** A button that is only a sign. @param {keyof typeof LINES} name @param {string} label @param {(() => void) | false} act With none, it is greyed. */
export function tool(name, label, act) {
  const onclick = redrawing(() => act && act());
  return h("button.tool", { type: "button", title: label, "aria-label": label, "aria-disabled": !act, onclick }, sign(name));
}

/** A button that shows when its work is under way. @param {string} spec @param {string} name @param {() => void} act @param {...Child} label */
export const working = (spec, name, act, ...label) =>
  h(`button.${spec}`, { type: "button", "aria-busy": isBusy(name), onclick: () => act() }, ...label);

/** @param {...(string | number)} parts */
export const href = (...parts) => `#/${parts.join("/")}`;

/** @param {...(string | number)} parts */
export const go = (...parts) => location.assign(href(...parts));

/** The screen while something has not come, or cannot. @param {...string} paths @returns {Screen} */
export function loading(...paths) {
  const fault = paths.map(faultOf).find(Boolean);
  if (!fault) return { title: t("loading"), state: "loading", content: [h("h1.unseen", { key: "loading" }, t("loading")), h("p.soft.late", t("loading"))] };
  const way = fault.status === 404 ? h("a.button", { href: href() }, t("your-quizzes")) : button("button", refresh, t("try-again"));
  return { title: t("cannot-show"), state: "failed", content: [h("h1", t("cannot-show")), h("p", isolated(fault.words())), h("p", way)] };
}

/** @param {string} title */
export const titled = (title) => title.trim() || t("untitled");

/** Names each of these students, with their id where two have one name. @param {{ name: string, id: string | null }[]} all */
export function naming(all) {
  const seen = new Set();
  const shared = new Set(all.map(({ name }) => name).filter((name) => seen.has(name) || !seen.add(name)));
  return (/** @type {{ name: string, id: string | null }} */ { name, id }) => (id && shared.has(name) ? `${name} (${id})` : name);
}

/** More names than this are counted, and not listed. */
const FEW_NAMES = 8;

/** @param {string[]} names Of students. */
export const listOrCount = (names) => (names.length > FEW_NAMES ? t("students", { students: names.length }) : each(names));
