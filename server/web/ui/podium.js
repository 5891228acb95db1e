// The first three, on their steps.

/** @import { Row } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { count, ordinal } from "../lib/words.js";
import { icon, shapes } from "./icon.js";
import { isolated } from "./text.js";

/** A long word looks better smaller than broken. @param {string} name */
const longestWord = (name) => Math.max(...name.split(/[ -]/).map((word) => word.length));

/** Equal ranks stand equally high. @param {Row[]} top */
export function podium(top) {
  const step = (/** @type {Row} */ row) =>
    h("li", { key: row.seat, class: `medal-${row.rank}`, vars: { rank: row.rank, word: longestWord(row.name) } },
      h("div.winner", row.rank === 1 && icon("crown"), h("strong", isolated(row.name)), h("span", count(row.score, "pt"))),
      h("div.step", ordinal(row.rank)));
  return top.length > 0 && h("ol.podium", { "aria-label": "Podium" }, top.slice(0, 3).map(step));
}

export const confetti = () => shapes("div.confetti", 48);
