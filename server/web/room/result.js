// A closed round of any kind on a shared screen: what was right, how the room answered and why.

/** @import { Reveal } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { keyParts } from "../lib/key.js";
import { t } from "../lib/language.js";
import { LETTERS } from "../lib/words.js";
import { prompt } from "../ui/question.js";
import { correction, explanation, mark, marked, reveal, vote } from "../ui/reveal.js";
import { askedDirection, authored, choiceAt, itemAt } from "../ui/text.js";
import { isMany } from "./asking.js";
import { numberLine } from "./number-line.js";
import { opinions } from "./opinions.js";
import { rightOrder, rightPairs } from "./places.js";
import { groupBars, groupChips } from "./typed.js";

/** Rows up to this long can stand in narrow columns. */
const BRIEF_CHARS = 28;
/** Many rows with more text than this need the whole of a projector. */
const CROWDED_CHARS = 600;

/** @param {Reveal} round */
const rows = (round) => (round.items ? keyParts(round) : round.choices);

/** @param {Reveal} round */
export const isCrowded = (round) => isMany(rows(round)) && rows(round).join("").length > CROWDED_CHARS;

/** The classes of the card that holds it. @param {Reveal} round */
export function resultLooks(round) {
  const isBrief = rows(round).every((text) => text.length <= BRIEF_CHARS);
  return round.kind === "single" ? [] : [`kind-${round.kind}`, isMany(rows(round)) && "many", isBrief && "brief"];
}

/** @param {Reveal} round @param {{ turnsPages?: boolean }} [where] Whether a wall of answers turns its own pages. */
export function result(round, { turnsPages = false } = {}) {
  if (round.kind === "single") return reveal(round);
  return [prompt(round, "h2"), ...answers(round, turnsPages), correction(round), explanation(round)];
}

/** @param {Reveal} round @param {boolean} turnsPages */
function answers(round, turnsPages) {
  switch (round.kind) {
    case "text": return [...answerKey(round), ...groupBars(round)];
    case "number": return [...answerKey(round), round.line && numberLine(round, round.line), groupChips(round)];
    case "order": return rightOrder(round);
    case "match": return rightPairs(round);
    case "open": return opinions(round, turnsPages);
    default: return vote(round);
  }
}

/** What is right, in little room. @param {Reveal} round */
export function answerKey(round) {
  if (round.kind === "single") return round.correct.map((right) => marked(round, right));
  const [parts, dir] = [keyParts(round), askedDirection(round)];
  const between = round.kind === "order" ? (dir === "rtl" ? " ← " : " → ") : round.accept ? " / " : " | ";
  const part = (/** @type {string} */ text, /** @type {number} */ at) => {
    if (round.accept || !round.rich) return [round.kind === "number" ? h("bdi", { dir: "ltr" }, text) : authored(text)];
    return [...(round.items ? [itemAt(round, at), ": "] : []), choiceAt(round, LETTERS.indexOf(round.correct[at]))];
  };
  return round.void || parts.length === 0 ? [] : [
    h("p.marked.answer-key", { dir, class: parts.join().length > 40 && "lengthy" },
      mark("right", t("mark-right-answer")),
      h("span", parts.flatMap((text, at) => [at > 0 && h("span.soft", between), ...part(text, at)]))),
  ];
}
