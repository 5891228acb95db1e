// How a question went in a game that has been played, and putting its key right.

/** @import { Accept, Command, Group, Kind, Rich } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { isScored, isTyped } from "../lib/kinds.js";
import { figure, t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { LETTERS, dotted } from "../lib/words.js";
import { call } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { authored, isolated } from "../ui/text.js";
import { inTurn } from "./data.js";
import { select } from "./fields.js";
import { bar } from "./marks.js";
import { tell } from "./notices.js";

/**
 * @typedef {{ number: number, round: number, kind: Kind, prompt: string, choices: string[], items?: string[], correct: string[], counts: number[], rich?: Rich,
 *   accept?: Accept[], groups?: Group[], mean_mark: number | null, discrimination: number | null, key_may_be_wrong: boolean, void: boolean, rekeyed: boolean }} Played
 */

const MOST_GROUPS = 50;

/** @type {{ name: string, correct: string[] } | null} The question that is being corrected, and its key so far. */
let fixing = null;

/** @param {number} game @param {Played} question */
export function played(game, question) {
  const { number, round, kind, prompt, rich, mean_mark, discrimination } = question;
  const name = `${game} ${round}`;
  const draft = fixing?.name === name ? fixing : null;
  const send = (/** @type {Command} */ command) => inTurn(async () => {
    await call("POST", `games/${game}/corrections`, [command]);
    if (command.type !== "accept") fixing = null;
    tell(() => t("game-corrected", { number }));
  });
  // A void question counts again once anything is said to be right.
  const first = question.accept?.[0];
  /** @type {Command} */
  const keep = isTyped(question) ? { type: "accept", round, right: true, text: typeof first === "string" ? first : first?.value ?? "" }
    : { type: "rekey", round, correct: draft?.correct ?? [] };
  const canSave = draft && (question.void || (!isTyped(question) && `${draft.correct}` !== `${question.correct}`));
  const facts = dotted(question.void && t("fix-is-void"), question.rekeyed && t("fix-is-changed"),
    discrimination !== null && t("discrimination", { value: figure(discrimination, 2) }));
  return h("li.card", { key: round, class: question.void && "is-unfinished" },
    h("div.headline", h("div.asks", authored(prompt, rich?.prompt, true)), mean_mark !== null && bar(mean_mark * 100)),
    isTyped(question) ? typed(question, draft && send) : ["order", "match"].includes(kind) ? arranged(question, draft) : chosen(question, draft),
    question.key_may_be_wrong && h("p.wary", t("key-may-be-wrong")),
    h("div.actions", { role: "group", "aria-label": t("fix-question", { number }) }, h("p.soft", facts),
      draft
        ? [canSave && button("button.primary", () => send(keep), question.void ? t("fix-count-again") : t("fix-save")),
          !question.void && button("button", () => send({ type: "void", round }), t("fix-void")), button("link", () => (fixing = null), t("go-back"))]
        : isScored(question) && button("link", () => (fixing = { name, correct: [...question.correct] }), t("fix-this-question"))));
}

/** @param {boolean} isRight */
const mark = (isRight) => isRight && [icon("right"), h("span.unseen", t("right-answer"))];

/** @param {Played} question @param {typeof fixing} draft */
function chosen({ choices, correct, counts, rich }, draft) {
  return h("ul.key", choices.map((text, at) => {
    const letter = LETTERS[at];
    const isRight = (draft?.correct ?? correct).includes(letter);
    const onchange = redrawing(() => draft && (draft.correct = LETTERS.filter((one) => draft.correct.includes(one) !== (one === letter))));
    const words = [authored(text, rich?.choices?.[at], true), h("span.pill", figure(counts[at] ?? 0))];
    return h("li", { class: isRight && "is-right" }, draft ? h("label.switch", h("input", { type: "checkbox", checked: isRight, onchange }), words) : [mark(isRight), words].flat());
  }));
}

/** @param {Played} question @param {typeof fixing} draft */
function arranged({ kind, choices, items, correct }, draft) {
  const line = (/** @type {string} */ letter, /** @type {number} */ at) => {
    const label = items?.[at] ?? figure(at + 1);
    // In an order, the two change places.
    const change = (/** @type {string} */ to) =>
      draft && (draft.correct = draft.correct.map((own, place) => (place === at ? to : kind === "order" && own === to ? letter : own)));
    return h("li", h("b", isolated(label)),
      draft ? select(letter, choices.map((text, at) => [LETTERS[at], text]), change, { "aria-label": label }) : isolated(choices[LETTERS.indexOf(letter)] ?? ""));
  };
  return h("ul.key", (draft?.correct ?? correct).map(line));
}

/** @param {Played} question @param {((command: Command) => void) | null} send */
function typed({ round, accept = [], groups = [] }, send) {
  const accepted = accept.map((one) => (typeof one === "string" ? one : [one.value, one.tolerance !== "0" && one.tolerance].filter(Boolean).join(" ± ")));
  const unused = accepted.filter((text) => !groups.some((group) => group.right && group.text === text));
  return h("ul.key",
    unused.map((text) => h("li.is-right", mark(true), isolated(text))),
    groups.slice(0, MOST_GROUPS).map(({ text, count, right }) => h("li", { key: text, class: right && "is-right" }, mark(!!right), isolated(text), h("span.pill", figure(count)),
      send && button("link", () => send({ type: "accept", round, text, right: !right }), right ? t("reject-answer") : t("accept-answer"), h("span.unseen", " ", text)))));
}
