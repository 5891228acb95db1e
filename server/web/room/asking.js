// An open question of any kind, as the whole room sees it.

/** @import { Asked, Question } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { howToAnswer, isTyped } from "../lib/kinds.js";
import { figure, t } from "../lib/language.js";
import { about, prompt, tiles } from "../ui/question.js";
import { askedDirection, isolated, itemAt, longestWord } from "../ui/text.js";

/** Whether these are more than a single choice can have, and so are set closer. @param {string[]} texts */
export const isMany = (texts) => texts.length > 6;

/** @param {Question} question */
export function asking(question) {
  const how = howToAnswer(question);
  if (!how) return h("div.asking.fit", h("div.asked", about(question), prompt(question)), tiles(question));
  const { kind, choices, items = [] } = question;
  const looks = { class: [`kind-${kind}`, (isMany(choices) || isMany(items)) && "many"], vars: { word: longestWord(["", ...choices, ...items]) } };
  return h("div.asking.fit", looks,
    h("div.asked", about(question), prompt(question)),
    h("p.how-to-answer", h("strong", how), " ", question.anonymous && h("span", t("is-anonymous"))),
    isTyped(question) ? blank(question) : kind === "match" ? pairing(question, items) : tiles(question));
}

/** A field like the one that the students type in, with the unit after it. @param {Asked} asked */
const blank = ({ unit }) => h("div.typing", h("p.card", { dir: unit && "ltr" }, h("i"), unit && isolated(unit)));

/** The items beside the choices. @param {Question} question @param {string[]} items */
function pairing(question, items) {
  const item = (/** @type {string} */ _, /** @type {number} */ i) => h("li", h("span.nth", figure(i + 1)), " ", itemAt(question, i));
  return h("div.pairing", { dir: askedDirection(question) }, h("ol.to-match", items.map(item)), tiles(question));
}
