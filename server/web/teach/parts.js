// What several of the home's screens are made of.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { formats, t } from "../lib/language.js";
import { redraw, redrawing } from "../lib/page.js";
import { wholePercent } from "../lib/words.js";
import { Refused } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { svg } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { faultOf, inTurn, isBusy, refresh } from "./data.js";
import { complain } from "./notices.js";

/** @typedef {{ title: string, content: Child[], dock?: Child[], isWide?: boolean, ondrop?: (file: File, at: Element) => void }} Screen */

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
  if (!fault) return { title: t("loading"), content: [h("h1.unseen", { key: "loading" }, t("loading")), h("p.soft.late", t("loading"))] };
  const way = fault.status === 404 ? h("a.button", { href: href() }, t("your-quizzes")) : button("button", refresh, t("try-again"));
  return { title: t("cannot-show"), content: [h("h1", t("cannot-show")), h("p", isolated(fault.words())), h("p", way)] };
}

/** A field's text, without the half characters that cutting a paste short can leave. @param {Event} event */
export const typed = ({ target }) => /** @type {HTMLInputElement} */ (target).value.replace(/\p{Cs}/gu, "");

/** The props of a field that shows `value`. Setting it moves the caret, so it is set only when it differs. @param {string} value @param {(text: string) => void} change */
export function bound(value, change) {
  const oninput = redrawing((event) => change(typed(event)));
  return { oninput, sync: (/** @type {HTMLInputElement} */ field) => field.value === value || (field.value = value) };
}

/** @type {Map<string, { text: string, isRefused?: boolean }>} What has been typed, and is not on the server. */
const unsaved = new Map();

/** The props of a field that is saved on leaving it. A refused text stays, to be put right. @param {string} name @param {string} value @param {(text: string) => Promise<unknown>} save */
export function savedOnChange(name, value, save) {
  const send = () => {
    const sent = unsaved.get(name);
    if (!sent) return;
    inTurn(() => save(sent.text).then(() => unsaved.get(name) === sent && unsaved.delete(name)), (why) => {
      sent.isRefused = true;
      complain(why);
    });
  };
  const { text = value, isRefused = false } = unsaved.get(name) ?? {};
  return { ...bound(text, (text) => unsaved.set(name, { text })), onchange: send, "aria-invalid": isRefused, dir: "auto", autocomplete: "off" };
}

/** @param {string} value @param {string[][]} options Each one's value and words. @param {(value: string) => void} change @param {object} [props] */
export const select = (value, options, change, props = {}) =>
  h("select.field", { ...bound(value, change), ...props }, options.map(([value, words]) => h("option", { key: value, value }, words)));

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change @param {string} [name] Makes it a radio button. */
export function tick(label, checked, change, name) {
  const onchange = redrawing(() => change(!checked));
  return h("label.switch", h("input", { type: name ? "radio" : "checkbox", name, required: name && "", checked, onchange }), isolated(label));
}

/** What opens the chooser of files. @param {string} spec @param {(file: File) => void} then @param {object} props @param {...Child} label */
export function fileButton(spec, then, props, ...label) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) then(file);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
    redraw();
  };
  return h(`label.${spec}.chooser`, h("input.unseen", { type: "file", onchange, ...props }), ...label);
}

/** A server that refuses a long body hangs up before it can say why. @param {Blob} file @param {number} megabytes */
export function within(file, megabytes) {
  if (file.size > megabytes * 2 ** 20) throw new Refused(() => t("upload-too-big", { megabytes }), 413);
  return file;
}

/** A whole percent, or a dash for none. @param {number | null | undefined} value */
export const percent = (value) => (typeof value === "number" ? t("percent", { percent: wholePercent(value) }) : "–");

/** The class that colours a percent. @param {number | null | undefined} value */
export const band = (value) => typeof value === "number" && (value < 50 ? "is-low" : value < 80 ? "is-middle" : "is-high");

/** A percent as a bar, with its figure. @param {number | null | undefined} value */
export const bar = (value) => h("span.meter", { class: band(value), vars: { share: (value ?? 0) / 100 } }, h("i", { "aria-hidden": true }), h("b", percent(value)));

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(formats, { day: "numeric", month: "short" });

/** A table that scrolls sideways by itself. @param {string} spec @param {string} label @param {Child[]} headings @param {Child[]} rows */
export const table = (spec, label, headings, rows) =>
  h("div.card.scrolls", { role: "region", "aria-label": label, tabindex: 0 },
    h(`table.${spec}`, h("thead", h("tr", headings.map((heading) => heading && h("th", { scope: "col" }, heading)))), h("tbody", ...rows)));

/** Whether this computer, and so its Excel, writes one and a half as 1,5. */
const writesDecimalCommas = (1.5).toLocaleString().includes(",");

/** Each one's name for a route, and for a button. */
export const spreadsheets = () => [["xlsx", "Excel"], ["csv", "CSV"], ...(writesDecimalCommas ? [["csv-decimal-comma", t("download-decimal-comma")]] : [])];

/** @param {string} title */
export const titled = (title) => title.trim() || t("untitled");
