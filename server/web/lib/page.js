// Runs a page: draws its view, keeps the focus in it, fits it to the window and reads out its news.

import { loadLanguage } from "./choose-language.js";
import { patch } from "./dom.js";
import { language, t } from "./language.js";

/**
 * @typedef {object} View
 * @property {string} id Tells one screen from the next.
 * @property {string} title
 * @property {import("./dom.js").Child[]} body
 * @property {(string | false | null | undefined)[]} [news] Each is read out when it first appears here.
 * @property {import("./phase.js").Countdown | null} [clock] Has the page drawn again each second.
 */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const log = /** @type {HTMLElement} */ (document.getElementById("news"));

/** @type {() => View} */
let view;
/** @type {View | undefined} */
let shown;
let [due, tick, fitted] = [false, 0, ""];

/**
 * Nothing can be said before the page's language has come, so whatever may have something to say waits for `begin`.
 * @param {string} name The page's folder and class. @param {() => View} describe @param {() => void} [begin]
 */
export async function start(name, describe, begin) {
  // This is the newest thing that the pages cannot do without. An older browser keeps the sentence that they came with.
  if (!CSS.supports("selector(:has(a))")) return;
  await loadLanguage(name);
  document.body.className = name;
  view = describe;
  addEventListener("resize", redraw);
  begin?.();
  redraw();
}

/** Draws the view once the current event has been dealt with. */
export function redraw() {
  if (due || !view) return;
  queueMicrotask(draw);
  due = true;
}

/** An event's handler that does this, and then draws the view. @template [E=Event] @param {(event: E) => unknown} act */
export const redrawing = (act) => (/** @type {E} */ event) => {
  act(event);
  redraw();
};

/** Leaves nothing that was read out for the next person at this device. */
export const forgetNews = () => log.replaceChildren();

function draw() {
  due = false;
  const [began, before, now] = [performance.now(), shown, view()];
  shown = now;
  Object.assign(document.documentElement, { lang: language, dir: t("locale-direction") });
  log.setAttribute("aria-label", t("announcements"));
  const focused = document.activeElement;
  patch(app, now.body);
  // An element that is moved among its siblings loses the focus.
  if (focused instanceof HTMLElement && focused.isConnected && document.activeElement === document.body) focused.focus();
  document.title = `${now.title} · quizcast`;
  fit();
  if (now.id !== before?.id) scrollTo(0, 0);
  if (now.id !== before?.id && document.activeElement === document.body) {
    const first = app.querySelector("main [data-first]") ?? app.querySelector("h1");
    if (first instanceof HTMLElement) {
      if (first.tabIndex < 0) first.tabIndex = -1;
      first.focus({ preventScroll: true });
    }
  }
  for (const text of now.news ?? []) {
    if (text && !before?.news?.includes(text)) log.appendChild(document.createElement("p")).append(text);
  }
  while (log.children.length > 6) log.children[0].remove();
  clearTimeout(tick);
  // From before the drawing, since the countdown may have moved on or run out during it.
  const left = now.clock && !now.clock.paused ? now.clock.leftAt(began) : 0;
  if (left > 0) tick = setTimeout(redraw, began + (left % 1000) + 10 - performance.now());
}

/** Shrinks each `.fit` part, as far as its style allows, until the page needs no scrolling. Its pictures then take any room that is left. */
function fit() {
  const parts = /** @type {HTMLElement[]} */ ([...app.querySelectorAll(".fit")]);
  const state = () => [innerWidth, innerHeight, app.offsetHeight, parts.map((part) => part.textContent)].join();
  if (parts.length === 0 || fitted === state()) return;
  parts.forEach((part) => part.style.setProperty("--fit", "0.2"));
  parts.forEach((part) => part.style.removeProperty("--grow"));
  const room = Math.max(innerHeight, app.offsetHeight);
  for (const part of parts) {
    let scale = 1;
    do part.style.setProperty("--fit", `${scale}`);
    while (app.offsetHeight > room && (scale *= 0.94) > 0.15);
  }
  for (const part of parts.filter((part) => part.querySelector(".picture"))) {
    let scale = 4;
    do part.style.setProperty("--grow", `${Math.max(1, scale)}`);
    while (app.offsetHeight > room && (scale *= 0.94) > 0.94);
  }
  fitted = state();
}
