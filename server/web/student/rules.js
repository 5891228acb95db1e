// The rules, as this game's settings make them.

/** @import { GameInfo } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { hue, shape } from "../ui/icon.js";

/** What is worth knowing before the first question. @param {GameInfo} game */
export function brief({ scoring, strike_limit: limit }) {
  return [
    "Tap a choice or press its letter.",
    scoring === "speed" ? "The faster a right answer, the more it earns." : "A right answer earns the question's points.",
    ["Nobody is put out in this game.", "One strike and you're out."][limit] ?? `${limit} strikes in a row and you're out.`,
  ];
}

/** @param {GameInfo} game */
export function inFull(game) {
  const strikes = [
    "A wrong answer, or none, is a strike. A right one clears them.",
    "If you're out, your score stops, but keep answering: it counts for your percent.",
  ];
  const line = "If your connection drops, you keep your seat and come back by yourself.";
  const first = "Your first answer stands, unless the question says that you can change it.";
  return [...brief(game), first, ...(game.strike_limit > 0 ? strikes : []), line];
}

/** @param {string[]} rules */
export const list = (rules) => h("ul.rules", rules.map((rule, i) => h("li", { class: hue(i) }, shape(i), rule)));
