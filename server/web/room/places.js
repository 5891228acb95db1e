// The right order or the right pairs, how many had each, and the commonest mistake.

/** @import { Reveal } from "../protocol.js" */
/** @import { Child, Tag } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { inOrder } from "../lib/key.js";
import { figure, t } from "../lib/language.js";
import { LETTERS } from "../lib/words.js";
import { hue, icon } from "../ui/icon.js";
import { badge } from "../ui/question.js";
import { atFirst, legend, mark } from "../ui/reveal.js";
import { askedDirection, choiceAt, itemAt } from "../ui/text.js";

/** A wrong order with more text than this is told in letters, which the right order above it explains. */
const MOST_SPELLED = 70;

/** @param {Reveal} round */
export function rightOrder(round) {
  const { correct, counts, first_counts: first, first_totals, mistake } = round;
  const row = (/** @type {string} */ letter, /** @type {number} */ i) => {
    const index = LETTERS.indexOf(letter);
    return h("li", { class: hue(index), vars: { i } },
      h("span.nth", figure(i + 1)), badge(index),
      h("div.bar", choiceAt(round, index),
        first && h("span.track.first", { vars: { share: first[index] / (first_totals?.answered || 1) } }), rail(round, counts[index])),
      first && atFirst(first[index]), h("b", figure(counts[index])));
  };
  const isSpelled = round.choices.join("").length <= MOST_SPELLED;
  const stays = inOrder(round, mistake?.choices ?? []);
  const step = (/** @type {string} */ letter, /** @type {number} */ at) => {
    const isMisplaced = !stays.includes(at);
    return h("li", { class: isMisplaced && "misplaced" },
      badge(LETTERS.indexOf(letter)), isSpelled && choiceAt(round, LETTERS.indexOf(letter)), isMisplaced && mark("wrong", t("verdict-wrong")));
  };
  return [
    table(round, t("right-order"), correct.map(row)),
    first && legend(),
    mistake && aside(round, t("commonest-wrong-order", { count: mistake.count }), h("ol", mistake.choices.map(step))),
  ];
}

/** @param {Reveal} round */
export function rightPairs(round) {
  const { item_counts: counts = [], mistake } = round;
  const pair = (/** @type {number} */ item, /** @type {string} */ letter) =>
    h("p.pair", itemAt(round, item), " ", icon("next"), badge(LETTERS.indexOf(letter)), " ", choiceAt(round, LETTERS.indexOf(letter)));
  const row = (/** @type {string} */ letter, /** @type {number} */ i) =>
    h("li", { class: hue(LETTERS.indexOf(letter)), vars: { i } }, h("div.bar", pair(i, letter), rail(round, counts[i])), h("b", figure(counts[i])));
  return [
    table(round, t("right-pairs"), round.correct.map(row)),
    mistake && aside(round, t("commonest-wrong-pair", { count: mistake.count }),
      h("div.misplaced", mark("wrong", t("verdict-wrong")), pair(mistake.item ?? 0, mistake.choices[0]))),
  ];
}

/** @param {Reveal} round @param {string} title @param {Tag[]} rows */
function table(round, title, rows) {
  return h("div.places",
    h("div.caption", h("h3", !round.void && [h("span.mark.right", icon("right")), title]), h("p", t("had-it-right", { answered: round.totals?.answered ?? 0 }))),
    h("ol.vote", { dir: askedDirection(round), vars: { half: Math.ceil(rows.length / 2) } }, rows));
}

/** A bar whose whole length is everyone who answered. @param {Reveal} round @param {number} count */
const rail = ({ totals }, count) => h("span.rail", h("span.track", { vars: { share: count / (totals?.answered || 1) } }));

/** @param {Reveal} round @param {string} title @param {Child} content */
const aside = (round, title, content) => !round.void && h("div.mistake", h("h3", title), h("div", { dir: askedDirection(round) }, content));
